"""Turns objects into plain data for JSON and back, by their `SAVED` (see `base.saved`).

Reading is in two steps. `plan` checks every type, length and range and changes nothing; `install`
cannot fail. A field that the data lacks keeps its default, and one that is unknown is passed over.
"""

from binascii import a2b_base64, b2a_base64

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sixten.base.saved import Fields

    Plan = list[tuple[Any, Any, Any]]  # an owner, a field or an index of it, and the new value


def to_plain(owner: object, fields: "Fields") -> "dict[str, Any]":
    return {field[0]: _plain(getattr(owner, field[0])) for field in fields}


def plan(owner: object, fields: "Fields", plain: "Any", steps: "Plan") -> bool:
    """Adds the steps that would fill the owner. False if any field is not as it should be."""
    if not isinstance(plain, dict):
        return False
    field: Any
    for field in fields:
        name = field[0]
        if name in plain:
            low, high = field[1:] or (0, 0)
            if isinstance(high, str):
                high = len(getattr(owner, high))
            if not _plan_value(owner, name, getattr(owner, name), plain[name], low, high, steps):
                return False
    return True


def install(steps: "Plan") -> None:
    for owner, key, value in steps:
        if key is None:
            owner[:] = value
        elif isinstance(key, int):
            owner[key] = value
        else:
            setattr(owner, key, value)


def salvage(owner: object, fields: "Fields", plain: "Any") -> None:
    """Installs each field that is good, at any depth. A bad one keeps its default."""
    for field in fields if isinstance(plain, dict) else ():
        steps: Plan = []
        if plan(owner, (field,), plain, steps):
            install(steps)
        elif len(field) == 1:
            inner, given = getattr(owner, field[0]), plain[field[0]]
            if not isinstance(inner, tuple):
                salvage(inner, inner.SAVED, given)
            elif isinstance(given, list):
                for index in range(min(len(inner), len(given))):
                    salvage(inner[index], inner[index].SAVED, given[index])


def copy(target: "Any", source: "Any") -> None:
    salvage(target, target.SAVED, to_plain(source, source.SAVED))


def _plain(value: "Any") -> "Any":
    if isinstance(value, int):
        return int(value)
    if isinstance(value, bytearray):
        return str(b2a_base64(value, newline=False), "ascii")
    if isinstance(value, (list, tuple)):
        return [_plain(element) for element in value]
    return to_plain(value, value.SAVED)


def _plan_value(
    owner: "Any", key: "str | int", now: "Any", plain: "Any", low: int, high: int, steps: "Plan"
) -> bool:
    if isinstance(now, int):
        steps.append((owner, key, plain))
        return type(plain) is int and low <= plain <= high
    if isinstance(now, bytearray):
        try:
            data = a2b_base64(plain) if isinstance(plain, str) else b""
        except ValueError:
            return False
        steps.append((now, None, data))
        return len(data) == len(now) and low <= min(data) and max(data) <= high
    if not isinstance(now, (list, tuple)):
        return plan(now, now.SAVED, plain, steps)
    if not isinstance(plain, list) or len(plain) != len(now):
        return False
    for index in range(len(now)):
        if not _plan_value(now, index, now[index], plain[index], low, high, steps):
            return False
    return True
