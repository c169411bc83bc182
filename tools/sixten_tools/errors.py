"""How the command tells of trouble."""

import sys


class UserError(Exception):
    """Something that the user can put right. It is shown as one line, with no traceback."""


def excerpt(value: object, limit: int = 30) -> str:
    """The user's own text, short and printable enough for a one-line message."""
    text = "".join(letter if letter.isprintable() else "?" for letter in str(value))
    return text if len(text) <= limit else text[:limit] + "..."


def warn(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
