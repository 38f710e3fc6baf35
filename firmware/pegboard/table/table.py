"""Everything that the players deal with: the game, the menu or the self-test, and the settings.

The table passes pegs and time to its parts, and passes on what they announce. `controls` works it,
and `display` and `status` read it.
"""

from micropython import const

from pegboard import events
from pegboard.app.loading import Loader
from pegboard.coach import LOST
from pegboard.device import port
from pegboard.play.adviser import Adviser
from pegboard.play.history import History
from pegboard.play.referee import Referee
from pegboard.play.sensors import Sensors
from pegboard.rules.board import HOLE_COUNT
from pegboard.rules.dice import Dice
from pegboard.rules.game import Game, choose
from pegboard.store.records import ALONE, Records
from pegboard.table.replaced import ReplacedGames

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from pegboard.fault import Fault
    from pegboard.menu.menu import Menu
    from pegboard.table.saves import Saves
    from pegboard.table.selftest import SelfTest

# What happens when nobody has touched anything for so long.
PRAISE_MS = 2000
_REMIND_MS = const(6000)
_CLOSE_MS = const(60_000)
_SLEEP_MS = const(600_000)
SETTINGS = {
    "coach": ("off", "on"),
    "sound": ("on", "off"),
    "brightness": ("3", "1", "2", "4", "5"),
    "player": ("1", "2", "3", "4"),
}

# The modes. The referee watches the pegs in GAME alone.
STARTING = "starting"
GAME = "game"
MENU = "menu"
SELFTEST = "selftest"
FAULT = "fault"


class Table:
    def __init__(self, game: Game, saves: "Saves") -> None:
        self.saves = saves
        self.dice = Dice()
        self.referee = Referee(History(game), self.announce)
        self.loader = Loader(lambda: self.adviser.put_coach_away())
        self.adviser: Adviser = Adviser(self.referee, self.dice, self.loader.load_coach)
        self.records = Records(0)  # nobody's, until `load_records`
        self.replaced = ReplacedGames(self.referee.history)
        self.settings = choose({}, SETTINGS)
        self.coached: list[str] = []  # the other players who have the coach setting on
        self.sensors = Sensors()
        self.pegs = 0  # as the switches have them
        self.fault: Fault | None = None

        self.mode = STARTING
        self.menu: Menu | None = None
        self.selftest: SelfTest | None = None
        self.idle_ms = 0
        self.just_picked = False  # no peg has moved since a game was picked with the buttons
        self.new_best = False

        # For the main loop to act on.
        self.repaint = True
        self.events: list[str] = []
        self.tune: str | None = None  # the last that was played

        self._task: Generator[None, None, None] | None = None
        self._closed_by_itself = False  # the menu has, and nothing has been touched since

    @property
    def player(self) -> int:
        return int(self.settings["player"])

    def phase(self) -> str:
        return self.referee.phase() if self.mode in (STARTING, GAME) else self.mode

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

    def start(self, game: Game, picked: bool) -> None:
        self.just_picked, self._closed_by_itself = picked, False
        self.replaced.forget_set_up()
        self.referee.set_up(game)
        self.enter(GAME)
        self.wake()

    def change_settings(self, changes: dict[str, str]) -> None:
        """Raises ValueError, having changed nothing, for an unknown key or value."""
        wanted = choose(dict(self.settings, **changes), SETTINGS)
        leaving, player = self.settings["player"], wanted["player"]
        if player != leaving:
            wanted["coach"] = changes.get("coach", "on" if player in self.coached else "off")
            self.coached = [other for other in self.coached if other != player]
            self.coached += [leaving] if self.settings["coach"] == "on" else []
            self._swap_records(int(player))
        self.adviser.judge_every_jump(wanted["coach"] == "on")
        if wanted != self.settings:
            self.settings.update(wanted)
            self.announce(events.NEW_SETTINGS)

    def restore_settings(self, settings: dict[str, str], coached: list[str]) -> None:
        self.settings, self.coached = settings, coached
        self.adviser.judge_every_jump(settings["coach"] == "on")

    def take_records(self, records: Records) -> None:
        """Those of the current player."""
        self.records = records

    def load_records(self) -> "Generator[None, None, None]":
        """The first task, so that the lights need not wait for them."""
        self.referee.history.offer_to(self.player)
        yield
        port.collect()  # or reading them would set off two collections
        yield
        self._swap_records(self.player)

    def see(self, pegs: int) -> None:
        self.pegs, before = pegs, self.sensors.pegs
        if self.sensors.see(pegs):
            self.just_picked = self._closed_by_itself = False
            self.idle_ms = 0
            if self.menu:
                self.menu.point(before ^ self.sensors.pegs)
            self._pass_on_pegs()
        elif self.mode != GAME:
            self._pass_on_pegs()

    def report(self, fault: "Fault | None") -> None:
        """Stop play for a fault, or go on without one."""
        self.fault = fault
        if self.mode in (GAME, FAULT):
            self.enter(GAME)
        self.wake()

    def wake(self) -> None:
        """Call when anyone has done anything."""
        self.idle_ms = 0
        self.adviser.follow()
        self.repaint = True

    def take_press(self, button: str) -> bool:
        """Returns whether the press is to act. One in the dark only brings the lights back."""
        slept, missed = self.is_asleep(), self._closed_by_itself and button != "menu"
        self._closed_by_itself = False
        self.wake()
        self.sensors.note_players()
        if missed and not slept:
            self.announce(events.REFUSE)
        return not (slept or missed)

    def tick(self, elapsed_ms: int, steady: bool) -> bool:
        """Let time pass. Returns whether the referee worked, as it does on `steady` switches."""
        referee = self.referee
        referee.wait(elapsed_ms)
        if self.sensors.tick(elapsed_ms):
            self._pass_on_pegs()
        if self.saves.put_off and not self.sensors.restless:
            self.saves.catch_up()
        refereed = referee.unjudged and steady and self.mode == GAME
        if refereed:
            self._let_referee_work()
        if self.idle_ms < _SLEEP_MS:
            self.idle_ms += elapsed_ms
            if self.selftest or self.idle_ms % PRAISE_MS < elapsed_ms:
                self._mind_idle_time(elapsed_ms)
        return refereed

    def is_asleep(self) -> bool:
        return self.idle_ms >= _SLEEP_MS

    def is_ready(self) -> bool:
        """Whether a button or a command can be acted on without stalling the scanner."""
        return not (self._task or (self.mode == GAME and self.referee.search))

    def is_thinking(self) -> bool:
        return self._task is not None or (self.mode == GAME and self.adviser.busy)

    def run_task(self, task: "Generator[None, None, None]") -> None:
        """Do the first slice of what a button or a command has asked for. `think` does the rest."""
        self._task = None
        for _ in task:
            self._task = task
            return

    def think(self) -> None:
        """Do one slice of a task, or else of coaching."""
        hint = self.adviser.hint
        if self._task:
            self.run_task(self._task)
        elif self.adviser.think():
            self.repaint = True
            if self.adviser.hint and not hint:
                self.note_help()
                if self.adviser.hint.verdict == LOST:
                    self.announce(events.LOST)
                elif not self.adviser.showing:
                    self.announce(events.HINT)

    def announce(self, event: str) -> None:
        """Have the event sounded and saved, as far as TUNES and SAVED_AFTER say."""
        history = self.referee.history
        hushed = self.sensors.restless and self.mode == GAME
        if event in self.events:
            self.events.remove(event)
        if not hushed:
            self.events.append(event)
        self.repaint = True
        self.adviser.follow()
        history.offer_to(self.player)
        if self.replaced.follow(history):
            self.saves.hurry("games")  # before the next game's save takes its place
        self.saves.note(event, hushed)
        if event == events.MOVE and (self.adviser.coaching or self.adviser.showing):
            self.note_help()
        if history.result and event in (events.BEGIN, events.MOVE):
            self._note_ending(history, history.result)

    def note_help(self) -> None:
        if not self.referee.history.helped:
            self.referee.history.note_help()
            self.announce(events.HELPED)

    def note_heard(self, tune: str | None = None) -> None:
        self.events.clear()
        self.tune = tune or self.tune

    def note_painted(self) -> None:
        self.repaint = False

    def _note_ending(self, history: History, result: str) -> None:
        if result == "solved" and history.rank() != ALONE:
            result += "-" + history.rank()
        self.announce(events.BEATEN if history.board_has_won() else result)
        if history.game.pegs_travel:
            self.sensors.forget()  # a small puzzle, played again and again, uses the same few holes
        challenge = history.game.challenge
        if history.game.shared:
            self._swap_records(history.player)
        tried = challenge and self.records.pegs_left(challenge) < HOLE_COUNT
        improved = self.records.note(history)
        self.new_best = improved and bool(tried or history.result == "solved")
        if improved:
            self.saves.hurry("records")  # a game that is saved as finished is never counted again
            self.announce(events.NEW_BEST)
        self._swap_records(self.player)

    def _swap_records(self, player: int) -> None:
        if player != self.records.player:
            from pegboard.store import record_files

            if "recordscopy" in self.saves.due:
                record_files.save(self.saves.storage, self.records)
            self.saves.due = [name for name in self.saves.due if not name.startswith("records")]
            self.records = record_files.load(self.saves.storage, player)

    def _pass_on_pegs(self) -> None:
        if self.mode == STARTING:
            self.enter(GAME)
        elif self.mode == GAME:
            self.referee.see(self.sensors.pegs)
        self.repaint = True

    def _let_referee_work(self) -> None:
        referee, sensors = self.referee, self.sensors
        before = referee.state, referee.reading, referee.is_reading()
        referee.tick(False)
        if before != (referee.state, referee.reading, referee.is_reading()):
            self.adviser.follow()
            self.repaint = True
        if sensors.suspect and not (referee.unjudged or referee.hands.unsettled):
            sensors.assume(referee.wanted_pegs())  # so that play goes on around a bad sensor
            self._pass_on_pegs()

    def _mind_idle_time(self, elapsed_ms: int) -> None:
        selftest = self.selftest
        showing = self.referee.shows_ending()  # an ending takes turns with its second show
        if self.is_asleep() or (selftest and selftest.tick(elapsed_ms)) or showing:
            self.repaint = True
        idle_ms, playing = self.idle_ms, self.mode == GAME
        if playing and 0 <= idle_ms - PRAISE_MS < elapsed_ms and self.new_best and showing:
            self.announce(events.PRAISE)
        elif playing and 0 <= idle_ms - _REMIND_MS < elapsed_ms and self.referee.awaits_ok():
            self.announce(events.REMIND)
        if idle_ms >= _CLOSE_MS and (self.menu or (selftest and selftest.from_menu)):
            self.enter(GAME)
            self._closed_by_itself, self.just_picked = True, not self.referee.begun
