"""The PC's end of the emulated RP2040's USB serial port."""

from collections.abc import Callable
from typing import Any


class UsbHost:
    """rp2040py's own host answers every read at once, with an empty packet if it has nothing.

    That interrupts the chip 30,000 times a second. Like a real host, this one keeps quiet.
    """

    def __init__(self, port: Any, on_data: Callable[[bytes], None]) -> None:
        self._port = port
        self._answer = port.usb.on_endpoint_read
        self._waiting_read: tuple[int, int] | None = None
        self._unsent = bytearray()
        port.usb.on_endpoint_read = self._on_read
        port.on_serial_data = on_data

    def send(self, data: bytes) -> None:
        self._unsent += data
        if self._waiting_read:
            self._on_read(*self._waiting_read)

    def _on_read(self, endpoint: int, size: int) -> None:
        if endpoint:  # 0 is the control endpoint
            self._waiting_read = None if self._unsent else (endpoint, size)
            if self._waiting_read:
                return
            for byte in self._unsent[:size]:
                self._port.send_serial_byte(byte)
            del self._unsent[:size]
        self._answer(endpoint, size)
