"""Reads the switches as a matrix. A scan gives a byte for each crossing, and allocates nothing."""

from micropython import const

from pegboard.device import port

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pegboard.device.wiring import Wiring


class Matrix:
    """Rows and columns with a diode at every switch, its cathode towards the row."""

    def __init__(self, wiring: "Wiring") -> None:
        self._rows = [port.Pin(pin, port.Pin.OUT, value=1) for pin in wiring.row_pins]
        self._columns = [port.Pin(pin, port.Pin.IN, port.Pin.PULL_UP) for pin in wiring.column_pins]
        self._settle_us = wiring.settle_us

    def scan(self, levels: bytearray) -> None:
        row = 0
        while row < len(self._rows):  # two `for` loops would borrow a frame from the heap
            self._rows[row](0)
            port.sleep_us(self._settle_us)  # the last row's columns rise only by their pull-ups
            self._read_columns(levels, row * len(self._columns))
            self._rows[row](1)
            row += 1

    def _read_columns(self, levels: bytearray, index: int) -> None:
        for column in self._columns:
            levels[index] = column()
            index += 1
