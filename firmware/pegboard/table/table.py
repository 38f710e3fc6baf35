"""Everything that the players deal with: the game, the menu or the self-test, and the settings.

The table passes pegs and time to its parts, and they put what happens in its queue of `events`.
`controls` works it, and `display`, `status` and `saves` read it.
"""

from micropython import const

from pegboard import events
from pegboard.coach import LOST
from pegboard.fault import Fault
from pegboard.play.adviser import Adviser
from pegboard.play.history import History
from pegboard.play.referee import Referee
from pegboard.play.sensors import Sensors
from pegboard.rules.board import FULL, HOLE_COUNT, bit_named
from pegboard.rules.dice import Dice
from pegboard.rules.game import Game
from pegboard.rules.games import FIRST_GAME, new_game
from pegboard.store.records import ALONE, Records
from pegboard.store.settings import Settings
from pegboard.store.storage import Storage
from pegboard.table import idleness
from pegboard.table.keeper import Keeper

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pegboard.menu.menu import Menu
    from pegboard.table.selftest import SelfTest

# The modes. The referee watches the pegs in GAME alone.
STARTING = "starting"  # it has yet to see how the pegs stand
GAME = "game"
MENU = "menu"
SELFTEST = "selftest"
FAULT = "fault"

_LONGEST_GLIMPSE_STEP_MS = const(100)
_CLASSIC = FULL ^ bit_named("d4")


class Table:
    """`load` brings a part of the code into the heap, as `app.loading.load` does."""

    def __init__(self, storage: Storage, load: "Callable[[str], Any]") -> None:
        self.events: list[str] = []
        self.storage = storage
        self.settings = Settings()
        self.records = Records(0)  # the current player's, once the saves are loaded
        self.dice = Dice()
        self.sensors = Sensors()
        self.referee = Referee(History(new_game(FIRST_GAME, {})), self.events)
        self.adviser = Adviser(self.referee, self.dice, load)
        self.keeper = Keeper(self.referee, storage)
        self.idleness = idleness.Idleness()

        self.mode = STARTING
        self.menu: Menu | None = None
        self.selftest: SelfTest | None = None
        self.fault: Fault | None = None
        self.pegs = 0  # as the switches have them, suspect holes too
        self.just_picked = False  # no peg has moved since a game was picked with the buttons
        self.closed_by_itself = False  # the menu has closed, and nothing has been touched since
        self.new_best = False
        self.is_shared = False  # someone has changed player, at some time
        self.figure = ("option", 0)  # the player's number, as a cue and its holes
        self.glimpse_ms = 0  # for so much longer the lights show that
        self.repaint = True  # the lights may be out of date
        self.tune: str | None = None  # the last that was played

        self.part = ""  # the last that `load` was asked for
        self._load = load
        self._stood_by_hand = False  # since this game was picked, or while the power was off
        self._broken: Fault | None = None  # what is wrong with the switches or the wiring
        self._stopped: Fault | None = None  # why the supervisor has stopped play
        self._stopped_ms = 0

    @property
    def player(self) -> int:
        return int(self.settings["player"])

    def phase(self) -> str:
        return self.referee.phase() if self.mode in (STARTING, GAME) else self.mode

    def is_asleep(self) -> bool:
        return self.idleness.has_lasted(idleness.SLEEP)

    def is_hushed(self) -> bool:
        """Whether a hole is flickering, so that the game's saves wait and its tunes are dropped."""
        return self.sensors.restless and self.mode == GAME

    def is_audible(self) -> bool:
        return self.mode == SELFTEST or (self.settings["sound"] == "on" and not self.is_hushed())

    def is_thinking(self) -> bool:
        return self.mode == GAME and self.adviser.busy

    def load(self, part: str) -> "Any":
        """A part of the code, in the place of the coach."""
        self.adviser.put_coach_away()
        self.part = part
        return self._load(part)

    def announce(self, event: str) -> None:
        self.events.append(event)

    def enter(
        self, mode: str, menu: "Menu | None" = None, selftest: "SelfTest | None" = None
    ) -> None:
        """The one place where the mode changes. While there is a fault, GAME means FAULT."""
        mode = FAULT if mode == GAME and self.fault else mode
        resuming = mode == GAME and self.mode != GAME
        self.mode, self.menu, self.selftest = mode, menu, selftest
        self.repaint = True
        if resuming:
            self.referee.resume(self.sensors.pegs)

    def wake(self) -> None:
        """Call when anyone has done anything."""
        self.idleness.restart()
        self.adviser.follow()
        self.repaint = True

    def start(self, game: Game, picked: bool = False) -> None:
        self.referee.set_up(game)
        self.keeper.set_up_left = None
        self.watch_again()
        self.just_picked = picked

    def watch_again(self) -> None:
        """Leave the menu, and have the lights lead to the game that has just come to the table."""
        self.just_picked = self.closed_by_itself = self._stood_by_hand = self.new_best = False
        self.enter(STARTING)
        self.enter(GAME)
        self.wake()

    def stop_play(self, cause: str, duration_ms: int = 0) -> None:
        """Show a fault for a time, or for good."""
        self._stopped, self._stopped_ms = Fault(cause, FULL), duration_ms

    def see(self, pegs: int, broken: Fault | None) -> None:
        """What the switches show, and what is wrong with them."""
        self._broken, fault = broken, self._stopped or broken
        if fault:
            self._report(fault)  # first, so that the game is not touched by what is read now
        if self.menu and self.menu.was_only_brushed(self.referee, pegs):
            self.enter(GAME)
            self.referee.judge()  # so that it is watching again when it sees the move's end
        self.pegs, before = pegs, self.sensors.pegs
        if self.sensors.see(pegs):
            self._note_hands(before ^ self.sensors.pegs)
            self._pass_on_pegs()
        elif self.mode != GAME:
            self._pass_on_pegs()
        if not fault:
            self._report(None)

    def look_again(self, pegs: int) -> None:
        """Changes have been missed, so read the pegs as they stand, as after a power cut."""
        if self.mode == GAME:
            self.enter(STARTING)
        self.see(pegs, self._broken)

    def wait(self, elapsed_ms: int) -> None:
        """Let time pass. `judge` acts on it."""
        self.referee.wait(elapsed_ms)
        if self.sensors.tick(elapsed_ms):
            self._pass_on_pegs()
        if self.selftest and self.selftest.tick(elapsed_ms):
            self.repaint = True
        if self._stopped_ms:
            self._count_down_stop(elapsed_ms)
        if self.glimpse_ms:
            self._count_down_glimpse(elapsed_ms)
        self._stay_idle(elapsed_ms)

    def judge(self) -> None:
        """Have the referee act on the holes that have settled. Call when no switch is changing."""
        referee, sensors = self.referee, self.sensors
        if not (referee.unjudged and self.mode == GAME):
            return
        before = referee.state, referee.reading
        referee.judge()
        if before != (referee.state, referee.reading):
            self.repaint = True
        self.adviser.follow()
        if self.adviser.is_helping():
            self.note_help()
        if sensors.suspect and not referee.hands.unsettled:
            sensors.assume(referee.wanted_pegs())  # so that play goes on around a bad sensor
            self._pass_on_pegs()

    def think(self) -> None:
        """Give the coach one slice of time, if it has anything to think about."""
        adviser, hint = self.adviser, self.adviser.hint
        if not (self.is_thinking() and adviser.think()):
            return
        self.repaint = True
        if adviser.is_helping():
            self.note_help()
        if adviser.hint and not hint:
            if adviser.hint.verdict == LOST:
                self.announce(events.LOST)
            elif not adviser.showing:
                self.announce(events.HINT)

    def react_to(self, event: str) -> None:
        history = self.referee.history
        self.repaint = True
        self.adviser.follow()
        self.keeper.follow()
        if history.result and event in (events.BEGIN, events.MOVE):
            self._note_ending(history, history.result)

    def note_help(self) -> None:
        if not self.referee.history.helped:
            self.referee.history.helped = True
            self.announce(events.HELPED)

    def _note_hands(self, changed: int) -> None:
        """Someone has moved a peg, or these are the pegs that stood at power-on."""
        self.just_picked = self.closed_by_itself = False
        self._stood_by_hand = True
        self.idleness.restart()
        if self.mode != STARTING:
            self.glimpse_ms = 0
        if self.menu:
            self.menu.point(changed, placed=bool(changed & self.sensors.pegs))

    def _note_ending(self, history: History, result: str) -> None:
        if result == "solved" and history.rank() != ALONE:
            result += "-" + history.rank()
        self.announce(events.BEATEN if history.board_has_won() else result)
        if history.game.pegs_travel:
            self.sensors.forget()  # a small puzzle, played again and again, uses the same few holes
        records, challenge = self.records, history.game.challenge
        tried = challenge and records.pegs_left(challenge) < HOLE_COUNT
        improved = records.note(history)
        self.new_best = improved and bool(tried or history.result == "solved")
        if improved:
            self.announce(events.NEW_BEST)

    def _pass_on_pegs(self) -> None:
        if self.mode == STARTING:
            self.enter(GAME)
        elif self.mode == GAME:
            self.referee.see(self.sensors.pegs)
        self.repaint = True

    def _report(self, fault: Fault | None) -> None:
        """Stop play for a fault, or go on without one."""
        if fault is not self.fault:
            self.fault = fault
            if self.mode in (GAME, FAULT):
                self.enter(GAME)
            self.wake()

    def _count_down_stop(self, elapsed_ms: int) -> None:
        self._stopped_ms = max(self._stopped_ms - elapsed_ms, 0)
        if not self._stopped_ms:
            self._stopped = None
            self._report(self._broken)

    def _count_down_glimpse(self, elapsed_ms: int) -> None:
        """A change of player takes a Pico a second, which must not use up the glimpse after it."""
        self.glimpse_ms = max(self.glimpse_ms - min(elapsed_ms, _LONGEST_GLIMPSE_STEP_MS), 0)
        if not self.glimpse_ms:
            self.repaint = True

    def _stay_idle(self, elapsed_ms: int) -> None:
        was_second_show = self.idleness.is_second_show()
        self.idleness.wait(elapsed_ms)
        if self.idleness.is_second_show() != was_second_show and self.referee.shows_ending():
            self.repaint = True
        while timeout := self.idleness.next_timeout():
            self._time_out(timeout)

    def _time_out(self, timeout: int) -> None:
        referee, playing = self.referee, self.mode == GAME
        in_the_menu = self.menu or (self.selftest and self.selftest.from_menu)
        if timeout == idleness.PRAISE and playing and self.new_best and referee.shows_ending():
            self.announce(events.PRAISE)
        elif timeout == idleness.CLASSIC and playing and self._asks_for_solitaire():
            self.start(new_game(FIRST_GAME, {}))
        elif timeout == idleness.REMIND and playing and referee.awaits_ok():
            self.announce(events.REMIND)
        elif timeout == idleness.CLOSE and in_the_menu:
            self.enter(GAME)
            self.closed_by_itself, self.just_picked = True, not referee.begun
            self._time_out(idleness.CLASSIC)  # the pegs may have been stood behind the menu
        elif timeout == idleness.SLEEP:
            self.repaint = True

    def _asks_for_solitaire(self) -> bool:
        """Whether someone has stood the classic layout, in a game that has no use for it."""
        history = self.referee.history
        if self.sensors.pegs != _CLASSIC or history.game.any_start or not self._stood_by_hand:
            return False
        in_play = history.position.pegs == _CLASSIC and not history.result
        return not (in_play or self.referee.shows_ending())
