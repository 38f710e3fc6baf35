"""Keeps the few best guesses at what the hands have done, and picks the one to believe.

Each change of a switch is given to every guess. A guess takes it for a slip, and may also branch
into guesses that take it for the end of a move. The dearest are then dropped. Since rivals live on
for a while, later changes can overturn a guess that has already been recorded.

Guesses with a wrong move in them are followed and charged in the same way. They have a list of
their own, so that they never crowd a legal one out.
"""

from micropython import const

from pegboard.play import mistakes, trips, turns
from pegboard.play.guess import LOOSE, Guess
from pegboard.play.hands import Change
from pegboard.play.history import History
from pegboard.play.reading import Reading, count_strays, read, read_at_once
from pegboard.rules.board import count

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

SPILL_SIZE = 3  # holes out of place

_MOST_GUESSES = const(40)  # room for every route of one sweep
_MOST_STEPS = const(600)  # of search for one change, enough for the longest possible sweep
_MARGIN = 3 * LOOSE + 1  # a rival may deny one whole jump, but no more
# What is added to a guess's cost in choosing the one to show.
_ODD_READING = const(2)
_NO_READING = const(4)


class Explainer:
    """Starts from the recorded game. Its answers are final once `work` has run to its end."""

    def __init__(self, history: History) -> None:
        self.best = Guess(history, history.moves[:], history.positions[:])
        self.reading: Reading | None = None  # of `best`, or None if holes are out of place
        self.strays = 0  # how many are
        self.mistake: Guess | None = None  # one with a wrong move, if it is plainer than `best`
        self.answered = True  # the answers will do for the lights, even if they are not final
        self._guesses = [self.best]
        self._wrong_guesses: list[Guess] = []
        self._pegs = history.position.pegs
        self._waiting: list[Change] = []
        self._steps_left = 0

    def add(self, change: Change) -> None:
        self._waiting.append(change)
        self.answered = False

    def work(self) -> "Generator[None, None, None]":
        """Take in every change, those added meanwhile too. Each `next` is one small step."""
        while self._waiting:
            change = self._waiting.pop(0)
            self._pegs = change.pegs
            leader, *rivals = self._guesses
            settled = leader.is_whole()
            self._steps_left = _MOST_STEPS
            found: list[Guess] = []
            yield from self._follow(leader, change, found)
            if not (self._waiting or self._wrong_guesses) and self._answer_at_once(found):
                yield
            for rival in rivals:
                if _may_yet_win(rival, leader, change, settled):
                    yield from self._follow(rival, change, found)
                    yield
            self._guesses = (yield from _cheapest(found)) if len(found) > 1 else found
            if self._wrong_guesses:
                yield from self._follow_wrong_guesses(change)
            objecting = self.strays > 0
            if not self._waiting:
                yield from self._choose(objecting)
            if self._objects_in_any_case(leader):
                self.answered = True
                yield
            if self._add_wrong_guesses(leader, change) and not self._waiting:
                self._prefer(self._plainer_mistake(), objecting)
        self.answered = True
        if self.best.owed:
            # A game may remember these, and the lights will want them when the capture comes off.
            self.best.history.game.moves(self.best.position)

    def _follow(
        self, guess: Guess, change: Change, found: list[Guess]
    ) -> "Generator[None, None, None]":
        """Add to `found` what the change makes of one guess."""
        guess.note(change)
        if not guess.history.game.pegs_travel:
            found += turns.follow(guess, change)
            return
        found.append(guess)
        for _ in trips.follow(guess, change, found) if trips.may_end(guess, change) else ():
            self._steps_left -= 1
            if self._steps_left < 0:
                return
            yield

    def _follow_wrong_guesses(self, change: Change) -> "Generator[None, None, None]":
        found: list[Guess] = []
        for guess in self._wrong_guesses:
            yield
            yield from self._follow(guess, change, found)
        self._wrong_guesses = mistakes.worth_keeping(found, self._guesses)

    def _add_wrong_guesses(self, leader: Guess, change: Change) -> bool:
        """Returns whether the change may have ended a wrong move."""
        playing = leader.history.game.pegs_travel and not leader.history.result
        found = mistakes.follow(leader, change) if playing else None
        if found:
            self._wrong_guesses = mistakes.worth_keeping(found + self._wrong_guesses, self._guesses)
        return bool(found)

    def _objects_in_any_case(self, leader: Guess) -> bool:
        """A slip and a wrong move are lit alike, so the lights need not wait to learn which."""
        if self._waiting or self.mistake:
            return False
        return bool(self.strays and self.best is leader and not leader.swept)

    def _answer_at_once(self, found: list[Guess]) -> bool:
        """In plain play the leader is right, and the lights need not wait for its rivals."""
        guess = found[0] if len(found) == 1 else min(found, key=Guess.cost)
        unexplained_peg = guess.loose and guess.loose & self._pegs
        reading = None if unexplained_peg else read_at_once(guess, self._pegs)
        if not reading or reading.doubt or reading.behind:
            return False
        self.best, self.reading, self.strays, self.answered = guess, reading, 0, True
        return True

    def _choose(self, objecting: bool) -> "Generator[None, None, None]":
        """The cheapest guess, unless one that is little dearer reads more plainly."""
        best, best_reading, least = self._guesses[0], None, None
        mistake = self._plainer_mistake()
        # Lights that object to a wrong move go on doing so, however else it might be read.
        for guess in () if mistake and objecting and not best.swept else self._guesses:
            cost = guess.cost()
            if least is not None and cost >= least:
                break
            known = self.answered and guess is self.best and not self.mistake
            reading = self.reading if known else (yield from read(guess, self._pegs))
            if not reading:
                cost += _NO_READING
            elif reading.doubt or reading.behind:
                cost += _ODD_READING
            if least is None or cost < least:
                best, best_reading, least = guess, reading, cost
        strays = 0 if best_reading else count(best.loose)
        if strays and not self._pegs:
            strays = count(best.history.position.pegs)  # no move under way explains an empty board
        elif strays >= SPILL_SIZE and not mistake:
            strays = yield from count_strays(best)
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


def _may_yet_win(rival: Guess, leader: Guess, change: Change, settled: bool) -> bool:
    """Once the leader has `settled`, by explaining every peg, a rival must be mended soon."""
    if not rival.loose:
        return True
    travelling = rival.history.game.pegs_travel
    denies_last_move = travelling and [rival.position] == leader.positions[-2:-1]
    if settled:
        # Where pegs travel, the one thing still in doubt is whether the last jump was meant.
        return bool(rival.loose & change.stirred) and (denies_last_move or not travelling)
    if not (denies_last_move and change.holes & change.pegs):
        return True
    # It was meant, if another peg has landed and nothing of that jump has been put back.
    holes = leader.moves[-1].holes
    return (rival.loose ^ change.holes) & holes != holes


def _cheapest(found: list[Guess]) -> "Generator[None, None, list[Guess]]":
    """The guesses worth keeping, cheapest first, and of any that come to the same only one."""
    # The index breaks ties, since MicroPython's sort does not keep equal items in order.
    ranked = sorted([(guess.cost(), index) for index, guess in enumerate(found)])
    limit = ranked[0][0] + _MARGIN
    kept: list[Guess] = []
    outcomes: list[tuple[int, int, int, int]] = []
    for cost, index in ranked:
        guess = found[index]
        outcome = guess.position.pegs, guess.position.reds, guess.owed, len(guess.moves)
        if outcome in outcomes:
            twin = outcomes.index(outcome)
            if guess.agreed() > kept[twin].agreed():  # no game is rewritten to no purpose
                guess.doubt, kept[twin] = kept[twin].doubt, guess
        elif len(kept) < _MOST_GUESSES and (cost <= limit or guess.oddness() <= limit):
            outcomes.append(outcome)
            kept.append(guess)
        yield
    return kept
