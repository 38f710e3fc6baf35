"""Draws at the window's natural size onto a surface of any size."""

import warnings
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect

from pegboard_tools.ui.shared.colours import DARK, Colour
from pegboard_tools.ui.window import sprites
from pegboard_tools.ui.window.geometry import MILLIMETRE, Point

BACKGROUND = (22, 24, 29)
_TYPEFACES = "segoeui,helveticaneue,inter,notosans,liberationsans,arial"
_LINE_HEIGHT = 1.35
_SOCKET = (24, 20, 18)
_UNLIT = (50, 43, 40)


class Style(NamedTuple):
    size: float
    colour: Colour
    bold: bool = False


class Canvas:
    """A drawing of `size`, as large as fits and in the middle of the surface."""

    def __init__(self, surface: pygame.Surface, size: tuple[int, int]) -> None:
        self.surface = surface
        width, height = surface.get_size()
        self.scale = max(min(width / size[0], height / size[1]), 0.1)
        self._left = (width - size[0] * self.scale) / 2
        self._top = (height - size[1] * self.scale) / 2

    def to_pixel(self, point: Point) -> tuple[int, int]:
        return round(self._left + point[0] * self.scale), round(self._top + point[1] * self.scale)

    def from_pixel(self, pixel: Point) -> Point:
        return (pixel[0] - self._left) / self.scale, (pixel[1] - self._top) / self.scale

    def box(self, area: FRect, colour: Colour, radius: float, line: float = 0) -> None:
        size, scale = self._size(area), self.scale
        self._put(sprites.slab(*size, radius * scale, colour, line * scale), area.center)

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        self.box(FRect(0, 0, 2 * radius, 2 * radius).move_to(center=centre), colour, radius)

    def stroke(self, start: Point, end: Point, width: float, colour: Colour) -> None:
        thickness = max(round(width * self.scale), 1)
        pygame.draw.line(self.surface, colour, self.to_pixel(start), self.to_pixel(end), thickness)

    def wood(self, area: FRect, radius: float) -> None:
        self._put(sprites.wood(*self._size(area), radius * self.scale), area.center)

    def pit(self, centre: Point, radius: float) -> None:
        self._put(sprites.pit(radius * self.scale), centre)

    def dome(self, centre: Point, radius: float, colour: Colour, height: float = 4) -> None:
        """Its shadow shows how high it stands."""
        beneath = centre[0] + height * 0.8, centre[1] + height
        self._put(sprites.shadow(radius * 1.25 * self.scale), beneath)
        self._put(sprites.dome(radius * self.scale, colour), centre)

    def led(
        self, centre: Point, radius: float, colour: Colour, reach: float, strength: float = 1
    ) -> None:
        """An LED, whose glow spreads as far as `reach`."""
        self.disc(centre, radius + 1, _SOCKET)
        self.disc(centre, radius - 0.5, _UNLIT)
        if colour != DARK:
            glow = sprites.glow(radius * self.scale, reach * self.scale, colour, strength)
            self._put(glow, centre, pygame.BLEND_RGB_ADD)

    def pane(self, led: Point, colour: Colour, reach: float, strength: float) -> None:
        """As `led`, but in the shape of the case's window."""
        millimetre = MILLIMETRE * self.scale
        self._put(sprites.pane(millimetre, _SOCKET, -0.5 * self.scale), led)
        self._put(sprites.pane(millimetre, _UNLIT, self.scale), led)
        if colour != DARK:
            glow = sprites.lit_pane(millimetre, reach * self.scale, colour, strength)
            self._put(glow, led, pygame.BLEND_RGB_ADD)

    def text(self, text: str, point: Point, style: Style, anchor: str = "midleft") -> None:
        image = _lettering(text, self._points(style), style.bold, style.colour)
        self.surface.blit(image, image.get_rect(**{anchor: self.to_pixel(point)}))

    def width(self, text: str, style: Style) -> float:
        return _font(self._points(style), style.bold).size(_printable(text))[0] / self.scale

    def shortened(self, text: str, width: float, style: Style) -> str:
        """With as much of its middle left out as it takes to fit."""
        kept, short = len(text) // 2, text
        while kept and self.width(short, style) > width:
            kept = kept * 9 // 10
            short = text[:kept] + "…" + text[len(text) - kept :]
        return short

    def fitted(self, text: str, width: float, style: Style) -> Style:
        """The style, in smaller letters if that is what it takes to fit."""
        while style.size > 8 and self.width(text, style) > width:
            style = style._replace(size=style.size - 1)
        return style

    def paragraph(self, text: str, area: FRect, style: Style) -> float:
        """Wrap text into as many lines as the area holds. Returns where it ended."""
        lines: list[str] = []
        for word in [self.shortened(word, area.width, style) for word in text.split()]:
            if lines and self.width(f"{lines[-1]} {word}", style) <= area.width:
                lines[-1] += " " + word
            else:
                lines.append(word)
        step = style.size * _LINE_HEIGHT
        room = max(int(area.height / step), 1)
        if len(lines) > room:
            lines[room - 1 :] = [lines[room - 1].rpartition(" ")[0] + " …"]
        for number, line in enumerate(lines):
            self.text(line, (area.left, area.top + (number + 0.5) * step), style)
        return area.top + len(lines) * step

    def _points(self, style: Style) -> int:
        return max(round(style.size * self.scale), 4)

    def _size(self, area: FRect) -> tuple[int, int]:
        return round(area.width * self.scale), round(area.height * self.scale)

    def _put(self, image: pygame.Surface, centre: Point, blend: int = 0) -> None:
        self.surface.blit(image, image.get_rect(center=self.to_pixel(centre)), None, blend)


@lru_cache(maxsize=512)
def _lettering(text: str, points: int, bold: bool, colour: Colour) -> pygame.Surface:
    return _font(points, bold).render(_printable(text), True, colour)


def _printable(text: str) -> str:
    """A file's name, or a line quoted from it, may hold what pygame refuses to draw."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)


@lru_cache(maxsize=32)
def _font(points: int, bold: bool) -> pygame.font.Font:
    pygame.font.init()
    with warnings.catch_warnings(action="ignore"):  # a system may have no list of fonts
        path = pygame.font.match_font(_TYPEFACES, bold)
    return pygame.font.Font(path or pygame.font.get_default_font(), points)
