"""A card to print and keep with the board: one side for a first game, and one for reference.

The colours, rhythms and pictures are the firmware's own. Lengths are in millimetres.
"""

from collections.abc import Iterator, Sequence
from html import escape
from textwrap import wrap

from pegboard.device import palette
from pegboard.menu.catalogue import Catalogue
from pegboard.menu.choices import Choice
from pegboard.menu.menu import choices_of
from pegboard.menu.players import COLOURS, player_choice
from pegboard.play.cues import Cues
from pegboard.rules.board import BITS, PLACES
from pegboard.rules.game import choose
from pegboard.store.records import Records
from pegboard.store.settings import SETTINGS

# One cue for each look.
LIGHTS = {
    "movable": "This peg can move",
    "fill": "Put a peg here",
    "remove": "Take this peg out",
    "goal": "The last peg belongs here",
    "hint-win": "Do this: a hint, a block, or OK",
    "lost": "No win: lost, stuck or drawn",
    "player1": "Red's peg",
    "player2": "Yellow's peg",
    "turn1": "Red's turn",
    "turn2": "Yellow's turn",
    "thinking": "Thinking, or it cannot tell",
    "solved": "You have won",
}
_BUTTONS = (
    ("", "In a game", "In the menu", "Held for a second"),
    ("MENU", "Open the menu", "Next choice", "The map of puzzles and lessons"),
    ("OK", "End a turn; next puzzle", "Pick this", "Pick this, and the usual for the rest"),
    ("HINT", "Show a good move", "Previous choice", "Show me every move"),
    ("UNDO", "Take a move back", "Back, and out", "Give up and start again"),
)
_FIRST_STEPS = (
    ("fill", "1. Green: put a peg in.", "Do this until no light is green."),
    ("movable", "2. Blue: this peg can jump.", "Pick one up. Green shows where it can land."),
    ("remove", "3. Pink: take this peg out.", "It is the one that you jumped over."),
    ("solved", "4. Leave one peg, and you win!", "The last peg goes by the white light."),
)
_FIRST_HELP = (
    "Stuck? Press HINT. Made a slip? Press UNDO.",
    "Too hard? Hold MENU down, and then press OK for an easy puzzle.",
)
# The pegs along a row or a slant, and where the first one goes.
_WRONG_MOVES = (
    ("Slantwise", "oo.", True),
    ("One step", "o.", False),
    ("Over two", "ooo.", False),
    ("Over a gap", "o..", False),
    ("Too far", "oo..", False),
)
_WARNING = "The pegs hold magnets, which are dangerous if swallowed. Keep them from small children."
_WIDTH, _HEIGHT, _MARGIN = 210, 279, 14  # fits both A4 and US Letter
_BEATS = 4
_CASE = "#2b2b30"
_UNLIT = "#45454c"
_PEG = "#d9b675"


def sides() -> dict[str, str]:
    """As SVG, by the names of their files."""
    return {"card.svg": _side(_first_game()), "card-back.svg": _side(_reference())}


def _side(parts: Iterator[str]) -> str:
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}mm" height="{_HEIGHT}mm"'
        f' viewBox="0 0 {_WIDTH} {_HEIGHT}" font-family="Helvetica, Arial, sans-serif">',
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="white"/>',
        *parts,
        _text(_MARGIN, 269, _WARNING, bold=True),
        "</svg>\n",
    ]
    return "\n".join(lines)


def _first_game() -> Iterator[str]:
    yield _text(_MARGIN, 26, "Your first game", 13, bold=True)
    yield _text(_MARGIN, 38, "Plug it in, and do what the lights say.", 7)
    yield _text(_MARGIN, 58, "A peg jumps over one peg, into an empty hole.", 7, bold=True)
    yield from _jump(_MARGIN + 12, 88, "oo.", step=20)
    yield _text(92, 90, "and then", 6)
    yield from _pegs([(134 + 20 * place, 88) for place in range(3)], "..o", 20)
    for index, (cue, order, more) in enumerate(_FIRST_STEPS):
        y = 108 + 31 * index
        yield _box(_MARGIN, y, 36, 24)
        for beat in range(_BEATS) if cue == "solved" else ():
            yield _disc(_MARGIN + 6 + 8 * beat, y + 12, 3.6, _colour(cue, beat))
        if cue != "solved":
            yield _disc(_MARGIN + 18, y + 12, 8, _colour(cue, 0))
        yield _text(58, y + 10, order, 7.5, bold=True)
        yield _text(58, y + 20, more, 6)
    for line, words in enumerate(_FIRST_HELP):
        yield _text(_MARGIN, 240 + 10 * line, words, 5.6)


def _reference() -> Iterator[str]:
    yield from _lights(17)
    yield from _buttons(80)
    yield from _menu(123)
    yield _text(_MARGIN, 168, "Players: each has their own puzzles solved", 5, bold=True)
    for index, player in enumerate(COLOURS):
        yield from _picture(player_choice(player), _MARGIN + index * 23, 172)
        yield _text(_MARGIN + index * 23, 198, COLOURS[player])
    ways = ("Press MENU, and then hold HINT.", "MENU shows the next player, and OK picks.")
    for line, words in enumerate((*ways, "On the map, the blinking light has your colour.")):
        yield _text(110, 177 + 6 * line, words)
    yield _text(
        _MARGIN, 211, "Wrong moves: the board calls them, and the lights lead back", 5, True
    )
    for index, (name, pegs, is_slantwise) in enumerate(_WRONG_MOVES):
        x = _MARGIN + 3 + index * 38
        yield from _jump(x, 236, pegs, step=7.5, rise=7.5 * is_slantwise)
        yield _text(x - 3, 246, name)
    tips = "Three white lights at the edge: press OK. Lost? Press HINT twice to go back."
    yield _text(_MARGIN, 259, tips)


def _jump(x: float, y: float, pegs: str, step: float, rise: float = 0) -> Iterator[str]:
    places = [(x + step * place, y - rise * place) for place in range(len(pegs))]
    (to_x, to_y), lift = places[-1], step / 2
    yield from _pegs(places, pegs, step)
    bend = f"{(x + to_x) / 2 - rise:g} {(y + to_y) / 2 - 3 * lift:g}"
    path = f"M{x:g} {y - lift:g}Q{bend} {to_x:g} {to_y - lift:g}"
    yield f'<path d="{path}" fill="none" stroke="{_CASE}" stroke-width="{step / 16:g}"/>'
    yield _disc(to_x, to_y - lift, step / 9, _CASE)


def _pegs(places: Sequence[tuple[float, float]], pegs: str, step: float) -> Iterator[str]:
    for (x, y), peg in zip(places, pegs, strict=True):
        yield _disc(x, y, step * (0.36 if peg == "o" else 0.24), _CASE)
        yield _disc(x, y, step * (0.31 if peg == "o" else 0.19), _PEG if peg == "o" else "white")


def _lights(top: float) -> Iterator[str]:
    yield _text(_MARGIN, top, "Lights, through one second", 5, bold=True)
    for index, (cue, meaning) in enumerate(LIGHTS.items()):
        x, y = _MARGIN + index // 6 * 95, top + 4 + index % 6 * 8.6
        yield _box(x, y, 25, 7.5)
        for beat in range(_BEATS):
            yield _disc(x + 4.25 + 5.5 * beat, y + 3.75, 2.2, _colour(cue, beat))
        yield _text(x + 28, y + 5, meaning)


def _buttons(top: float) -> Iterator[str]:
    yield _text(_MARGIN, top, "Buttons", 5, bold=True)
    for row, cells in enumerate(_BUTTONS):
        for x, cell in zip((_MARGIN, 34, 84, 124), cells, strict=True):
            yield _text(x, top + 7 + 6.5 * row, cell, bold=row == 0 or x == _MARGIN)


def _menu(top: float) -> Iterator[str]:
    yield _text(_MARGIN, top, "The menu, press by press", 5, bold=True)
    catalogue = Catalogue(Records().rank, choose({}, SETTINGS), lambda: 0)
    for index, entry in enumerate(choices_of(catalogue.page_after([]))):
        x, y = _MARGIN + index * 23, top + 4
        yield from _picture(entry, x, y)
        for line, words in enumerate(wrap(entry.label, 12)):
            yield _text(x, y + 25.5 + 3.6 * line, words, 3.3)


def _picture(choice: Choice, x: float, y: float) -> Iterator[str]:
    yield _box(x, y, 21.5, 21.5)
    layers = Cues(*choice.layers).layers
    for bit, (column, row) in zip(BITS, PLACES, strict=True):
        colours = [_colour(cue, 0) for cue, holes in layers if holes & bit]
        yield _disc(x + 2.35 + 2.8 * column, y + 2.35 + 2.8 * row, 1.15, (colours or [_UNLIT])[0])


def _colour(cue: str, beat: int) -> str:
    colour, rhythm = palette.LOOKS[cue]
    if rhythm == palette.RIPPLE:
        return f"#{palette.RAINBOW[beat]:06x}"
    return f"#{colour:06x}" if rhythm >> beat & 1 else _UNLIT


def _text(x: float, y: float, words: str, size: float = 3.6, bold: bool = False) -> str:
    weight = ' font-weight="bold"' if bold else ""
    return f'<text x="{x:g}" y="{y:g}" font-size="{size:g}"{weight}>{escape(words)}</text>'


def _box(x: float, y: float, width: float, height: float) -> str:
    size = f'width="{width:g}" height="{height:g}"'
    return f'<rect x="{x:g}" y="{y:g}" {size} rx="2" fill="{_CASE}"/>'


def _disc(x: float, y: float, radius: float, colour: str) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{colour}"/>'
