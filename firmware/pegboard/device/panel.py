"""All that is wired to the Pico, and the timer that scans it.

The timer's callback runs between any two steps of the other code, during a save too. It only
reads pins, adds to a queue and times the piezo's notes, so nothing else needs to know of it.
"""

from micropython import const

from pegboard.device import port
from pegboard.device.buttons import Buttons
from pegboard.device.lights import Lights
from pegboard.device.piezo import Piezo
from pegboard.device.switches import Switches

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from pegboard.device.wiring import Wiring

SCAN_MS = 8
LONGEST_QUEUE = 64
_LEAST_REST_MS = const(4)  # between two scans, which is longer than a contact stays bounced
_OVERDUE_MS = const(40)


class Panel:
    """An entry of the `queue` is the pegs or a button's name, after two times in ticks.

    The first is when the switches were last steady, and the second is when the scan found this.
    """

    def __init__(self, wiring: "Wiring") -> None:
        self.lights = Lights(wiring)
        self.switches = Switches(wiring)
        self.buttons = Buttons(wiring)
        self.piezo = Piezo(wiring)
        self.queue: list[tuple[int, int, int | str]] = []
        self.overflowed = False  # nothing more is queued until the loop has cleared this
        self._failure: BaseException | None = None  # of a scan, for `check` to raise
        self.steady_at = self._scanned_at = port.ticks_ms()
        self._start_timer()

    def is_busy(self) -> bool:
        changing = self.queue or self.buttons.is_busy() or not self.switches.steady
        return bool(changing) or self.lights.busy or self.piezo.is_starting()

    def check(self) -> None:
        """Raise what went wrong in a scan, and start the timer again if it has stopped.

        The Pico SDK that MicroPython 1.24 is built on can set an alarm that is already past, which
        then takes 71 minutes to go off (raspberrypi/pico-sdk, report 1953).
        """
        if self._failure:
            raise self._failure
        if port.ticks_diff(port.ticks_ms(), self._rested_from) > _OVERDUE_MS:
            self._timer.deinit()
            self._start_timer()

    def stop(self) -> None:
        """No more scans, no sound and no light."""
        self._timer.deinit()
        self.piezo.silence()
        self.lights.go_dark()

    def _start_timer(self) -> None:
        self._rested_from = port.ticks_ms()
        scans = self._scans()
        next(scans)
        self._timer = port.Timer(-1, period=SCAN_MS, callback=scans.send)

    def _scans(self) -> "Generator[None, object, None]":
        """A scan for each `send`. A function would allocate at each call, and stall a full heap."""
        while True:
            try:
                while True:
                    yield
                    now = port.ticks_ms()
                    if port.ticks_diff(now, self._rested_from) < _LEAST_REST_MS:
                        continue  # calls pile up during a stall
                    elapsed_ms, self._scanned_at = port.ticks_diff(now, self._scanned_at), now
                    if self.switches.poll(elapsed_ms):
                        self._add(self.switches.pegs)
                    if button := self.buttons.poll(elapsed_ms):
                        self._add(button)
                    if self.switches.steady:
                        self.steady_at = now
                    self.piezo.tick(elapsed_ms)
                    self._rested_from = port.ticks_ms()
            except RuntimeError:
                pass  # it has landed on a call so deep that the stack ran out. The next will do
            except (Exception, KeyboardInterrupt) as error:  # MicroPython would only print these
                self._failure = error

    def _add(self, found: int | str) -> None:
        if len(self.queue) == LONGEST_QUEUE:
            self.overflowed = True
        if not self.overflowed:
            self.queue.append((self.steady_at, self._scanned_at, found))
