"""Guesses that a peg has made a wrong move. The rules say which wrong moves there are."""

from micropython import const

from pegboard.play.guess import LOOSE, ODD_ORDER, WRONG_MOVE, Guess
from pegboard.play.hands import Change
from pegboard.play.trips import doubt_of
from pegboard.rules.board import BITS, count, holes_in

_MOST_LOOSE = const(5)  # the four holes of the longest wrong move, and a slip
_MOST_KEPT = const(3)
_MARGIN = 2 * LOOSE


def follow(guess: Guess, change: Change) -> list[Guess]:
    """The guesses that the change has ended a wrong move. `guess` has noted the change."""
    landed = guess.loose & change.pegs
    left = guess.loose ^ landed
    if not (landed and left) or count(guess.loose) > _MOST_LOOSE:
        return []
    found = []
    last = guess.moves[-1].holes if guess.moves else 0
    # A peg leaves before it lands, but two switches may report in either order.
    for landing in holes_in(landed & (change.together | change.holes)):
        for origin in holes_in(left if BITS[landing] & change.holes else left & change.holes):
            move = guess.history.game.wrong_move(guess.position, BITS[origin], BITS[landing])
            # Within the holes of the last move, it cannot be told from taking that move back.
            if move and move.holes | last != last:
                doubt = WRONG_MOVE + doubt_of(guess, [move], change)
                if move.taken & left & ~change.holes:
                    doubt += ODD_ORDER  # a peg that was out first may be the one that landed
                found.append(guess.then([move], change, doubt))
                found[-1].wrong_at = len(guess.moves)
    return found


def worth_keeping(found: list[Guess], legal: list[Guess]) -> list[Guess]:
    """The few that may yet be believed, the plainest first."""
    if legal[0].is_whole():
        return []
    limit = _least_oddness(legal) + _MARGIN
    kept: list[Guess] = []
    for guess in found:
        if guess.wrong_at is not None and guess.oddness() <= limit:
            kept.append(guess)
    if len(kept) > 1:
        # The index breaks ties, since MicroPython's sort does not keep equal items in order.
        kept.sort(key=lambda guess: (guess.oddness(), found.index(guess)))
    return kept[:_MOST_KEPT]


def is_plainer(wrong: Guess, legal: list[Guess]) -> bool:
    return wrong.oddness() <= _least_oddness(legal)


def _least_oddness(guesses: list[Guess]) -> int:
    return min([guess.oddness() for guess in guesses])
