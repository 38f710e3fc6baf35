"""A whole board: move pegs, press buttons, pull the plug, and see what the lights do."""

import json

import pegboard
from pegboard.device.wiring import BUTTONS, WIRING_FILE, Wiring, stored_overrides
from pegboard.rules.board import NAMES, bit_named, checked_pegs
from pegboard.table.status import Status, status_of
from pegboard_tools.sim import port
from pegboard_tools.sim.circuit import Circuit
from pegboard_tools.sim.flash import Flash, MemoryFlash

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pegboard.app.supervisor import Supervisor

PRESS_MS = 100
POWER_ON_MS = 2000
SHOW_MS = 1000
READ_MS = 200  # a board that has stood this long has been read
_BUSY_TICK_US = 2000  # about what a tick takes on the Pico
# With nothing changing, some scans and ticks are left out, to save the computer's time.
_QUIET_TICK_US = 20000


def _load_firmware() -> "Callable[[], Supervisor | str]":
    """The `start` of the firmware's own main.py."""
    in_wheel = __file__[: __file__.rindex("sim", 0, -len("simulator.py"))] + "firmware_main.py"
    in_checkout = pegboard.__file__[: pegboard.__file__.rindex("pegboard")] + "main.py"
    for path in (in_wheel, in_checkout):
        try:
            with open(path) as stream:
                source = stream.read()
        except OSError:
            continue
        main: dict[str, Any] = {"__name__": "main"}
        exec(compile(source, path, "exec"), main)
        start: Callable[[], Supervisor | str] = main["start"]
        return start
    raise ImportError("the firmware's main.py is missing")


_start_firmware = _load_firmware()


class Simulator:
    """Starts powered. The board is built as `wiring` says, or else as its flash says.

    A crash of the firmware is raised, unless it `recovers` as a real board does.
    """

    def __init__(
        self,
        flash: Flash | None = None,
        wiring: Wiring | None = None,
        pegs: int = 0,
        clock_start_ms: int = 0,
        recovers: bool = False,
    ) -> None:
        _check(
            flash is None or hasattr(flash, "open"),
            'flash is a Flash, such as FolderFlash("saves")',
            flash,
        )
        _check(wiring is None or isinstance(wiring, Wiring), "wiring is a Wiring({...})", wiring)
        self.recovers = recovers
        self.crash: Exception | None = None  # the latest
        self.flash = flash or MemoryFlash()
        self.circuit = Circuit(wiring or stored_wiring(self.flash))
        self.circuit.pegs = checked_pegs(pegs)
        self.pico = port.Pico(self.circuit, self.flash, clock_start_ms)
        self.firmware: Supervisor | None = None
        self.powered = False
        self._until_us = 0
        self._next_tick_us = 0
        self._unscanned = False
        self.power_on()

    @property
    def pegs(self) -> int:
        return self.circuit.pegs

    def now_ms(self) -> int:
        return self._until_us // 1000

    def power_off(self) -> None:
        self.powered = False
        self.firmware = self.pico.timer = None
        self.pico.crashes = 0
        self.circuit.lose_power()
        self.pico.from_host = bytearray()
        self.pico.to_host = bytearray()

    def power_on(self, wait_ms: int = POWER_ON_MS) -> None:
        if not self.powered:
            self.powered = True
            self._start()
            self._hurry()
        self.wait(wait_ms)

    def store(self, name: str, data: bytes) -> None:
        """Put a file in the flash while the power is off. A wiring file rebuilds the board too."""
        with self.flash.open(name, "wb") as stream:
            stream.write(data)
        if name == WIRING_FILE:
            old, new = self.circuit, Circuit(stored_wiring(self.flash))
            new.now_us, new.pegs, new.held = old.now_us, old.pegs, old.held
            new.on_frame = old.on_frame
            self.circuit = self.pico.circuit = new

    def set_pegs(self, pegs: int) -> None:
        """Change any number of pegs in the same instant."""
        self.circuit.pegs = checked_pegs(pegs)
        self._hurry()

    def lift(self, hole: str) -> None:
        self.set_pegs(self.pegs & ~_bit_of(hole))

    def place(self, hole: str) -> None:
        self.set_pegs(self.pegs | _bit_of(hole))

    def hold(self, button: str) -> None:
        self.circuit.held.add(checked_button(button))
        self._hurry()

    def release(self, button: str) -> None:
        self.circuit.held.discard(checked_button(button))
        self._hurry()

    def press(self, button: str) -> None:
        self.hold(button)
        self.wait(PRESS_MS)
        self.release(button)

    def type(self, data: bytes) -> None:
        """Send bytes over USB, without waiting for the firmware to read them."""
        self.pico.from_host += data
        self._hurry()

    def replies(self) -> "list[Any]":
        """The console's answers that have arrived since the last call."""
        *lines, unfinished = bytes(self.pico.to_host).split(b"\n")
        self.pico.to_host = bytearray(unfinished)
        return [json.loads(line.decode()) for line in lines]

    def send(self, line: str) -> "Any":
        """Type a line and let time pass until it is answered. A blank line gets None."""
        _check(isinstance(line, str), 'a line is text, such as "status"', line)
        self._need_firmware()
        self.type(line.encode() + b"\n")
        self.wait(1)
        while self.firmware and (self.pico.from_host or self.firmware.loop.console.busy):
            self.wait(1)
        replies = self.replies()
        return replies[-1] if replies else None

    def wait(self, milliseconds: int) -> None:
        """Let time pass. How a wait is split up makes no difference to the firmware."""
        is_a_time = isinstance(milliseconds, int) and milliseconds >= 0
        _check(is_a_time, "a wait is a whole number of milliseconds, such as 300", milliseconds)
        circuit = self.circuit
        self._until_us += milliseconds * 1000
        self.pico.select()
        while self.firmware and self._next_tick_us < self._until_us:
            circuit.now_us = max(circuit.now_us, self._next_tick_us)
            self._tick(self.firmware)
            period = _BUSY_TICK_US if self.is_busy() else _QUIET_TICK_US
            self._next_tick_us = max(self._next_tick_us + period, circuit.now_us)
        circuit.now_us = max(circuit.now_us, self._until_us)

    def finish_thinking(self) -> None:
        """Let time pass until the firmware has nothing left to work out."""
        self.wait(1)
        while self.is_busy():
            self.wait(1)

    def is_busy(self) -> bool:
        """Whether the firmware has work to do, or has yet to scan what was last touched."""
        return self.firmware is not None and (self._unscanned or self.firmware.loop.is_busy())

    def status(self) -> Status:
        """The firmware's status record, this instant. It must be running."""
        return status_of(self._need_firmware().loop.table)

    def show(self) -> Status:
        """The status once all is thought out, with the brightest colours of the next second."""
        self._need_firmware()
        self.finish_thinking()
        self.wait(READ_MS)
        self.finish_thinking()
        brightest = list(self.circuit.leds)

        def watch(frame: bytes) -> None:
            for hole, colour in enumerate(self.circuit.leds):
                brightest[hole] = max(brightest[hole], colour, key=light_of)

        self.circuit.on_frame.append(watch)
        self.wait(SHOW_MS)
        self.circuit.on_frame.remove(watch)
        status = self.status()
        status["leds"] = {name: f"{rgb:06x}" for name, rgb in zip(NAMES, brightest) if rgb}
        return status

    def _need_firmware(self) -> "Supervisor":
        if not self.powered:
            raise ValueError("the board is off")
        if not self.firmware:
            raise ValueError("the firmware did not start, because a button was held")
        return self.firmware

    def _start(self) -> None:
        self.pico.select()
        self.pico.timer, self.pico.restart_due = None, False
        started = _start_firmware()
        self.firmware = None if isinstance(started, str) else started

    def _tick(self, firmware: "Supervisor") -> None:
        pico = self.pico
        if pico.timer and pico.timer.fire_if_due():
            self._unscanned = False
        try:
            firmware.tick()
        except Exception as error:
            self.crash = error
            firmware.restart_after(error)
            if pico.restart_due:
                self._start()
            else:
                self.firmware = None  # it has given up, which leaves a Pico at its prompt
            if not self.recovers:
                raise

    def _hurry(self) -> None:
        """The real timer leaves no scan out, so a change is found by the next."""
        self._next_tick_us = self._until_us
        self._unscanned = self.pico.timer is not None


def checked_button(button: str) -> str:
    _check(button in BUTTONS, f"the buttons are {', '.join(BUTTONS)}", button)
    return button


def _bit_of(hole: str) -> int:
    _check(hole in NAMES, 'a hole is a name such as "d4"', hole)
    return bit_named(hole)


def _check(is_right: bool, rule: str, given: object) -> None:
    if not is_right:
        raise ValueError(f"{rule}, not {given!r}")


def light_of(colour: int) -> int:
    return (colour >> 16) + (colour >> 8 & 255) + (colour & 255)


def stored_wiring(flash: Flash) -> Wiring:
    reference = Wiring({})
    port.Pico(Circuit(reference), flash, 0).select()
    try:
        return Wiring(stored_overrides())
    except ValueError:
        return reference
