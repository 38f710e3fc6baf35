"""One tick of the firmware. Nothing in it waits.

switches, buttons -> table -> cues -> lights
                       \\-> when the lights have answered: save, think, or collect garbage
"""

from micropython import const

from pegboard.console import commands
from pegboard.device import port
from pegboard.device.buttons import HELD
from pegboard.device.palette import PEAKS
from pegboard.device.panel import Panel
from pegboard.device.piezo import TUNES
from pegboard.fault import Fault
from pegboard.rules.board import FULL
from pegboard.rules.games import FIRST_GAME, new_game
from pegboard.table.controls import Controls
from pegboard.table.display import cues_of
from pegboard.table.saves import Saves
from pegboard.table.table import GAME, Table

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from pegboard.device.console import Console
    from pegboard.store.storage import Storage

# A collection takes some 30 ms, and is best done just after the lights have answered a peg, when
# the next is furthest off. Litter counts the repaints, answers and slices of thought since then.
_LITTER_AFTER_A_PEG = const(2)
_MOST_LITTER = const(5)
_MOST_HURRIED_SCANS = const(12)  # enough to debounce a switch; one that chatters stops nothing
_REMEMBERED_PRESSES = const(16)
_PUT_OFF_MS = const(50)
_REPLY_FIRST_MS = const(100)  # a save can stall us, so it waits this long for the board's own move

# Work waits for the next tick if it might hold up a scan. These are about the most that it takes.
_LONGEST_GAP_MS = const(25)
_PAINT_MS = const(15)
_SEND_MS = const(5)
_CHORE_MS = const(21)  # 20, and one that the clock may have rounded away


class Loop:
    def __init__(self, console: "Console", storage: "Storage") -> None:
        from pegboard.table.restore import restore

        self.console = console
        self.table = table = Table(new_game(FIRST_GAME, {}), Saves(storage))
        restore(table, storage)
        # The diagnostics keep these here, since their own code comes and goes.
        self.pressed: list[str] = []
        self.staged_wiring: dict[str, object] = {}
        self.book_fault: str | None = "checking"

        self.panel: Panel | None = None
        self._miswired: Fault | None = None
        self._stopped: Fault | None = None
        self._stopped_ms = 0
        self._presses: list[str] = []  # waiting for the table to be ready
        self._controls = Controls(self)
        self._console_steps = commands.serve(self)
        self._book_check: Generator[None, None, str | None] | None = None
        self._hurried_scans = 0
        self._unserved_ms = 0
        self._litter = 0
        self._put_off_ms = 0
        self._unsaved_ms = 0
        self._paint_first = False  # the last tick had no time left for it
        table.note_heard()  # restoring is not news
        self.rewire()
        self._then = self._scanned_at = port.ticks_ms()

    def rewire(self) -> None:
        """Open the stored wiring. If it is impossible, drive no pin and let the console say why."""
        from pegboard.device.wiring import WIRING_FILE, Wiring, stored_overrides

        try:
            self.panel, self._miswired = Panel(Wiring(stored_overrides())), None
        except ValueError as error:
            self.panel = None
            self._miswired = Fault(f"{WIRING_FILE} cannot be used: {error}", FULL)
        self._pass_on_switches()

    def stop_play(self, cause: str, duration_ms: int = 0) -> None:
        """Show a fault for a time, or for good."""
        self._stopped, self._stopped_ms = Fault(cause, FULL), duration_ms
        self._pass_on_switches()

    def is_busy(self) -> bool:
        """Whether the next tick has work to do, even if no input changes."""
        table, panel = self.table, self.panel
        if panel and (self._hurried_scans or table.repaint or table.events or self._presses):
            return True
        if (panel and panel.is_busy()) or self._book_check or self.console.busy:
            return True
        return table.is_thinking() or (table.mode == GAME and table.referee.unjudged)

    def check_book(self, check: "Generator[None, None, str | None]") -> None:
        """Work on it when there is nothing else to do."""
        self._book_check = self._book_check or check

    def tick(self) -> None:
        """The functions that a still board calls keep few locals: see docs/architecture.md."""
        elapsed_ms = self._read_clock()
        if self._stopped_ms > 0:
            self._count_down_stop(elapsed_ms)
        if self.panel and self._serve_players(self.panel, elapsed_ms):
            return
        if not self._has_time_for(_CHORE_MS):
            return
        # Chores make way for the console and for a changing switch, but not for ever.
        self._put_off_ms += elapsed_ms
        if self._put_off_ms > _PUT_OFF_MS:
            self._do_a_chore()
        elif next(self._console_steps):
            self._litter += 1
        elif (not self.panel or self.panel.switches.steady) and self._has_time_for(_CHORE_MS):
            self._do_a_chore()

    def shut_down(self) -> None:
        """Leave nothing unsaved and nothing sounding."""
        if self.panel:
            self.panel.piezo.play(())
        self.table.saves.catch_up()
        while self.table.saves.due:
            self.table.saves.write_one(self.table)

    def _read_clock(self) -> int:
        """The milliseconds since the last call."""
        then, self._then = self._then, port.ticks_ms()
        return port.ticks_diff(self._then, then)

    def _has_time_for(self, work_ms: int) -> bool:
        spent_ms = port.ticks_diff(port.ticks_ms(), self._scanned_at)
        return spent_ms + work_ms < _LONGEST_GAP_MS or not self.panel

    def _count_down_stop(self, elapsed_ms: int) -> None:
        self._stopped_ms -= elapsed_ms
        if self._stopped_ms <= 0:
            self._stopped = None
            self._pass_on_switches()

    def _serve_players(self, panel: Panel, elapsed_ms: int) -> bool:
        """Returns whether the switches, a button or the lights have had this tick's time."""
        changed = panel.switches.poll(elapsed_ms)
        self._unserved_ms += elapsed_ms
        if not (changed or panel.switches.steady) and self._hurried_scans < _MOST_HURRIED_SCANS:
            self._hurried_scans += 1  # a switch is changing: scan again at once
            return True
        self._scanned_at = port.ticks_ms()
        elapsed_ms, self._unserved_ms, self._hurried_scans = self._unserved_ms, 0, 0
        button = panel.buttons.poll(elapsed_ms)  # before the work, which `elapsed_ms` leaves out
        if button:
            self._presses.append(button)
        if button or changed:
            self.table.dice.stir(self._then)
        refereed = self.table.tick(elapsed_ms, not (changed or self._paint_first))
        if changed:
            self._pass_on_switches()
            self._drive_outputs(panel, elapsed_ms)
            return True
        if refereed or not (self._presses and self.table.is_ready()):
            return self._drive_outputs(panel, elapsed_ms) or refereed
        self._obey_a_button()
        return True

    def _obey_a_button(self) -> None:
        button = self._presses.pop(0)
        if not self.table.selftest:
            self._book_check = None  # play needs its room in the heap, and `info` starts it again
        if button.endswith(HELD):
            self._controls.hold(button[: -len(HELD)])
        else:
            self._controls.press(button)
            self.pressed = self.pressed[1 - _REMEMBERED_PRESSES :] + [button]

    def _drive_outputs(self, panel: Panel, elapsed_ms: int) -> bool:
        table = self.table
        panel.piezo.tick(elapsed_ms)
        if table.events and not table.saves.due:  # a save would stretch a note, so it goes first
            self._sound(panel)
        due = table.repaint and not (table.mode == GAME and table.referee.is_reading())
        self._paint_first = due and not self._has_time_for(_PAINT_MS)
        if due and not self._paint_first:
            self._paint(panel)
            if not self._has_time_for(_SEND_MS):
                return True
        return not table.repaint and panel.lights.tick(elapsed_ms)  # no blink delays an answer

    def _paint(self, panel: Panel) -> None:
        table = self.table
        table.note_painted()
        self._litter += 1
        peak = PEAKS[int(table.settings["brightness"])]
        pixels = table.selftest.pixels if table.selftest else None
        if pixels is None:
            panel.lights.show(cues_of(table).layers, peak)
        else:
            panel.lights.show_pixels(pixels, peak)

    def _sound(self, panel: Panel) -> None:
        """Play the tune of the latest event that has one."""
        table = self.table
        audible = table.settings["sound"] == "on" or table.selftest
        tunes = [event for event in table.events if event in TUNES and audible]
        if tunes:
            panel.piezo.play(TUNES[tunes[-1]])
        table.note_heard(tunes[-1] if tunes else None)

    def _pass_on_switches(self) -> None:
        panel, table = self.panel, self.table
        fault = self._miswired or self._stopped or (panel.switches.fault if panel else None)
        if fault and fault is not table.fault:
            table.report(fault)  # first, so that the game is not touched by what is read now
        table.see(panel.switches.pegs if panel else 0)
        if table.fault and not fault:
            table.report(None)

    def _do_a_chore(self) -> None:
        table = self.table
        self._unsaved_ms = self._unsaved_ms + self._put_off_ms if table.saves.due else 0
        self._put_off_ms = 0
        enough = _LITTER_AFTER_A_PEG if table.referee.hands.unsettled else _MOST_LITTER
        if table.saves.due and not self._must_save_wait():
            self._save_one()
        elif self.console.is_sending_much() and table.is_ready():  # it may be waiting for a task
            pass  # a long answer needs the heap that a coach would take
        elif self._book_check and table.is_ready():  # so does this, for two seconds
            self._check_on(self._book_check)
        elif table.is_thinking():
            table.think()
            self._litter += 1
        elif self._litter >= enough and not (self.panel and self.panel.piezo.is_playing()):
            self._litter = 0
            port.collect()

    def _must_save_wait(self) -> bool:
        table = self.table
        if table.saves.due[0] == "games" and not table.is_ready():
            return True  # the logbook would unload the code that a task is using
        owed = table.is_thinking() and table.referee.history.board_to_move()
        return owed and self._unsaved_ms <= _REPLY_FIRST_MS

    def _check_on(self, check: "Generator[None, None, str | None]") -> None:
        try:
            next(check)
        except StopIteration as stop:
            self.book_fault, self._book_check = stop.value, None

    def _save_one(self) -> None:
        if self.panel:
            self.panel.piezo.play(())  # an earlier tune is cut short, rather than left to drone
        self.table.saves.write_one(self.table)
