"""A second hand, which does a player's chores. It moves pegs as anyone does."""

from pegboard.rules.board import bit_named, names_in, pegs_of
from pegboard.table.status import Status
from pegboard_tools.ui.shared import played
from pegboard_tools.ui.shared.session import Session, as_lit

_TAKE_MS = 120  # from a landing until the captured peg goes
# For each phase with chores: the wait before the first peg, and between the others.
_PACES_MS = {"setup": (0, 25), "fix": (200, 160), "computer": (700, 350)}


class Assistant:
    """It takes captured pegs, and in these `phases` it moves the pegs that the game wants."""

    def __init__(self, session: Session, *phases: str) -> None:
        self._session = session
        self._phases = phases
        self._phase = ""  # the one that it is at work in
        self._captured = self._restored = 0
        self._due_ms = 0

    def finish_move(self, status: Status, origin: str, landing: str) -> bool:
        """Returns whether a peg that goes so makes a move, or takes the last one back."""
        history, ends = played.current(status), (bit_named(origin), bit_named(landing))
        self.take_captured()
        self._due_ms = _TAKE_MS
        for move in history.game.moves_through(history.position, sum(ends)):
            if (move.origin, move.landing) == ends:
                self._captured = move.taken
                return True
        for move in history.moves[-1:]:
            if (move.landing, move.origin) == ends and "fix" not in self._phases:
                self._restored = move.taken
                return True
        return False

    def take_captured(self) -> None:
        if self._captured | self._restored:
            self._session.stand(self._session.pegs & ~self._captured | self._restored)
            self._captured = self._restored = 0

    def tick(self, elapsed_ms: int, status: Status) -> None:
        self._due_ms -= elapsed_ms
        chores, phase = self.chores(status), status["phase"]
        if self._captured | self._restored:
            if self._due_ms <= 0:
                self.take_captured()
        elif not chores:
            self._phase = ""
        elif phase != self._phase:
            self._phase, self._due_ms = phase, _PACES_MS[phase][0]
        elif self._due_ms <= 0:
            self._due_ms = _PACES_MS[phase][1]
            self._session.flip(names_in(chores & self._session.pegs or chores)[0])

    def catch_up(self) -> Status:
        """A quick player need not wait for the chores, nor for the firmware to record them."""
        self.take_captured()
        status = self._session.settled_status()
        if status["phase"] == "computer" or not self.chores(status):
            return status
        self._session.stand(pegs_of(status["position"]))
        return self._session.settled_status()

    def chores(self, status: Status) -> int:
        """The holes that it has yet to change."""
        phase, pegs = status["phase"], self._session.pegs
        if phase not in self._phases:
            return 0
        return pegs ^ (as_lit(status, pegs) if phase == "computer" else pegs_of(status["position"]))
