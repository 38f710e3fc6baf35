"""Keeps the game in step with the pegs: starts it, records moves, and knows when to wait."""

from micropython import const

from pegboard import events
from pegboard.play import states
from pegboard.play.explain import SPILL_SIZE
from pegboard.play.hands import SENSOR_MS, Change, Hands
from pegboard.play.history import History
from pegboard.play.reading import Reading
from pegboard.play.recorder import Recorder
from pegboard.play.states import (
    ACCEPTING,
    ASTRAY,
    CHOOSING,
    ENDING,
    MENDING,
    OVER,
    PLAYING,
    RESUMING,
    SETTING_UP,
    SPILT,
    UNDONE,
)
from pegboard.rules.board import FULL, HOLE_COUNT, count
from pegboard.rules.game import Game, Move

_REOPEN_MS = const(4000)  # for so long after an ending, hands can put the last move back
_CALL_MS = 1000 + SENSOR_MS  # a knocked peg is back sooner, and a wrong move is not


class Referee:
    """It adds what happens to `queue`, by the names in `pegboard.events`."""

    def __init__(self, history: History, queue: list[str]) -> None:
        self.history = history
        self.hands = Hands()
        self.state = SETTING_UP
        self.unjudged = False  # a hole has changed or settled since the last judgement
        self.mistake: Move | None = None  # the wrong move that is being mended
        self._queue = queue
        self._recorder = Recorder(history, self.hands)
        self._on_show = False  # nobody has touched the board since the game ended
        self._obeyed = True  # in this state, every peg so far has moved towards the position
        self._reopened = False  # hands took the ending back, so clearing the board upholds it
        self._unseen = -1  # the pegs of a whole move that nobody saw made

    @property
    def begun(self) -> bool:
        return self.state not in states.BEFORE

    @property
    def board_move(self) -> Move | None:
        history = self.history
        return history.replies.get(history.position) if history.replies else None

    @property
    def reading(self) -> Reading | None:
        """The move or take-back under way, if there is one and no hole is out of place."""
        reading = self._recorder.explainer.reading
        return reading if reading and reading.length and self.state in states.RECORDING else None

    def phase(self) -> str:
        history, reading = self.history, self.reading
        if not self.begun:
            return "setup"
        if history.result:
            return "over"
        at_rest = not reading and self.hands.pegs == history.position.pegs
        if self.mistake or not (at_rest or reading):
            return "fix"
        if history.board_to_move() and not (reading and reading.is_backwards()):
            return "computer"
        return "play" if at_rest else "moving"

    def next_game(self) -> Game:
        """What the lights help to set up: the same game, unless it was over before it began."""
        history = self.history
        unplayable = self.begun and history.result and not history.moves
        return history.game.usual() if unplayable else history.game

    def wanted_pegs(self) -> int:
        """How the pegs should stand. A jump whose peg has landed need not be undone."""
        history, explainer = self.history, self._recorder.explainer
        if not self.begun or (history.result and not self.shows_ending()):
            return self.next_game().start.pegs
        if self.state not in states.RECORDING or not history.game.pegs_travel:
            return history.position.pegs
        guess = explainer.mistake or explainer.best
        if guess.wrong_at is not None:
            return guess.position_after(guess.wrong_at).pegs
        return (guess if guess.shared == len(history.moves) else history).position.pegs

    def shows_ending(self) -> bool:
        history = self.history
        if not (history.result and self._on_show and self.hands.pegs == history.position.pegs):
            return False
        return bool(history.moves) or self.state == ENDING

    def end_show(self) -> None:
        self._on_show = False

    def awaits_ok(self) -> bool:
        history, pegs, reading = self.history, self.hands.pegs, self.reading
        if history.result:
            # Once a peg has been added, someone is setting the same game up again.
            untouched = pegs | history.position.pegs == history.position.pegs
            return untouched and history.result == "solved" and bool(history.game.sequel_after)
        if reading:
            return reading.offer is not None
        if self.state == SPILT and pegs == self._unseen:
            return True
        return not (pegs or history.game.start.pegs) and bool(history.moves)

    def choices(self) -> list[Move]:
        """The moves of the recorded position that the peg in hand may make."""
        reading = self.reading
        return reading.choices if reading and reading.position == self.history.position else []

    def see(self, pegs: int) -> None:
        hands = self.hands
        if pegs == hands.pegs:
            return
        if self.state in states.RECORDING and self._recorder.is_put_back(pegs ^ hands.pegs):
            self._call_mistake()
        if self.state != ENDING:
            self._recorder.before_a_change()
            self._on_show = False
        if self.state in states.EXACT:
            self._obeyed = self._obeyed and not (pegs ^ hands.pegs) & (pegs ^ self.wanted_pegs())
        change = hands.see(pegs)
        if self.state in states.READING:
            self._explain(change)

    def wait(self, elapsed_ms: int) -> None:
        """Let time pass."""
        settled = self.hands.tick(elapsed_ms)
        if (
            settled
            or (self.state == ENDING and self.hands.quiet_ms >= _REOPEN_MS)
            or self._is_time_to_call()
        ):
            self.unjudged = True

    def judge(self) -> None:
        """Act on the holes that have settled, and on all that follows from that."""
        while self.unjudged:
            self.unjudged = False
            self._judge()

    def settle(self) -> None:
        """Take the pegs as they stand, without waiting."""
        self.hands.settle()
        self.unjudged = True
        self.judge()

    def restore(self, history: History, state: str, mistake: Move | None = None) -> None:
        """Take up a saved game. `resume` comes next."""
        self.history, self._on_show, self._reopened = history, True, False
        self._recorder = Recorder(history, self.hands)  # the last would keep its game on the heap
        self._enter(MENDING if mistake else state)
        self.mistake = mistake

    def resume(self, pegs: int) -> None:
        """Look again after not watching. A move that nobody saw is not recorded."""
        self.hands.see(pegs)
        if not self.begun:
            self._enter(SETTING_UP)
        elif self.history.result:
            self._enter(OVER)
        elif self.state == MENDING:
            self._watch(MENDING)
        elif self.state not in states.EXACT:
            self._watch(RESUMING)

    def set_up(self, game: Game) -> None:
        self._replace(game)
        self._enter(SETTING_UP)
        self._announce(events.SET_UP)

    def propose(self, move: Move) -> None:
        """The board has chosen its move. It is recorded when someone has made it."""
        self.history.propose(move)
        if self.state in states.READING and self._recorder.explainer.best.loose:
            self._explain(Change(0, self.hands.pegs, 0))

    def confirm(self) -> None:
        """The OK button."""
        game, pegs, reading = self.history.game, self.hands.pegs, self.reading
        other = self.game_as_pegs_stand()
        if other:
            self._begin(other)
        elif self.history.moves and pegs == game.start.pegs:
            self._begin(game)
        elif self.state == SPILT:
            self._watch(ACCEPTING)
        elif reading and reading.offer and reading.position == self.history.position:
            self.history.push(reading.offer)
            self._watch(PLAYING)
            self._moved()
        else:
            self._announce(events.REFUSE)

    def game_as_pegs_stand(self) -> Game | None:
        """The game that OK would begin: any layout in place of a set-up, or another start hole."""
        history, pegs, reading = self.history, self.hands.pegs, self.reading
        game = history.game
        if game.keeps_its_layout:
            return None
        if self.begun and self.next_game() is game:
            jumping = reading and reading.remove and not history.result
            if jumping or count(pegs) != HOLE_COUNT - 1:
                return None
        return game.started_from(pegs)

    def cancel(self) -> bool:
        """Have the lights put back a move or a slip that is under way. Returns whether one is."""
        history, reading = self.history, self.reading
        slipped = self.state == ASTRAY and history.moves
        under_way = reading and not reading.is_backwards()
        if history.result or not (self.mistake or slipped or under_way):
            return False
        if not self.mistake:
            self._enter(UNDONE)
        self._announce(events.BACK)
        return True

    def undo(self) -> None:
        """Back to the last turn that was a person's."""
        length = self.history.previous_turn()
        if length is None:
            self._announce(events.REFUSE)
        else:
            self.go_back(length)

    def go_back(self, length: int) -> None:
        """Keep `length` moves, and have the lights show which pegs to restore."""
        self.history.rewind(length)
        self.history.replies.clear()
        self._reopened = False
        self._enter(UNDONE)
        self._went_back()

    def _enter(self, state: str) -> None:
        """The one place where the state changes."""
        self.state = state
        self._unseen, self._obeyed = -1, True
        self.unjudged = True
        if state != MENDING:
            self.mistake = None
        if state not in states.READING:
            self._recorder = Recorder(self.history, self.hands)  # frees the guesses' memory

    def _announce(self, event: str) -> None:
        """Once, even if one judgement records several moves."""
        if event in self._queue:
            self._queue.remove(event)
        self._queue.append(event)

    def _replace(self, game: Game) -> None:
        self.history.restore_ending()
        if game is self.history.game:
            self.history.concede()
        self.history = self.history.followed_by(game)

    def _watch(self, state: str) -> None:
        """Start reading hands afresh from the game's position."""
        self._enter(state)
        self._recorder = Recorder(self.history, self.hands)
        change = self.hands.forget(self.history.position.pegs)
        if change.holes:
            self._explain(change)

    def _explain(self, change: Change) -> None:
        self._recorder.explainer.see(change)
        self.unjudged = True

    def _judge(self) -> None:
        state, pegs, history = self.state, self.hands.pegs, self.history
        still = not self.hands.unsettled
        # The way back to a game may lead through a full board, or through the starting layout.
        may_start = still and not (state in (UNDONE, MENDING) and history.moves and self._obeyed)
        if state in states.UNSEEN:
            self._judge_unseen()
        elif (may_start and self._choose_start()) or (state in states.RECORDING and self._record()):
            pass  # what follows from that is judged next
        elif self._is_time_to_call():
            self._call_mistake()
        elif history.ending and self._reopened and self._is_cleared_away():
            history.restore_ending()
            self._enter(OVER)
            self._announce(events.UPHELD)
        elif may_start and pegs == self.next_game().start.pegs and self._may_begin():
            self._begin(self.next_game())
        elif state == ENDING:
            self._judge_ending()
        elif state in states.RECORDING:
            self._judge_slips()
        elif self.mistake and self._recorder.has_landed_legally(self.mistake):
            self._enter(PLAYING)
            self._announce(events.RELEASED)
        elif state in states.EXACT and still and pegs == history.position.pegs:
            self._watch(PLAYING)
            self._announce(events.RELEASED)

    def _is_time_to_call(self) -> bool:
        wrong = self._recorder.explainer.mistake is not None and self.state in states.RECORDING
        return wrong and self.hands.quiet_ms >= _CALL_MS

    def _call_mistake(self) -> None:
        move = self._recorder.stop_at_mistake()
        if self.history.result:  # the jump before it was the last
            self._watch(ENDING)
            self._moved()
        else:
            self._watch(MENDING)
            self.mistake = move
            self._announce(events.MISTAKE)

    def _is_cleared_away(self) -> bool:
        spilt = self.state == SPILT and self._unseen < 0
        return spilt or (
            self.hands.pegs == self.history.game.start.pegs and not self.hands.unsettled
        )

    def _choose_start(self) -> bool:
        """Filling the board and lifting one peg chooses a start. Returns whether that has begun."""
        game, pegs = self.history.game, self.hands.pegs
        if pegs == FULL and game.any_start:
            if self.begun:
                self.set_up(game)
            if self.state != CHOOSING:
                self._enter(CHOOSING)
            return True
        if self.state == CHOOSING and count(pegs) == HOLE_COUNT - 1:
            self._begin(game.started_from(pegs) or game)
            return True
        if self.state == CHOOSING:
            self._enter(SETTING_UP)
        return False

    def _may_begin(self) -> bool:
        history = self.history
        if not self.begun or history.result:
            return True
        if not history.moves and history.game.shared:
            return self.state == SPILT  # otherwise UNDO or HINT has led back here, to play on
        if history.ending or history.game.only_result(history.position):
            return True
        # In the middle of a game an empty board needs OK, since a tipped board is empty too.
        return bool(history.game.start.pegs and (history.moves or self.state == SPILT))

    def _begin(self, game: Game) -> None:
        self._replace(game)
        self._on_show = True
        self._watch(ENDING if self.history.result else PLAYING)
        self._announce(events.BEGIN)

    def _record(self) -> bool:
        """Returns whether the game has changed."""
        tidying = self.state == ENDING and self._recorder.is_tidying()
        direction = 0 if tidying else self._recorder.record()
        if direction > 0:
            self._moved()
        elif direction < 0:
            self._reopened = self._reopened or self.state == ENDING
            self._enter(ENDING if self.state == ENDING else PLAYING)
            self._went_back()
        return direction != 0

    def _moved(self) -> None:
        self._on_show, self._reopened = True, False
        astray = self.state == ASTRAY and self._recorder.explainer.strays
        self._enter(ENDING if self.history.result else ASTRAY if astray else PLAYING)
        self._announce(events.MOVE)

    def _went_back(self) -> None:
        if not (self.history.moves or self.history.ending):
            self.history.helped = False  # back at its start, it is as if begun afresh
        self._announce(events.BACK)

    def _judge_unseen(self) -> None:
        explainer = self._recorder.explainer
        if self.state == RESUMING:
            differing = count(self.hands.pegs ^ self.history.position.pegs)
            spilt = explainer.strays and differing >= SPILL_SIZE
            waits = spilt or explainer.best.finished(0) != (0, [])
            self._enter(SPILT if waits else PLAYING)
            if waits:
                self._unseen = -1 if explainer.strays else self.hands.pegs
                self._announce(events.HELD)
        elif explainer.strays:
            self._enter(SPILT)
            self._announce(events.REFUSE)
        else:
            self._enter(PLAYING)
            self._announce(events.RELEASED)
            if not self._record():
                self.confirm()

    def _judge_slips(self) -> None:
        recorder, strays = self._recorder, self._recorder.explainer.strays
        if not strays and self.state == ASTRAY and not self.hands.unsettled:
            self._enter(PLAYING)
            self._announce(events.MENDED)
        if not (strays and recorder.slips_have_settled()):
            return
        if self.state == PLAYING:
            self._enter(ASTRAY)
            self._announce(events.WRONG)
        fallen = recorder.fallen()
        if strays + fallen >= SPILL_SIZE:
            if fallen:
                recorder.uphold()
            self._enter(SPILT)
            self._announce(events.HELD)

    def _judge_ending(self) -> None:
        recorder = self._recorder
        if recorder.is_tidying() and recorder.slips_have_settled():
            if recorder.uphold():
                self._announce(events.UPHELD)
            # Less than this may be a slip, and soon mended.
            if self._recorder.explainer.strays >= SPILL_SIZE or recorder.has_gone_further_back():
                self._enter(OVER)
        if self.state == ENDING and self.hands.quiet_ms >= _REOPEN_MS:
            self._enter(OVER if self.history.result else PLAYING)
