"""Seats the crews of a charted or a bottled voyage. Only overlays need it."""

from sixten.base.levels import PERSON
from sixten.games.ebb.crews import Crews
from sixten.games.ebb.stamps import SEAS


def set_course(crews: Crews, kind: int, sea: int, code: int, rivals: "bytes | bytearray") -> None:
    """One person, in the first seat. The winter's seas are numbered after the summer's."""
    crews.kind = kind
    crews.sea = sea % SEAS
    crews.winter = sea // SEAS
    crews.code = code
    crews.players = 1 + len(rivals)
    for seat in range(crews.players):
        crews.at[seat].level = rivals[seat - 1] if seat else PERSON
