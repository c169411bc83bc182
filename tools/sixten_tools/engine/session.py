"""One line in, one line of JSON out. tools/ENGINE.md has the protocol."""

import json
import re
import secrets
from typing import Any, BinaryIO, TextIO

from sixten.base.levels import EASY, HARD, NORMAL
from sixten_tools.engine.dots import DotsEngine
from sixten_tools.engine.fields import LARGEST_SEED, parse_json
from sixten_tools.engine.phases import PhasesEngine
from sixten_tools.errors import UserError, excerpt
from sixten_tools.text import TOO_LONG, read_lines, whole_number

Engine = PhasesEngine | DotsEngine
_GAMES: dict[str, type[Engine]] = {"phases": PhasesEngine, "dots": DotsEngine}
_LEVELS = {"easy": EASY, "normal": NORMAL, "hard": HARD}


def _engine_for(name: object) -> Engine:
    if not isinstance(name, str) or name not in _GAMES:
        raise UserError(f"game: must be {' or '.join(_GAMES)}, not '{excerpt(name or '')}'")
    return _GAMES[name]()


class Session:
    def __init__(self) -> None:
        self._engine: Engine | None = None

    def answer(self, line: str) -> dict[str, Any]:
        verb, rest = re.split(r"\s+|(?=\{)|$", line.strip().lower(), maxsplit=1)
        try:
            if verb in ("new", "position"):
                self._engine = _new(rest) if verb == "new" else _position(rest)
                return {"ok": True, "state": self._engine.state()}
            engine = self._engine_for_move(verb)
            move = engine.auto(_level(rest)) if verb == "auto" else engine.move(verb, rest.split())
            return {"ok": True, "move": move, "state": engine.state()}
        except UserError as error:
            return {"ok": False, "error": str(error)}

    def _engine_for_move(self, verb: str) -> Engine:
        verbs = ["auto", *(verb for game in _GAMES.values() for verb in game.verbs)]
        if verb not in verbs:
            raise UserError(
                f"unknown command '{excerpt(verb)}'; use new, position, {', '.join(verbs)}"
            )
        if self._engine is None:
            raise UserError("there is no game; start one with new or position")
        if verb != "auto" and verb not in self._engine.verbs:
            raise UserError(f"{verb} is a move of the other game")
        if self._engine.is_over():
            raise UserError("the game is over")
        return self._engine


def _level(word: str) -> int:
    if word not in _LEVELS:
        raise UserError(f"auto needs one of {', '.join(_LEVELS)}")
    return _LEVELS[word]


def _new(text: str) -> Engine:
    name, *options = re.sub(r"\s*=\s*", "=", text).split() or [""]
    engine = _engine_for(name)
    players, seed, versions = 4, secrets.randbelow(LARGEST_SEED + 1), set()
    for option in options:
        key, _, value = option.partition("=")
        if key == "players":
            players = whole_number(value, key, 2, engine.most_seats)
        elif key == "seed":
            seed = whole_number(value, key, 0, LARGEST_SEED)
        elif option in engine.versions:
            versions.add(option)
        else:
            known = ", ".join(("players=N", "seed=N", *engine.versions))
            raise UserError(f"unknown option '{excerpt(option)}'; {name} takes {known}")
    engine.start(players, seed, versions)
    return engine


def _position(text: str) -> Engine:
    state = parse_json(text)
    engine = _engine_for(state.get("game"))
    engine.load(state)
    return engine


def serve(lines: BinaryIO, answers: TextIO) -> None:
    session = Session()
    for line in read_lines(lines):
        if line is None:
            print(json.dumps({"ok": False, "error": TOO_LONG}), file=answers, flush=True)
        elif line.strip() and not line.lstrip().startswith("#"):
            print(json.dumps(session.answer(line)), file=answers, flush=True)
