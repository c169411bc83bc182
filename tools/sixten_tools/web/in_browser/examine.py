"""Whether a file that a player offers is a save, and which. The firmware checks the rest."""

import json

import envelope

_SIZES_IN_VERSION_1 = {25: "settings", 1618: "dots", 1985: "phases"}  # which carried no names


def examine(path: str) -> str:
    """JSON: the name to keep it under, or why it is refused."""
    with open(path, "rb") as file:
        data = file.read()
    version = envelope.version_of(data)
    if version == envelope.DAMAGED:
        return _refusal("damaged" if data.startswith(b"SXTN") else "unknown")
    if version > envelope.VERSION:
        return _refusal("newer")
    try:
        if version == 1:
            name = _SIZES_IN_VERSION_1[len(data)]
        else:
            name = json.loads(envelope.payload_of(data)[1:])["name"]
    except (ValueError, KeyError, TypeError, RuntimeError):
        return _refusal("damaged")
    if not (isinstance(name, str) and name.isalpha()):
        return _refusal("damaged")
    return json.dumps({"name": name + ".sav"})


def _refusal(reason: str) -> str:
    return json.dumps({"refusal": reason})
