"""Turns touches into changes of the pegs. The rules core says which moves are legal."""

from pegboard.rules.board import bit_named, names_in, pegs_of
from pegboard.table.status import Status
from pegboard_tools.ui.page.sitting import Sitting
from pegboard_tools.ui.shared import troubles, words
from pegboard_tools.ui.shared.words import Words

_TAKE_MS = 120  # from a landing until the captured peg goes
# For each phase in which the page moves pegs: its wait before the first, and between the others.
_PACES_MS = {"setup": (0, 25), "fix": (200, 160), "computer": (700, 350)}
_HOW_TO_JUMP = "Tap a peg, and then the empty hole beyond its neighbour."


class OwnHands:
    """As at a real board: you move every peg, and nothing stops a wrong move."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self.holding = ""  # the hole of the peg that is picked up

    def touch(self, hole: str) -> bool:
        """Returns whether a peg is picked up."""
        sitting = self._sitting
        sitting.flip(hole)
        if words.pegs_only_point(sitting.status()):
            sitting.flip(hole)
            return False
        self.holding = "" if sitting.pegs & bit_named(hole) else hole
        return bool(self.holding)

    def let_go(self, hole: str | None, dragged: bool) -> None:
        """Over this hole, or over none."""
        if dragged and hole and self.holding:
            is_full = self._sitting.pegs & bit_named(hole)
            self._sitting.flip(self.holding if is_full else hole)
            self.holding = ""

    def finish(self) -> None:
        """Before a button or a command."""

    def tick(self, elapsed_ms: int, status: Status) -> None:
        pass

    def describe(self, status: Status) -> Words:
        return words.describe(status)


class HelpingHands(OwnHands):
    """As on a screen: you make your own moves, and the page does the chores."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._was_held = False  # before this touch
        self._captured = 0
        self._phase = ""
        self._due_ms = 0

    def touch(self, hole: str) -> bool:
        sitting = self._sitting
        self._catch_up()
        status = sitting.status()
        if status["phase"] in ("menu", "selftest", "fault"):
            super().touch(hole)
            self.holding = ""
        elif status["asleep"]:
            sitting.send("set")
        elif status["phase"] == "computer":
            sitting.refuse("wait for the board to move")
        elif status["phase"] == "over":
            sitting.refuse("this game is over. Set up plays again, and UNDO goes back")
        elif sitting.table.referee.history.game.pegs_travel:
            self._pick_or_land(hole)
        else:
            self._put_or_take(hole)
        return self.holding == hole

    def let_go(self, hole: str | None, dragged: bool) -> None:
        is_home = hole == self.holding
        if not self.holding or (is_home and (dragged or not self._was_held)):
            return
        if hole and not is_home and not self._sitting.pegs & bit_named(hole):
            self._land(hole)
        else:
            self._put_back()
            if hole and not is_home:
                self._sitting.refuse("a peg lands in an empty hole")

    def finish(self) -> None:
        self._put_back()
        self._catch_up()

    def tick(self, elapsed_ms: int, status: Status) -> None:
        phase, pegs = status["phase"], self._sitting.pegs
        self._due_ms -= elapsed_ms
        chores = self._chores(status)
        if self._captured:
            if self._due_ms <= 0:
                self._take_captured()
        elif not chores:
            self._phase = ""
        elif phase != self._phase:
            self._phase, self._due_ms = phase, _PACES_MS[phase][0]
        elif self._due_ms <= 0:
            self._due_ms, self.holding = _PACES_MS[phase][1], ""
            self._sitting.stand(pegs ^ bit_named(names_in(chores & pegs or chores)[0]))

    def describe(self, status: Status) -> Words:
        cues = {hole: cue for hole, cue in status["cues"].items() if cue not in ("fill", "remove")}
        without_chores = status.copy()
        without_chores["cues"] = cues
        headline, detail = words.describe(without_chores)
        game = self._sitting.table.referee.history.game
        if status["phase"] == "computer":
            return Words("The board’s move", "")
        if self.holding and status["phase"] == "play":
            return Words("This peg has no jump", "Tap a peg whose light is on.")
        return Words(
            headline, detail.replace(game.how_to_move, _HOW_TO_JUMP) if game.shared else detail
        )

    def _pick_or_land(self, hole: str) -> None:
        history, bit = self._sitting.table.referee.history, bit_named(hole)
        self._was_held = hole == self.holding
        if history.position.pegs & bit and not self._was_held:
            self._put_back()
            self.holding = hole
            can_move = any(move.origin == bit for move in history.game.moves(history.position))
            self._sitting.stand(self._sitting.pegs ^ bit * can_move)
        elif not self.holding:
            self._sitting.refuse("first tap the peg that is to jump")
        elif not self._was_held:
            self._land(hole)

    def _land(self, hole: str) -> None:
        history, origin = self._sitting.table.referee.history, bit_named(self.holding)
        game, position, landing = history.game, history.position, bit_named(hole)
        for move in game.moves_through(position, origin | landing):
            if move.origin == origin and move.landing == landing:
                self.holding, self._captured, self._due_ms = "", move.taken, _TAKE_MS
                self._sitting.stand(self._sitting.pegs | landing)
                return
        wrong = game.wrong_move(position, origin, landing)
        self._put_back()
        reason = wrong and troubles.MISTAKES[str(wrong.mistake)]
        self._sitting.refuse(reason or "a peg jumps over one neighbour, across or down")

    def _put_or_take(self, hole: str) -> None:
        sitting, history = self._sitting, self._sitting.table.referee.history
        pegs, before = sitting.pegs ^ bit_named(hole), history.position.pegs
        if pegs == before or history.game.moves_through(history.position, pegs ^ before):
            self._sitting.stand(pegs)
        else:
            sitting.refuse(troubles.broken_rule(history.game, before, pegs) or "that is no move")

    def _put_back(self) -> None:
        if self.holding:
            pegs, self.holding = self._sitting.pegs | bit_named(self.holding), ""
            self._sitting.stand(pegs)

    def _take_captured(self) -> None:
        pegs, self._captured = self._sitting.pegs & ~self._captured, 0
        self._sitting.stand(pegs)

    def _catch_up(self) -> None:
        """A quick player need not wait for the chores, nor for the firmware to record them."""
        sitting = self._sitting
        if self._captured:
            self._take_captured()
        status = sitting.settled_status()
        if status["phase"] != "computer" and self._chores(status):
            self._sitting.stand(sitting.pegs ^ self._chores(status))
            sitting.settled_status()

    def _chores(self, status: Status) -> int:
        """The holes that the lights ask to be changed, and have not been yet."""
        if status["phase"] not in _PACES_MS:
            return 0
        pegs = self._sitting.pegs
        if status["phase"] != "computer":
            return pegs ^ pegs_of(status["position"])
        fill, remove = [words.holes_with(status, cue) for cue in ("fill", "remove")]
        return sum(map(bit_named, fill)) & ~pegs | sum(map(bit_named, remove)) & pegs
