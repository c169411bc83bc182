"""Reads the payloads of version 1 into the sections of today's. Frozen: it imports no layout.

A payload is its fields in order, depth first. In a layout, 0 is an integer of four bytes, another
number is that many bytes, a list is a count and a layout, and a tuple is named fields.
"""

from binascii import b2a_base64

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# fmt: off
_SETTINGS = (
    "sound", "brightness", "speed", "turned", "sleep", "by_ear", "large_print", "earphone",
    "last_game",
)
_OPTIONS = {"dots": ("easier", "together", "by_feel", "first"), "phases": ("last_phase",)}
_SEATS = (("values", 32), ("spelt", [6, 6]))
_MATCH = (
    ("playing", 0), ("played", 0), ("won", 0),
    ("choices", _SEATS), ("seats", _SEATS), ("since", [6, 0]),
)
_EVENTS = (("count", 0), ("_kinds_and_seats", 256), ("_cards", 256), ("_details", 256))
_DOTS = (
    ("most_families", 0), ("best_questions", [10, 0]), ("best_seconds", [10, 0]), ("play_ms", 0),
    ("game", (
        ("stock", (("size", 0), ("at", 42))),
        ("hands", [6, 7]),
        ("table", (
            ("players", 0), ("easy", 0), ("coop", 0), ("turn", 0), ("asked", 0), ("swaps", 0),
            ("questions", 0), ("winners", 0), ("stock", 0), ("cards", 6), ("laid_by", 7),
            ("facts", (("holder", 56), ("draws", 6), ("lacked_at", [6, 56]), ("hinted", [6, 7]))),
        )),
        ("events", _EVENTS),
    )),
)
_PHASES = (
    ("has_best", 0), ("best", 0), ("sorting", 4),
    ("game", (
        ("rng", (("_a", 0), ("_b", 0), ("_c", 0), ("_counter", 0))),
        ("stock", (("size", 0), ("at", 108))),
        ("hands", [4, (("size", 0), ("at", 12))]),
        ("table", (
            ("players", 0), ("last_phase", 0), ("turn", 0), ("first", 0), ("drawn", 0),
            ("turns", 0), ("winners", 0),
            ("discards", (("size", 0), ("at", 108))),
            ("seats", [4, (
                ("phase", 0), ("score", 0), ("wins", 0), ("skipped", 0), ("cards", 0),
                ("piles", [2, (("size", 0), ("at", 32), ("kind", 0), ("value", 0))]),
                ("known", (("size", 0), ("at", 12))),
                ("taken", [4, 0]), ("thrown", [4, 0]), ("passed", [4, 0]),
            )]),
        )),
        ("events", _EVENTS),
    )),
)
_RECORDS = ("played", "won", "most_families", "best_questions", "best_seconds", "has_best", "best")
# fmt: on


def _read(payload: bytes, whole: "Any") -> "tuple[dict[str, Any], int]":
    """The fields, and how many bytes they take. What lies past the end reads as None.

    It does not recurse, since the C stack has room for few calls.
    """
    at = 0
    result: list[Any] = [None]
    waiting: list[Any] = [(result, 0, whole)]
    while waiting:
        owner, key, layout = waiting.pop()
        if isinstance(layout, tuple):
            owner[key] = {}
            waiting += [(owner[key], name, inner) for name, inner in reversed(layout)]
        elif isinstance(layout, list):
            owner[key] = [None] * layout[0]
            waiting += [(owner[key], index, layout[1]) for index in reversed(range(layout[0]))]
        else:
            data = payload[at : at + (layout or 4)]
            at += layout or 4
            value = data if layout else int.from_bytes(data, "little")
            owner[key] = value if at <= len(payload) else None
    return result[0], at


def open_part(payload: bytes, name: str) -> "dict[str, Any]":
    if name == "settings":
        if len(payload) != 16:
            return {}
        settings = {_SETTINGS[place]: payload[place] for place in range(len(_SETTINGS))}
        settings["speech"] = int(settings["by_ear"] != 1)  # whoever has learnt the tones keeps them
        settings["last_game"] = settings["last_game"] or 2  # the first game is now the third
        return {"name": name, "settings": settings}
    if name not in _OPTIONS:
        return {}
    fields, size = _read(payload, _MATCH + (_DOTS if name == "dots" else _PHASES))
    seats = 6 if name == "dots" else 4
    is_playing = fields.pop("playing")
    records = {key: fields.pop(key) for key in _RECORDS if key in fields}
    if records["played"] and name == "dots":
        records["taught"] = 0xFFFF  # someone who has played needs no coaching
    choices = {"choices": _seats(fields.pop("choices"), _OPTIONS[name], seats)}
    sections: dict[str, Any] = {"name": name, "records": records, "choices": choices}
    if size != len(payload):
        sections["game"] = None
    elif is_playing:
        fields["seats"] = _seats(fields["seats"], _OPTIONS[name], seats)
        fields["since"] = fields["since"][:seats]
        sections["game"] = fields
    _make_text(sections)
    return sections


def _seats(old: "dict[str, Any]", options: "tuple[str, ...]", count: int) -> "dict[str, Any]":
    values = old["values"]
    if not values:
        return {}
    seats = {options[place]: values[1 + place] for place in range(len(options))}
    seats["players"] = values[0]
    seats["at"] = [
        {
            "level": values[8 + seat],
            "sense": values[14 + seat],
            "large": values[20 + seat],
            "name": values[26 + seat],
            "spelt": old["spelt"][seat],
        }
        for seat in range(count)
    ]
    return seats


def _make_text(sections: "dict[str, Any]") -> None:
    """Bytes become base64, as they are in JSON."""
    waiting: list[Any] = [sections]
    while waiting:
        plain = waiting.pop()
        for key in plain if isinstance(plain, dict) else range(len(plain)):
            if isinstance(plain[key], bytes):
                plain[key] = str(b2a_base64(plain[key], newline=False), "ascii")
            elif isinstance(plain[key], (dict, list)):
                waiting.append(plain[key])
