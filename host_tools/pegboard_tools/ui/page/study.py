"""Reviews in the page: of the game on the board, of a kept one, or of a line of par."""

from pegboard.rules.board import names_in
from pegboard_tools.ui.page.judge import CoachJudge
from pegboard_tools.ui.shared import words
from pegboard_tools.ui.shared.review import Review, par_of
from pegboard_tools.ui.shared.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Study:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._review: Review
        self._place = 0  # among the kept games, or 0 for the one on the board
        self._is_unfinished = False

    def open(self, place: int) -> None:
        """A game that could be played on, if only by UNDO, is not judged until that is asked."""
        session = self._session
        game = session.game(place)
        self._review, self._place, self._is_unfinished = Review(game), place, not game["result"]
        is_on_the_board = not place or (place == 1 and session.game()["result"])
        if game["result"] == "solved" or (game["result"] and not is_on_the_board):
            self._review.judge_by(CoachJudge)

    def open_par(self) -> None:
        self._review = Review(par_of(self._session.game()), is_par=True)

    def judge(self) -> None:
        self._session.command(f"help {self._place or ''}")
        self._review.judge_by(CoachJudge)

    def think(self) -> bool:
        """One slice. Returns whether there is news."""
        return self._review.catch_up()

    def go_to(self, moves: int | None) -> "dict[str, Any]":
        """All that there is to draw. None stays on the same move."""
        review = self._review
        if moves is not None:
            review.go_to(moves)
        numbered = enumerate(zip(review.record["moves"], review.runs()), 1)
        return {
            "title": "How to make par" if review.is_par else words.title(review.record),
            "score": review.score,
            "words": list(review.describe()),
            "pegs": review.peg_colours(),
            "finish": "".join(names_in(review.history.game.goal)),
            "move": str(review.move or ""),
            "better": str(review.better or ""),
            "stranded": names_in(review.loss().holes & review.pegs),
            "moves": [(move, run, review.verdict(number)) for number, (move, run) in numbered],
            "shown": review.shown,
            "judging": review.judging,
            "withheld": review.is_withheld,
            "way": self._way_on(),
        }

    def play(self) -> None:
        review, way = self._review, self._way_on()
        if way == "Try it":
            self._session.set_up()
        elif way != "Go on":
            self._session.play_out(review.record, review.record["moves"][: review.drawn])
        elif self._place:
            self._session.command(f"resume {self._place}")

    def _way_on(self) -> str:
        """What `play` would do. Only "Go on" leaves a game as it was."""
        review, history = self._review, self._review.history
        if review.is_par:
            return "Try it"
        if self._is_unfinished and (review.is_withheld or review.drawn == len(history.moves)):
            return "Go on"
        if review.is_withheld or history.game.result(history.positions[review.drawn]):
            return ""
        return "Try again" if review.better else "Play on"
