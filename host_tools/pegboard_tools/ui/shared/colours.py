"""Colours for a screen, from the bytes that the strip was sent or from the cues."""

import math

from pegboard.device import palette
from pegboard.device.palette import PEAKS
from pegboard.rules.board import NAMES
from pegboard.table.status import Status
from pegboard_tools.ui.shared.words import shaded_cues

TYPE_CHECKING = False
if TYPE_CHECKING:
    Colour = tuple[int, int, int]
else:
    Colour = tuple

DARK = (0, 0, 0)
_BEATS = 4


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


def of_cues(status: Status, elapsed_ms: int) -> list[Colour]:
    """The colours that the status's cues have, so long after they were lit."""
    beat, leds = elapsed_ms // palette.BEAT_MS % _BEATS, [0] * len(NAMES)
    for name, cue in shaded_cues(status).items():
        hole, peak, (colour, rhythm) = NAMES.index(name), PEAKS[-1], palette.LOOKS[cue]
        if rhythm == palette.RIPPLE:
            colour = palette.RAINBOW[(hole + beat) % _BEATS]
        elif not rhythm >> beat & 1:
            colour, peak = palette.off_beat((colour, rhythm), peak)
        leds[hole] = int.from_bytes(bytes(palette.lit(colour, peak)), "big")
    return on_screen(leds, None)
