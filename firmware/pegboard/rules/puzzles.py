"""Solitaire's puzzles: the classics and the numbered ones, and their pars."""

from micropython import const

from pegboard.rules.board import NAMES, bit_named, image, names_in, pegs_of
from pegboard.rules.pars import PARS

CENTRE = "d4"
NUMBERED = 99
OWN = 33  # the family's own puzzles, which take the numbers after those
LESSONS = 5

_FOLDER = __file__[: __file__.rindex("puzzles.")]
_LINE_BYTES = const(56)  # of ladder.txt
PAR_LINE_BYTES = const(164)  # of par_lines.txt

# The traditional six, from fewest pegs to most. Each is seven rows of the board.
PUZZLES = (
    ("cross", "... .o. ..ooo.. ...o... ...o... ... ..."),
    ("plus", "... .o. ...o... .ooooo. ...o... .o. ..."),
    ("fireplace", "ooo ooo ..ooo.. ..o.o.. ....... ... ..."),
    ("pyramid", "... .o. ..ooo.. .ooooo. ooooooo ... ..."),
    ("arrow", ".o. ooo .ooooo. ...o... ...o... ooo ooo"),
    ("diamond", ".o. ooo .ooooo. ooo.ooo .ooooo. ooo .o."),
)


def puzzle_layout(name: str) -> str:
    for known, rows in PUZZLES:
        if known == name:
            return rows.replace(" ", "")
    names = ", ".join([known for known, _ in PUZZLES])
    raise ValueError(f"puzzle is 1 to {NUMBERED} or one of {names}, random, not '{name}'")


def numbered_puzzle(number: int) -> tuple[int, int, int]:
    """Its pegs, its finishing hole and its par."""
    line = read_data("ladder.txt", (number - 1) * _LINE_BYTES, _LINE_BYTES)
    _, layout, finish, par, _ = line.split()
    return pegs_of(layout), bit_named(finish), int(par)


def pair_name(start: int, finish: int) -> str:
    """One name for a start and finish on the full board, and all its turns and mirror images."""
    first = start, finish
    for way in range(8):
        first = min(first, (image(start, way), image(finish, way)))
    return NAMES[first[0]] + "-" + NAMES[first[1]]


def is_own(number: str) -> bool:
    return number.isdigit() and NUMBERED < int(number) <= NUMBERED + OWN


def own_name(pegs: int, finish: int) -> str:
    """The name of a family's puzzle in the records. Its number may be given to another."""
    return f"#{pegs:x}{names_in(finish)[0]}"


def named_par(name: str) -> int | None:
    """The par of a classic or a pair."""
    _, found, rest = PARS.partition(f" {name}:")
    return int(rest[:2]) if found else None


def names_with_pars() -> list[str]:
    return [entry[:-3] for entry in PARS.split()]


def line_of_par(name: str) -> str:
    """Moves that solve a numbered puzzle, a classic or a pair in par. Empty for anything else."""
    at = PARS.find(f" {name}:")
    if at < 0 and not name.isdigit():
        return ""
    place = int(name) - 1 if at < 0 else NUMBERED + PARS.count(":", 0, at)
    line = read_data("par_lines.txt", place * PAR_LINE_BYTES, PAR_LINE_BYTES)
    return " ".join(line.split()[1:-1])


def read_data(name: str, start: int = 0, size: int = -1) -> str:
    """Part of a file that is installed beside the rules."""
    try:
        with open(_FOLDER + name, "rb") as stream:
            stream.seek(start)
            return str(stream.read(size), "ascii")
    except OSError:
        raise ValueError(f"{name} cannot be read: install the firmware again")
