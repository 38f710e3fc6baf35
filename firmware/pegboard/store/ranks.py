"""How well a player has met each challenge, the family's own puzzles among them."""

from pegboard.rules.puzzles import NUMBERED
from pegboard.store.records import Records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def ranker(records: Records) -> "Callable[[str | int], str]":
    """`Records.rank` for the numbers of own puzzles too. An unused number has the rank ""."""
    own: list[str] = []  # read only if one is asked about, since that takes a Pico a while

    def rank(challenge: str | int) -> str:
        if not (isinstance(challenge, int) and challenge > NUMBERED):
            return records.rank(challenge)
        if not own:
            from pegboard.store.own_puzzles import names

            own.extend(name and records.rank(name) for name in names())
        return own[challenge - NUMBERED - 1]

    return rank
