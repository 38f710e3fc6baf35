"""The self-test as the board runs it alone: every light in each colour, then a live map."""

from micropython import const

from pegboard.play.cues import Cues
from pegboard.rules.board import FULL, mask_of

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

COLOURS = ("red", "green", "blue", "white")
_STEP_MS = const(1000)
_PRESSES_TO_LEAVE = const(3)
_BUTTON_ARMS = {
    "menu": mask_of("c1 d1 e1"),
    "ok": mask_of("g3 g4 g5"),
    "hint": mask_of("c7 d7 e7"),
    "undo": mask_of("a3 a4 a5"),
}
_CRASH_SIGN = mask_of("d1 d2 d3 d4 d5 d7")
_BOOK_SIGN = mask_of("c2 d2 c3 e3 c4 d4 c5 e5 c6 d6")


class SelfTest:
    def __init__(self, crashed: bool, is_book_damaged: "Callable[[], bool]") -> None:
        self._crashed = crashed  # the crash log has something in it
        self._is_book_damaged = is_book_damaged
        self._book_sign = False
        self.pixels: list[tuple[str, list[int]]] | None = None  # shown in place of the cues
        self.from_menu = False  # one from the console lasts for as long as its maker needs
        self._step = 0
        self._step_ms = 0
        self._button: str | None = None
        self._menu_presses = 0

    def tick(self, elapsed_ms: int) -> bool:
        """Returns whether the lights should change."""
        self._step_ms += elapsed_ms
        if self._step_ms < _STEP_MS:
            return False
        self._step_ms = 0
        self._step += 1
        self._button = None
        # The check takes a second, so it waits until the colours have been shown.
        self._book_sign = self._step >= len(COLOURS) and self._is_book_damaged()
        return True

    def press(self, button: str) -> bool:
        """Returns whether to leave: one press must only test the button, so it takes three."""
        self._button = button
        self._step = max(self._step, len(COLOURS))
        self._step_ms = 0
        self._menu_presses = self._menu_presses + 1 if button == "menu" else 0
        return self._menu_presses == _PRESSES_TO_LEAVE

    def cues(self, pegs: int, faulty: int) -> Cues:
        if self._step < len(COLOURS):
            return Cues(("test-" + COLOURS[self._step], FULL))
        if self._button:
            return Cues(("test-white", _BUTTON_ARMS[self._button]))
        # Every fifth second the map gives way to a sign, if there is something to report.
        if self._step % 5 == 0 and self._crashed:
            return Cues(("fault", _CRASH_SIGN))
        if self._step % 5 == 2 and self._book_sign:
            return Cues(("fault", _BOOK_SIGN))
        return Cues(("fault", faulty), ("test-green", pegs), ("goal", FULL))
