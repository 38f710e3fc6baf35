"""Believes an input once it has kept a new level for a few milliseconds."""

import sys

from micropython import const

if sys.implementation.name != "micropython":
    from pegboard.viper import micropython, ptr8

DEBOUNCE_MS = const(4)  # less than the time between scans, so two scans must agree
_CHANGED = const(1)
_CHANGING = const(2)


@micropython.viper
def _age(raw: ptr8, levels: ptr8, ages: ptr8, count: int, elapsed_ms: int) -> int:
    """Returns _CHANGED if it has changed a level, plus _CHANGING if any is still in doubt."""
    found = 0
    while count:
        count -= 1
        if raw[count] == levels[count]:
            ages[count] = 0
        elif not ages[count]:
            ages[count] = 1
            found |= _CHANGING
        elif ages[count] + elapsed_ms <= DEBOUNCE_MS:
            ages[count] = ages[count] + elapsed_ms
            found |= _CHANGING
        else:
            levels[count] = raw[count]
            ages[count] = 0
            found |= _CHANGED
    return found


class Debouncer:
    def __init__(self, levels: bytearray) -> None:
        self.levels = bytearray(levels)
        self.steady = True  # no input is in the middle of changing
        self._ages = bytearray(len(levels))  # 1 + the time for which each input has differed

    def update(self, raw: bytearray, elapsed_ms: int) -> bool:
        """Take in a scan. Returns whether `levels` has changed."""
        if self.steady and raw == self.levels:
            return False
        found = _age(raw, self.levels, self._ages, len(raw), elapsed_ms)
        self.steady = not found & _CHANGING
        return bool(found & _CHANGED)
