"""The leaflet to print, fold and keep with the board.

Its words are in leaflet.html, where each {{name}} or {{name|caption}} stands for a picture.
The colours, rhythms and pictures are the firmware's own.
"""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from pegboard.device import palette
from pegboard.menu.catalogue import Catalogue
from pegboard.menu.choices import Choice
from pegboard.menu.menu import choices_of, go_on_entries
from pegboard.menu.players import family_page
from pegboard.play.cues import Cues
from pegboard.play.endings import second_show
from pegboard.play.history import History
from pegboard.rules.board import BITS, FULL, PLACES
from pegboard.rules.game import choose
from pegboard.rules.games import new_game
from pegboard.store.kept import KeptGames
from pegboard.store.settings import SETTINGS

WORDS = Path(__file__).with_suffix(".html")
_SAMPLE_GRADES: dict[str | int, str] = {1: "alone", 2: "alone", 3: "helped", 4: "alone"}
_SAMPLE_SCORE = (3, 2, 1)
_BEATS = 4
_CASE = "#2b2b30"
_UNLIT = "#45454c"
_PEG = "#d9b675"


class _OneUnfinishedGame(KeptGames):
    """Reads no flash, and is just enough for the menu to offer Go on."""

    def __init__(self) -> None:
        pass

    def unfinished(self, player: int) -> list[int]:
        return [1]


def leaflet() -> str:
    """As one web page, which prints as the two sides of a sheet."""
    boards = _boards()

    def picture(match: re.Match[str]) -> str:
        name, _, caption = match[1].partition("|")
        kind, _, detail = name.partition(" ")
        drawing = _DRAWINGS[kind](detail) if kind in _DRAWINGS else _board(boards[name])
        if caption:
            return f"<figure>{drawing}<figcaption>{caption}</figcaption></figure>"
        return drawing

    return re.sub(r"{{(.+?)}}", picture, WORDS.read_text(encoding="utf-8"))


def sample_menu() -> Catalogue:
    """That of a player who has solved the first few puzzles."""
    return Catalogue(
        lambda challenge: _SAMPLE_GRADES.get(challenge, "unsolved"),
        choose({}, SETTINGS),
        lambda: FULL,
        lambda: go_on_entries(_OneUnfinishedGame, player=1),
    )


def _boards() -> dict[str, Cues]:
    """The menu's pictures by their labels, and samples of the map and of a match's score."""
    menu = sample_menu()
    choices = [*_choices(menu, []), *family_page(1)]
    # Of the choices that share a label, the first is the usual one.
    boards = {choice.label: Cues(*choice.layers) for choice in reversed(choices)}
    boards["The map"] = Cues(*menu.page_after(menu.shortcuts)[0].layers)
    match = History(new_game("tittattoe", {}))
    match.earlier_results = _SAMPLE_SCORE
    boards["The score"] = second_show(match, new_best=False) or Cues()
    return boards


def _choices(menu: Catalogue, picked: list[Choice]) -> Iterator[Choice]:
    """Past the first two pages, it follows only the usual choice."""
    for index, choice in enumerate(choices_of(menu.page_after(picked))):
        yield choice
        if (len(picked) < 2 or index == 0) and choice.label != "Go on":
            yield from _choices(menu, [*picked, choice])


def _board(cues: Cues) -> str:
    shapes = [_box(76, 76)]
    for bit, (column, row) in zip(BITS, PLACES, strict=True):
        lit = [_colour(cue, 0) for cue, holes in cues.layers if holes & bit]
        shapes.append(_disc(8 + 10 * column, 8 + 10 * row, 4.2, lit[0] if lit else _UNLIT))
    return _svg("board", 76, 76, shapes)


def _light(cue: str) -> str:
    """One big light, or a whole rainbow."""
    lights = [_disc(18, 12, 8, _colour(cue, 0))]
    if palette.LOOKS[cue][1] == palette.RIPPLE:
        lights = [_disc(6 + 8 * beat, 12, 3.6, _colour(cue, beat)) for beat in range(_BEATS)]
    return _svg("light", 36, 24, [_box(36, 24), *lights])


def _rhythm(cue: str) -> str:
    """One light, at each beat of a second."""
    beats = [_disc(8 + 10 * beat, 7, 4.2, _colour(cue, beat)) for beat in range(_BEATS)]
    return _svg("rhythm", 46, 14, [_box(46, 14), *beats])


def _pegs(pegs: str, rise: int = 0, arc: bool = False) -> str:
    """A row of pegs (o) and holes (.), where the arc takes the first peg to the last hole."""
    places = [(5 + 10 * place, 23 - rise * place) for place in range(len(pegs))]
    shapes = []
    for (x, y), peg in zip(places, pegs, strict=True):
        radius, colour = (3.1, _PEG) if peg == "o" else (1.9, "white")
        shapes += [_disc(x, y, radius + 0.5, _CASE), _disc(x, y, radius, colour)]
    if arc:
        x, y = places[-1]
        path = f"M5 18Q{(5 + x) / 2 - rise:g} {y - 15 + rise} {x} {y - 5}"
        shapes.append(f'<path d="{path}" fill="none" stroke="{_CASE}" stroke-width="0.6"/>')
        shapes.append(_disc(x, y - 5, 1.1, _CASE))
    return _svg("pegs", 10 * len(pegs), 28, shapes)


_DRAWINGS: dict[str, Callable[[str], str]] = {
    "light": _light,
    "rhythm": _rhythm,
    "pegs": _pegs,
    "jump": lambda pegs: _pegs(pegs, arc=True),
    "slant": lambda pegs: _pegs(pegs, rise=7, arc=True),
}


def _colour(cue: str, beat: int) -> str:
    colour, rhythm = palette.LOOKS[cue]
    if rhythm == palette.RIPPLE:
        return f"#{palette.RAINBOW[beat]:06x}"
    return f"#{colour:06x}" if rhythm >> beat & 1 else _UNLIT


def _svg(kind: str, width: int, height: int, shapes: list[str]) -> str:
    return f'<svg class="{kind}" viewBox="0 0 {width} {height}">{"".join(shapes)}</svg>'


def _box(width: int, height: int) -> str:
    return f'<rect width="{width}" height="{height}" rx="4" fill="{_CASE}"/>'


def _disc(x: float, y: float, radius: float, colour: str) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{colour}"/>'
