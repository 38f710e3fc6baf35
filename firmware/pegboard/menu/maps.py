"""The menu's pages that show a player's records: the start holes, the puzzles and the lessons."""

from pegboard.device.palette import shade
from pegboard.menu.choices import Choice
from pegboard.rules.board import BITS, HOLE_COUNT, NAMES, count, holes_in
from pegboard.rules.puzzles import CENTRE, LESSONS, NUMBERED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from pegboard.menu.choices import Scene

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


class Starts:
    """Each start hole in turn, over a map of those solved. Each is made when it is shown."""

    def __init__(self, scene: "Scene") -> None:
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


class Maps:
    """Each set of puzzles and the lessons, a light for each, beginning where one is unsolved.

    The family's own puzzles come last, if there are any.
    """

    def __init__(self, scene: "Scene") -> None:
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
        # The cursor starts on the first unsolved one. In a solved set, its hole tells which set.
        offered = unsolved or lit & BITS[first + which] or lit
        hole = self._cursors.get(which, holes_in(offered)[0])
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
