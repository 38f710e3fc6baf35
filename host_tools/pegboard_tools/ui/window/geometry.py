"""Where things are in the window, in pixels at its natural size."""

import math

from pygame import FRect

from pegboard.rules.board import NAMES, PLACES, SIZE
from pegboard_tools import face

Point = tuple[float, float]

WINDOW = (1244, 720)
TRAY = FRect(20, 20, 104, 680)
BOARD = FRect(140, 20, 656, 680)
PANEL = FRect(820, 20, 400, 680)

PITCH = 88
MILLIMETRE = PITCH / face.PITCH
HOLE_RADIUS = 16
PEG_RADIUS = 19
LED_ACROSS, LED_OFFSET = face.LED[0] * MILLIMETRE, face.LED[1] * MILLIMETRE
BUTTON_RADIUS = 20
_CENTRE = (BOARD.centerx, BOARD.centery - 8)


def _from_centre(across: float, down: float) -> Point:
    return _CENTRE[0] + across, _CENTRE[1] + down


HOLES = {
    name: _from_centre((column - SIZE // 2) * PITCH, (row - SIZE // 2) * PITCH)
    for name, (column, row) in zip(NAMES, PLACES, strict=True)
}
LEDS = {name: (x + LED_ACROSS, y + LED_OFFSET) for name, (x, y) in HOLES.items()}
# In the corners, as on the real board.
BUTTONS = {
    "menu": _from_centre(-262, 208),
    "undo": _from_centre(-262, 282),
    "hint": _from_centre(262, 208),
    "ok": _from_centre(262, 282),
}
PIEZO = _from_centre(236, -244)
POWER = FRect(_from_centre(-282, -262), (64, 32))

# The tray has a dish for each colour of peg.
DISHES = {
    "plain": FRect(TRAY.left + 8, TRAY.top + 8, 88, 344),
    "red": FRect(TRAY.left + 8, TRAY.top + 360, 88, 152),
    "yellow": FRect(TRAY.left + 8, TRAY.top + 520, 88, 152),
}


def cell(hole: str) -> FRect:
    """The square that belongs to a hole, with its light."""
    x, y = HOLES[hole]
    return FRect(x - PITCH / 2 - 10, y - PITCH / 2 + 10, PITCH, PITCH)


def hole_under(point: Point) -> str | None:
    return next((hole for hole in HOLES if cell(hole).collidepoint(point)), None)


def button_under(point: Point) -> str | None:
    near = (name for name, at in BUTTONS.items() if math.dist(at, point) < BUTTON_RADIUS * 1.5)
    return next(near, None)


def dish_under(point: Point) -> str | None:
    return next((colour for colour, dish in DISHES.items() if dish.collidepoint(point)), None)
