"""Solitaire's pages in the menu: the start holes, the puzzles, their map and where to finish."""

from pegboard.menu.choices import QUESTION, Choice, Entry, Place, drawn, players_page
from pegboard.play.figures import shade
from pegboard.rules.board import BITS, FULL, HOLE_COUNT, NAMES, bit_named, count, layout_of
from pegboard.rules.finishes import likeliest_finish, possible_finishes
from pegboard.rules.puzzles import CENTRE, LESSONS, NUMBERED, PUZZLES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from pegboard.menu.choices import Page, PageMaker, Scene

_NEW = "new solitaire"
_MIDDLE = bit_named(CENTRE)
_CLASSICS = [(name, drawn(rows)) for name, rows in PUZZLES]
_RANDOM_SIZES = (6, 9, 12, 15, 18, 21, 24)
_ANYWHERE = Choice("Finish anywhere", "finish=any", ("option", FULL))
_SETS = NUMBERED // HOLE_COUNT
_LESSONS_MAP, _OWN_MAP = _SETS, _SETS + 1
_FIRST_LESSON = NAMES.index("b4")
_RANK_WORDS = {
    "unsolved": "not solved yet",
    "helped": "solved with help",
    "alone": "solved alone",
    "par": "solved in par",
}


def _by_rank(challenges: "Iterable[str | int]", first: int, scene: "Scene") -> dict[str, int]:
    """A hole for each challenge, from the `first` on, gathered by how well it has been met."""
    holes: dict[str, int] = {}
    for hole, challenge in enumerate(challenges, first):
        if rank := scene.grade(challenge):
            holes[rank] = holes.get(rank, 0) | BITS[hole]
    return holes


class _Starts:
    """Each start hole in turn, over a map of those solved. Each is made when it is shown."""

    def __init__(self, picked: list[Choice], scene: "Scene") -> None:
        holes = _by_rank(NAMES, 0, scene)
        self._cursor = "cursor" + shade(scene.player)
        self._map = [("record-" + grade, holes[grade]) for grade in sorted(holes)]

    def __len__(self) -> int:
        return HOLE_COUNT

    def __getitem__(self, index: int) -> Choice:
        hole = (NAMES.index(CENTRE) + index) % HOLE_COUNT
        name = NAMES[hole]
        return Choice("Start on " + name, "start=" + name, (self._cursor, BITS[hole]), *self._map)

    def point(self, hole: int, index: int, placed: bool) -> int:
        return (hole - NAMES.index(CENTRE)) % HOLE_COUNT


class _Maps:
    """Each set of puzzles and the lessons, a light for each, beginning where one is unsolved.

    The family's own puzzles come last, if there are any.
    """

    def __init__(self, picked: list[Choice], scene: "Scene") -> None:
        self._scene = scene
        self._cursors: dict[int, int] = {}  # where a peg has pointed, by map
        self._known: tuple[int, dict[str, int]] = (-1, {})
        own = self._holes_of(_OWN_MAP)
        self._length = _OWN_MAP + bool(own)
        number = 1
        while number <= NUMBERED and scene.grade(number) != "unsolved":
            number += 1
        self._first = (number - 1) // HOLE_COUNT % _SETS
        if number > NUMBERED and "unsolved" in own:
            self._first = _OWN_MAP

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, index: int) -> Choice:
        which = (self._first + index) % len(self)
        holes, is_lessons = self._holes_of(which), which == _LESSONS_MAP
        lit, unsolved = sum(holes.values()), holes.get("unsolved", 0)
        first = _FIRST_LESSON if is_lessons else 0
        offered = unsolved or lit & BITS[first + which] or lit  # so no two solved sets look alike
        hole = self._cursors.get(which, count(offered ^ offered - 1) - 1)
        tier = 0 if is_lessons else min(which, _SETS)
        number = hole + 1 + tier * HOLE_COUNT - first
        label = "{} {}, {} ({} of {} done)".format(
            "Lesson" if is_lessons else "Puzzle",
            number,
            "".join([_RANK_WORDS[rank] for rank in holes if holes[rank] & BITS[hole]]),
            count(lit ^ unsolved),
            count(lit),
        )
        # Each set has its own colour for what is still to do.
        shades = {"unsolved": f"set{tier + 1}"}
        picture = [("record-" + shades.get(rank, rank), holes[rank]) for rank in sorted(holes)]
        cursor = "cursor" + shade(self._scene.player), BITS[hole]
        return Choice(label, f"{'lesson' if is_lessons else 'puzzle'}={number}", cursor, *picture)

    def point(self, hole: int, index: int, placed: bool) -> int:
        """Lifting points at nothing, since people clear the pegs away to see the map."""
        which = (self._first + index) % len(self)
        if placed and sum(self._holes_of(which).values()) & BITS[hole]:
            self._cursors[which] = hole
        return index

    def _holes_of(self, which: int) -> dict[str, int]:
        if self._known[0] != which and which == _LESSONS_MAP:
            lessons = [f"lesson{number + 1}" for number in range(LESSONS)]
            self._known = which, _by_rank(lessons, _FIRST_LESSON, self._scene)
        elif self._known[0] != which:
            first = min(which, _SETS) * HOLE_COUNT + 1
            self._known = which, _by_rank(range(first, first + HOLE_COUNT), 0, self._scene)
        return self._known[1]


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
_NUMBERED = Entry("Numbered puzzles and lessons", _NEW, [_Maps], ("menu", _STAIRS))
_NUMBERED.shortcut = True
_PUZZLE_PAGES: "list[PageMaker]" = [_puzzle_page, _puzzle_finish_page, players_page, _size_page]
ENTRIES = {
    "solitaire": [
        Entry("Solitaire", _NEW, [_Starts, _finish_page, players_page], ("menu", FULL ^ _MIDDLE)),
        Entry("Puzzles", _NEW, _PUZZLE_PAGES, ("option", _MIDDLE), ("menu", _CLASSICS[0][1])),
        _NUMBERED,
    ]
}
