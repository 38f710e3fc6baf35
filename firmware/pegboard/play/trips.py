"""Guesses for games in which a peg travels: it leaves one hole and lands in another.

A trip is one jump, or a sweep whose peg was not seated on the way, or either of those backwards.
It is guessed only when a peg has been seen both to leave and to land. Without that rule, lifting
two pegs could be read as two jumps:

    2  o           .           .
    3  o   d2-d4   .   d5-d3   o    The last column is also what
    4  .    ->     o    ->     .    lifting d2 and d5 leaves behind.
    5  o           o           .
"""

from micropython import const

from pegboard.play.guess import ODD_ORDER, TAKE_BACK, UNSEATED, WRONG_MOVE, Guess
from pegboard.play.hands import Change
from pegboard.rules.board import BITS, count, holes_in
from pegboard.rules.game import Move

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

_MOST_LANDED = const(2)  # pegs that may land in one scan. More is a spill or a new set-up
# Moving another peg is charged one for each capture that still stands, but only up to this. More
# would price out the game of someone who always collects late.
_MOST_NEGLECT = const(3)
# What work is charged to a change's steps, by how long it takes on a Pico.
_STEPS_A_LOOKUP = const(2)
_STEPS_A_GUESS = const(8)


def follow(guess: Guess, change: Change, mended: int, keep: "Callable[[Guess], None]") -> None:
    """Give `keep` the guesses that the change has ended a trip, or two."""
    for longer in _trips(guess, change, change.holes, mended and mended & change.pegs):
        keep(longer)
        if longer.loose and change.steps_left > 0:
            # A second trip ended in the same scan, or was seen before the first made way for it.
            cleared = longer.position.pegs ^ guess.position.pegs
            for longest in _trips(longer, change, change.holes | cleared, 0):
                keep(longest)


def sweeps_from(guess: Guess, origin: int, change: Change, over: int = 0) -> "Iterator[list[Move]]":
    """Each run of jumps by one peg. Given `over`, a run goes on only after a capture among those.

    Of routes that take the same pegs there is only one, which leaves at most 32 between any two
    holes. There may be hundreds in all, so they come one at a time, in a list that is reused.
    """
    game = guess.history.game
    route: list[Move] = []
    # A route is remembered as one bit for each capture. Unlike a mask of holes that is a small
    # integer, which takes no heap.
    bits: dict[int, int] = {}
    # Routes by their end. One set of them all would need a larger piece of heap than may be free.
    seen: dict[int, list[int]] = {}
    exits: dict[int, list[Move]] = {}  # by hole. A sweep changes them only by its own captures
    stack = [(jump, 0, 0) for jump in guess.moves_through(origin)[::-1] if jump.origin == origin]
    change.steps_left -= _STEPS_A_LOOKUP
    while stack:
        jump, length, captured = stack.pop()
        bit = bits.setdefault(jump.holes, 1 << len(bits))
        hole = jump.landing
        if captured & bit or captured | bit in seen.setdefault(hole, []):
            continue
        captured |= bit
        seen[hole].append(captured)
        route[length:] = [jump]
        yield route
        if change.steps_left <= 0 or game.level or (over and not jump.taken & over):
            continue
        change.steps_left -= 1
        if hole not in exits:
            change.steps_left -= _STEPS_A_LOOKUP
            exits[hole] = game.moves_from(guess.position.pegs ^ origin | hole, hole)[::-1]
        for onward in exits[hole]:
            if onward.taken != jump.taken:
                stack.append((onward, length + 1, captured))


def last_run(moves: list[Move]) -> int:
    """How many of the last moves were made by one peg."""
    length = min(len(moves), 1)
    while length < len(moves) and moves[-length].origin == moves[-length - 1].landing != 0:
        length += 1
    return length


def _trips(guess: Guess, change: Change, news: int, returned: int) -> "Iterator[Guess]":
    """The trips that begin or end in `news`. A peg that has `returned` may have made a loop."""
    landed = guess.loose & change.pegs
    if not (landed or returned):
        return
    left, last = guess.loose ^ landed, guess.last_move()
    peg = last.landing if last else 0
    homes = landed if peg & left else peg & returned
    if homes:
        moves = guess.moves()
        for length in range(1, last_run(moves) + 1):
            if moves[-length].origin & homes:
                change.steps_left -= _STEPS_A_GUESS
                yield guess.back(length, change, TAKE_BACK)
    origins = holes_in((left if landed & news else left & news) | returned)
    # With no steps left, only the single jumps of a peg or two are looked for.
    if count(landed) > _MOST_LANDED or (change.steps_left <= 0 and len(origins) > _MOST_LANDED):
        return
    for hole in origins:
        origin = BITS[hole]
        ends = origin if origin & returned else landed if origin & news else landed & news
        for jumps in sweeps_from(guess, origin, change):
            if jumps[-1].landing & ends:
                change.steps_left -= _STEPS_A_GUESS
                yield guess.then(jumps, change, doubt_of(guess, jumps, change))


def doubt_of(guess: Guess, jumps: list[Move], change: Change) -> int:
    """The charge for taking the change to have ended this trip."""
    doubt = UNSEATED if len(jumps) > 1 else 0
    if not jumps[-1].landing & change.holes:
        doubt += ODD_ORDER if len(jumps) == 1 else WRONG_MOVE  # nobody begins a sweep at its end
    last = guess.last_move()
    if guess.owed and not (last and last.landing == jumps[0].origin):
        doubt += min(count(guess.owed), _MOST_NEGLECT)
    return doubt
