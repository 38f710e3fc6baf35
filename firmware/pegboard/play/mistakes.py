"""Guesses that a peg has made a wrong move. The rules say which wrong moves there are."""

from micropython import const

from pegboard.play.guess import LOOSE, ODD_ORDER, WRONG_MOVE, Guess
from pegboard.play.hands import Change
from pegboard.play.trips import doubt_of
from pegboard.rules.board import BITS, count, holes_in

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

_MOST_LOOSE = const(5)  # the four holes of the longest wrong move, and a slip
_MOST_KEPT = const(3)
_MARGIN = 2 * LOOSE


def follow(guess: Guess, change: Change, keep: "Callable[[Guess], None]") -> bool:
    """Give `keep` the guesses that the change has ended a wrong move. Returns whether it may have.

    `guess` has noted the change.
    """
    landed = guess.loose & change.pegs
    left = guess.loose ^ landed
    if not (landed and left) or count(guess.loose) > _MOST_LOOSE:
        return False
    found, last_move = False, guess.last_move()
    last = last_move.holes if last_move else 0
    # A peg leaves before it lands, but two switches may report in either order.
    for landing in holes_in(landed & (change.together | change.holes)):
        for origin in holes_in(left if BITS[landing] & change.holes else left & change.holes):
            move = guess.history.game.wrong_move(guess.position, BITS[origin], BITS[landing])
            # Within the holes of the last move, it cannot be told from taking that move back.
            if move and move.holes | last != last:
                doubt = WRONG_MOVE + doubt_of(guess, [move], change)
                if move.taken & left & ~change.holes:
                    doubt += ODD_ORDER  # a peg that was out first may be the one that landed
                wrong = guess.then([move], change, doubt)
                wrong.wrong_at, found = guess.length(), True
                keep(wrong)
    return found


def keep(guess: Guess, kept: list[Guess], legal: list[Guess]) -> None:
    """Put a guess among the few plainest that are `kept`, if it may yet be believed."""
    oddness = guess.oddness
    if guess.wrong_at is None or legal[0].is_whole() or oddness > _least_oddness(legal) + _MARGIN:
        return
    kept.insert(len([each for each in kept if each.oddness < oddness]), guess)
    del kept[_MOST_KEPT:]


def is_plainer(wrong: Guess, legal: list[Guess]) -> bool:
    return wrong.oddness <= _least_oddness(legal)


def _least_oddness(guesses: list[Guess]) -> int:
    return min([guess.oddness for guess in guesses])
