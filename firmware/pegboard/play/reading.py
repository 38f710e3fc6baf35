"""What a guess leaves to be done, for the lights to show."""

from micropython import const

from pegboard.play.guess import Guess
from pegboard.play.hands import Change
from pegboard.play.trips import sweeps_from
from pegboard.rules.board import BITS, count, holes_in
from pegboard.rules.game import Move, Position

# Why a reading is not the plainest kind, in which the peg that moves is in hand.
OUT_OF_ORDER = 1
BACKWARDS = 2

_MOST_LOOSE = const(12)  # no move under way explains so many holes, so they are not looked into


class Reading:
    """`length` moves or take-backs beyond the recorded game, whole or in part.

    If it is not whole, the masks are what is left to do.
    """

    # Defaults belong to the class, since each field that is set costs the Pico time.
    whole = False
    position: Position | None = None  # after the moves that have been made
    offer: Move | None = None  # finished as soon as OK is pressed
    behind = False  # it has fewer moves than are recorded
    doubt = 0

    fill = 0
    remove = 0
    landing = 0
    movable = 0
    choices: list[Move] = []  # the moves from `position` that `landing` stands for

    def __init__(self, length: int) -> None:
        self.length = length

    def measure(self, guess: Guess) -> None:
        """Work out how far the guess is ahead of the recorded game."""
        undone, ahead = len(guess.history.moves) - guess.shared, len(guess.ahead)
        self.length = undone + ahead + bool(guess.loose)
        self.position = guess.position
        if undone or self.behind:
            self.behind = undone > 0 and not ahead
        if guess.is_whole():
            self.whole = True

    def is_backwards(self) -> bool:
        return self.behind or self.doubt == BACKWARDS


def read(guess: Guess, change: Change) -> Reading | None:
    """None if no one move or take-back under way explains all the loose holes."""
    pegs = change.pegs
    reading = _move_under_way(guess, pegs) if guess.loose else Reading(0)
    if reading and guess.owed:
        standing = guess.owed & pegs
        reading.remove |= standing
        reading.fill |= guess.owed ^ standing
    reading = reading or _take_back_under_way(guess, pegs) or _sweep_in_hand(guess, change)
    if reading:
        reading.measure(guess)
        if guess.swept or reading.behind:
            _allow_for_a_slip(reading, guess, pegs)
    return reading


def _allow_for_a_slip(reading: Reading, guess: Guess, pegs: int) -> None:
    """A slip after a recorded jump can look like another move. The lights must not lead into it."""
    history = guess.history
    changed = history.position.pegs ^ pegs
    if guess.swept and not guess.loose and count(changed) == 1 and not changed & pegs:
        reading.fill, reading.remove = changed, 0  # one lifted peg does not prove a longer sweep
    elif reading.behind and guess.loose == history.moves[-1].origin and not guess.owed:
        reading.fill, reading.landing = guess.loose, 0  # the jumper may have stepped into the gap


def count_strays(guess: Guess) -> int:
    """How many loose holes are left over, if a move under way explains as many as it can."""
    game, position, loose = guess.history.game, guess.position, guess.loose
    if count(loose) > _MOST_LOOSE:
        return count(loose)
    spans = [move.holes for move in guess.moves()[-1:]]
    for hole in holes_in(loose):
        for move in guess.moves_through(BITS[hole]):
            more = game.movable(position, move.holes) if game.needs_ok(position, move) else 0
            spans.append(move.holes | more)
    # A move of one hole is never under way: it has been made, or it has not.
    explained = max([0] + [count(span & loose) for span in spans if count(span) > 1])
    return count(loose) - explained


def _towards(wanted: int, pegs: int, doubt: int = 0) -> Reading:
    """What is left to do to turn `pegs` into `wanted`."""
    reading = Reading(1)
    differing = wanted ^ pegs
    reading.fill = differing & wanted
    reading.remove = differing & pegs
    reading.doubt = doubt
    return reading


def _move_under_way(guess: Guess, pegs: int) -> Reading | None:
    game, position = guess.history.game, guess.position
    moves = guess.moves_through(guess.loose)
    if not moves:
        return None
    if guess.owed:
        pegs ^= guess.owed
    if moves[0].holes != guess.loose:
        if game.board_plays(position):
            return _towards(position.pegs ^ moves[0].holes, pegs)
        # A lifted peg that could jump is taken to be in hand, rather than captured early.
        in_hand = [move for move in moves if not move.origin & pegs]
        return _peg_in_hand(in_hand, pegs) if in_hand else _way_back(guess, pegs, OUT_OF_ORDER)
    if not game.needs_ok(position, moves[0]):
        return None  # this is the guess that the move was not meant
    reading = Reading(1)
    reading.offer = moves[0]
    reading.movable = game.movable(position, guess.loose)
    return reading


def _peg_in_hand(jumps: list[Move], pegs: int) -> Reading:
    """Where it may land or, once it has landed, what it has captured."""
    reading = Reading(1)
    reading.choices = jumps
    for jump in jumps:
        if jump.landing & pegs:
            reading.remove = jump.taken & pegs
        else:
            reading.landing |= jump.landing
    return reading


def _take_back_under_way(guess: Guess, pegs: int) -> Reading | None:
    last, loose = guess.last_move(), guess.loose
    if not last or loose == last.holes or loose | last.holes != last.holes:
        return None
    if last.origin:
        return _way_back(guess, pegs, BACKWARDS)
    return _towards(guess.position.pegs ^ last.holes, pegs, BACKWARDS)


def _way_back(guess: Guess, pegs: int, doubt: int) -> Reading:
    """The changes fit a jump or a take-back, but ordering the rest would make it for the player.

    So the lights ask for the position, unless the last jumper has already started for home.
    """
    last, loose = guess.last_move(), guess.loose
    homeward = last and loose & last.landing and loose & pegs and loose | last.holes == last.holes
    return _towards(guess.position.pegs ^ (last.holes if last and homeward else 0), pegs, doubt)


def _sweep_in_hand(guess: Guess, change: Change) -> Reading | None:
    """One hand still carries the peg, and the other has collected behind it."""
    loose, pegs = guess.loose, change.pegs
    if loose & pegs or not 1 < count(loose) <= _MOST_LOOSE:
        return None
    if change.steps_left <= 0 or not guess.history.game.pegs_travel:
        return None
    reading = Reading(1)
    reading.remove = guess.owed & pegs
    for hole in holes_in(loose):
        for jumps in sweeps_from(guess, BITS[hole], change, loose):
            gone = BITS[hole] + sum([jump.taken & loose for jump in jumps])
            if gone == loose:
                reading.landing |= jumps[-1].landing
    return reading if reading.landing else None
