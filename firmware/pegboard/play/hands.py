"""What the switches show now, and how they have changed lately."""

from micropython import const

from pegboard.rules.board import FULL

# A hole has settled once it has stayed as it is for this long: longer than a brushing peg stays
# (120 ms), and short enough for a move to be recorded within 200 ms.
SETTLE_MS = 130
SENSOR_MS = 75  # a Hall switch may report a change this late
KNOCK_MS = 1200 + SENSOR_MS  # a knocked peg is back within this time
LONG_AGO_MS = 5000  # no time is counted beyond this
_MOST_CHANGES = const(32)  # that are remembered


class Change:
    """The `holes` that changed in one scan, and the `pegs` that then stood."""

    stood_ms = LONG_AGO_MS  # since one of these holes last changed
    stirred = 0  # the holes that changed in the KNOCK_MS before
    together = 0  # these holes, and any that had not settled: their true order is not known
    steps_left = 0  # of search, that may still be spent on explaining it

    def __init__(self, holes: int, pegs: int, at_ms: int) -> None:
        self.holes = holes
        self.pegs = pegs
        self.at_ms = at_ms


class Hands:
    def __init__(self) -> None:
        self.pegs = 0
        self.unsettled = FULL  # at power-on, even an empty board has yet to prove it
        self.quiet_ms = 0  # since the last change
        self._now_ms = 0
        # Which holes changed and when, oldest first: in the last KNOCK_MS, and the last SETTLE_MS.
        self._recent: list[tuple[int, int]] = []
        self._settling = [(FULL, 0)]

    def see(self, pegs: int) -> Change:
        now, recent = self._now_ms, self._recent
        change = Change(self.pegs ^ pegs, pegs, now)
        if not change.holes:
            return change
        while recent and (now - recent[0][1] > KNOCK_MS or len(recent) == _MOST_CHANGES):
            recent.pop(0)
        for holes, at_ms in recent:
            change.stirred |= holes
            if holes & change.holes:
                change.stood_ms = now - at_ms
        recent.append((change.holes, now))
        self._settling = self._settling[1 - _MOST_CHANGES :] + recent[-1:]
        change.together = self.unsettled = self.unsettled | change.holes
        self.pegs = pegs
        self.quiet_ms = 0
        return change

    def tick(self, elapsed_ms: int) -> bool:
        """Let time pass. Returns whether a hole has settled."""
        if self.quiet_ms < LONG_AGO_MS:
            self.quiet_ms += elapsed_ms
            self._now_ms += elapsed_ms
        settling = self._settling
        if not settling or self._now_ms - settling[0][1] < SETTLE_MS:
            return False
        self.unsettled = 0
        while settling and self._now_ms - settling[0][1] >= SETTLE_MS:
            settling.pop(0)
        for holes, _ in settling:
            self.unsettled |= holes
        return True

    def settle(self) -> None:
        """Take every hole as it stands."""
        self.unsettled, self._settling = 0, []

    def forget(self, position: int) -> Change:
        """Remember only one change: from the pegs of `position` to these."""
        self.quiet_ms = 0
        if not self._settling:
            self._now_ms = 0  # keeps the clock among the Pico's small integers
        change = Change(self.pegs ^ position, self.pegs, self._now_ms)
        self._recent = [(change.holes, change.at_ms)]
        return change
