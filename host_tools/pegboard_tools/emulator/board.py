"""An emulated Pico with the peg board wired to its pins."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pegboard.device.wiring import BUTTONS, Wiring
from pegboard.rules.board import NAMES, bit_named, checked_pegs, names_in
from pegboard_tools.emulator.pico import NANOS_PER_MS, EmulatorError, Pico
from pegboard_tools.sim.simulator import checked_button

PRESS_MS = 100
_START_MS = 10_000
_REPLY_MS = 60_000


@dataclass(frozen=True)
class Frame:
    """One burst on the LED data line."""

    start_ms: float
    end_ms: float
    latched_ms: float  # when the LEDs show it
    bits: str
    widths_ns: dict[str, list[float]]  # the least and greatest "0", "1" and "low"

    @property
    def data(self) -> bytes:
        return bytes(int(self.bits[at : at + 8], 2) for at in range(0, len(self.bits), 8))


class Board(Pico):
    """`wiring` is how the board is really built, whatever the firmware believes."""

    def __init__(
        self,
        uf2: Path | str,
        files: Mapping[str, bytes] | None = None,
        *,
        wiring: Wiring | None = None,
        pegs: int = 0,
        translate: bool = True,
    ) -> None:
        super().__init__(uf2, files, translate=translate)
        self.wiring = wiring = wiring or Wiring({})
        self._held: set[str] = set()
        if wiring.scanner == "chain":
            chain = {"data": wiring.data_pin, "load": wiring.load_pin, "clock": wiring.clock_pin}
            scanner = {"chain": chain, "scanPin": wiring.load_pin, "rowPins": []}
        else:
            scanner = {"chain": None, "scanPin": wiring.row_pins[0], "rowPins": wiring.row_pins}
        self.request("wire", ledPin=wiring.led_pin, piezoPin=wiring.piezo_pin, **scanner)
        self.set_pegs(pegs)

    def set_pegs(self, pegs: int) -> None:
        """Changes any number of switches in the same instant."""
        self.pegs = checked_pegs(pegs)
        self._update_switches()

    def lift(self, hole: str) -> None:
        self.set_pegs(self.pegs & ~bit_named(hole))

    def place(self, hole: str) -> None:
        self.set_pegs(self.pegs | bit_named(hole))

    def hold(self, button: str) -> None:
        self._held.add(checked_button(button))
        self._update_switches()

    def release(self, button: str) -> None:
        self._held.discard(checked_button(button))
        self._update_switches()

    def press(self, button: str, ms: float = PRESS_MS) -> None:
        self.hold(button)
        self.wait(ms)
        self.release(button)

    def send(self, line: str) -> dict[str, Any]:
        """Types a line on the firmware's console, and returns the reply."""
        self.read()
        self.write(line.encode() + b"\n")
        starts, deadline = self.starts, self.now_ms + _REPLY_MS
        while b"\r\n" not in self._output:
            if self.starts != starts or self.now_ms > deadline:
                raise EmulatorError(f"the firmware did not answer `{line}`")
            self.request("run", nanos=100 * NANOS_PER_MS, untilOutput=True)
        answer = self.read_until(b"\r\n")
        if not answer.startswith(b"{"):
            raise EmulatorError(f"the firmware is not running: `{line}` got {answer!r}")
        reply: dict[str, Any] = json.loads(answer)
        return reply

    def wait_until_scanning(self) -> None:
        """Lets time pass until the firmware has started, and its loop is running."""
        began = self.now_ms
        while len(self.scans(began)) < 2:  # the first is made while starting
            if self.now_ms > began + _START_MS or self._output.endswith(b">>> "):
                raise EmulatorError(f"the firmware did not start:\n{self.read().decode()}")
            self.wait(5)

    def scans(self, since_ms: float = 0) -> list[float]:
        """When each scan of the switches began."""
        return [event["time"] / NANOS_PER_MS for event in self.events_since("scan", since_ms)]

    def sounds(self, since_ms: float = 0) -> list[float]:
        """When the piezo began to sound, each time that it had been silent."""
        return [event["time"] / NANOS_PER_MS for event in self.events_since("sound", since_ms)]

    def frames(self, since_ms: float = 0) -> list[Frame]:
        frames = map(_frame, self.events_since("frame", since_ms))
        return [frame for frame in frames if frame.start_ms >= since_ms]

    def colours(self, frame: Frame) -> list[int]:
        """0xRRGGBB for each hole."""
        order, data = self.wiring.colour_order, frame.data
        pixels = [data[self.wiring.leds.index(name) * len(order) :] for name in NAMES]
        return [int.from_bytes([pixel[order.index(part)] for part in "RGB"]) for pixel in pixels]

    def _update_switches(self) -> None:
        wiring, standing = self.wiring, names_in(self.pegs)
        levels = [
            wiring.peg_level ^ (name not in standing) if name in NAMES else int(name != "0")
            for name in wiring.inputs
        ]
        contacts: list[tuple[int, int | None]] = [
            (wiring.button_pins[BUTTONS.index(button)], None) for button in self._held
        ]
        if wiring.scanner == "matrix":
            crossings = [(column, row) for row in wiring.row_pins for column in wiring.column_pins]
            contacts += [pins for pins, level in zip(crossings, levels, strict=True) if not level]
        self.request("switches", contacts=contacts, inputs=levels)


def _frame(event: dict[str, Any]) -> Frame:
    start, end, latched = (event[key] / NANOS_PER_MS for key in ("start", "end", "latched"))
    return Frame(start, end, latched, event["bits"], event["widths"])
