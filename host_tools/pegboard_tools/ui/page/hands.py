"""Turns touches into changes of the pegs. One that is refused raises ValueError with the reason."""

from pegboard.rules.board import bit_named
from pegboard.table.status import Status
from pegboard_tools.ui.shared import played, troubles, words
from pegboard_tools.ui.shared.assistant import Assistant
from pegboard_tools.ui.shared.session import Session
from pegboard_tools.ui.shared.words import Words

_HOW_TO_JUMP = "Tap a peg, and then the empty hole beyond its neighbour."


class OwnHands:
    """As at a real board: you move every peg, and nothing stops a wrong move."""

    _chores: tuple[str, ...] = ()  # the phases in which the page moves the pegs

    def __init__(self, session: Session) -> None:
        self._session = session
        self.assistant = Assistant(session, *self._chores)
        self.holding = ""  # the hole of the peg that is picked up

    def touch(self, hole: str) -> bool:
        """Returns whether a peg is picked up."""
        session = self._session
        if words.pegs_only_point(session.status()):
            session.point_at(hole)
            return False
        session.flip(hole)
        self.holding = "" if session.pegs & bit_named(hole) else hole
        return bool(self.holding)

    def let_go(self, hole: str | None, dragged: bool) -> None:
        """Over this hole, or over none."""
        if dragged and hole and self.holding:
            self._session.flip(self.holding if self._session.pegs & bit_named(hole) else hole)
            self.holding = ""

    def finish(self) -> None:
        """Before a button or a command."""
        self.holding = ""

    def put_back(self) -> None:
        if self.holding and not self._session.pegs & bit_named(self.holding):
            self._session.flip(self.holding)
        self.holding = ""

    def describe(self, status: Status) -> Words:
        return words.describe(status, set_up="Tap Set up")


class HelpingHands(OwnHands):
    """As on a screen: you make your own moves, and the page does the chores."""

    _chores = ("setup", "fix", "computer")
    _was_held = False  # before this touch

    def touch(self, hole: str) -> bool:
        status = self.assistant.catch_up()
        if status["phase"] in ("menu", "selftest", "fault"):
            super().touch(hole)
            self.holding = ""
        elif status["asleep"]:
            self._session.command("set")
        elif status["phase"] == "computer":
            raise ValueError("wait for the board to move")
        elif status["phase"] == "over":
            raise ValueError("this game is over. Tap Set up to play again, or UNDO to go back")
        elif played.game_of(status).pegs_travel:
            self._pick_or_land(status, hole)
        else:
            self._put_or_take(status, hole)
        return self.holding == hole

    def let_go(self, hole: str | None, dragged: bool) -> None:
        is_home = hole == self.holding
        if not self.holding or (is_home and (dragged or not self._was_held)):
            return
        if hole and not is_home:
            self._land(self._session.simulator.status(), hole)
        self.put_back()

    def finish(self) -> None:
        self.put_back()
        self.assistant.catch_up()

    def describe(self, status: Status) -> Words:
        if status["phase"] == "computer":
            return Words("The board’s move", "")
        if self.holding and self._session.pegs & bit_named(self.holding):
            return Words("This peg has no move", "Tap another.")
        headline, detail = super().describe(status)
        game = played.game_of(status)
        return Words(
            headline, detail.replace(game.how_to_move, _HOW_TO_JUMP) if game.shared else detail
        )

    def _pick_or_land(self, status: Status, hole: str) -> None:
        history, bit = played.current(status), bit_named(hole)
        self._was_held = hole == self.holding
        if history.position.pegs & bit and not self._was_held:
            self.put_back()
            self.holding = hole
            if any(move.origin == bit for move in history.game.moves(history.position)):
                self._session.flip(hole)
        elif not self.holding:
            raise ValueError("first tap the peg that is to move")
        elif not self._was_held:
            self._land(status, hole)

    def _land(self, status: Status, hole: str) -> None:
        origin, history = self.holding, played.current(status)
        if self.assistant.finish_move(status, origin, hole):
            self.holding = ""
            self._session.flip(hole)
            return
        self.put_back()
        if self._session.pegs & bit_named(hole):
            raise ValueError("a peg lands in an empty hole")
        wrong = history.game.wrong_move(history.position, bit_named(origin), bit_named(hole))
        rule = troubles.JUMP if history.game.shared else "that is no move"
        raise ValueError(troubles.MISTAKES[str(wrong.mistake)] if wrong else rule)

    def _put_or_take(self, status: Status, hole: str) -> None:
        game, position = played.game_of(status), played.current(status).position
        pegs = self._session.pegs ^ bit_named(hole)
        if pegs != position.pegs and not game.moves_through(position, pegs ^ position.pegs):
            raise ValueError(troubles.broken_rule(game, position.pegs, pegs) or "that is no move")
        self._session.flip(hole)
