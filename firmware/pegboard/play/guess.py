"""One guess at what the hands have done: a whole game so far, and how well the pegs fit it."""

from pegboard.play.hands import LONG_AGO_MS, SETTLE_MS, Change
from pegboard.play.history import History
from pegboard.rules.board import count
from pegboard.rules.game import Move, Position

# What a guess is charged for what it has had to assume. The cheapest guess is believed.
ODD_ORDER = 1  # a peg landed before it left, or before the jump that made way for it
SLIP = 2  # a hole changed and changed back, and no move came of it
UNSEATED = 2  # a peg made several jumps without being seen in the holes on its way
TAKE_BACK = 3
BRUSH = 4  # a peg landed, but was gone again before it had settled
WRONG_MOVE = 4  # dearer than a sweep or a take-back, but no dearer than a peg out of place
# And for each hole that does not fit it now.
OWED = 1
LOOSE = 4


class Guess:
    """`moves` lead through `positions`, and the pegs differ from the last of them in two ways.

    A hole is *owed* when a move has been made but for it: the peg has landed, and the peg that it
    captured is yet to be taken out (or, going backwards, put in). Any other hole that differs is
    *loose*. Its peg may be in hand for the next move, or may be out of place.

    Guesses share their lists, so the lists are never changed.
    """

    # Defaults belong to the class, since each field that is set costs the Pico time.
    owed = 0
    loose = 0
    doubt = 0  # the charges for all that it has assumed
    misfit = 0  # the charges for its owed and loose holes
    mended = 0  # loose holes that the latest change put right
    swept = 0  # the holes of unseated sweeps that still owe a capture
    wrong_at: int | None = None  # which of its moves is a wrong one
    landed_at_ms = -LONG_AGO_MS  # the peg of the last move, or if it has none, when its last left

    def __init__(self, history: History, moves: list[Move], positions: list[Position]) -> None:
        self.history = history
        self.moves = moves
        self.positions = positions
        self.position = positions[-1]

    def note(self, change: Change) -> None:
        """Take in a change without making a move of it."""
        if self.loose:
            self.mended = self.loose & change.holes
            self.doubt += SLIP if self.mended else 0
        elif self.mended:
            self.mended = 0
        self._compare(change.pegs, self.owed)
        if change.stood_ms < SETTLE_MS and self.moves and self.moves[-1].origin:
            self.doubt += BRUSH if self.moves[-1].landing & self.loose & change.holes else 0

    def then(self, moves: list[Move], change: Change, doubt: int = 0) -> "Guess":
        """The guess that `change` has made these moves."""
        position, reached = self.position, []
        for move in moves:
            position = self.history.game.play(position, move)
            reached.append(position)
        guess = self._branch(self.moves + moves, self.positions + reached, moves, change, doubt)
        if (moves[-1].landing or moves[-1].taken) & change.holes:
            guess.landed_at_ms = change.at_ms
        return guess

    def back(self, length: int, change: Change, doubt: int = 0) -> "Guess":
        """The guess that `change` has taken back the last `length` moves."""
        undone = self.moves[-length:]
        return self._branch(self.moves[:-length], self.positions[:-length], undone, change, doubt)

    def cost(self) -> int:
        return self.doubt + self.misfit

    def oddness(self) -> int:
        """Its cost but for the owed holes. A long sweep owes many, and all is well."""
        return self.doubt + self.misfit - (OWED * count(self.owed) if self.owed else 0)

    def is_whole(self) -> bool:
        return not (self.loose or self.owed)

    def moves_through(self, holes: int) -> list[Move]:
        """The next moves that change all of `holes`. On the board's turn only its own will do."""
        history = self.history
        if not history.game.board_plays(self.position):
            return history.game.moves_through(self.position, holes)
        reply = history.replies.get(self.position)
        return [reply] if reply and reply.holes & holes == holes else []

    def agreed(self) -> int:
        """How many of its first moves are the recorded ones."""
        history = self.history
        length = most = min(len(self.moves), len(history.moves))
        while length and self.positions[length] is not history.positions[length]:
            length -= 1  # a shortcut: the very same position was reached by the very same moves
        while length < most and self.moves[length] == history.moves[length]:
            length += 1
        return length

    def finished(self, unsettled: int) -> tuple[int, list[Move]]:
        """How many recorded moves to take back, and what to play then, leaving unsettled holes.

        A move is finished when its own holes are, whatever is happening elsewhere.
        """
        agreed = self.agreed()
        if self.history.game.pegs_travel:  # in other games a move is made whole, or not at all
            unsettled |= self.owed | self.loose | self.swept
        undone, plays = self.history.moves[agreed:], []
        for move in self.moves[agreed:]:
            if move.holes & unsettled:
                break
            plays.append(move)
        replaced = plays or agreed == len(self.moves)
        if not replaced or holes_of(undone) & unsettled:
            return 0, []
        return len(undone), plays

    def _branch(
        self,
        moves: list[Move],
        positions: list[Position],
        step: list[Move],
        change: Change,
        doubt: int,
    ) -> "Guess":
        guess = Guess(self.history, moves, positions)
        guess.doubt = self.doubt + doubt
        if self.wrong_at is not None and self.wrong_at < len(moves):
            guess.wrong_at = self.wrong_at
        owed = self.owed
        if step[0].origin:
            for move in step:
                owed |= move.taken
        if self.swept or len(step) > 1:
            guess.swept = self.swept | holes_of(step) if len(step) > 1 else self.swept
        guess._compare(change.pegs, owed)
        return guess

    def _compare(self, pegs: int, owed: int) -> None:
        loose = pegs ^ self.position.pegs
        misfit = 0
        if owed:
            self.owed = owed = owed & loose
            loose ^= owed
            misfit = OWED * count(owed)
        self.loose = loose
        self.misfit = misfit + LOOSE * count(loose) if loose else misfit
        if self.swept and not self.swept & self.owed:
            self.swept = 0


def holes_of(moves: list[Move]) -> int:
    holes = 0
    for move in moves:
        holes |= move.holes
    return holes
