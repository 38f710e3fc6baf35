"""Draws the board and its tray."""

from collections.abc import Iterable
from functools import lru_cache

import pygame
from pygame import FRect

from pegboard.rules.board import names_in
from pegboard.rules.game import Move
from pegboard.rules.lines import TitTatToe
from pegboard.rules.rows import ROWS
from pegboard_tools.ui.shared.colours import Colour
from pegboard_tools.ui.window import geometry
from pegboard_tools.ui.window.canvas import BACKGROUND, Canvas, Style
from pegboard_tools.ui.window.geometry import BOARD, BUTTONS, DISHES, HOLES, LEDS, POWER, Point
from pegboard_tools.ui.window.pegs import Pegs

PEG_COLOURS = {"plain": (232, 214, 180), "red": (214, 48, 44), "yellow": (250, 200, 30)}
BUTTON_KEYS = {"menu": "M", "ok": "O", "hint": "H", "undo": "U"}

_HOLDS = {"menu": "the map", "hint": "show me", "undo": "give up"}
_BRASS = (190, 156, 104)
_ETCHED = (128, 98, 68)
_RECESS = (26, 18, 14)
_FELT = (24, 44, 40)
_CAP = (84, 88, 98)
_LABEL = Style(13, _BRASS, bold=True)
_SMALL = Style(11, (172, 142, 104))
_GLOW_REACH = 46
_TRAY_PEG_RADIUS = 13
_TRAY_STOCK = {"plain": 33, "red": 14, "yellow": 14}  # as drawn: a dish never runs out


@lru_cache(maxsize=1)
def backdrop(size: tuple[int, int]) -> pygame.Surface:
    """All that never changes."""
    canvas = Canvas(pygame.Surface(size), geometry.WINDOW)
    canvas.surface.fill(BACKGROUND)
    canvas.wood(BOARD, 28)
    canvas.wood(geometry.TRAY, 18)
    for dish in DISHES.values():
        canvas.box(dish, _FELT, 12)
        canvas.box(dish, _RECESS, 12, line=2)
    _draw_markings(canvas)
    for hole, (x, y) in HOLES.items():
        canvas.pit((x, y), geometry.HOLE_RADIUS)
        canvas.text(hole, (x - 32, y - 17), _SMALL, "center")
    for name, (x, y) in BUTTONS.items():
        canvas.disc((x, y), geometry.BUTTON_RADIUS + 4, _RECESS)
        side, anchor = (1, "midleft") if x < BOARD.centerx else (-1, "midright")
        canvas.text(name.upper(), (x + side * 32, y - 8), _LABEL, anchor)
        if name in _HOLDS:
            canvas.text("hold: " + _HOLDS[name], (x + side * 32, y + 8), _SMALL, anchor)
    _draw_grille(canvas)
    return canvas.surface


def draw_lights(canvas: Canvas, colours: list[Colour], brightness: int) -> None:
    """The brightness setting changes only the glow, so that every cue reads at every setting."""
    for centre, colour in zip(LEDS.values(), colours, strict=True):
        canvas.pane(centre, colour, _GLOW_REACH, 0.55 + 0.15 * brightness)


def draw_numbers(canvas: Canvas, numbers: dict[str, int]) -> None:
    """On the map of puzzles, each hole's number."""
    for hole, number in numbers.items():
        canvas.disc(HOLES[hole], 13, _RECESS)
        canvas.text(str(number), HOLES[hole], Style(14, (236, 238, 243), bold=True), "center")


def draw_marks(canvas: Canvas, finish: str | None, helper: str) -> None:
    if finish:
        ring = FRect(0, 0, 50, 50).move_to(center=HOLES[finish])
        canvas.box(ring, (236, 238, 243), 25, line=2)
    if helper:
        canvas.text("H", HOLES[helper], Style(18, _RECESS, bold=True), "center")


def draw_stranded(canvas: Canvas, holes: int) -> None:
    for hole in names_in(holes):
        x, y = HOLES[hole]
        canvas.stroke((x - 8, y - 8), (x + 8, y + 8), 4, _RECESS)
        canvas.stroke((x - 8, y + 8), (x + 8, y - 8), 4, _RECESS)


def draw_jump(canvas: Canvas, jump: Move, colour: Colour) -> None:
    start, end = (pygame.Vector2(HOLES[names_in(it)[0]]) for it in (jump.origin, jump.landing))
    back = (start - end).normalize() * 20
    for x, y in (start, end + back.rotate(30), end + back.rotate(-30)):
        canvas.stroke((x, y), (end.x, end.y), 6, colour)


def draw_bare_buttons(canvas: Canvas) -> None:
    """For a real board, whose buttons no key presses."""
    for centre in BUTTONS.values():
        canvas.dome(centre, geometry.BUTTON_RADIUS, _CAP, 2)


def draw_controls(canvas: Canvas, held: set[str], powered: bool) -> None:
    canvas.text("POWER", (POWER.centerx, POWER.bottom + 16), _LABEL, "center")
    for name, centre in BUTTONS.items():
        down = name in held
        radius = geometry.BUTTON_RADIUS - 2 * down
        canvas.dome(centre, radius, (52, 54, 62) if down else _CAP, 0 if down else 2)
        canvas.text(BUTTON_KEYS[name], centre, Style(14, (226, 228, 234), bold=True), "center")
    canvas.box(POWER, (44, 122, 78) if powered else _RECESS, POWER.height / 2)
    knob = (POWER.right - 16 if powered else POWER.left + 16, POWER.centery)
    canvas.dome(knob, 13, (206, 208, 214), 1)
    canvas.text("P", knob, Style(12, _RECESS, bold=True), "center")


def draw_pegs(canvas: Canvas, pegs: Pegs) -> None:
    for colour, dish in DISHES.items():
        for index in range(max(_TRAY_STOCK[colour] - pegs.out_of_tray(colour), 1)):
            canvas.dome(_place_in(dish, index), _TRAY_PEG_RADIUS, PEG_COLOURS[colour], 2)
    for hole, colour in pegs.standing.items():
        canvas.dome(HOLES[hole], geometry.PEG_RADIUS, PEG_COLOURS[colour])
    for flight in pegs.flights:
        canvas.dome(flight.position(), geometry.PEG_RADIUS, PEG_COLOURS[flight.colour], 10)
    if pegs.held:
        canvas.dome(pegs.held.at, geometry.PEG_RADIUS * 1.15, PEG_COLOURS[pegs.held.colour], 14)


def _place_in(dish: FRect, index: int) -> Point:
    """Pegs pile up from the bottom, in rows of three and two."""
    pair, place = divmod(index, 5)
    row, across = (2 * pair, place - 1) if place < 3 else (2 * pair + 1, place - 3.5)
    return dish.centerx + across * 27, dish.bottom - 18 - row * 23.4


def _draw_markings(canvas: Canvas) -> None:
    for row in ROWS:
        strip = _around(names_in(row)).inflate(-10, -10)
        canvas.box(strip, _ETCHED, 14, line=1)
        figure = str(len(names_in(row)))
        canvas.text(figure, (strip.right - 12, strip.bottom - 14), _LABEL, "center")
    square = _around(names_in(TitTatToe({}).area))
    canvas.box(square.inflate(1, 1), _BRASS, 6, line=2)
    canvas.text("TIT TAT TOE", (square.right + 8, square.top - 8), _SMALL._replace(bold=True))


def _around(holes: Iterable[str]) -> FRect:
    first, *others = map(geometry.cell, holes)
    return first.unionall(others)


def _draw_grille(canvas: Canvas) -> None:
    centre = pygame.Vector2(geometry.PIEZO)
    for distance, holes in ((0, 1), (11, 6), (22, 12)):
        for step in range(holes):
            x, y = centre + pygame.Vector2(distance, 0).rotate(360 * step / holes)
            canvas.disc((x, y), 3, _RECESS)
