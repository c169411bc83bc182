"""What every version of a save has around its payload. lib/SAVES.md has the format."""

from binascii import crc32

from sixten.base.const import const

VERSION = const(2)
DAMAGED = const(0)
MOST_BYTES = const(16384)  # a larger file is not read, since the heap could not hold it
_MAGIC = b"SXTN"
_HEADER = const(5)
_CHECKSUM = const(4)


def seal(*payload: bytes) -> "tuple[bytes, ...]":
    """The file, in parts that are never joined: a crowded heap has few gaps as large as a save."""
    parts = (_MAGIC, bytes((VERSION,))) + payload
    return parts + (_checksum(*parts),)


def version_of(data: bytes) -> int:
    """DAMAGED unless the magic and the checksum are right, and there is a payload."""
    if len(data) <= _HEADER + _CHECKSUM or not data.startswith(_MAGIC):
        return DAMAGED
    is_whole = data.endswith(_checksum(memoryview(data)[:-_CHECKSUM]))
    return data[_HEADER - 1] if is_whole else DAMAGED


def payload_of(data: bytes, start: int = 0) -> bytes:
    return data[_HEADER + start : -_CHECKSUM]


def checksum_of(data: bytes) -> bytes:
    return data[-_CHECKSUM:]


def has_game(data: bytes) -> bool:
    """In every version, the payload's first byte says so."""
    return data[_HEADER] != 0


def _checksum(*parts: "bytes | memoryview") -> bytes:
    checksum = 0
    for part in parts:
        checksum = crc32(part, checksum)
    return checksum.to_bytes(_CHECKSUM, "little")
