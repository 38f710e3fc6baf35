"""Makes a puzzle: which finishes its pegs allow, and whether it can be won."""

from pegboard.coach import LOST, UNKNOWN, WIN
from pegboard.rules.board import HOLE_COUNT, NAMES, count, layout_of, mask_of
from pegboard.rules.finishes import likeliest_finish, possible_finishes
from pegboard.table.status import Played
from pegboard_tools.ui.page.judge import CoachJudge
from pegboard_tools.ui.page.links import fragment_of
from pegboard_tools.ui.shared.review import Review
from pegboard_tools.ui.shared.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_VERDICTS = {
    WIN: "It can be won.",
    LOST: "It cannot be won.",
    UNKNOWN: "The coach cannot tell whether it can be won.",
}


class Maker:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._review: Review | None = None

    def change(self, holes: list[str], wanted: str) -> "dict[str, Any]":
        """Stand these pegs. The finish is the `wanted` one, if they allow it."""
        pegs, self._review = mask_of(" ".join(holes)), None
        if not 1 < count(pegs) < HOLE_COUNT:
            return {"finishes": [], "finish": ""}
        finishes = [NAMES[hole] for hole in possible_finishes(pegs)] + ["any"]
        likeliest = likeliest_finish(pegs)
        finish = wanted if wanted in finishes else "any" if likeliest is None else NAMES[likeliest]
        options = {"layout": layout_of(pegs), "finish": finish}
        record: Played = {"game": "solitaire", "options": options, "moves": []}
        self._review = Review(record)
        self._review.judge_by(CoachJudge)
        return {"finishes": finishes, "finish": finish, "fragment": fragment_of(record)}

    def think(self) -> "dict[str, Any] | None":
        """One slice. Returns the verdict, once there is one."""
        review = self._review
        if not review:
            return {"words": "Tap holes to stand from 2 to 32 pegs.", "playable": False}
        review.catch_up()
        if review.judging:
            return None
        verdict = str(review.verdict(0))
        said = f"{_VERDICTS[verdict]} {review.loss().words}".strip()
        return {"words": said, "playable": verdict != LOST}

    def play(self) -> None:
        if self._review:
            self._session.play_out(self._review.record, [])
