"""Turns the bytes that the strip was sent into colours for a screen."""

import math

from pegboard.device.palette import PEAKS
from pegboard.rules.board import NAMES
from pegboard.table.status import Status

TYPE_CHECKING = False
if TYPE_CHECKING:
    Colour = tuple[int, int, int]
else:
    Colour = tuple

DARK = (0, 0, 0)


def on_screen(leds: list[int], status: Status | None) -> list[Colour]:
    """Undo the gamma and the brightness setting: a faint cue is sent as 1 or 2 out of 255."""
    peak = PEAKS[int(status["settings"]["brightness"])] if status else PEAKS[-1]

    def seen(byte: int) -> int:
        return min(round(255 * math.sqrt(byte / peak)), 255)

    return [(seen(led >> 16), seen(led >> 8 & 255), seen(led & 255)) for led in leds]


def shown_colours(shown: Status, leds: list[int] | None = None) -> list[Colour]:
    """The colours of a `show` step, in which every blinking light is at its brightest.

    That would make a rainbow all one colour, so it is taken from the present `leds` if given.
    """
    brightest = [int(shown["leds"].get(name, "0"), 16) for name in NAMES]
    for hole, name in enumerate(NAMES):
        if leds and shown["cues"].get(name) in ("solved", "best"):
            brightest[hole] = leds[hole]
    return on_screen(brightest, shown)
