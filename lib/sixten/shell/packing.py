"""Turns objects into bytes and back, by the fields that each names in SAVED. It allocates."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_INT_BYTES = 4


def pack(value: "Any", out: bytearray) -> bytearray:
    if isinstance(value, int):
        out.extend(value.to_bytes(_INT_BYTES, "little"))
    elif isinstance(value, bytearray):
        out.extend(value)
    elif isinstance(value, (list, tuple)):
        for element in value:
            pack(element, out)
    else:
        for field in value.SAVED:
            pack(getattr(value, field), out)
    return out


def unpack(target: "Any", data: bytes, start: int = 0) -> int:
    """Fills `target` in place, and returns where its bytes ended."""
    if isinstance(target, bytearray):
        end = start + len(target)
        target[:] = data[start:end]
        return end
    is_sequence = isinstance(target, (list, tuple))
    keys: Any = range(len(target)) if is_sequence else target.SAVED
    for key in keys:
        value = target[key] if is_sequence else getattr(target, key)
        if not isinstance(value, int):
            start = unpack(value, data, start)
            continue
        value = int.from_bytes(data[start : start + _INT_BYTES], "little")
        start += _INT_BYTES
        if is_sequence:
            target[key] = value
        else:
            setattr(target, key, value)
    return start
