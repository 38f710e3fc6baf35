"""Believes an input once two scans running have found it at a new level."""


class Debouncer:
    """A scan has a byte for each input."""

    def __init__(self, levels: bytearray) -> None:
        self.levels = bytearray(levels)
        self.steady = True  # no input is in the middle of changing
        self._doubted = 0  # the inputs that differed in the last scan, for the first time

    def update(self, raw: bytearray) -> bool:
        """Take in a scan. Returns whether `levels` has changed."""
        if self.steady and raw == self.levels:
            return False
        return self._compare(int.from_bytes(raw, "little"), int.from_bytes(self.levels, "little"))

    def _compare(self, found: int, believed: int) -> bool:
        """All the inputs at once, as the bits of two numbers."""
        changed = (found ^ believed) & self._doubted
        self._doubted = found ^ believed ^ changed
        self.steady = not self._doubted
        if changed:
            self.levels[:] = (believed ^ changed).to_bytes(len(self.levels), "little")
        return changed != 0
