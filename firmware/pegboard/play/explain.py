"""Keeps the few best guesses at what the hands have done, and picks the one to believe.

Each change of a switch is given to every guess. A guess takes it for a slip, and may also branch
into guesses that take it for the end of a move. Since rivals live on for a while, later changes
can overturn a guess that has already been recorded.

Guesses with a wrong move in them are followed and charged in the same way. They have a list of
their own, so that they never crowd a legal one out.

Memory and time are bounded whatever the pegs do. A list that is full drops its oddest guess as
it takes another, and each change has so many steps of search. If the true guess is lost by that,
the holes that it explained are out of place, and the lights lead back to the recorded game.
"""

from micropython import const

from pegboard.play import mistakes, trips
from pegboard.play.guess import LOOSE, UNSEATED, Guess
from pegboard.play.hands import Change
from pegboard.play.history import History
from pegboard.play.reading import Reading, count_strays, read
from pegboard.rules.board import count
from pegboard.rules.game import Move

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

SPILL_SIZE = 3  # holes out of place

_FEW_GUESSES = const(16)
_MOST_GUESSES = const(34)  # if they are all as plain as the plainest: a sweep may have 32 routes
_FOLLOWING_STEPS = const(600)  # enough to find every route of the longest possible sweep
_READING_STEPS = const(150)
_MARGIN = 3 * LOOSE + 1  # a rival may deny one whole jump, but no more
# What is added to a guess's cost in choosing the one to show.
_ODD_READING = const(2)
_NO_READING = const(4)


class Explainer:
    """Starts from the recorded game."""

    def __init__(self, history: History) -> None:
        self.best = Guess(history, len(history.moves), [], history.position)
        self.reading: Reading | None = None  # of `best`, or None if holes are out of place
        self.strays = 0  # how many are
        self.mistake: Guess | None = None  # one with a wrong move, if it is plainer than `best`
        self._guesses = [self.best]  # cheapest first
        self._unfollowed: list[Guess] = []  # those that have yet to be given the latest change
        self._wrong_guesses: list[Guess] = []  # plainest first

    def see(self, change: Change) -> None:
        leader = self._guesses[0]
        change.steps_left = _FOLLOWING_STEPS
        self._follow_legal_guesses(leader, change)
        wrong_guesses, self._wrong_guesses = self._wrong_guesses, []
        for guess in wrong_guesses:
            _follow(guess, change, self._keep_wrong)

        objecting = self.strays > 0
        change.steps_left = _READING_STEPS
        self._choose(change, objecting)
        playing = leader.history.game.pegs_travel and not leader.history.result
        if playing and mistakes.follow(leader, change, self._keep_wrong):
            self._prefer(self._plainer_mistake(), objecting)

    def rebase(self, old_record: list[Move]) -> None:
        """Call when the recorded game has changed, since the guesses share it."""
        for guess in self._guesses + self._wrong_guesses:
            guess.rebase(old_record)

    def _follow_legal_guesses(self, leader: Guess, change: Change) -> None:
        self._unfollowed = [each for each in self._guesses if _may_yet_win(each, leader, change)]
        self._guesses = []
        while self._unfollowed:
            _follow(self._unfollowed.pop(0), change, self._keep)
        if len(self._guesses) > 1:
            self._guesses = _cheapest_first(self._guesses)

    def _keep(self, guess: Guess) -> None:
        """Add a guess to those that have been followed. Of twins, only one is kept."""
        guesses, unfollowed = self._guesses, self._unfollowed
        misfit = guess.cost - guess.doubt  # twins have the same, and it is quick to compare
        for twin in guesses:
            if twin.cost - twin.doubt == misfit and twin.is_twin_of(guess):
                guesses[guesses.index(twin)] = _merged(twin, guess)
                return
        guesses.append(guess)
        while len(guesses) + len(unfollowed) > _FEW_GUESSES:
            held = guesses + unfollowed
            oddest, least = held[0], held[0].oddness
            for each in held:
                if each.oddness >= oddest.oddness:
                    oddest = each
                elif each.oddness < least:
                    least = each.oddness
            if len(held) <= _MOST_GUESSES and oddest.oddness <= least + UNSEATED:
                return
            (guesses if oddest in guesses else unfollowed).remove(oddest)

    def _keep_wrong(self, guess: Guess) -> None:
        mistakes.keep(guess, self._wrong_guesses, self._guesses)

    def _choose(self, change: Change, objecting: bool) -> None:
        """The cheapest guess, unless one that is little dearer reads more plainly."""
        best, best_reading, least = self._guesses[0], None, None
        mistake = self._plainer_mistake()
        # Lights that object to a wrong move go on doing so, however else it might be read.
        for guess in () if mistake and objecting and not best.swept else self._guesses:
            cost = guess.cost
            if least is not None and cost >= least:
                break
            reading = read(guess, change)
            if not reading:
                cost += _NO_READING
            elif reading.doubt or reading.behind:
                cost += _ODD_READING
            if least is None or cost < least:
                best, best_reading, least = guess, reading, cost
        strays = 0 if best_reading else count(best.loose)
        if strays and not change.pegs:
            strays = count(best.history.position.pegs)  # no move under way explains an empty board
        elif strays >= SPILL_SIZE and not mistake:
            strays = count_strays(best)
        self.best, self.reading, self.strays, self.mistake = best, best_reading, strays, None
        self._prefer(mistake, objecting)

    def _prefer(self, mistake: Guess | None, objecting: bool) -> None:
        """`objecting` is whether holes were out of place before this change."""
        if mistake and not self.best.is_whole():
            self.mistake = mistake
            # While it could be a legal move, the lights give no order: that might make it one.
            self.strays = 1 if (self.strays or objecting) and not self.best.swept else 0
            self.reading = None if self.strays else Reading(1)

    def _plainer_mistake(self) -> Guess | None:
        if not self._wrong_guesses or self.best.history.result:
            return None
        wrong = self._wrong_guesses[0]
        plainer = count(wrong.loose) < SPILL_SIZE and mistakes.is_plainer(wrong, self._guesses)
        return wrong if plainer else None


def _follow(guess: Guess, change: Change, keep: "Callable[[Guess], None]") -> None:
    """Give `keep` each guess that the change makes of this one."""
    mended = guess.note(change)
    if guess.history.game.pegs_travel:
        keep(guess)
        trips.follow(guess, change, mended, keep)
    else:
        from pegboard.play import turns  # which solitaire has no room for

        for each in turns.follow(guess, change):
            keep(each)


def _merged(first: Guess, second: Guess) -> Guess:
    """The twin that is nearer to the record, so that no game is rewritten to no purpose."""
    cheaper, dearer = (second, first) if second.cost < first.cost else (first, second)
    if dearer.shared <= cheaper.shared:
        return cheaper
    dearer.take_charges_of(cheaper)
    return dearer


def _cheapest_first(guesses: list[Guess]) -> list[Guess]:
    """Without those that are too odd to win."""
    # The index breaks ties, since MicroPython's sort does not keep equal items in order.
    ranked = sorted([(guesses[index].cost, index) for index in range(len(guesses))])
    limit = ranked[0][0] + _MARGIN
    return [guesses[index] for _, index in ranked if guesses[index].oddness <= limit]


def _may_yet_win(rival: Guess, leader: Guess, change: Change) -> bool:
    """Once the leader explains every peg, a rival must be mended soon."""
    if rival is leader or not rival.loose:
        return True
    travelling, last = rival.history.game.pegs_travel, leader.last_move()
    holes = last.holes if last and travelling else 0
    denies_last_move = bool(holes) and rival.position.pegs ^ leader.position.pegs == holes
    if leader.is_whole():
        # Where pegs travel, the one thing still in doubt is whether the last jump was meant.
        return bool(rival.loose & change.stirred) and (denies_last_move or not travelling)
    if not (denies_last_move and change.holes & change.pegs):
        return True
    # It was meant, if another peg has landed and nothing of that jump has been put back.
    return (rival.loose ^ change.holes) & holes != holes
