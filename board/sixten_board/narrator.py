"""Lines of narration over USB serial, which never block the loop.

A write waits half a second when the port is open and unread, and a poll promises room for one byte
only. So lines wait in a ring, and leave it a byte at a time.
"""

import select
import sys

from micropython import const

from sixten_board.kernels import copy_into_ring

_RING = const(1024)
_BYTES_A_FRAME = const(16)
_NEWLINE = const(10)
_RETURN = const(13)


class Narrator:
    def __init__(self) -> None:
        self._ring = bytearray(_RING)
        self._head = self._tail = 0
        self._byte = bytearray(1)
        self._out = sys.stdout.buffer
        self._poll = select.poll()
        self._poll.register(sys.stdout, select.POLLOUT)
        self._has_room()  # the first poll allocates

    def queue(self, words: list[bytes], count: int) -> None:
        """A line that does not fit is dropped whole."""
        ring = self._ring
        end = self._tail
        limit = self._head + _RING - 2
        for index in range(count):
            word = words[index]
            if word == b"\n":
                if end <= limit:
                    ring[end % _RING] = _RETURN
                    ring[(end + 1) % _RING] = _NEWLINE
                    self._tail = end + 2
                end = self._tail
            elif end + len(word) > limit:
                end = limit + 1
            else:
                for code in word:
                    if code:  # spelt names are padded with 0
                        ring[end % _RING] = code
                        end += 1

    def queue_line(self, text: bytearray, size: int) -> None:
        """A line, without its ending. One that does not fit is dropped whole."""
        end = self._tail + size
        if end + 2 - self._head <= _RING:
            copy_into_ring(self._ring, _RING - 1, self._tail, text, size)
            self._ring[end % _RING] = _RETURN
            self._ring[(end + 1) % _RING] = _NEWLINE
            self._tail = end + 2

    def send(self) -> bool:
        """Sends a little. True if more could go at once."""
        for _ in range(_BYTES_A_FRAME):
            if self._head == self._tail:
                self._head = self._tail = 0
                return False
            if not self._has_room():
                return False
            self._byte[0] = self._ring[self._head % _RING]
            self._out.write(self._byte)
            self._head += 1
        return True

    def is_waiting(self) -> bool:
        return self._head != self._tail

    def _has_room(self) -> bool:
        for _ in self._poll.ipoll(0):
            return True
        return False
