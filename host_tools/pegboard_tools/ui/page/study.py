"""Reviews in the page: of the game on the board, of a kept one, or of a line of par."""

from pegboard.coach import LOST, WIN, coach_for
from pegboard.play.history import History
from pegboard.rules.board import names_in
from pegboard.rules.dice import Dice
from pegboard.slices import finish
from pegboard.store import own_puzzles
from pegboard.table.status import Played
from pegboard_tools.ui.shared import words
from pegboard_tools.ui.shared.played import history_of
from pegboard_tools.ui.shared.review import Review, Verdicts, nothing_known
from pegboard_tools.ui.shared.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_GAMES_AT_A_TIME = 20


class CoachJudge:
    """The board's coach in place of the desktop's solver. Each call of `latest` is one slice."""

    def __init__(self, record: Played) -> None:
        self.running = True
        self._slices = self._judge(history_of(record))

    def latest(self) -> Verdicts | None:
        for known in self._slices:
            return known
        self.stop()
        return None

    def stop(self) -> None:
        self.running = False

    def _judge(self, history: History) -> "Iterator[Verdicts | None]":
        """Back from the end, where proofs are quick, as far as the last position that wins."""
        coach, known = coach_for(history.game), nothing_known(len(history.moves))
        for jumps in range(len(history.moves), -1, -1):
            advice = yield from coach.advise(history.positions[jumps], Dice())
            if advice.verdict == WIN:
                yield Verdicts(jumps, known.first_loss, advice.move and str(advice.move))
                return
            if advice.verdict == LOST:
                known = Verdicts(known.last_win, jumps, None)
                yield known


class Study:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._review: Review
        self._is_par = False

    def list_kept(self, first: int) -> "dict[str, Any]":
        """A few at a time, the latest first."""
        total = self._session.command("games")["games"]
        end = min(first + _GAMES_AT_A_TIME, total)
        games = [self._session.do(f"send games {index + 1}") for index in range(first, end)]
        titles = [game.get("error") or words.summary(game) for game in games]
        return {"titles": titles, "more": end < total}

    def open_kept(self, index: int) -> str:
        """Returns why it cannot be, if so."""
        try:
            self._open(self._session.command(f"games {index + 1}"))
        except ValueError as error:
            return f"That game cannot be opened: {error}."
        return ""

    def open_current(self) -> None:
        self._open(self._session.settled_status())

    def open_par(self) -> None:
        """Hints alone reach par."""
        status = self._session.settled_status()
        options = own_puzzles.filled_in(status["options"])
        history = history_of({"game": status["game"], "options": options, "moves": []})
        coach, landed = coach_for(history.game), 0
        while move := finish(coach.hint(history.position, landed, Dice())).move:
            history.push(move)
            landed = move.landing
        self._open({"game": status["game"], "options": options, "moves": history.texts})
        self._is_par = True
        self._review.go_to(0)

    def think(self) -> bool:
        """One slice. Returns whether there is news."""
        return self._review.catch_up()

    def go_to(self, moves: int | None) -> "dict[str, Any]":
        """All that there is to draw. None stays on the same move."""
        review, record = self._review, self._review.record
        review.go_to(review.shown if moves is None else moves)
        history = review.history
        return {
            "title": "How to make par" if self._is_par else words.title(record),
            "score": review.score,
            "words": list(review.describe()),
            "pegs": review.peg_colours(),
            "finish": "".join(names_in(history.game.goal)),
            "move": str(review.move or ""),
            "stranded": names_in(review.loss().holes),
            "moves": [(move, review.verdict(n)) for n, move in enumerate(record["moves"], 1)],
            "shown": review.shown,
            "losing": review.losing_jump(),
            "judging": review.judging,
            "canResume": not (
                self._is_par or history.game.result(history.positions[self._kept_moves()])
            ),
        }

    def resume(self) -> None:
        """Put the position on the board. The game that is there joins the kept ones."""
        record = self._review.record
        self._session.play_out(record, record["moves"][: self._kept_moves()])

    def _kept_moves(self) -> int:
        """Play goes on from before the jump that lost, if that is on show."""
        shown = self._review.shown
        return shown - (shown == self._review.losing_jump())

    def _open(self, record: Played) -> None:
        self._review, self._is_par = Review(record, CoachJudge), False
