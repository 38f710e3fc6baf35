"""The 76 jumps of peg solitaire: over one peg, along a row or column, into an empty hole."""

import sys

from micropython import const

from pegboard.rules.board import BITS, PLACES, count, hole_at, lines_of
from pegboard.rules.game import Move

if sys.implementation.name != "micropython":
    from pegboard.viper import micropython, ptr8


class Jump(Move):
    def __init__(self, origin: int, over: int, landing: int) -> None:
        super().__init__(BITS[origin], BITS[landing], BITS[over])

    @property
    def needs(self) -> int:
        """It is legal when `pegs & holes == needs`."""
        return self.origin | self.taken


# The three holes of each jump, in reading order of their origins, then of their landings.
LINES = bytes([hole for line in lines_of(3, ((0, -1), (-1, 0), (1, 0), (0, 1))) for hole in line])
JUMP_COUNT = len(LINES) // 3
_MOST_THROUGH = const(12)  # one hole: it may be any of a jump's three, in four directions
# By origin. All in one list, they can overflow the stack of a Pico's collector, which costs 12 ms.
_FROM: list[tuple[Jump, ...]] = [()] * len(BITS)
_FIRST = bytearray(len(BITS) + 1)  # the number of each hole's first. Every hole has some
for _at in range(0, len(LINES), 3):
    _FROM[LINES[_at]] += (Jump(LINES[_at], LINES[_at + 1], LINES[_at + 2]),)
    _FIRST[LINES[_at] + 1] = _at // 3 + 1

if sys.implementation.name != "micropython":
    JUMPS = [jump for jumps in _FROM for jump in jumps]

    def legal_jumps(pegs: int) -> list[Move]:
        """What `jumps_through(pegs)` gives, by the way that is quicker on a computer."""
        return [jump for jump in JUMPS if pegs & jump.holes == jump.origin | jump.taken]


def jump_numbered(number: int) -> Jump:
    origin = LINES[3 * number]
    return _FROM[origin][number - _FIRST[origin]]


def jumps_from(pegs: int, origin: int) -> list[Move]:
    """The legal jumps of one peg."""
    jumps = _FROM[count(origin - 1)]
    return [jump for jump in jumps if pegs & jump.holes == jump.origin | jump.taken]


def jumps_through(pegs: int, holes: int = 0) -> list[Move]:
    """The legal jumps that change all of `holes`."""
    masks = pegs.to_bytes(5, "little") + holes.to_bytes(5, "little")
    found = bytearray(_MOST_THROUGH if holes else JUMP_COUNT)
    total = _find(found, LINES, JUMP_COUNT, masks, count(holes))
    return [jump_numbered(number) for number in found[:total]]


def wrong_jump(pegs: int, origin: int, landing: int) -> Move | None:
    """A short, straight trip that is no jump. It takes the pegs that it passes over."""
    (column, row), (to_column, to_row) = PLACES[count(origin - 1)], PLACES[count(landing - 1)]
    across, down = to_column - column, to_row - row
    length = max(abs(across), abs(down))
    slantwise = across and down
    if length > (2 if slantwise else 3) or (slantwise and abs(across) != abs(down)):
        return None
    passed = []
    for step in range(1, length):
        hole = hole_at(column + across // length * step, row + down // length * step)
        passed.append(0 if hole is None else BITS[hole] & pegs)
    move = Move(origin, landing, sum(passed))
    if length == 1:
        move.mistake = "one-step"
    elif slantwise:
        move.mistake = "diagonal"
    elif not passed[0]:
        move.mistake = "over-gap"
    elif length == 3:
        move.mistake = "over-two" if passed[1] else "too-far"
    return move if move.mistake else None


@micropython.viper
def _find(found: ptr8, lines: ptr8, jumps: int, masks: ptr8, wanted: int) -> int:
    """Numbers the legal jumps that have `wanted` of their holes in the second mask."""
    total = number = 0
    while number < jumps:
        origin = lines[3 * number]
        over = lines[3 * number + 1]
        landing = lines[3 * number + 2]
        pegs = masks[origin >> 3] >> (origin & 7) & masks[over >> 3] >> (over & 7) & 1
        if pegs > masks[landing >> 3] >> (landing & 7) & 1:
            chosen = masks[5 + (origin >> 3)] >> (origin & 7) & 1
            chosen += masks[5 + (over >> 3)] >> (over & 7) & 1
            chosen += masks[5 + (landing >> 3)] >> (landing & 7) & 1
            if chosen == wanted:
                found[total] = number
                total += 1
        number += 1
    return total
