"""Steps through a game's moves. The board that is being played on is left as it is."""

from collections import namedtuple

from pegboard.coach import LOST, UNKNOWN, WIN, coach_for
from pegboard.play.history import History
from pegboard.rules.board import count, names_in
from pegboard.rules.dice import Dice
from pegboard.rules.game import Move
from pegboard.slices import finish
from pegboard.table.status import Played
from pegboard_tools.ui.shared import teaching, words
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


def par_of(record: Played) -> Played:
    """The same game of solitaire, won in par. Hints alone reach par."""
    history = History(history_of(record).game)
    coach, landed = coach_for(history.game), 0
    while move := finish(coach.hint(history.position, landed, Dice())).move:
        history.push(move)
        landed = move.landing
    return {"game": record["game"], "options": record["options"], "moves": history.texts}


class Review:
    """Shows only the moves, until it is given a judge. With `is_par`, it teaches what par is."""

    def __init__(self, record: Played, is_par: bool = False) -> None:
        self.history = history = history_of(record)
        self.record, self.is_par = record, is_par
        self.shown = 0 if is_par else len(history.moves)  # how many moves have been made
        par = history.game.par
        self.score = words.length(history) + (f", par {par}" if par and not is_par else "")
        self._known = nothing_known(len(history.moves))
        self._judge: Judge | None = None
        self._has_stepped = False

    @property
    def is_withheld(self) -> bool:
        """Whether there are verdicts to be had, which have not been asked for."""
        return self.history.game.shared and not (self._judge or self.is_par)

    @property
    def move(self) -> Move | None:
        """The one that is spoken of."""
        return self.history.moves[self.shown - 1] if self.shown else None

    @property
    def better(self) -> Move | None:
        """At the jump that lost, one that would have won."""
        if self.shown != self.losing_jump():
            return None
        before = self.history.positions[self.shown - 1]
        return self.history.game.read_move(before, self._known.winning_jump)

    @property
    def drawn(self) -> int:
        """How many moves are made in the picture. The jump that lost is shown as it was chosen."""
        return self.shown - (self.shown == self.losing_jump())

    @property
    def pegs(self) -> int:
        return self.history.positions[self.drawn].pegs

    @property
    def judging(self) -> bool:
        return bool(self._judge and self._judge.running)

    def peg_colours(self) -> dict[str, str]:
        return peg_colours(self.history.game, self.history.positions[self.drawn], self.pegs, {})

    def runs(self) -> list[int]:
        """For each jump, the number of its move: a run of jumps by one peg is one."""
        numbers, landed = [0], 0
        for move in self.history.moves:
            numbers.append(numbers[-1] + (not self.history.game.shared or move.origin != landed))
            landed = move.landing
        return numbers[1:]

    def judge_by(self, judge: "Callable[[Played], Judge]") -> None:
        """Find which positions could be won, and turn to the jump that lost once it is known."""
        if self.is_withheld:
            self._judge, self._has_stepped = judge(self.record), False

    def go_to(self, moves: int) -> None:
        self.shown, self._has_stepped = min(max(moves, 0), len(self.history.moves)), True

    def verdict(self, moves: int) -> str | None:
        """Whether the game could be won after so many moves, if it has been judged."""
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
        is_lost, pegs = self.verdict(self.shown) == LOST, self.history.positions[self.shown].pegs
        return why_lost(pegs, self.history.game.goal) if is_lost else Reason("", 0)

    def catch_up(self) -> bool:
        """Take in the solver's answers. Returns whether there is any news."""
        before = self._known, self.judging
        if self._judge:
            self._known = self._judge.latest() or self._known
        if not self._has_stepped:
            self.shown = self.losing_jump() or self.shown
        return before != (self._known, self.judging)

    def close(self) -> None:
        if self._judge:
            self._judge.stop()

    def describe(self) -> Words:
        if self.is_par:
            return self._teach_par()
        noun = "Jump" if self.history.game.shared else "Move"
        place = f"{noun} {self.shown} of {len(self.history.moves)}: {self.move}"
        return Words(place if self.shown else "The start", self._remark())

    def _teach_par(self) -> Words:
        runs, shown = [0] + self.runs(), self.shown
        if not shown:
            return Words("The start", teaching.PAR)
        is_a_run = runs[shown] == runs[shown - 1]
        why = "The same peg jumps on, so this is still the same move." if is_a_run else ""
        another = "Another peg jumps, so a new move begins." if shown > 1 else teaching.PAR
        return Words(f"Move {runs[shown]} of {runs[-1]}: {self.move}", why or another)

    def _remark(self) -> str:
        verdict, known, goal = self.verdict(self.shown), self._known, self.history.game.goal
        finish = f"one peg on {names_in(goal)[0]}" if goal else "one peg"
        if self.is_withheld:
            return "This game can still be played, so nothing is given away unless you ask."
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
