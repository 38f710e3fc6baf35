"""The simulator's window: turns the mouse and the keys into script steps, in real time."""

import math
import sys
import time
from pathlib import Path

import pygame

from pegboard.menu.choices import Choice
from pegboard_tools.ui.shared import troubles, words
from pegboard_tools.ui.shared.assistant import Assistant
from pegboard_tools.ui.shared.desk import DeskSession
from pegboard_tools.ui.shared.picker import GO_ON
from pegboard_tools.ui.shared.review import Review, par_of
from pegboard_tools.ui.shared.session import LIVE_PACE
from pegboard_tools.ui.shared.written import Opened
from pegboard_tools.ui.window import geometry
from pegboard_tools.ui.window.base import BaseWindow
from pegboard_tools.ui.window.speaker import Speaker
from pegboard_tools.ui.window.view import View

_LISTEN_MS = 5  # shorter than any note
_BUTTON_KEYS = {
    pygame.K_m: "menu",
    pygame.K_o: "ok",
    pygame.K_RETURN: "ok",
    pygame.K_KP_ENTER: "ok",
    pygame.K_h: "hint",
    pygame.K_u: "undo",
    pygame.K_BACKSPACE: "undo",
}
_ACTION_KEYS = {
    pygame.K_n: "set up",
    pygame.K_f: "follow",
    pygame.K_a: "assist",
    pygame.K_r: "record",
    pygame.K_p: "power",
}


def run(session: DeskSession, assisted: bool = False, opened: Opened | None = None) -> None:
    window = Window(session)
    window.view.panel.assisted = assisted
    if opened:
        window.study.show(opened)
    window.run()


class Window(BaseWindow):
    def __init__(self, session: DeskSession) -> None:
        self.session = session
        self.view = View(session.simulator)
        super().__init__(self.view, "pegboard")
        self._assistant = Assistant(session, "computer")
        self._clicked_button: str | None = None
        self._note_hz = 0
        self._speaker = Speaker()
        session.do(LIVE_PACE)

    def close(self) -> None:
        self._speaker.close()
        super().close()

    def frame(self, elapsed_ms: int, deadline: float = math.inf) -> None:
        """When thinking runs past the `deadline`, the board's clock lags, not the mouse."""
        self._note_hz = 0
        for event in pygame.event.get():
            self._take(event)
            self._listen()
        for start in range(0, elapsed_ms, _LISTEN_MS):
            self.session.wait(min(_LISTEN_MS, elapsed_ms - start))
            self._listen()
            if time.monotonic() > deadline:
                break
        status = self.session.status()
        if status and self.view.panel.assisted and not self.view.pegs.held:
            self._assistant.tick(elapsed_ms, status)
        self.view.holds_words = bool(status and self.session.is_passing(status))
        self._speaker.sound(self._note_hz)
        if news := self.session.crash_news() or self.session.trouble:
            self._tell(news)
        self._refresh(elapsed_ms)

    def _listen(self) -> None:
        self._note_hz = self.session.simulator.circuit.tone_hz or self._note_hz

    def _press_key(self, key: int) -> None:
        if key in _BUTTON_KEYS:
            self.session.hold(_BUTTON_KEYS[key])
        elif key in _ACTION_KEYS:
            self._act(_ACTION_KEYS[key])

    def _release_key(self, key: int) -> None:
        if key in _BUTTON_KEYS:
            self.session.do("release " + _BUTTON_KEYS[key])

    def _press_on_the_board(self) -> None:
        point, pegs = self._mouse, self.view.pegs
        self._assistant.take_captured()
        pegs.match(self.session.pegs, self.session.status())
        if hole := geometry.hole_under(point):
            if words.pegs_only_point(self.session.status()):
                self.session.point_at(hole)
            elif hole in pegs.standing:
                pegs.take(hole, point)
                self.session.do("lift " + hole)
            else:
                self.session.do("place " + hole)
        elif button := geometry.button_under(point):
            self._clicked_button = button
            self.session.hold(button)
        elif colour := geometry.dish_under(point):
            pegs.take_from_tray(colour, point)
        elif geometry.POWER.collidepoint(point):
            self._act("power")

    def _release_mouse(self) -> None:
        if self._clicked_button:
            self.session.do("release " + self._clicked_button)
            self._clicked_button = None
        pegs = self.view.pegs
        if not pegs.held:
            return
        pegs.held.move_to(self._mouse)
        hole = geometry.hole_under(self._mouse) if pegs.held.dragged else None
        if hole in pegs.standing:
            hole = pegs.held.origin  # there is no room, so it goes back
        if hole in pegs.standing:
            hole = None  # a key has filled that hole meanwhile
        origin = pegs.held.origin
        pegs.let_go(hole)
        if hole:
            self.session.do("place " + hole)
            status = self.session.status()
            if origin and self.view.panel.assisted and status and status["phase"] == "moving":
                self._assistant.finish_move(status, origin, hole)

    def _put_back(self) -> None:
        pegs = self.view.pegs
        hole = pegs.held.origin if pegs.held and pegs.held.origin not in pegs.standing else None
        pegs.let_go(hole)
        if hole:
            self.session.do("place " + hole)

    def _act(self, action: str, number: int = 0) -> None:
        session, picker = self.session, self.view.picker
        self._assistant.take_captured()
        if action in ("set up", "start", "match", "resume"):
            self._begin(action)
        elif action == "go on":
            self._list_unfinished()
        elif action == "judge":
            if self.view.panel.review and self.view.panel.review.is_withheld:
                session.command("help")
                self.study.judge()
        elif action == "par":
            self.view.panel.review = Review(par_of(session.game()), is_par=True)
        elif action == "apply":
            self.study.close()  # its game may be another player's now
            session.command(picker.command())
            self.view.pegs.standing.clear()
            picker.pick(picker.entry)  # another player has a coach setting of their own
            self._tell(", ".join(choice.label for choice in picker.choices()[1:]) + ".")
        elif action == "follow":
            session.follow_lights()
        elif action == "assist":
            self._switch_assistance()
        elif action == "power":
            session.do("off" if session.simulator.powered else "on")
        elif action == "record":
            self._save_recording()
        elif action == "pick":
            picker.pick(picker.entries[number])
            self._tell(picker.rules())
        else:
            picker.turn(number, 1 if action == "next" else -1)

    def _begin(self, action: str) -> None:
        session, picker = self.session, self.view.picker
        self.study.close()
        if action == "set up":
            session.set_up()
        elif action == "match":
            session.command(picker.match_command(session.status()) or "set")
        elif picker.lacks_pegs():
            raise ValueError(troubles.NO_PUZZLE)
        elif action == "start":
            session.command(picker.command())
        elif self._list_unfinished():
            picker.show_game_of(session.command(picker.command()))
        self.view.pegs.standing.clear()  # another game gets fresh pegs

    def _list_unfinished(self) -> bool:
        """Returns whether the same list was on show already."""
        picker = self.view.picker
        games = [Choice(words.summary(game), str(at)) for at, game in self.session.unfinished()]
        listed = [(it.label, it.words) for it in picker.unfinished if picker.entry is GO_ON]
        if games and listed == [(it.label, it.words) for it in games]:
            return True
        picker.unfinished = games
        picker.pick(GO_ON if games else picker.entries[0])
        self._tell("" if games else "You have no unfinished game to go on with.")
        return False

    def _switch_assistance(self) -> None:
        panel = self.view.panel
        panel.assisted = not panel.assisted
        if panel.assisted:
            self._tell("A dragged jump now takes its peg, and the board's moves are made for it.")

    def _save_recording(self) -> None:
        file = Path(time.strftime("pegboard-%Y%m%d-%H%M%S.txt"))
        try:
            self.session.save_recording(file)
        except OSError as error:
            raise ValueError(f"cannot write {file}: {error.strerror}") from error
        self._tell(f"All that was done so far is in {file}, in the folder where you started.")
        print(f"pegboard: recorded in {file.resolve()}", file=sys.stderr)
