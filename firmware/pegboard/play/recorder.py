"""Writes into the history what the hands have done, and strikes out what they had not."""

from micropython import const

from pegboard.play.explain import SPILL_SIZE, Explainer
from pegboard.play.hands import Hands
from pegboard.play.history import History
from pegboard.play.trips import last_run
from pegboard.rules.game import Move

_FALL_MS = const(500)  # the pegs of a tipped board fall closer together than this


class Recorder:
    """Lasts while the hands are watched without a break.

    A take-back counts at once, but may turn out to have been the first peg of a spill, or of
    tidying up. So the moves before it are kept as *firm* for a while, and can be upheld.
    """

    def __init__(self, history: History, hands: Hands) -> None:
        self.explainer = Explainer(history)
        self._history = history
        self._hands = hands
        self._firm = history.moves[:]

    def before_a_change(self) -> None:
        """After a pause, the game is firm as it stands."""
        if self._hands.quiet_ms > _FALL_MS and len(self._firm) != len(self._history.moves):
            self._firm = self._history.moves[:]

    def record(self) -> int:
        """Write down what has finished. Returns 1 for moves, -1 for a take-back, or else 0."""
        history, explainer = self._history, self.explainer
        guess, reading, unsettled = explainer.best, explainer.reading, self._hands.unsettled
        last = guess.last_move() or (history.moves[-1] if history.moves else None)
        if explainer.mistake:
            return 0
        if unsettled and last and last.landing and not last.origin:
            return 0  # two pegs that are placed or lifted together may be reported apart
        takes_back, plays = guess.finished(unsettled)
        # A peg that has landed counts whatever slips beside it. Anything else may be a spill.
        landed = plays and plays[-1].landing and explainer.strays < SPILL_SIZE
        if not (landed or reading) or not (takes_back or (plays and not history.result)):
            return 0
        old_record = history.moves[:]
        if takes_back:
            history.rewind(guess.shared)
        for move in plays:
            if not history.result:
                history.push(move)
        explainer.rebase(old_record)
        if reading:
            reading.measure(guess)
        if plays:
            self._firm = history.moves[:]
        return 1 if plays else -1

    def stop_at_mistake(self) -> Move:
        """Make the history what came before the wrong move, and return that move."""
        history, guess = self._history, self.explainer.mistake
        assert guess and guess.wrong_at is not None
        moves = guess.moves()
        history.rewind(min(guess.shared, guess.wrong_at))
        for move in moves[len(history.moves) : guess.wrong_at]:
            history.push(move)
        return moves[guess.wrong_at]

    def is_put_back(self, holes: int) -> bool:
        """Whether changing these holes obeys lights that object to a wrong move."""
        guess = self.explainer.mistake
        if not (guess and guess.wrong_at is not None and self.explainer.strays):
            return False
        move, position = guess.moves()[guess.wrong_at], guess.position_after(guess.wrong_at)
        changed = move.holes & (self._hands.pegs ^ position.pegs)
        # A peg that was only tried in a hole is in hand again, and may yet be led to a real move.
        tried = holes == move.landing and not changed & move.taken
        if tried and self._history.game.moves_from(position.pegs, move.origin):
            return False
        return bool(holes & changed & ~self._hands.unsettled)  # a brushing peg obeys nothing

    def has_landed_legally(self, wrong: Move) -> bool:
        """Whether the peg of a wrong move has been picked up again, and has made a real one."""
        history, hands = self._history, self._hands
        ahead = self.explainer.best.moves()[len(history.moves) :]
        if not ahead or ahead[0].origin != wrong.origin or wrong.landing & hands.pegs:
            return False
        # The lights ask only for holes of the position, so obeying them never fills another.
        return bool(ahead[-1].landing & hands.pegs & ~(history.position.pegs | hands.unsettled))

    def slips_have_settled(self) -> bool:
        return not self.explainer.best.loose & self._hands.unsettled

    def fallen(self) -> int:
        """How many pegs that were taken back by lifting them may rather have fallen out."""
        guess = self.explainer.best
        if self._history.game.pegs_travel or guess.loose & self._hands.pegs:
            return 0
        return len([move for move in self._firm[guess.length() :] if move.landing])

    def is_tidying(self) -> bool:
        """Whether more has been moved, since the ending, than the pegs of the last move."""
        guess, reading = self.explainer.best, self.explainer.reading
        reopened = guess.length() == len(self._history.moves) < len(self._firm)
        if not reading or (reopened and reading.is_backwards()):
            return True
        return self.has_gone_further_back()

    def has_gone_further_back(self) -> bool:
        return len(self._firm) - self.explainer.best.length() > last_run(self._firm)

    def uphold(self) -> bool:
        """Put back the firm moves. Returns whether any had gone."""
        old_record = self._history.moves[:]
        missing = self._firm[len(old_record) :]
        for move in missing:
            self._history.push(move)
        self.explainer.rebase(old_record)
        return bool(missing)
