"""Finds out which positions of a game of solitaire could still be won."""

from collections.abc import Iterator

from pegboard.coach import UNKNOWN, WIN
from pegboard.table.status import Played
from pegboard_tools.solver import Solver
from pegboard_tools.ui.shared.background import Background
from pegboard_tools.ui.shared.played import history_of
from pegboard_tools.ui.shared.review import Review, Verdicts, nothing_known

# Whether to work back from the end, and for how many seconds. The easy answers come first.
_PASSES = ((True, 1), (False, 3), (True, 20))


def in_the_background(record: Played) -> Background[Verdicts]:
    return Background(judge, record)


def reviewed(record: Played) -> Review:
    review = Review(record)
    review.judge_by(in_the_background)
    return review


def judge(record: Played) -> Iterator[Verdicts]:
    """Yields what is known, each time that grows."""
    history = history_of(record)
    known = nothing_known(len(history.moves))
    for backwards, seconds in _PASSES:
        solver = Solver(history.game, seconds)
        while known.first_loss - known.last_win > 1:
            jumps = known.first_loss - 1 if backwards else known.last_win + 1
            answer = solver.solve(history.positions[jumps].pegs)
            if answer.verdict == UNKNOWN:
                break
            if answer.verdict == WIN:
                jump = str(answer.line[0]) if answer.line else None
                known = Verdicts(jumps, known.first_loss, jump)
            else:
                known = known._replace(first_loss=jumps)
            yield known
