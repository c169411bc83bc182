"""Turns objects into plain data for JSON and back, by their `SAVED` (see `base.saved`).

Reading checks every type, length and range. A field that the data lacks keeps its default, and one
that is unknown is passed over. Nothing here recurses, since the C stack has room for few calls, and
little allocates, since each allocation searches a crowded heap.
"""

from binascii import a2b_base64, b2a_base64

from sixten.base.saved import Fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    MustStop = Callable[[], bool]  # once True, it stays so until the save has ended


def never() -> bool:
    return False


def to_plain(owner: object, fields: Fields, must_stop: "MustStop" = never) -> "dict[str, Any]":
    """What it returns is of no use if it had to stop."""
    whole = _values(owner, fields)
    waiting: list[Any] = [whole]
    while waiting and not must_stop():
        plain = waiting.pop()
        for key in plain if isinstance(plain, dict) else range(len(plain)):
            value = plain[key]
            if isinstance(value, int):
                plain[key] = int(value)
            elif isinstance(value, bytearray):
                plain[key] = str(b2a_base64(value, newline=False), "ascii")
            else:
                is_row = isinstance(value, (list, tuple))
                plain[key] = list(value) if is_row else _values(value, value.SAVED)
                waiting.append(plain[key])
    return whole


def fill(owner: "Any", fields: "Any", plain: "Any", only_checks: bool = False) -> bool:
    """False at the first field that is not as it should be; the owner is then partly filled."""
    waiting = [(owner, fields, plain, 0, 0)]  # a row has no fields, and one range for all of it
    while waiting:
        owner, fields, plain, low, high = waiting.pop()
        is_row = fields is None
        if type(plain) is not (list if is_row else dict) or (is_row and len(plain) != len(owner)):
            return False
        for index in range(len(owner if is_row else fields)):
            key: Any = index if is_row else fields[index][0]
            if not is_row:
                if key not in plain:
                    continue
                low = high = 0
                if len(fields[index]) > 1:
                    _, low, high = fields[index]
                    high = len(getattr(owner, high)) if isinstance(high, str) else high
            now, value = owner[key] if is_row else getattr(owner, key), plain[key]
            if isinstance(now, bytearray):
                data = _decoded(value)
                if len(data) != len(now) or min(data) < low or max(data) > high:
                    return False
                if not only_checks:
                    now[:] = data
            elif not isinstance(now, int):
                waiting.append((now, getattr(now, "SAVED", None), value, low, high))
            elif type(value) is not int or not low <= value <= high:
                return False
            elif is_row and not only_checks:
                owner[key] = value
            elif not only_checks:
                setattr(owner, key, value)
    return True


def salvage(owner: object, fields: Fields, plain: "Any") -> None:
    """Fills each field that is good, at any depth. A bad one keeps its default."""
    waiting = [(owner, fields, plain)]
    while waiting:
        owner, fields, plain = waiting.pop()
        if fill(owner, fields, plain, True):
            fill(owner, fields, plain)
            continue
        for field in fields if isinstance(plain, dict) else ():
            if fill(owner, (field,), plain, True):
                fill(owner, (field,), plain)
            elif len(field) == 1:
                inner, given = getattr(owner, field[0]), plain[field[0]]
                if not isinstance(inner, tuple):
                    waiting.append((inner, inner.SAVED, given))
                elif isinstance(given, list):
                    for index in range(min(len(inner), len(given))):
                        waiting.append((inner[index], inner[index].SAVED, given[index]))


def copy(target: "Any", source: "Any") -> None:
    """Each field that the source saves. It is taken to be valid, since checking is slow."""
    waiting = [(target, source)]
    while waiting:
        target, source = waiting.pop()
        if isinstance(source, tuple):
            waiting += [(target[index], source[index]) for index in range(len(source))]
        elif isinstance(source, (bytearray, list)):
            target[:] = source
        else:
            for field in source.SAVED:
                value = getattr(source, field[0])
                if isinstance(value, int):
                    setattr(target, field[0], value)
                else:
                    waiting.append((getattr(target, field[0]), value))


def _values(owner: object, fields: Fields) -> "dict[str, Any]":
    return {field[0]: getattr(owner, field[0]) for field in fields}


def _decoded(value: object) -> bytes:
    try:
        return a2b_base64(value) if isinstance(value, str) else b""
    except ValueError:
        return b""
