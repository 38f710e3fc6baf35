"""What pegboard.device.port holds on a computer: each call leads to the simulated Pico."""

import gc
import io
import sys

from pegboard_tools.sim.circuit import Circuit
from pegboard_tools.sim.flash import Flash

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

TICKS_PERIOD = 1 << 30
SAVE_FOLDER = ""


class Pico:
    """What the firmware can reach: pins, a clock, flash and the two directions of USB."""

    def __init__(self, circuit: Circuit, flash: Flash, clock_start_ms: int) -> None:
        self.circuit = circuit
        self.flash = flash
        self.clock_start_ms = clock_start_ms
        self.from_host = bytearray()
        self.to_host = bytearray()
        self.host_reads = True
        self.watchdog_running = False
        self.timer: Timer | None = None
        self.crashes = 0  # the register that outlasts a restart
        self.restart_due = False

    def select(self) -> None:
        """Several may be simulated at once, but only one runs at a time."""
        global _pico
        _pico = self


_pico: Pico


class _Pins:
    IN, OUT, PULL_UP = 0, 1, 1

    def __call__(
        self, number: int, mode: int = IN, pull: int | None = None, value: int | None = None
    ) -> "Callable[..., int]":
        pin = _pico.circuit.pin(number)
        if value is not None:
            pin(value)
        return pin


Pin = _Pins()


class Timer:
    """The simulator calls `fire_if_due` before each tick of the loop."""

    def __init__(self, number: int, period: int, callback: "Callable[[object], None]") -> None:
        self._period_us, self._callback = period * 1000, callback
        self._due_us = _pico.circuit.now_us + self._period_us
        _pico.timer = self

    def fire_if_due(self) -> bool:
        now_us = _pico.circuit.now_us
        if now_us < self._due_us:
            return False
        self._due_us = now_us + self._period_us
        self._callback(self)
        return True

    def deinit(self) -> None:
        _pico.timer = None


def restart() -> None:
    _pico.restart_due = True


def crashes() -> int:
    return _pico.crashes


def count_crashes(count: int) -> None:
    _pico.crashes = count


class PWM:
    def __init__(self, pin: object, freq: int, duty_u16: int) -> None:
        self._circuit = _pico.circuit
        self._connected = pin is self._circuit.pin(self._circuit.wiring.piezo_pin)
        self.freq(freq)
        self.duty_u16(duty_u16)

    def freq(self, hertz: int) -> None:
        self._hertz = hertz

    def duty_u16(self, duty: int) -> None:
        self._circuit.tone_hz = self._hertz if duty and self._connected else 0


class Watchdog:
    def __init__(self, timeout_ms: int) -> None:
        _pico.watchdog_running = True

    def feed(self) -> None:
        pass  # virtual time stands still while the firmware runs, so it can never be late

    def stop(self) -> None:
        _pico.watchdog_running = False


class Usb:
    def read(self) -> int:
        waiting = _pico.from_host
        if not waiting:
            return -1
        _pico.from_host = waiting[1:]
        return waiting[0]

    def write(self, byte: int) -> bool:
        if _pico.host_reads:
            _pico.to_host.append(byte)
        return _pico.host_reads


def bitstream(pin: object, encoding: int, timing: tuple[int, ...], frame: bytearray) -> None:
    circuit = _pico.circuit
    if pin is circuit.pin(circuit.wiring.led_pin):
        circuit.send_to_leds(bytes(frame))


def ticks_ms() -> int:
    return (_pico.clock_start_ms + _pico.circuit.now_us // 1000) % TICKS_PERIOD


def ticks_diff(later: int, earlier: int) -> int:
    half = TICKS_PERIOD // 2
    return (later - earlier + half) % TICKS_PERIOD - half


def sleep_us(microseconds: int) -> None:
    _pico.circuit.now_us += microseconds


def sleep_ms(milliseconds: int) -> None:
    sleep_us(milliseconds * 1000)


def make_save_folder() -> None:
    pass  # here the saves lie beside the other files


def open_file(name: str, mode: str) -> "Any":
    return _pico.flash.open(name, mode)


def stat(name: str) -> "Any":
    return _pico.flash.stat(name)


def ilistdir(folder: str) -> "Any":
    return _pico.flash.ilistdir(folder or ".")


def rename(old: str, new: str) -> None:
    _pico.flash.rename(old, new)


def remove(name: str) -> None:
    _pico.flash.remove(name)


def collect() -> None:
    if sys.implementation.name == "micropython":  # CPython's heap looks after itself
        gc.collect()


def limit_garbage() -> None:
    pass  # a computer has room to spare


def print_exception(error: Exception, stream: "Any") -> None:
    text = io.StringIO()
    if sys.implementation.name == "micropython":
        sys.print_exception(error, text)  # type: ignore[attr-defined]
    else:
        import traceback

        traceback.print_exception(error, file=text)
    stream.write(text.getvalue().encode())
