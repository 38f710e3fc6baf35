"""Keeps the loop alive: a watchdog for hangs, and a fresh start from the saves after a crash."""

from micropython import const

from pegboard.app.loop import Loop
from pegboard.device import port
from pegboard.device.console import Console
from pegboard.device.lights import Lights
from pegboard.store import crashlog
from pegboard.store.storage import Storage

WATCHDOG_MS = 5000
_SHOW_CRASH_MS = const(1500)
_RECOVERED_MS = const(10000)  # a crash later than this is a new one, not the last one again

# What to try as the same crash keeps coming back.
_WITHOUT_THE_GAME = const(3)
_WITHOUT_PLAY = const(4)
_GIVE_UP = const(5)


class Supervisor:
    def __init__(self) -> None:
        self.console = Console()
        self._storage = Storage()
        self._crashes = 0  # in quick succession
        self._crashed_at = port.ticks_ms()
        self.loop: Loop | None = None

    def run(self) -> None:
        """Tick until Ctrl-C, which leaves the Pico dark at its prompt, with the watchdog off."""
        watchdog = port.Watchdog(WATCHDOG_MS)
        try:
            while True:
                watchdog.feed()
                # `tick` is written out, since a call to it would borrow a frame from the heap.
                try:
                    self.loop = self.loop or self._start()
                    self.loop.tick()
                except Exception as error:
                    self._recover(error)
                if self.loop and not self.loop.is_busy():
                    # Dozing saves a few milliamperes, but answers a peg half a millisecond later.
                    port.sleep_ms(1 if self.loop.table.is_asleep() else 0)
        finally:
            watchdog.stop()
            if self.loop:
                self.loop.shut_down()
            if self.loop and self.loop.panel:
                self.loop.panel.lights.go_dark()
            else:
                _put_out_the_lights()

    def is_busy(self) -> bool:
        return self.loop is None or self.loop.is_busy()

    def tick(self) -> None:
        try:
            self.loop = self.loop or self._start()
            self.loop.tick()
        except Exception as error:
            self._recover(error)

    def _recover(self, error: Exception) -> None:
        self.loop = None
        port.collect()  # the crash may have been for want of memory
        self._note(error)
        if self._crashes >= _GIVE_UP:
            raise error

    def _start(self) -> Loop:
        if self._crashes == _WITHOUT_THE_GAME:
            self._storage.keep_aside("game", "the firmware kept crashing with it")
        loop = Loop(self.console, self._storage)
        if self._crashes >= _WITHOUT_PLAY:
            loop.stop_play("the firmware keeps crashing: run `pegboard doctor`")
        elif self._crashes:
            loop.stop_play("the firmware crashed, and is starting again", _SHOW_CRASH_MS)
        return loop

    def _note(self, error: Exception) -> None:
        now = port.ticks_ms()
        again = 0 <= port.ticks_diff(now, self._crashed_at) < _RECOVERED_MS
        self._crashes = self._crashes + 1 if again else 1
        self._crashed_at = now
        crashlog.note(error)


def _put_out_the_lights() -> None:
    """With a driver of its own, since a crash takes the loop's away."""
    from pegboard.device.wiring import Wiring, stored_overrides

    try:
        Lights(Wiring(stored_overrides())).go_dark()
    except ValueError:
        pass  # impossible wiring drives no pin
