"""The main loop. The panel's timer does the scanning, so a step may take as long as it needs."""

from pegboard import events
from pegboard.app import loading
from pegboard.console import commands
from pegboard.console.reach import Reach
from pegboard.device import port
from pegboard.device.console import Console
from pegboard.device.palette import PEAKS
from pegboard.device.panel import Panel
from pegboard.device.piezo import TUNES
from pegboard.fault import Fault
from pegboard.rules.board import FULL
from pegboard.store.storage import Storage
from pegboard.table.controls import Controls
from pegboard.table.display import cues_of
from pegboard.table.saves import Saves
from pegboard.table.status import status_of
from pegboard.table.table import GAME, Table


class Loop:
    def __init__(self) -> None:
        self.table = Table(Storage(), loading.load)
        self.saves = Saves(self.table)
        self.console = Console()
        self.panel: Panel | None = None  # until `start`, or while the wiring is impossible
        self._controls = Controls(self.table)
        self._reach = Reach(self.table)
        self._miswired: Fault | None = None
        self._picked = ""  # the command that the menu has ended in
        self._tune: str | None = None  # the next to play
        self._table_time = self._lights_time = port.ticks_ms()

    def tick(self) -> None:
        if self.panel:
            self._take_input(self.panel)
            self._handle_events()
            self._paint(self.panel)
            if not self.saves.due:  # a flash erase would stretch a note, so the save goes first
                self._sound(self.panel)
        if self._picked:
            commands.run_for_the_menu(self._reach, self._take_picked())
        elif self.saves.is_due():
            self.saves.write_one()
        elif not (self.panel and self.panel.queue):
            self._answer_console()
            self.table.think()
        self._handle_events()

    def is_busy(self) -> bool:
        """Whether the next tick has work to do, even if no input changes."""
        if self.panel and (self.panel.is_busy() or self.table.repaint or self._tune):
            return True
        return bool(self.saves.due) or self.console.busy or self.table.is_thinking()

    def start(self, without_the_game: bool) -> None:
        """Begin scanning, and take up the saves."""
        table = self.table
        pegs = self._wire()
        players = table.load("players")
        players.load_settings(table)
        if table.glimpse_ms and self.panel:
            self._paint(self.panel)  # it is on show while the rest is read
        players.load_game_and_records(table, without_the_game)
        self._pass_on_pegs(pegs)
        self._paint_while_starting()
        players.check_own_puzzles(table)  # last, so that the lights need not wait for it
        self._paint_while_starting()

    def _paint_while_starting(self) -> None:
        """The game's cues follow the glimpse of who is playing as soon as that has had its time."""
        if self.panel:
            table = self.table
            shown_ms = port.ticks_diff(port.ticks_ms(), self._lights_time)
            table.glimpse_ms, table.repaint = max(table.glimpse_ms - shown_ms, 0), True
            self._paint(self.panel)

    def _take_input(self, panel: Panel) -> None:
        """Give the table the next change or press at its own time, however long it has waited."""
        panel.check()
        now = panel.steady_at  # read first: whatever is queued from here on is later
        if panel.queue:
            steady_at, found_at, found = panel.queue.pop(0)
            self._judge_at(steady_at)
            self._pass_time(found_at)
            self.table.dice.stir(found_at)
            if isinstance(found, str):
                self._obey(panel, found)
            else:
                self._pass_on_pegs(found)
        elif panel.overflowed:
            panel.overflowed = False
            self.table.look_again(panel.switches.pegs)
        else:
            self._judge_at(now)

    def _judge_at(self, ticks: int) -> None:
        self._pass_time(ticks)
        self.table.judge()
        self._handle_events()

    def _pass_time(self, until: int) -> None:
        elapsed_ms = port.ticks_diff(until, self._table_time)
        if elapsed_ms > 0:
            self._table_time = until
            self.table.wait(elapsed_ms)

    def _pass_on_pegs(self, pegs: int) -> None:
        self.table.see(pegs, self.panel.switches.fault() if self.panel else self._miswired)

    def _obey(self, panel: Panel, press: str) -> None:
        self._reach.note_press(press)
        if self._controls.acknowledge(press):
            self._handle_events()
            self._sound(panel)  # at once, since what the press asks for may take a second
            self.saves.write_all()  # a button, like a command, finds the flash up to date
            self._picked = self._controls.act(press) or ""

    def _handle_events(self) -> None:
        """The one place where events are taken. The table may answer one with others."""
        table = self.table
        while table.events:
            event = table.events.pop(0)
            table.react_to(event)
            self.saves.note(event)
            if event in TUNES and table.is_audible():
                self._tune = event
            elif event == events.NEW_WIRING:
                self._pass_on_pegs(self._wire())

    def _paint(self, panel: Panel) -> None:
        table = self.table
        if table.repaint:
            table.repaint = False
            peak = PEAKS[int(table.settings["brightness"])]
            if table.selftest and table.selftest.pixels is not None:
                panel.lights.show_pixels(table.selftest.pixels, peak)
            else:
                panel.lights.show(cues_of(table).layers, peak)
        then, self._lights_time = self._lights_time, port.ticks_ms()
        panel.lights.tick(port.ticks_diff(self._lights_time, then))

    def _sound(self, panel: Panel) -> None:
        if self._tune:
            panel.piezo.play(TUNES[self._tune])
            self.table.tune, self._tune = self._tune, None

    def _take_picked(self) -> str:
        line, self._picked = self._picked, ""
        if line.split()[0] in ("set", "resume"):  # a Pico has no room for these beside the menu
            self.table.enter(GAME)
            self._clear_the_heap()
        return line

    def _answer_console(self) -> None:
        if line := self.console.poll():
            self.table.dice.stir(port.ticks_ms())
            if self.table.adviser.has_a_coach() and commands.loads_code(line):
                self._clear_the_heap()
            answer = commands.answer(self._reach, line)
            self._handle_events()
            self.console.reply(answer or status_of(self.table))

    def _clear_the_heap(self) -> None:
        """Free the loaded part now. Deeper in the stack, a stale pointer might keep it alive."""
        self.table.load("")
        port.collect()

    def _wire(self) -> int:
        """Open the stored wiring, and return the pegs. If it is impossible, drive no pin."""
        from pegboard.device.wiring import WIRING_FILE, Wiring, stored_overrides

        if self.panel:
            self.panel.stop()
        try:
            self.panel = Panel(Wiring(stored_overrides()))
        except ValueError as error:
            self.panel = None
            self._miswired = Fault(f"{WIRING_FILE} cannot be used: {error}", FULL)
        self._reach.panel = self.panel
        self._table_time = port.ticks_ms()
        self.table.repaint = True
        return self.panel.switches.pegs if self.panel else 0
