"""Checks the shipped book against the rules, with the firmware's own kernels compiled by Numba."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import FunctionType
from typing import Any

import numpy as np
from rich.progress import track

from pegboard.coach import book, book_check, solitaire_search
from pegboard.coach.solitaire import BOOK_LEVELS, BOOK_WORK
from pegboard.coach.solitaire_search import (
    ASKING,
    BLOCK_PROBES,
    FRESH,
    MADE,
    RESCUE_BITS,
    RESCUE_PROBES,
    STACK,
    TABLE_SIZE,
    TABLES,
    WON,
    WORK,
    Search,
)
from pegboard.rules.board import HOLE_COUNT, hole_named, layout_of
from pegboard_tools.book.build import unpacked
from pegboard_tools.book.counts import confirm_counts, distinct
from pegboard_tools.book.reach import JUMP_HOLES, Array, Reach, children, compiled, keys_of
from pegboard_tools.book.score import finished
from pegboard_tools.errors import CommandError

_PIECES = 200
_NO_LIMIT = 1 << 31


def _compiled_kernels() -> dict[str, Any]:
    """The search module's functions, compiled so that they call each other's compiled forms."""
    names = dict(vars(solitaire_search))
    for name, value in names.items():
        if isinstance(value, FunctionType) and value.__module__ == solitaire_search.__name__:
            names[name] = compiled(FunctionType(value.__code__, names, name))
    return names


_KERNELS = _compiled_kernels()
_set_out, _walk, _book_key, _may_hold = (
    _KERNELS[name] for name in ("set_out", "walk", "book_key", "may_hold")
)


def check(cache: Path | None, quick: bool) -> None:
    """Raises CommandError at the first fault."""
    if fault := book_check.check():
        raise CommandError(fault)
    for finish in book.FINISHES:
        reach = Reach(finish, cache)
        home = reach.at_home()
        print(confirm_counts(reach, home.positions()))
        print(_check_guide(reach, home=False))
        if finish in book.HOMES:
            print(_check_guide(home, home=True))
        if finish == "d4":
            print(_check_central_game(reach, home.positions(), quick))


def _loaded(finish: str, home: bool) -> Search:
    search, source = Search(), book.Book()
    finished(source.read_guide(book.GUIDES.index((finish, home)), search.weights, search.tables))
    source.close()
    finished(search.turn(list(range(HOLE_COUNT))))
    return search


def _check_guide(reach: Reach, home: bool) -> str:
    """No position whose complement is in the bitmap may be ruled out."""
    search = _loaded(reach.hole, home)
    model, bars, floors = unpacked(np.array(search.weights), np.array(search.tables))
    doubted = model.below(reach, bars)
    rescued = [
        solitaire_search.may_hold(
            search.tables, TABLES * TABLE_SIZE, RESCUE_BITS, RESCUE_PROBES, key
        )
        for key in keys_of(doubted).tolist()
    ]
    passed = np.array(rescued, bool) & (model.scores(doubted) >= floors[np.bitwise_count(doubted)])
    name = f"{reach.hole}: the {'home guide' if home else 'guide'}"
    _refuse(doubted[~passed], f"{name} rules out a win")
    return f"{name} admits all {reach.size():,} wins"


def _check_central_game(reach: Reach, winning: Array, quick: bool) -> str:
    winning = winning[np.bitwise_count(winning) > 1]
    if quick:
        winning = distinct(winning, "d4")
    mistakes = np.sort(
        np.concatenate([_mistakes(reach, part) for part in np.array_split(winning, _PIECES)])
    )
    mistakes = mistakes[np.diff(mistakes, prepend=0) != 0]
    positions = np.concatenate([winning, mistakes])
    source = book.Book()
    blocks = np.zeros((book.BLOCKS, book.BLOCK_BYTES), np.uint8)
    for number in range(book.BLOCKS):
        source.read_block(number, block := bytearray(book.BLOCK_BYTES))
        blocks[number] = block
    source.close()

    def most_work(part: Array) -> int:
        search = _loaded("d4", home=True)
        search.aim(hole_named("d4"), BOOK_LEVELS)
        search.begin(reach.start)
        arrays = (search.state, search.weights, search.tables, search.buffers.seen)
        state, weights, tables, seen = (np.array(buffer) for buffer in arrays)
        jumps, work = _hints(part, state, weights, tables, seen, blocks)
        _refuse(part[(jumps >= 0) != reach.wins(part)], "the verdict is wrong")
        hinted, holes = part[jumps >= 0], JUMP_HOLES[jumps[jumps >= 0]]
        _refuse(hinted[~reach.wins(hinted ^ holes)], "the hint loses")
        return int(work.max())

    with ThreadPoolExecutor(2) as pool:
        parts = pool.map(most_work, np.array_split(positions, _PIECES))
        worst = max(track(parts, "The central game", _PIECES))
    return (
        f"d4: right on {len(winning):,} winning positions and {len(mistakes):,} first mistakes; "
        f"the hardest took {worst:,} units of work"
    )


def _mistakes(reach: Reach, winning: Array) -> Array:
    after, _ = children(winning)
    lost: Array = after[~reach.wins(after)]
    return lost


def _refuse(positions: Array, fault: str) -> None:
    if len(positions):
        raise CommandError(f"{fault}: {layout_of(int(positions[0]))}")


@compiled
def _hints(
    positions: Array, state: Array, weights: Array, tables: Array, seen: Array, blocks: Array
) -> tuple[Array, Array]:
    """For each position, the number of the hinted jump (-1 for a loss) and the work it took."""
    jumps, work = np.full(len(positions), -1), np.zeros(len(positions), np.int64)
    for index, pegs in enumerate(positions):
        _set_out(state, weights, seen, pegs & 0xFFFF, pegs >> 16)
        outcome = _walk(state, weights, tables, seen, _NO_LIMIT)
        while outcome == ASKING:
            key = _book_key(state)
            state[WORK] += BOOK_WORK
            block = blocks[key % len(blocks)]
            state[FRESH] = _may_hold(block, 0, 8 * len(block), BLOCK_PROBES, key)
            outcome = _walk(state, weights, tables, seen, _NO_LIMIT)
        work[index] = state[WORK]
        if outcome == WON:
            first = STACK
            while not state[first] & MADE:
                first += 1
            jumps[index] = state[first] & MADE - 1
    return jumps, work
