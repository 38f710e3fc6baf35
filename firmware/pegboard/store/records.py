"""The best result so far in each challenge: a start hole, a puzzle or a lesson."""

from micropython import const

from pegboard.play.history import History
from pegboard.rules.board import HOLE_COUNT, count

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

# From worst to best.
UNSOLVED = "unsolved"
HELPED = "helped"
ALONE = "alone"
PAR = "par"  # alone, and in the fewest moves that are possible
_RANKS = (UNSOLVED, HELPED, ALONE, PAR)

# To save room a record is one number, RPPMM: the rank, the fewest pegs left, and the fewest moves
# of a solved game. Zero is no record.
_RANK = const(10000)
_PEGS = const(100)
RECORD_LIMIT = _RANK * len(_RANKS)
_ENDING = const(6)  # of an entry in `named`: a colon and the record


class Records:
    """A challenge is a name or a number. A number may be given as text."""

    def __init__(self, player: int = 1) -> None:
        self.player = player
        # As b" cross:30105 d4:02600". A dictionary would take three times the heap, and a Pico is
        # slow to cut up a str.
        self.named = b""
        self.numbered: list[int] = []

    def challenges(self) -> "Iterator[str | int]":
        """Those that have a record."""
        for entry in self.named.split():
            yield entry[:-_ENDING].decode()
        for number, record in enumerate(self.numbered):
            if record:
                yield number

    def rank(self, challenge: str | int) -> str:
        return _RANKS[self._find(challenge) // _RANK]

    def pegs_left(self, challenge: str | int) -> int:
        return self._find(challenge) % _RANK // _PEGS or HOLE_COUNT

    def moves(self, challenge: str | int) -> int | None:
        return self._find(challenge) % _PEGS or None

    def note(self, history: History) -> bool:
        """Take in a finished game. Returns whether it was a new best."""
        challenge, _ = history.game.challenge_met(history.position)
        if challenge is None:
            return False
        if history.result != "solved":
            return self.improve(challenge, UNSOLVED, count(history.position.pegs))
        return self.improve(challenge, history.rank(), 1, history.runs())

    def file_names(self) -> tuple[str, str]:
        """There are two copies, so that damage to one loses nothing."""
        number = str(self.player) if self.player > 1 else ""
        return "records" + number, "recordscopy" + number

    def snapshot(self) -> object:
        return [self.named.decode(), self.numbered]

    def improve(self, challenge: str, grade: str, pegs_left: int, moves: int = 0) -> bool:
        old = self._find(challenge)
        rank = max(_RANKS.index(grade), old // _RANK)
        fewest = min(moves or _PEGS, old % _PEGS or _PEGS) % _PEGS
        new = rank * _RANK + min(pegs_left, self.pegs_left(challenge)) * _PEGS + fewest
        if challenge.isdigit():
            self.numbered += [0] * (int(challenge) + 1 - len(self.numbered))
            self.numbered[int(challenge)] = new
        elif not old:
            self.named += entry_of(challenge, new)
        elif new != old:
            self.named = self.named.replace(entry_of(challenge, old), entry_of(challenge, new))
        return new != old

    def forget(self, name: str) -> None:
        self.named = self.named.replace(entry_of(name, self._find(name)), b"")

    def _find(self, challenge: str | int) -> int:
        if isinstance(challenge, str) and not challenge.isdigit():
            key = b" " + challenge.encode() + b":"
            at = self.named.find(key) + len(key)
            return int(self.named[at : at + 5]) if at >= len(key) else 0
        number = int(challenge)
        return self.numbered[number] if number < len(self.numbered) else 0


def entry_of(name: str, record: int) -> bytes:
    return f" {name}:{record:05}".encode()
