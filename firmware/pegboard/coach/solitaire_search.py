"""Depth-first search for the last peg, steered and pruned by a guide. See docs/coach.md.

A position is a vector of words, each a weighted sum of the pegs, so a jump is one addition and
two subtractions a word:

    16 words   the sums of 64 ramps, a byte each
     4 words   the indices into 12 tables, ten bits each
     8 words   the keys of the position's eight images, its own first

The kernels are compiled by viper on the Pico and are plain Python elsewhere. Viper's words have
32 bits on the Pico and 64 on the unix port, so every product and right shift is masked.
"""

import sys

from micropython import const

from pegboard.coach.book import BLOCK_BYTES
from pegboard.coach.buffers import Buffers
from pegboard.rules.board import PLACES
from pegboard.rules.game import Move
from pegboard.rules.jumps import JUMP_COUNT, LINES, jump_numbered

if sys.implementation.name != "micropython":
    from pegboard.viper import micropython, ptr8, ptr32

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

# The vector, and a guide's weights: a vector for each hole, the empty board's, bars and floors.
RAMPS = const(64)
RISING_RAMPS = const(16)  # these add to the score, and the rest take from it
SCORE_OFFSET = const((RAMPS - RISING_RAMPS) * 127)  # keeps a score above zero
TABLES = const(12)
TABLE_SIZE = const(1024)
_INDICES = const(16)
_KEY = const(20)
_WIDTH = const(28)
_EMPTY = const(33 * _WIDTH)
_BARS = const(34 * _WIDTH)  # by number of pegs: what scores this much may win
_FLOORS = const(_BARS + 34)  # what scores less cannot; in between, the rescue filter decides
RESCUE_BITS = const(32768)  # it follows the tables
RESCUE_PROBES = const(4)
BLOCK_PROBES = const(4)

# The state of a search: the vector, and then
_COUNT = const(28)  # pegs on the board
_FINISH = const(29)
FRESH = const(30)  # whether the position's jumps are still to be listed
WORK = const(31)
_STORED = const(32)  # positions put in `seen`
_ASK_AT = const(33)  # a bit for each number of pegs at which to stop and ask the book
_STIR = const(34)  # unless 0, a multiplier that adds noise to the order of jumps
TOP = const(35)
_PEGS = const(36)  # a word for each hole
_LINES = const(69)  # for each jump: origin | over << 8 | landing << 16
STACK = const(145)  # score << 8 | jump, for each jump that waits or has been made
MADE = const(128)

_SEEN_SLOTS = const(2048)  # as in `buffers`, but the kernels need a constant of their own
_ROOMY = const(1700)  # until it has this many entries, `seen` forgets nothing

# Work is counted in units of about a microsecond of the Pico's time.
_STEP_WORK = const(34)
_LIST_WORK = const(48)
_LOOK_WORK = const(13)
_SCORE_WORK = const(17)
_WORD_WORK = const(1)

# Without a guide: how soon a peg should go, by its lesser and greater distance from the centre.
_AWKWARDNESS = ((1, 3, 7, 10), (0, 6, 4, 10))

# Why `walk` stopped.
PAUSED = const(0)
WON = const(1)
EXHAUSTED = const(2)
ASKING = const(3)

# Within a class, these holes settle the other four. A position's key is their pegs.
KEY_HOLES = [hole for hole in range(31) if hole not in (28, 29)]


@micropython.viper
def may_hold(bloom: ptr8, first: int, bits: int, probes: int, key: int) -> bool:
    """Test the Bloom filter that begins at byte `first`. It never misses a key that it holds."""
    mixed = key * 0x2C1B3C6D & 0x3FFFFFFF
    mixed ^= mixed >> 15
    while probes:
        mixed = mixed * 0x297A2D39 + 1 & 0x3FFFFFFF
        bit = (mixed >> 15) * bits >> 15
        if not bloom[first + (bit >> 3)] >> (bit & 7) & 1:
            return False
        probes -= 1
    return True


@micropython.viper
def _score_after(state: ptr32, weights: ptr32, tables: ptr8, line: int) -> int:
    """The guide's score for the position after a jump, or 0 if that is below the floor."""
    origin = (line & 255) * _WIDTH
    over = (line >> 8 & 255) * _WIDTH
    landing = (line >> 16) * _WIDTH
    total = SCORE_OFFSET
    table = 0
    word = _INDICES
    while word < _KEY:
        sums = state[word] + weights[landing + word] - weights[origin + word] - weights[over + word]
        total += tables[table + (sums & 1023)]
        total += tables[table + TABLE_SIZE + (sums >> 10 & 1023)]
        total += tables[table + 2 * TABLE_SIZE + (sums >> 20 & 1023)]
        table += 3 * TABLE_SIZE
        word += 1
    floor = weights[_FLOORS - 1 + state[_COUNT]]
    word = 0
    while word < _INDICES:
        sums = state[word] + weights[landing + word] - weights[origin + word] - weights[over + word]
        sums &= (sums >> 7 & 0x01010101) * 127  # four ramps at once: what each byte has over 128
        sums = sums + (sums >> 8) & 0x00FF00FF
        if word < RISING_RAMPS // 4:
            total += sums + (sums >> 16) & 0x1FF
        else:
            total -= sums + (sums >> 16) & 0x1FF
            if total < floor:  # only falling ramps are left
                state[WORK] = state[WORK] + word * _WORD_WORK
                return 0
        word += 1
    state[WORK] = state[WORK] + word * _WORD_WORK
    return total


@micropython.viper
def _slot_for(seen: ptr32, key: int, rank: int, reach: int) -> int:
    """Where to remember a position, or -1 if it is there already.

    With no room in `reach` slots, the lowest rank gives way.
    """
    entry = key << 3 | rank  # never an argument: above 2**30 it would go through the heap
    slot = key * 0x278DDE6D >> 18 & _SEEN_SLOTS - 1
    weakest = slot
    while reach:
        found = seen[slot]
        if not found:
            return slot
        if found == entry:
            return -1
        if found & 7 < seen[weakest] & 7:
            weakest = slot
        slot = slot + 1 & _SEEN_SLOTS - 1
        reach -= 1
    return weakest


@micropython.viper
def _list_jumps(state: ptr32, weights: ptr32, tables: ptr8, seen: ptr32):  # type: ignore[no-untyped-def]
    """Stack the jumps to new positions that may win, the best on top."""
    count = state[_COUNT] - 1
    bottom = state[TOP]
    work = _LIST_WORK
    jump = -1
    while jump < STACK - _LINES - 1:
        jump += 1
        line = state[_LINES + jump]
        if state[_PEGS + (line >> 16)] or not state[_PEGS + (line & 255)]:
            continue
        if not state[_PEGS + (line >> 8 & 255)]:
            continue
        key = state[_KEY] + weights[(line >> 16) * _WIDTH + _KEY]
        key -= weights[(line & 255) * _WIDTH + _KEY] + weights[(line >> 8 & 255) * _WIDTH + _KEY]
        reach = _SEEN_SLOTS if state[_STORED] < _ROOMY else 4
        slot = int(_slot_for(seen, key, count >> 2, reach))
        work += _LOOK_WORK
        if slot < 0:
            continue
        score = int(_score_after(state, weights, tables, line))
        work += _SCORE_WORK
        if not score:
            continue
        if score < weights[_BARS + count]:  # noqa: SIM102
            if not may_hold(tables, TABLES * TABLE_SIZE, RESCUE_BITS, RESCUE_PROBES, key):
                continue
        seen[slot] = key << 3 | count >> 2
        state[_STORED] = state[_STORED] + 1
        entry = score + (key * state[_STIR] >> 20 & 31) << 8 | jump
        place = state[TOP]
        state[TOP] = place + 1
        while place > bottom and state[place - 1] > entry:
            state[place] = state[place - 1]
            place -= 1
        state[place] = entry
    state[WORK] = state[WORK] + work


@micropython.viper
def _shift(state: ptr32, weights: ptr32, line: int, sign: int):  # type: ignore[no-untyped-def]
    """Make a jump, or with a sign of -1 take it back."""
    origin = line & 255
    over = line >> 8 & 255
    landing = line >> 16
    state[_PEGS + origin] = state[_PEGS + origin] - sign
    state[_PEGS + over] = state[_PEGS + over] - sign
    state[_PEGS + landing] = state[_PEGS + landing] + sign
    state[_COUNT] = state[_COUNT] - sign
    state[WORK] = state[WORK] + _STEP_WORK
    origin *= _WIDTH
    over *= _WIDTH
    landing *= _WIDTH
    word = 0
    while word < _WIDTH:
        change = weights[landing + word] - weights[origin + word] - weights[over + word]
        state[word] = state[word] + sign * change
        word += 1


@micropython.viper
def walk(state: ptr32, weights: ptr32, tables: ptr8, seen: ptr32, until: int) -> int:
    """Carry the search on until its work reaches `until`, or there is something to report."""
    while state[WORK] < until:
        if state[FRESH]:
            state[FRESH] = 0
            _list_jumps(state, weights, tables, seen)
        top = state[TOP] - 1
        if top < STACK:
            return EXHAUSTED
        line = state[_LINES + (state[top] & MADE - 1)]
        if state[top] & MADE:
            state[TOP] = top
            _shift(state, weights, line, -1)
            continue
        state[top] = state[top] | MADE
        _shift(state, weights, line, 1)
        if state[_COUNT] == 1 and state[_PEGS + state[_FINISH]]:
            return WON
        state[FRESH] = 1
        if state[_ASK_AT] >> state[_COUNT] & 1:
            return ASKING
    return PAUSED


@micropython.viper
def _clear(words: ptr32, count: int):  # type: ignore[no-untyped-def]
    while count:
        count -= 1
        words[count] = 0


@micropython.viper
def set_out(state: ptr32, weights: ptr32, seen: ptr32, low: int, high: int):  # type: ignore[no-untyped-def]
    """Begin a search from the position whose pegs are `high << 16 | low`."""
    word = 0
    while word < _WIDTH:
        feet = 0x01010101 if word < _INDICES else 0  # a ramp's byte holds its sum plus 128
        state[word] = weights[_EMPTY + word] + (feet << 7)
        word += 1
    state[_COUNT] = 0
    hole = 0
    while hole < 33:
        pegged = (low >> hole if hole < 16 else high >> hole - 16) & 1
        state[_PEGS + hole] = pegged
        state[_COUNT] = state[_COUNT] + pegged
        word = 0
        while word < _WIDTH * pegged:
            state[word] = state[word] + weights[hole * _WIDTH + word]
            word += 1
        hole += 1
    state[FRESH] = 1
    state[WORK] = 0
    state[_STORED] = 0
    state[TOP] = STACK
    _clear(seen, _SEEN_SLOTS)


@micropython.viper
def book_key(state: ptr32) -> int:
    """The least key among the images of the position or, below 17 pegs, of its complement."""
    flip = 0x1FFFFFFF if state[_COUNT] < 17 else 0
    least = state[_KEY] ^ flip
    word = _KEY + 1
    while word < _WIDTH:
        if state[word] ^ flip < least:
            least = state[word] ^ flip
        word += 1
    return int(least)


class Search:
    """Holes are in the guide's frame. Without `buffers`, it makes its own."""

    def __init__(self, buffers: Buffers | None = None) -> None:
        buffers = buffers or Buffers()
        self.buffers = buffers  # nothing else may hold its `seen`, which a crash frees
        self.tables = buffers.tables
        self.weights, self.state = buffers.weights, buffers.state
        self.block = bytearray(BLOCK_BYTES)

    def aim(self, finish: int, ask_at: int) -> None:
        """Set the last peg's hole, and a bit for each number of pegs at which `walk` asks."""
        self.state[_FINISH], self.state[_ASK_AT] = finish, ask_at

    def begin(self, pegs: int, stir: int = 0) -> None:
        """Each `stir` from 1 to 5 tries the jumps in a slightly different order."""
        self.state[_STIR] = stir * 0x0B1B3C6D
        set_out(self.state, self.weights, self.buffers.seen, pegs & 0xFFFF, pegs >> 16)

    def turn(self, moved: list[int]) -> "Generator[None, None, None]":
        """Lay out the jumps for a board on which each hole has moved as given."""
        for number in range(JUMP_COUNT):
            at = 3 * number
            line = moved[LINES[at]] | moved[LINES[at + 1]] << 8 | moved[LINES[at + 2]] << 16
            self.state[_LINES + number] = line
            if number % 38 == 0:
                yield

    def walk(self, until: int) -> int:
        outcome: int = walk(self.state, self.weights, self.tables, self.buffers.seen, until)
        return outcome

    def work(self) -> int:
        return int(self.state[WORK])

    def charge(self, work: int) -> None:
        self.state[WORK] += work

    def turn_back(self) -> None:
        """Give up the position at which `walk` stopped to ask."""
        self.state[FRESH] = 0

    def has_forgotten(self) -> bool:
        return self.state[_STORED] > _ROOMY

    def line(self) -> list[Move]:
        """The jumps that lead to where the search now stands."""
        state, stack = self.state, range(STACK, self.state[TOP])
        return [jump_numbered(state[at] & MADE - 1) for at in stack if state[at] & MADE]

    def improvise(self) -> None:
        """Stand in for a damaged guide: rule nothing out, and clear the awkward holes first."""
        weights = self.weights
        _clear(weights, len(weights))
        for bit, hole in enumerate(KEY_HOLES):
            weights[hole * _WIDTH + _KEY] = 1 << bit
        for hole, (column, row) in enumerate(PLACES):
            across, down = sorted([abs(column - 3), abs(row - 3)])
            weights[hole * _WIDTH + _INDICES] = _AWKWARDNESS[across][down]
        # The other tables are read at one entry each, which shifts every score alike.
        for total in range(256):
            self.tables[total] = 255 - total
