"""Reads from a `.mpy` file how much state a call of each function needs."""

import io
from collections.abc import Iterator
from typing import NamedTuple

_FIRST_SIZED, _STR, _BYTES, _TUPLE = 5, 5, 6, 10  # kinds of constant
_HAS_CHILDREN = 4
_FIXED_STATE, _A_SLOT, _A_HANDLER = 20, 4, 12  # bytes, on a 32-bit processor


class Frame(NamedTuple):
    name: str
    state: int  # bytes
    inner: list["Frame"]


def read_frames(data: bytes) -> Frame:
    """The module's own. The file is of version 6, and holds only bytecode."""
    file = io.BytesIO(data[4:])
    name_count, constant_count = _number(file), _number(file)
    names = []
    for _ in range(name_count):
        size, is_built_in = divmod(_number(file), 2)
        names.append("" if is_built_in else file.read(size + 1)[:-1].decode())
    for _ in range(constant_count):
        _skip_constant(file)
    return _frame(file, names)


def _run(file: io.BytesIO) -> Iterator[int]:
    """Up to the first byte whose top bit is clear."""
    while (byte := file.read(1)[0]) & 0x80:
        yield byte & 0x7F
    yield byte


def _number(file: io.BytesIO) -> int:
    return sum(part << 7 * place for place, part in enumerate(reversed(list(_run(file)))))


def _skip_constant(file: io.BytesIO) -> None:
    kind = file.read(1)[0]
    if kind == _TUPLE:
        for _ in range(_number(file)):
            _skip_constant(file)
    elif kind >= _FIRST_SIZED:
        file.read(_number(file) + (kind in (_STR, _BYTES)))


def _frame(file: io.BytesIO, names: list[str]) -> Frame:
    head = _number(file)
    code = io.BytesIO(file.read(head >> 3))
    first, *rest = _run(code)  # the bits are SSSSEAA, then FSSKAED: slots, exception handlers
    slots, handlers = first >> 3, first >> 2 & 1
    for place, byte in enumerate(rest):
        slots |= (byte >> 4 & 3) << 4 + 2 * place
        handlers |= (byte >> 1 & 1) << 1 + place
    list(_run(code))  # the size of what follows
    name = names[_number(code)]
    state = _FIXED_STATE + (slots + 1) * _A_SLOT + handlers * _A_HANDLER
    inner = [_frame(file, names) for _ in range(_number(file) if head & _HAS_CHILDREN else 0)]
    return Frame(name, -(-state // 8) * 8, inner)
