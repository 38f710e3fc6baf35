"""A board's wiring: the reference, with whatever its maker has overridden, checked.

The drivers copy what they need from a `Wiring`, so that a Pico need not hold this module in play.
"""

import json

from micropython import const

from pegboard.device import files, reference
from pegboard.rules.board import NAMES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

WIRING_FILE = "wiring.json"
KEYS = sorted([name.lower() for name in reference.__dict__ if name.isupper()])
BUTTONS = ("menu", "ok", "hint", "undo")  # in the order of `button_pins`
CHIP_INPUTS = 8
UNUSED = "-"
CHECK_BITS = ("0", "1")
MOST_POSITIONS = 96  # of scanner inputs, and of LEDs

# The Pico keeps GP23 to GP25 and GP29 for itself.
_FREE_PINS = list(range(23)) + [26, 27, 28]
_COLOUR_ORDERS = ("GRB", "RGB", "BGR", "BRG", "GBR", "RBG", "GRBW", "RGBW")
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"
_SCANNER_KEYS = {
    "chain": "chain data_pin load_pin clock_pin",
    "matrix": "matrix row_pins column_pins settle_us",
}


class Wiring:
    """Raises ValueError, naming the key, for settings that cannot work."""

    def __init__(self, overrides: "dict[str, Any]") -> None:
        if not isinstance(overrides, dict):
            raise ValueError("the wiring must be a JSON object")
        for key in sorted(overrides):
            if key not in KEYS:
                raise ValueError(f"unknown key '{key[:20]}': the keys are {', '.join(KEYS)}")
        self.overrides = overrides
        self.unused_keys = unused_keys(overrides)
        self._claimed: dict[int, str] = {}

        self.scanner = self._word("scanner", ("chain", "matrix"))
        self.peg_level = self._number("peg_level", 0, 1)
        if self.scanner == "chain":
            self._read_chain()
        else:
            self._read_matrix()

        self.led_pin = self._pin("led_pin")
        self.leds = self._holes("leds", (UNUSED,))
        self.colour_order = self._word("colour_order", _COLOUR_ORDERS)
        self.led_timing_ns = self._numbers("led_timing_ns", 100, 5000, 4)
        self.led_latch_us = self._number("led_latch_us", 50, 2000)
        self.frame_cap = self._number("frame_cap", 500, 33 * 3 * 255)
        self.button_pins = self._pins("button_pins", 4)
        self.piezo_pin = self._pin("piezo_pin")

    def _read_chain(self) -> None:
        self.data_pin = self._pin("data_pin")
        self.load_pin = self._pin("load_pin")
        self.clock_pin = self._pin("clock_pin")
        self.inputs = self._holes("chain", CHECK_BITS + (UNUSED,))

    def _read_matrix(self) -> None:
        self.row_pins = self._pins("row_pins")
        self.column_pins = self._pins("column_pins")
        self.settle_us = self._number("settle_us", 0, 1000)
        self.inputs = self._holes("matrix", (UNUSED,))
        crossings = len(self.row_pins) * len(self.column_pins)
        if len(self.inputs) != crossings:
            raise ValueError(f"matrix has {len(self.inputs)} entries, for {crossings} crossings")

    def _value(self, key: str) -> "Any":
        return self.overrides.get(key, getattr(reference, key.upper()))

    def _word(self, key: str, choices: tuple[str, ...]) -> str:
        for choice in choices:
            if str(self._value(key)).lower() == choice.lower():
                return choice
        raise ValueError(f"{key} is one of {', '.join(choices)}")

    def _number(self, key: str, least: int, most: int) -> int:
        return _in_range(key, self._value(key), least, most)

    def _numbers(self, key: str, least: int, most: int, length: int = 0) -> list[int]:
        values = self._value(key)
        if not isinstance(values, list) or len(values) != (length or len(values) or 1):
            raise ValueError(f"{key} is a list of {length or 'one or more'} numbers")
        return [_in_range(key, value, least, most) for value in values]

    def _pin(self, key: str) -> int:
        return self._claim(key, self._number(key, 0, 29))

    def _pins(self, key: str, length: int = 0) -> list[int]:
        return [self._claim(key, pin) for pin in self._numbers(key, 0, 29, length)]

    def _claim(self, key: str, pin: int) -> int:
        if pin not in _FREE_PINS:
            raise ValueError(f"{key}: the Pico uses GP{pin} itself")
        if pin in self._claimed:
            raise ValueError(f"{key}: GP{pin} is already taken by {self._claimed[pin]}")
        self._claimed[pin] = key
        return pin

    def _holes(self, key: str, fillers: tuple[str, ...]) -> list[str]:
        """Every hole once, in the order wired, with any fillers between."""
        lines = self._value(key)
        if isinstance(lines, str):
            lines = [lines]
        if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
            raise ValueError(f"{key} is a list of lines of hole names")
        entries = " ".join(lines).lower().split()
        if len(entries) > MOST_POSITIONS:
            raise ValueError(f"{key} has more than {MOST_POSITIONS} entries")
        missing = set(NAMES)
        for entry in entries:
            if entry in missing:
                missing.remove(entry)
            elif entry in NAMES:
                raise ValueError(f"{key} has {entry} twice")
            elif entry not in fillers:
                raise ValueError(f"{key}: there is no hole '{entry[:20]}'")
        if missing:
            raise ValueError(f"{key} lacks {' '.join([name for name in NAMES if name in missing])}")
        return entries


def _in_range(key: str, value: object, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise ValueError(f"{key} takes whole numbers from {least} to {most}")
    return value


def unused_keys(overrides: "dict[str, Any]") -> str | None:
    """Names any keys of the scanner that is not selected. `Wiring` passes over them."""
    scanner = str(overrides.get("scanner", reference.SCANNER)).lower()
    other = "matrix" if scanner == "chain" else "chain"
    keys = [key for key in _SCANNER_KEYS[other].split() if key in overrides]
    if not keys:
        return None
    return (
        f"only the {other} reads {', '.join(keys)}, but the scanner is the {scanner}: "
        f'set "scanner": "{other}", or remove the unused keys'
    )


def stored_overrides() -> dict[str, object]:
    """The wiring that a maker has stored. Raises ValueError if the file cannot be read."""
    try:
        data = files.read(WIRING_FILE) or b"{}"
    except OSError as error:
        raise ValueError(files.describe(error))
    try:
        overrides = json.loads(data.replace(_BYTE_ORDER_MARK, b"").decode())
    except (ValueError, RuntimeError):  # the latter from brackets nested too deeply
        raise ValueError("it is not JSON")
    if not isinstance(overrides, dict):
        raise ValueError("it is not a JSON object")
    return overrides
