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
from pegboard.rules.board import BITS, FULL, count, holes_in
from pegboard.rules.game import Move

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

_MOST_LANDED = const(2)  # pegs that may land in one scan. More is a spill or a new set-up


def follow(guess: Guess, change: Change, found: list[Guess]) -> "Generator[None, None, None]":
    """Add to `found` the guesses that the change has ended a trip, or two. Yields as it works."""
    first = len(found)
    yield from _trips(guess, change, change.holes, found)
    for longer in [each for each in found[first:] if each.loose]:
        # A second trip ended in the same scan, or was seen before the first had made way for it.
        cleared = longer.position.pegs ^ guess.position.pegs
        yield from _trips(longer, change, change.holes | cleared, found)


def may_end(guess: Guess, change: Change) -> bool:
    """Whether a peg has landed, so that there is anything to `follow`."""
    return bool(guess.loose & change.pegs or (guess.mended and guess.mended & change.pegs))


def sweeps_from(guess: Guess, origin: int, over: int = FULL) -> "Iterator[list[Move]]":
    """Each run of jumps by one peg, shortest first, going on only after captures among `over`.

    Of routes that take the same pegs to the same end there is only one. That leaves at most 32
    routes between any two holes of solitaire.
    """
    game, pegs = guess.history.game, guess.position.pegs
    sweeps = [
        ([jump], pegs ^ jump.holes) for jump in guess.moves_through(origin) if jump.origin == origin
    ]
    while sweeps:
        shorter, sweeps, reached = sweeps, [], set()
        for jumps, pegs in shorter:
            yield jumps
            if game.level is None and jumps[-1].taken & over:
                for jump in game.moves_from(pegs, jumps[-1].landing):
                    after = pegs ^ jump.holes
                    if after not in reached:
                        reached.add(after)
                        sweeps.append((jumps + [jump], after))


def last_run(moves: list[Move]) -> int:
    """How many of the last moves were made by one peg."""
    length = min(len(moves), 1)
    while length < len(moves) and moves[-length].origin == moves[-length - 1].landing != 0:
        length += 1
    return length


def _trips(
    guess: Guess, change: Change, news: int, found: list[Guess]
) -> "Generator[None, None, None]":
    """The trips that begin or end on one of the holes in `news`."""
    landed = guess.loose & change.pegs
    returned = guess.mended and guess.mended & change.pegs  # perhaps from a trip round a loop
    if not (landed or returned):
        return
    left = guess.loose ^ landed
    peg = guess.moves[-1].landing if guess.moves else 0
    homes = landed if peg & left else peg & returned
    if homes:
        _trips_back(guess, change, homes, found)
    if count(landed) > _MOST_LANDED:
        return
    origins = holes_in((left if landed & news else left & news) | returned)
    for hole in origins:
        if len(origins) > _MOST_LANDED:
            yield  # after a spill there are many, and most of them have no jump
        origin = BITS[hole]
        ends = origin if origin & returned else landed if origin & news else landed & news
        for jumps in sweeps_from(guess, origin):
            if jumps[-1].landing & ends:
                found.append(guess.then(jumps, change, doubt_of(guess, jumps, change)))
            yield


def _trips_back(guess: Guess, change: Change, homes: int, found: list[Guess]) -> None:
    for length in range(1, last_run(guess.moves) + 1):
        if guess.moves[-length].origin & homes:
            found.append(guess.back(length, change, TAKE_BACK))


def doubt_of(guess: Guess, jumps: list[Move], change: Change) -> int:
    """The charge for taking the change to have ended this trip."""
    doubt = UNSEATED if len(jumps) > 1 else 0
    if not jumps[-1].landing & change.holes:
        doubt += ODD_ORDER if len(jumps) == 1 else WRONG_MOVE  # nobody begins a sweep at its end
    if guess.owed and not (guess.moves and guess.moves[-1].landing == jumps[0].origin):
        doubt += count(guess.owed)  # another peg has moved while those captures still stand
    return doubt
