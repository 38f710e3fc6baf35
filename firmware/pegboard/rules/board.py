"""The 33 holes.

       a  b  c  d  e  f  g
    1        0  1  2
    2        3  4  5
    3  6  7  8  9 10 11 12
    4 13 14 15 16 17 18 19
    5 20 21 22 23 24 25 26
    6       27 28 29
    7       30 31 32

A hole is its number above. A set of holes is a mask: an integer with bit n set for hole n.
"""

SIZE = 7
COLUMNS = "abcdefg"

# (column, row) of each hole, counted from zero.
PLACES = [
    (column, row)
    for row in range(SIZE)
    for column in range(SIZE)
    if 2 <= column <= 4 or 2 <= row <= 4
]
# Written out, so that MicroPython keeps one copy of each, wherever else it meets the name.
# fmt: off
NAMES = [
                "c1", "d1", "e1",
                "c2", "d2", "e2",
    "a3", "b3", "c3", "d3", "e3", "f3", "g3",
    "a4", "b4", "c4", "d4", "e4", "f4", "g4",
    "a5", "b5", "c5", "d5", "e5", "f5", "g5",
                "c6", "d6", "e6",
                "c7", "d7", "e7",
]
# fmt: on
HOLE_COUNT = len(PLACES)
BITS = [1 << hole for hole in range(HOLE_COUNT)]
FULL = (1 << HOLE_COUNT) - 1

_ROW = 32  # wider than the board, so that a step off one side never reaches the other
_CELLS = bytes([row * _ROW + column for column, row in PLACES])
_GRID = {cell: hole for hole, cell in enumerate(_CELLS)}

_ONES = bytearray(256)  # how many bits each byte has set
for _byte in range(1, 256):
    _ONES[_byte] = _ONES[_byte >> 1] + (_byte & 1)


def hole_at(column: int, row: int) -> int | None:
    return _GRID.get(row * _ROW + column) if 0 <= column < SIZE else None


def image(hole: int, symmetry: int) -> int:
    """Where a hole goes under one of the board's eight symmetries."""
    column, row = PLACES[hole]
    if symmetry & 1:
        column = SIZE - 1 - column
    if symmetry & 2:
        row = SIZE - 1 - row
    return (hole_at(row, column) if symmetry & 4 else hole_at(column, row)) or 0


def hole_named(name: str) -> int:
    if name not in NAMES:
        raise ValueError(f"there is no hole '{name}'")
    return NAMES.index(name)


def bit_named(name: str) -> int:
    return BITS[hole_named(name)]


def mask_of(names: str) -> int:
    """The mask of holes named with spaces between them, such as "d2 d3"."""
    if not isinstance(names, str):
        raise ValueError(f"holes are one string, as 'd2 d3', not {names!r}")
    mask = 0
    for name in names.split():
        mask |= bit_named(name)
    return mask


def holes_in(mask: int) -> list[int]:
    """The holes of a mask, in reading order."""
    holes = []
    first = 0
    # By bytes, because on the Pico each shift of a 33-bit integer allocates.
    for byte in mask.to_bytes(5, "little"):
        hole = first
        while byte:
            if byte & 1:
                holes.append(hole)
            byte >>= 1
            hole += 1
        first += 8
    return holes


def checked_pegs(pegs: int) -> int:
    if not (isinstance(pegs, int) and 0 <= pegs <= FULL):
        raise ValueError(f"pegs are an integer, as position.pegs or pegs_of(layout), not {pegs!r}")
    return pegs


def names_in(mask: int) -> list[str]:
    return [NAMES[hole] for hole in holes_in(checked_pegs(mask))]


def count(mask: int) -> int:
    if not mask:
        return 0
    first, second, third, fourth, fifth = mask.to_bytes(5, "little")
    return _ONES[first] + _ONES[second] + _ONES[third] + _ONES[fourth] + _ONES[fifth]


def layout_of(pegs: int) -> str:
    """33 characters in reading order: `o` for a peg and `.` for an empty hole."""
    digits = bytes(reversed(f"{checked_pegs(pegs):033b}".encode()))
    return digits.replace(b"1", b"o").replace(b"0", b".").decode()


def pegs_of(layout: str) -> int:
    if len(layout) != HOLE_COUNT:
        raise ValueError(f"a layout has {HOLE_COUNT} characters, not {len(layout)}")
    cells = layout.encode()  # MicroPython searches its table of names for every str that it makes
    if cells.strip(b"o."):
        other = layout.strip("o.")[0]
        raise ValueError(f"a layout is written with 'o' and '.', not '{other}'")
    return int(bytes(reversed(cells.replace(b"o", b"1").replace(b".", b"0"))), 2)


def lines_of(
    length: int, directions: tuple[tuple[int, int], ...], starts: int = FULL
) -> list[list[int]]:
    """Every run of `length` holes from one of `starts`, in one of the (across, down) directions."""
    steps = [down * _ROW + across for across, down in directions]
    firsts = [_CELLS[hole] for hole in holes_in(starts)]
    runs = [
        _run(first, step, length)
        for first in firsts
        for step in steps
        if first + (length - 1) * step in _GRID
    ]
    return [run for run in runs if len(run) == length]  # a diagonal may cut a corner of the cross


def _run(cell: int, step: int, length: int) -> list[int]:
    holes: list[int] = []
    while length and cell in _GRID:
        holes.append(_GRID[cell])
        cell += step
        length -= 1
    return holes
