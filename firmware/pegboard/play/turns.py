"""Guesses for games in which no peg travels: a turn puts a peg in, or takes pegs out."""

from micropython import const

from pegboard.play.guess import TAKE_BACK, Guess
from pegboard.play.hands import SENSOR_MS, SETTLE_MS, Change
from pegboard.rules.game import Move

_SLIDE_MS = const(
    292
)  # 300, less the time between scans. A peg that leaves sooner was passing through


def follow(guess: Guess, change: Change) -> list[Guess]:
    """What becomes of a guess that has noted `change`."""
    last = guess.last_move()
    if not (last and guess.loose):
        return [_with_next_move(guess, change)]
    if not last.landing:
        return [_with_next_move(_after_taking(guess, last, change), change)]
    return [_with_next_move(each, change) for each in _after_placing(guess, change)]


def _after_placing(guess: Guess, change: Change) -> list[Guess]:
    """A peg that is out may have been taken back or only knocked, so both guesses go on."""
    moves, game = guess.moves(), guess.history.game
    out = guess.loose & guess.position.pegs
    just_out = out == change.holes & out
    doubt = 0 if just_out and change.stood_ms < _SLIDE_MS else TAKE_BACK
    # One peg at a time: two that are lifted together are a spill.
    if out == moves[-1].landing and len(moves) >= len(guess.history.moves):
        never_counted = just_out and guess.ahead
        return [guess.back(1, change, doubt)] + ([] if never_counted else [guess])
    # A peg that slides on may be reported in its second hole before it has left the first.
    slid = just_out and change.stood_ms < _SLIDE_MS + SENSOR_MS
    just_placed = change.at_ms - guess.landed_at_ms < SETTLE_MS
    if slid and just_placed and len(moves) > 1 and out == moves[-2].landing:
        return [guess.back(2, change, doubt), guess]
    if (guess.loose ^ out) & game.area and just_placed:
        return [guess.back(1, change)]  # two new pegs at once are no move
    return [guess]


def _after_taking(guess: Guess, last: Move, change: Change) -> Guess:
    """A turn that OK ended goes back whole. Any other is open again once one peg is back."""
    ended_by_ok = guess.history.game.needs_ok(guess.position_after(guess.length() - 1), last)
    if guess.loose == (last.holes if ended_by_ok else guess.loose & last.holes):
        return guess.back(1, change)
    return guess


def _with_next_move(guess: Guess, change: Change) -> Guess:
    game, position = guess.history.game, guess.position
    if not guess.loose:
        return guess
    if game.board_plays(position):
        reply = guess.history.replies.get(position)
        made = reply and reply.holes & guess.loose == reply.holes
        return guess.then([reply], change) if reply and made else guess
    out = guess.loose & position.pegs
    # No hand takes two turns in the same moment, but a tipped board seems to.
    taken = out if change.at_ms - guess.landed_at_ms >= SETTLE_MS else 0
    for holes in ((guess.loose ^ out) & game.area, taken):
        for move in game.moves_through(position, holes) if holes else ():
            if move.holes == holes and not game.needs_ok(position, move):
                return guess.then([move], change)
    return guess
