"""Turns scans into pegs, and distrusts a scan whose check bits are wrong."""

import sys

from micropython import const

from pegboard.device.debounce import Debouncer
from pegboard.device.wiring import CHECK_BITS
from pegboard.fault import Fault
from pegboard.rules.board import HOLE_COUNT, NAMES

if sys.implementation.name != "micropython":
    from pegboard.viper import micropython, ptr8

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pegboard.device.chain import Chain
    from pegboard.device.matrix import Matrix
    from pegboard.device.wiring import Wiring

_TRUST_MS = const(100)  # of sound scans before they count again; of doubt before it is a fault


@micropython.viper
def _gather(mask: ptr8, levels: ptr8, inputs: ptr8, count: int, level: int):  # type: ignore[no-untyped-def]
    """Set bit n of `mask` if input `inputs[n]` is at `level`."""
    while count:
        count -= 1
        if levels[inputs[count]] == level:
            mask[count >> 3] = mask[count >> 3] | 1 << (count & 7)


class Switches:
    def __init__(self, wiring: "Wiring") -> None:
        self._peg_level, self._unused_keys = wiring.peg_level, wiring.unused_keys
        self._scanner = _scanner_of(wiring)
        self._inputs = inputs = wiring.inputs
        self._checks = [(at, int(name)) for at, name in enumerate(inputs) if name in CHECK_BITS]
        self._input_of = bytes([inputs.index(name) for name in NAMES])
        self.raw = bytearray(len(inputs))
        self._scanner.scan(self.raw)
        self._debouncer = Debouncer(self.raw)
        self._doubt_ms = 0  # since the first bad scan
        self._sound_ms = 0  # since the last
        bad = self._bad_check()
        # The input whose check failed, and the scan in which it did.
        self._broken = None if bad < 0 else (bad, bytearray(self.raw))
        self._fault: Fault | None = None
        self.pegs = 0 if self._broken else self.pegs_in(self.raw)
        self.steady = True

    def poll(self, elapsed_ms: int) -> bool:
        """Scan once. Returns whether `pegs` or `fault` has changed."""
        self._scanner.scan(self.raw)
        doubting = self._doubt_ms or self._broken
        if self.steady and not doubting and self.raw == self._debouncer.levels:
            return False  # those levels have passed their checks
        bad = self._bad_check()
        if bad >= 0 or doubting:
            return self._doubt(bad, elapsed_ms)
        changed = self._debouncer.update(self.raw)
        self.steady = self._debouncer.steady
        if not changed:
            return False
        pegs, self.pegs = self.pegs, self.pegs_in(self._debouncer.levels)
        return pegs != self.pegs  # an unused input may float

    def fault(self) -> Fault | None:
        """What is broken. It is put into words here, since a scan must import nothing."""
        if (broken := self._broken) and not self._fault:
            from pegboard.device.broken_chain import describe

            self._fault = describe(self._inputs, broken[1], broken[0], self._unused_keys)
        return self._fault if self._broken else None

    def pegs_in(self, levels: bytearray) -> int:
        mask = bytearray(HOLE_COUNT // 8 + 1)
        _gather(mask, levels, self._input_of, HOLE_COUNT, self._peg_level)
        return int.from_bytes(mask, "little")

    def _bad_check(self) -> int:
        """The first input whose check bit is wrong, or -1."""
        for index, level in self._checks:
            if self.raw[index] != level:
                return index
        return -1

    def _doubt(self, bad: int, elapsed_ms: int) -> bool:
        """Sit out a glitch without a word, and report what lasts."""
        self.steady = self._broken is not None
        self._doubt_ms = min(self._doubt_ms + elapsed_ms + 1, _TRUST_MS)
        self._sound_ms = 0 if bad >= 0 else self._sound_ms + elapsed_ms
        if bad >= 0 and self._doubt_ms == _TRUST_MS and not self._broken:
            self._broken, self._fault = (bad, bytearray(self.raw)), None
            return True
        if self._sound_ms < _TRUST_MS:
            return False
        self._doubt_ms = 0
        self._broken = None
        self._debouncer = Debouncer(self.raw)
        self.pegs = self.pegs_in(self.raw)
        return True


def _scanner_of(wiring: "Wiring") -> "Chain | Matrix":
    """The other takes no room in the heap."""
    if wiring.scanner == "chain":
        from pegboard.device.chain import Chain

        return Chain(wiring)
    from pegboard.device.matrix import Matrix

    return Matrix(wiring)
