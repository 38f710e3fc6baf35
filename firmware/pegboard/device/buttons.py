"""The four buttons, each closing to ground."""

from micropython import const

from pegboard.device import port
from pegboard.device.debounce import Debouncer
from pegboard.device.wiring import BUTTONS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pegboard.device.wiring import Wiring

_HOLD_MS = const(800 - 40)  # less the debounce and some scans, so that a hold of just 800 ms counts
_STALL_MS = const(25)  # scans this far apart had a flash erase or a collection between them
_PULL_UP_US = const(100)
# OK ends a turn, so it waits until a peg that has only just moved is known: a Hall switch takes
# up to 75 ms to report it, and then it is debounced.
_DELAYS_MS = (0, 80, 0, 0)
LONG_PRESS = " held"  # follows a button's name


class Buttons:
    def __init__(self, wiring: "Wiring") -> None:
        self._pins = [port.Pin(pin, port.Pin.IN, port.Pin.PULL_UP) for pin in wiring.button_pins]
        port.sleep_us(_PULL_UP_US)
        self._raw = bytearray([pin() for pin in self._pins])
        self._debouncer = Debouncer(self._raw)
        self._before = bytearray(self._raw)
        self._presses: list[str] = []
        self._wait_ms = 0  # until they are passed on
        self._last = 0  # the button that was pressed last
        self._hold_in_ms = 0  # until that counts as a long press

    def held(self) -> list[str]:
        return [name for name, level in zip(BUTTONS, self._debouncer.levels) if not level]

    def is_busy(self) -> bool:
        return bool(self._presses) or not self._debouncer.steady

    def poll(self, elapsed_ms: int) -> str | None:
        """Scan once. Returns the next press or long press, if there is one."""
        raw, pins = self._raw, self._pins
        raw[0] = pins[0]()
        raw[1] = pins[1]()
        raw[2] = pins[2]()
        raw[3] = pins[3]()
        if self._wait_ms > 0:
            self._wait_ms -= elapsed_ms
        if self._hold_in_ms > 0:
            self._time_the_hold(elapsed_ms)
        # Between two stalls, one scan may be all that sees a short press. So it counts twice.
        if elapsed_ms > _STALL_MS and self._debouncer.update(raw):
            self._note_presses()
        if self._debouncer.update(raw):
            self._note_presses()
        return self._presses.pop(0) if self._presses and self._wait_ms <= 0 else None

    def _time_the_hold(self, elapsed_ms: int) -> None:
        if self._debouncer.levels[self._last]:
            self._hold_in_ms = 0
        elif not self._raw[self._last]:
            self._hold_in_ms -= elapsed_ms
            if self._hold_in_ms <= 0:
                self._presses.append(BUTTONS[self._last] + LONG_PRESS)

    def _note_presses(self) -> None:
        levels = self._debouncer.levels
        for index, name in enumerate(BUTTONS):
            if self._before[index] and not levels[index]:
                self._presses.append(name)
                self._last, self._hold_in_ms = index, _HOLD_MS
                self._wait_ms = max(self._wait_ms, _DELAYS_MS[index])
        self._before[:] = levels
