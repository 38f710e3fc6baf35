"""Holds a game that another has replaced, until it is on flash and cannot be brought back."""

from pegboard.play.history import History
from pegboard.rules.game import Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class ReplacedGames:
    """Games are numbered as they are played, so that one that is kept twice is listed once."""

    def __init__(self, history: History) -> None:
        self.number = 0  # of the game on the table
        self.unkept: list[dict[str, object]] = []
        # What UNDO brings back, as snapshots: the last game, and after it a set-up that OK left.
        self.earlier: list[dict[str, Any]] = []
        self._history = history
        self._before_undo: tuple[list[Move], bool] = ([], False)

    def restore(self, history: History, number: int, earlier: "list[dict[str, Any]]") -> None:
        self._history, self.number, self.earlier = history, number, earlier

    def follow(self, history: History) -> bool:
        """Take note of the game on the table. Returns whether the last one is to be kept."""
        worth_keeping = history is not self._history and bool(self._history.moves)
        if worth_keeping:
            self.unkept.append(self.summary())
            self.earlier = [self._history.snapshot()]
            self.number += 1
        self._history = history
        if history.moves and self.earlier:
            self.earlier = []
        return worth_keeping

    def summary(self) -> dict[str, object]:
        return self._history.summary(self.number)

    def holds_a_game(self) -> bool:
        return bool(self.earlier and self.earlier[-1]["moves"])

    def keep_set_up(self, history: History) -> None:
        """OK has begun another game in place of this one, which had no moves."""
        if self.holds_a_game() or not self.earlier:
            self.earlier.append(history.snapshot())

    def forget_set_up(self) -> None:
        self.earlier = [snapshot for snapshot in self.earlier if snapshot["moves"]]

    def note_brought_back(self, history: History) -> None:
        self._history = history
        self.number -= bool(history.moves)

    def note_undo(self) -> None:
        """UNDO acts as it goes down, before anyone can know that it will be held."""
        self._before_undo = self._history.moves[:], self._history.helped

    def cancel_undo(self) -> None:
        """Make the game what it was before UNDO went down."""
        history = self._history
        moves, helped = self._before_undo
        if moves[: len(history.moves)] == history.moves:
            for move in moves[len(history.moves) :]:
                history.push(move)
            history.helped = helped
