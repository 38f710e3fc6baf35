"""Steps through a game's moves. The board that is being played on is left as it is."""

from collections import namedtuple

from pegboard.coach import LOST, UNKNOWN, WIN
from pegboard.rules.board import count, names_in
from pegboard.rules.game import Move
from pegboard.table.status import Played
from pegboard_tools.ui.shared import words
from pegboard_tools.ui.shared.losses import Reason, why_lost
from pegboard_tools.ui.shared.played import history_of, peg_colours
from pegboard_tools.ui.shared.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    class Judge(Protocol):
        running: bool

        def latest(self) -> "Verdicts | None": ...

        def stop(self) -> None: ...


# Positions are numbered by the jumps made. All before a win are wins, and likewise losses.
Verdicts = namedtuple("Verdicts", ("last_win", "first_loss", "winning_jump"))


def nothing_known(jumps: int) -> Verdicts:
    return Verdicts(-1, jumps + 1, None)


class Review:
    """`judge` sets to work on a game of solitaire, to find which positions could be won."""

    def __init__(self, record: Played, judge: "Callable[[Played], Judge]") -> None:
        self.history = history = history_of(record)
        self.record = record
        self.shown = len(history.moves)  # how many moves have been made, in the position on show
        self._known = nothing_known(len(history.moves))
        self._judge = judge(record) if history.game.shared else None
        score = words.score({"moves": history.runs(), "par": history.game.par, "best": None})
        self.score = score if history.game.shared else ""

    @property
    def pegs(self) -> int:
        return self.history.positions[self.shown].pegs

    def peg_colours(self) -> dict[str, str]:
        return peg_colours(self.history.game, self.history.positions[self.shown], self.pegs, {})

    @property
    def move(self) -> Move | None:
        """The one that led to the position on show."""
        return self.history.moves[self.shown - 1] if self.shown else None

    @property
    def judging(self) -> bool:
        return bool(self._judge and self._judge.running)

    def go_to(self, moves: int) -> None:
        self.shown = min(max(moves, 0), len(self.history.moves))

    def verdict(self, moves: int) -> str | None:
        """Whether the game could be won after so many moves. Only solitaire is judged."""
        if not self._judge:
            return None
        known = self._known
        return WIN if moves <= known.last_win else LOST if moves >= known.first_loss else UNKNOWN

    def losing_jump(self) -> int | None:
        """Its number, once that is proved."""
        last_win, first_loss, _ = self._known
        is_proved = 0 < first_loss == last_win + 1 <= len(self.history.moves)
        return first_loss if is_proved else None

    def loss(self) -> Reason:
        is_lost = self.verdict(self.shown) == LOST
        return why_lost(self.pegs, self.history.game.goal) if is_lost else Reason("", 0)

    def catch_up(self) -> bool:
        """Take in the solver's answers. Returns whether there is any news."""
        before = self._known, self.judging
        if self._judge:
            self._known = self._judge.latest() or self._known
        return before != (self._known, self.judging)

    def close(self) -> None:
        if self._judge:
            self._judge.stop()

    def describe(self) -> Words:
        noun = "Jump" if self._judge else "Move"
        place = f"{noun} {self.shown} of {len(self.history.moves)}: {self.move}"
        return Words(place if self.shown else "The start", self._remark())

    def _remark(self) -> str:
        verdict, known, goal = self.verdict(self.shown), self._known, self.history.game.goal
        finish = f"one peg on {names_in(goal)[0]}" if goal else "one peg"
        if verdict is None:
            player = words.mover(self.record, self.shown - 1)
            return f"Played by {words.PLAYERS[player].lower()}." if player and self.shown else ""
        if verdict == UNKNOWN:
            return "Working it out…" if self.judging else "The solver could not prove how it ends."
        if verdict == WIN and count(self.pegs) == 1:
            return "Solved!"
        if verdict == WIN:
            way = f", by {known.winning_jump}" if self.shown == known.last_win else ""
            return f"From here the game can end with {finish}{way}."
        if not known.first_loss:
            when = f"From its very start, this game cannot end with {finish}."
        elif self.shown == known.last_win + 1:
            when = f"This jump lost the game. {known.winning_jump} would have won."
        else:
            exactly = "at" if known.first_loss == known.last_win + 1 else "by"
            when = f"The game was lost {exactly} jump {known.first_loss}."
        return f"{when} {self.loss().words}"
