"""Solitaire's pages in the menu: the start holes, the puzzles, their map and where to finish."""

from pegboard.menu.choices import QUESTION, Choice, Entry, Place, drawn, players_page
from pegboard.rules.board import BITS, FULL, HOLE_COUNT, NAMES, bit_named, count, layout_of
from pegboard.rules.finishes import likeliest_finish, possible_finishes
from pegboard.rules.puzzles import CENTRE, NUMBERED, PUZZLES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegboard.menu.choices import Page, PageMaker, Scene

_NEW = "new solitaire"
_MIDDLE = bit_named(CENTRE)
_CLASSICS = [(name, drawn(rows)) for name, rows in PUZZLES]
_RANDOM_SIZES = (6, 9, 12, 15, 18, 21, 24)
_ANYWHERE = Choice("Finish anywhere", "finish=any", ("option", FULL))


# A Pico loads the maps only to show them.
def _start_page(picked: list[Choice], scene: "Scene") -> "Page":
    from pegboard.menu.maps import Starts

    return Starts(scene)


def _map_page(picked: list[Choice], scene: "Scene") -> "Page":
    from pegboard.menu.maps import Maps

    scene.grade(NUMBERED + 1)  # reads the own puzzles now, while a Pico's stack has room
    return Maps(scene)


def _finish_page(picked: list[Choice], scene: "Scene") -> "Page":
    start = NAMES.index(picked[1].words.split("=")[1])
    usual = Place("Finish on the start hole", "finish=start", ("option", BITS[start]))
    return [usual, _ANYWHERE] + _other_finishes(FULL ^ BITS[start], start)


def _other_finishes(pegs: int, usual: int) -> list[Choice]:
    page: list[Choice] = []
    for hole in possible_finishes(pegs):
        if hole != usual:
            picture = ("option", BITS[hole]), ("goal", BITS[usual])
            page.append(Place("Finish on " + NAMES[hole], "finish=" + NAMES[hole], *picture))
    return page


def _puzzle_page(picked: list[Choice], scene: "Scene") -> "Page":
    page = [
        Choice("The " + name, "puzzle=" + name, ("record-" + scene.grade(name), pegs))
        for name, pegs in _CLASSICS
    ]
    page.append(Choice("A random puzzle", "puzzle=random", ("option", QUESTION)))
    pegs = scene.pegs()
    own = ("cursor", pegs), ("goal", FULL)
    page.append(Choice("The pegs as they stand", "layout=" + layout_of(pegs), *own))
    return page


def _puzzle_finish_page(picked: list[Choice], scene: "Scene") -> "Page":
    cue, pegs = picked[1].layers[0]
    own = cue == "cursor"
    hole = likeliest_finish(pegs) if own else NAMES.index(CENTRE)
    if own and count(pegs) == HOLE_COUNT - 1:
        hole = count((FULL ^ pegs) - 1)  # 32 pegs are no puzzle but a start hole, and finish there
    if hole is None:
        return [_ANYWHERE]
    label = "Finish in the centre" if NAMES[hole] == CENTRE else "Finish on " + NAMES[hole]
    usual = Place(label, "finish=start", ("option", BITS[hole]))
    return [usual, _ANYWHERE] + (_other_finishes(pegs, hole) if own else [])


def _size_page(picked: list[Choice], scene: "Scene") -> "Page":
    sizes = _RANDOM_SIZES if picked[1].words == "puzzle=random" else ()
    return [Choice(f"{size} pegs", f"pegs={size}", ("option", (1 << size) - 1)) for size in sizes]


_STAIRS = drawn("... ... ....oo. ..oooo. oooooo. ... ...")
_NUMBERED = Entry("Numbered puzzles and lessons", _NEW, [_map_page], ("menu", _STAIRS))
_NUMBERED.shortcut = True
_PUZZLE_PAGES: "list[PageMaker]" = [_puzzle_page, _puzzle_finish_page, players_page, _size_page]
ENTRIES = {
    "solitaire": [
        Entry(
            "Solitaire", _NEW, [_start_page, _finish_page, players_page], ("menu", FULL ^ _MIDDLE)
        ),
        Entry("Puzzles", _NEW, _PUZZLE_PAGES, ("option", _MIDDLE), ("menu", _CLASSICS[0][1])),
        _NUMBERED,
    ]
}
