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
    """The first `shared` moves of the recorded game, then the moves `ahead`, lead to `position`.

    The pegs differ from that position in two ways. A hole is *owed* when a move has been made but
    for it: the peg has landed, and the peg that it captured is yet to be taken out (or, going
    backwards, put in). Any other hole that differs is *loose*. Its peg may be in hand for the next
    move, or may be out of place.
    """

    # Defaults belong to the class, since each field that is set costs the Pico time and memory.
    owed = 0
    loose = 0
    doubt = 0  # the charges for all that it has assumed
    oddness = 0  # that, and the charges for its loose holes
    cost = 0  # that, and those for its owed holes. A long sweep owes many, and all is well
    swept = 0  # the holes of unseated sweeps that still owe a capture
    wrong_at: int | None = None  # which of its moves is a wrong one
    landed_at_ms = -LONG_AGO_MS  # when the last move's peg landed, or its last peg was taken

    def __init__(
        self, history: History, shared: int, ahead: list[Move], position: Position
    ) -> None:
        self.history = history
        self.position = position
        self._share(shared, ahead)

    def length(self) -> int:
        return self.shared + len(self.ahead)

    def moves(self) -> list[Move]:
        return self.history.moves[: self.shared] + self.ahead

    def last_move(self) -> Move | None:
        if self.ahead:
            return self.ahead[-1]
        return self.history.moves[self.shared - 1] if self.shared else None

    def position_after(self, length: int) -> Position:
        """Where its first `length` moves lead."""
        shared = min(length, self.shared)
        position = self.history.positions[shared]
        for move in self.ahead[: length - shared]:
            position = self.history.game.play(position, move)
        return position

    def rebase(self, old_record: list[Move]) -> None:
        """Keep the same moves, though the recorded game is no longer `old_record`."""
        shared, record = min(self.shared, len(self.history.moves)), self.history.moves
        while old_record[:shared] != record[:shared]:
            shared -= 1
        self._share(shared, old_record[shared : self.shared] + self.ahead)

    def note(self, change: Change) -> int:
        """Take in a change without making a move of it. Returns the loose holes that it mended."""
        mended = self.loose and self.loose & change.holes
        if mended:
            self.doubt += SLIP
        last = self.last_move() if change.stood_ms < SETTLE_MS else None
        if last and last.origin and last.landing & change.holes and not last.landing & change.pegs:
            self.doubt += BRUSH
        self._compare(change.pegs, self.owed)
        return mended

    def then(self, moves: list[Move], change: Change, doubt: int = 0) -> "Guess":
        """The guess that `change` has made these moves."""
        position = self.position
        for move in moves:
            position = self.history.game.play(position, move)
        guess = Guess(self.history, self.shared, self.ahead + moves, position)
        guess._inherit(self, moves, change, doubt)
        if (moves[-1].landing or moves[-1].taken) & change.holes:
            guess.landed_at_ms = change.at_ms
        return guess

    def back(self, undone: int, change: Change, doubt: int = 0) -> "Guess":
        """The guess that `change` has taken back the last `undone` moves."""
        length = self.length() - undone
        shared = min(self.shared, length)
        guess = Guess(self.history, shared, self.ahead[:-undone], self.position_after(length))
        guess._inherit(self, self.moves()[length:], change, doubt)
        return guess

    def is_whole(self) -> bool:
        return not (self.loose or self.owed)

    def is_twin_of(self, other: "Guess") -> bool:
        """Whether they come to the same, so that no later change could tell them apart."""
        alike = self.owed == other.owed and self.position == other.position
        return alike and self.length() == other.length()

    def take_charges_of(self, twin: "Guess") -> None:
        self.doubt, self.oddness, self.cost = twin.doubt, twin.oddness, twin.cost

    def moves_through(self, holes: int) -> list[Move]:
        """The next moves that change all of `holes`. On the board's turn only its own will do."""
        history = self.history
        if not history.game.board_plays(self.position):
            return history.game.moves_through(self.position, holes)
        reply = history.replies.get(self.position)
        return [reply] if reply and reply.holes & holes == holes else []

    def finished(self, unsettled: int) -> tuple[int, list[Move]]:
        """How many recorded moves to take back, and what to play then, leaving unsettled holes.

        A move is finished when its own holes are, whatever is happening elsewhere.
        """
        if self.history.game.pegs_travel:  # in other games a move is made whole, or not at all
            unsettled |= self.owed | self.loose | self.swept
        undone, plays = self.history.moves[self.shared :], []
        for move in self.ahead:
            if move.holes & unsettled:
                break
            plays.append(move)
        if (self.ahead and not plays) or _holes_of(undone) & unsettled:
            return 0, []
        return len(undone), plays

    def _share(self, shared: int, ahead: list[Move]) -> None:
        """Hold no copy of the moves that the record has."""
        record = self.history.moves
        while ahead and shared < len(record) and ahead[0] == record[shared]:
            shared, ahead = shared + 1, ahead[1:]
        self.shared = shared
        self.ahead = ahead

    def _inherit(self, parent: "Guess", step: list[Move], change: Change, doubt: int) -> None:
        """`step` is the moves that this guess has made or taken back since `parent`."""
        self.doubt = parent.doubt + doubt
        if parent.wrong_at is not None and parent.wrong_at < self.length():
            self.wrong_at = parent.wrong_at
        owed = parent.owed
        if step[0].origin:
            for move in step:
                owed |= move.taken
        if parent.swept or len(step) > 1:
            self.swept = parent.swept | _holes_of(step) if len(step) > 1 else parent.swept
        self._compare(change.pegs, owed)

    def _compare(self, pegs: int, owed: int) -> None:
        loose = pegs ^ self.position.pegs
        if owed:
            self.owed = owed = owed & loose
            loose ^= owed
        self.loose = loose
        self.oddness = self.doubt + LOOSE * count(loose)
        self.cost = self.oddness + OWED * count(owed)
        if self.swept and not self.swept & self.owed:
            self.swept = 0


def _holes_of(moves: list[Move]) -> int:
    holes = 0
    for move in moves:
        holes |= move.holes
    return holes
