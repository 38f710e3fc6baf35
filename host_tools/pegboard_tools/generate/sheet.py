"""Draws small boards side by side, each with a caption, for the manual."""

from typing import NamedTuple

import pygame
from pygame import FRect

from pegboard.rules.board import NAMES, PLACES, SIZE
from pegboard_tools.ui.shared.colours import Colour
from pegboard_tools.ui.window.board import PEG_COLOURS
from pegboard_tools.ui.window.canvas import BACKGROUND, Canvas, Style

_COLUMNS = 9
_PITCH = 17
_WIDTH = 140
_HEIGHT = 184
_CASE = (52, 36, 27)
_CAPTION = Style(13, (236, 238, 243))


class Tile(NamedTuple):
    caption: str
    colours: list[Colour]
    pegs: dict[str, str]  # the colour of the peg in each hole


def sheet(tiles: list[Tile]) -> pygame.Surface:
    size = min(len(tiles), _COLUMNS) * _WIDTH, -(-len(tiles) // _COLUMNS) * _HEIGHT
    canvas = Canvas(pygame.Surface(size), size)
    canvas.surface.fill(BACKGROUND)
    for index, tile in enumerate(tiles):
        row, column = divmod(index, _COLUMNS)
        case = FRect(column * _WIDTH + 4, row * _HEIGHT + 4, _WIDTH - 8, _WIDTH - 4)
        _draw_board(canvas, case, tile)
        caption = FRect(case.left + 3, case.bottom + 3, case.width - 3, 38)
        canvas.paragraph(tile.caption, caption, _CAPTION)
    return canvas.surface


def _draw_board(canvas: Canvas, case: FRect, tile: Tile) -> None:
    """At this size a peg is a dot in the middle of its light."""
    canvas.box(case, _CASE, 8)
    for name, (column, row), colour in zip(NAMES, PLACES, tile.colours, strict=True):
        x = case.centerx + (column - SIZE // 2) * _PITCH
        y = case.centery + (row - SIZE // 2) * _PITCH
        canvas.led((x, y), 7, colour, reach=14)
        if name in tile.pegs:
            canvas.disc((x, y), 3, BACKGROUND)
            canvas.disc((x, y), 2, PEG_COLOURS[tile.pegs[name]])
