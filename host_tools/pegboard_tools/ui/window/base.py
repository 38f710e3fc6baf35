"""What the simulator's window shares with `pegboard watch`: the loop, the panel and the study."""

import math
import time
from pathlib import Path

import pygame

from pegboard_tools.ui.shared import words
from pegboard_tools.ui.window import geometry, sprites
from pegboard_tools.ui.window.board import PEG_COLOURS
from pegboard_tools.ui.window.canvas import Canvas
from pegboard_tools.ui.window.geometry import WINDOW, Point
from pegboard_tools.ui.window.keys import key_of
from pegboard_tools.ui.window.scene import Scene
from pegboard_tools.ui.window.study import ACTIONS, Study

_FRAMES_A_SECOND = 60
_LONGEST_FRAME_MS = 100  # after a longer stall the board's clock falls behind instead
_ALL_THE_WAY = 99  # more moves than any game has
_STUDY_KEYS = {
    pygame.K_LEFT: ("step", -1),
    pygame.K_RIGHT: ("step", 1),
    pygame.K_HOME: ("step", -_ALL_THE_WAY),
    pygame.K_END: ("step", _ALL_THE_WAY),
    pygame.K_l: ("open", 0),
    pygame.K_c: ("copy", 0),
    pygame.K_ESCAPE: ("close", 0),
}
_SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_META | pygame.KMOD_ALT
_SHORTCUT_KEYS = {pygame.K_o: "open", pygame.K_c: "copy", pygame.K_v: "paste"}


class BaseWindow:
    def __init__(self, scene: Scene, caption: str) -> None:
        self.open = True
        self.study = Study(scene)
        self._scene = scene
        self._mouse: Point = (0, 0)
        self._stale = True

        pygame.display.init()
        pygame.display.set_caption(caption)
        pygame.display.set_icon(sprites.dome(31, PEG_COLOURS["red"]))
        self._screen = pygame.display.set_mode(_opening_size(), pygame.RESIZABLE)
        pygame.key.stop_text_input()  # or holding a key may offer accented letters

    def run(self) -> None:
        clock = pygame.time.Clock()
        try:
            while self.open:
                elapsed_ms = min(clock.tick(_FRAMES_A_SECOND), _LONGEST_FRAME_MS)
                self.frame(elapsed_ms, deadline=time.monotonic() + 1 / _FRAMES_A_SECOND)
        finally:
            self.close()

    def close(self) -> None:
        self.study.close()
        pygame.display.quit()

    def canvas(self) -> Canvas:
        return Canvas(self._screen, WINDOW)

    def frame(self, elapsed_ms: int, deadline: float = math.inf) -> None:
        for event in pygame.event.get():
            self._take(event)
        self._refresh(elapsed_ms)

    def _refresh(self, elapsed_ms: int) -> None:
        if self._scene.look(elapsed_ms) | self.study.catch_up() | self._stale:
            self._stale = False
            self._scene.draw(self._screen)
            pygame.display.flip()

    def _tell(self, notice: str) -> None:
        self._scene.panel.notice = words.capitalized(notice)

    def _take(self, event: pygame.Event) -> None:
        if hasattr(event, "pos"):
            self._mouse = self.canvas().from_pixel(event.pos)
        if event.type == pygame.MOUSEMOTION:
            self._move_mouse()
            return
        self._stale = True
        try:
            self._handle(event)
        except (ValueError, pygame.error) as error:  # the latter from the clipboard
            self._tell(str(error))

    def _handle(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.open = False
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._tell("")
            self._press_mouse()
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._release_mouse()
        elif event.type == pygame.MOUSEWHEEL and self._scene.chooser:
            self._scene.chooser.scroll(event.y)
        elif event.type == pygame.MOUSEWHEEL:
            self._scene.panel.scroll(self._mouse, event.y)
        elif event.type == pygame.KEYDOWN:
            self._take_key(key_of(event), event.mod)
        elif event.type == pygame.KEYUP:
            self._release_key(key_of(event))
        elif event.type == pygame.DROPFILE:
            self.study.open(Path(event.file))

    def _take_key(self, key: int, modifiers: int) -> None:
        if modifiers & _SHORTCUT:
            if key in (pygame.K_q, pygame.K_w):
                self.open = False
            elif key in _SHORTCUT_KEYS:
                self.study.act(_SHORTCUT_KEYS[key])
            return
        self._tell("")
        if key == pygame.K_ESCAPE and self._scene.pegs.held:
            self._put_back()
        elif key in _STUDY_KEYS:
            self.study.act(*_STUDY_KEYS[key])
        elif key == pygame.K_w:
            self._act("judge")
        elif not self.study.covers_the_board():
            self._press_key(key)

    def _move_mouse(self) -> None:
        panel, held = self._scene.panel, self._scene.pegs.held
        if held:
            held.move_to(self._mouse)
        in_panel = geometry.PANEL.collidepoint(self._mouse)
        hovered = panel.control_under(self._mouse) if in_panel else None
        self._stale = self._stale or held is not None or hovered != panel.hovered
        panel.hovered = hovered

    def _press_mouse(self) -> None:
        self._release_mouse()  # in case the last release went to another window
        point, panel = self._mouse, self._scene.panel
        if control := panel.control_under(point):
            act = self.study.act if control.action in ACTIONS else self._act
            act(control.action, control.number)
        elif geometry.PANEL.collidepoint(point):
            if move := panel.grid(self._scene.game()).move_under(point):
                self.study.go_to(move)
        elif self.study.covers_the_board():
            self.study.click(point)
        else:
            self._press_on_the_board()

    # A simulated board answers these. A real one is played with hands.

    def _press_on_the_board(self) -> None:
        self._tell("This window only watches: play on the board itself.")

    def _release_mouse(self) -> None:
        pass

    def _put_back(self) -> None:
        pass

    def _press_key(self, key: int) -> None:
        pass

    def _release_key(self, key: int) -> None:
        pass

    def _act(self, action: str, number: int = 0) -> None:
        if action == "judge":
            self.study.judge()


def _opening_size() -> tuple[int, int]:
    """The natural size, or smaller on a small screen and larger on a tall one."""
    width, height = pygame.display.get_desktop_sizes()[0]
    fits = min(0.95 * width / WINDOW[0], 0.88 * height / WINDOW[1])
    scale = min(fits, max(1, 0.75 * fits))
    return round(WINDOW[0] * scale), round(WINDOW[1] * scale)
