"""What a game gives the engine. Its module has the name of its save, and calls it ENGINE."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, NamedTuple

from sixten_tools.engine.fields import Fields
from sixten_tools.selfplay import Match


class Option(NamedTuple):
    low: int
    high: int
    default: int


class Engine(ABC):
    options: ClassVar[dict[str, Option]]  # of `new`, written key=N
    versions: ClassVar[tuple[str, ...]] = ()  # of `new`, written alone
    verbs: ClassVar[tuple[str, ...]]
    match: Match

    @abstractmethod
    def start(self, seed: int, chosen: dict[str, int]) -> None:
        """`chosen` has every option, and 0 or 1 for every version."""

    @abstractmethod
    def load(self, state: Fields) -> None:
        """After a refusal this engine is in no useful state."""

    @abstractmethod
    def state(self) -> dict[str, Any]: ...

    @abstractmethod
    def is_over(self) -> bool: ...

    @abstractmethod
    def can_move(self) -> bool:
        """Play never gets stuck, but a position can start so."""

    @abstractmethod
    def auto(self, level: int) -> str:
        """Makes a computer's move, and returns its line."""

    @abstractmethod
    def move(self, verb: str, words: list[str]) -> str:
        """Makes the move, and returns its line as the engine spells it."""

    def deal_if_due(self) -> None:  # noqa: B027
        """For a game of several deals. The move that ends one also starts the next."""
