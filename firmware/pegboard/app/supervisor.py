"""Keeps the board alive: a watchdog for hangs, and after a crash a restart of the chip.

A restart needs no memory, and leaves nothing of the trouble behind. The chip counts the restarts,
so that a crash which keeps coming back meets something else each time.
"""

from micropython import const

from pegboard.app import loading
from pegboard.app.loop import Loop
from pegboard.device import port
from pegboard.store.storage import CRASH_LOG

WATCHDOG_MS = 8000  # nearly the longest that the chip allows
_SHOW_CRASH_MS = const(1500)
_RECOVERED_MS = const(10000)  # a crash later than this is a new one, not the last one again

# What to try as the same crash keeps coming back.
_WITHOUT_THE_GAME = const(3)
_WITHOUT_PLAY = const(4)
_GIVE_UP = const(5)


class Supervisor:
    def __init__(self) -> None:
        self.loop = Loop()
        self._started_at: int | None = None
        self._has_crashed = False

    def run(self) -> None:
        """Tick until Ctrl-C, which leaves the Pico dark at its prompt, with the watchdog off."""
        watchdog = port.Watchdog(WATCHDOG_MS)
        try:
            while True:
                watchdog.feed()
                self.tick()
                if not self.loop.is_busy():
                    port.sleep_ms(1)
        except Exception as error:
            self.restart_after(error)
            raise
        finally:
            watchdog.stop()
            port.count_crashes(0)
            if self.loop.panel:
                self.loop.panel.stop()
            if not self._has_crashed:  # what a crash has left is not to be trusted
                self.loop.saves.write_all()

    def tick(self) -> None:
        if self._started_at is None:
            self._start()
        self.loop.tick()
        if port.crashes():
            self._note_recovery()

    def restart_after(self, error: Exception) -> None:
        """On a Pico this returns only if the crash has come back too often."""
        self._has_crashed = True
        loading.make_room()
        port.count_crashes(port.crashes() + 1)
        try:
            with port.open_file(CRASH_LOG, "ab") as stream:
                port.print_exception(error, stream)
        except OSError:
            pass  # recovering matters more than the record
        finally:
            if port.crashes() < _GIVE_UP:
                port.restart()

    def _start(self) -> None:
        self._started_at = port.ticks_ms()
        table, crashes = self.loop.table, port.crashes()
        if crashes:
            from pegboard.store import crashlog

            crashlog.trim()
        if crashes >= _WITHOUT_PLAY:
            table.stop_play("the firmware keeps crashing: run `pegboard doctor`")
        elif crashes:
            table.stop_play("the firmware crashed, and is starting again", _SHOW_CRASH_MS)
        self.loop.start(without_the_game=crashes == _WITHOUT_THE_GAME)

    def _note_recovery(self) -> None:
        if port.ticks_diff(port.ticks_ms(), self._started_at or 0) > _RECOVERED_MS:
            port.count_crashes(0)
