"""The board's coach in place of the desktop's solver, which a browser cannot run."""

from pegboard.coach import LOST, WIN, coach_for
from pegboard.play.history import History
from pegboard.rules.dice import Dice
from pegboard.table.status import Played
from pegboard_tools.ui.shared.played import history_of
from pegboard_tools.ui.shared.review import Verdicts, nothing_known

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class CoachJudge:
    """Each call of `latest` is one slice."""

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
