"""Reads the switches as a chain. A scan gives a byte for each input, and allocates nothing."""

import sys

from micropython import const

from pegboard.device import port

if sys.implementation.name != "micropython":
    from pegboard.viper import micropython, ptr8

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pegboard.device.wiring import Wiring


@micropython.viper
def _shift_in(levels: ptr8, count: int, data, clock):  # type: ignore[no-untyped-def]
    index = 0
    while index < count:
        levels[index] = int(data())  # the first bit is there before any clock edge
        clock(1)
        clock(0)
        index += 1


class Chain:
    """74HC165 shift registers, each passing its bits on to the one nearer the Pico."""

    def __init__(self, wiring: "Wiring") -> None:
        # With the pull-up, a broken data line reads steadily wrong instead of floating.
        self._data = port.Pin(wiring.data_pin, port.Pin.IN, port.Pin.PULL_UP)
        self._load = port.Pin(wiring.load_pin, port.Pin.OUT, value=1)
        self._clock = port.Pin(wiring.clock_pin, port.Pin.OUT, value=0)

    def scan(self, levels: bytearray) -> None:
        self._load(0)
        self._load(1)
        _shift_in(levels, len(levels), self._data, self._clock)
