"""Distrusts a hole that keeps changing by itself, until it has behaved for a while.

Hands go from hole to hole, and a bad sensor stays where it is. So what tells against a hole is
changing again and again while few others do. Children fidget far more often than sensors fail, so
such a hole is at first only *restless*: it is still believed, but its saves and tunes can wait.
"""

from micropython import const

from pegboard.rules.board import BITS, holes_in

_WATCHED = const(6)  # a hole is forgotten once this many others have changed
# Changes running, while no other hole changes. A child may put a peg in and out thirty times.
_RESTLESS_ALONE = const(10)
_SUSPECT_ALONE = const(72)
# Changes before it is forgotten, in case several sensors are bad.
_RESTLESS_WATCHED = const(40)
_SUSPECT_WATCHED = const(200)
_SHORTEST_WAIT_MS = const(2000)
_LONGEST_WAIT_MS = const(3_600_000)
_CLOCK = const(0x1FFFFFFF)  # it wraps, so as to stay among the Pico's small integers


class _Hole:
    changes = 0
    alone = 0
    calm_level = 0  # what it read before it began to flicker
    stood_ms = 0  # between its last two changes
    wait_ms = 0  # how long it must be steady to be trusted again

    def __init__(self, bit: int, now_ms: int) -> None:
        self.bit = bit
        self.changed_at_ms = now_ms


class Sensors:
    def __init__(self) -> None:
        self.pegs = 0  # as far as they can be believed
        self.suspect = 0
        self.restless = False  # True while the hole that changed last is flickering
        self._sensed = 0
        self._uncounted = 0  # changes wait a tick to be counted, so that the lights need not
        self._now_ms = 0
        self._latest: list[_Hole] = []  # the trusted holes that changed last, the latest first
        self._suspects: list[_Hole] = []

    def see(self, sensed: int) -> bool:
        """Returns whether a trusted hole has changed."""
        changed, self._sensed = self._sensed ^ sensed, sensed
        if self._suspects:
            changed = self._without_suspects(changed)
        self.pegs ^= changed
        self._uncounted |= changed
        return changed != 0

    def tick(self, elapsed_ms: int) -> bool:
        """Let time pass. Returns whether a hole has lost its trust, or won it back."""
        suspect = self.suspect
        if self._uncounted:
            self._count_changes()
        self._now_ms = self._now_ms + elapsed_ms & _CLOCK
        if self.restless:
            self.restless = not self._has_behaved(self._latest[0])
        if self._suspects:
            self._trust_one_that_behaves()
        return self.suspect != suspect

    def assume(self, pegs: int) -> None:
        """Take the suspect holes to stand as in `pegs`."""
        self.pegs ^= (self.pegs ^ pegs) & self.suspect

    def forget(self) -> None:
        """The changes so far were made by hands."""
        self._latest.clear()
        self.restless = False

    def note_players(self) -> None:
        """Someone has pressed a button, and is to be answered."""
        self.restless = False

    def _without_suspects(self, changed: int) -> int:
        for hole in self._suspects:
            if changed & hole.bit:
                changed ^= hole.bit
                self._note_time(hole)
                hole.wait_ms = max(hole.wait_ms, _wait_after(hole))
        return changed

    def _count_changes(self) -> None:
        holes, self._uncounted = holes_in(self._uncounted), 0
        for number in holes[-_WATCHED:]:
            self._count(BITS[number])

    def _trust_one_that_behaves(self) -> None:
        for hole in self._suspects:
            if self._has_behaved(hole):
                self._trust(hole)
                return

    def _has_behaved(self, hole: _Hole) -> bool:
        return self._now_ms - hole.changed_at_ms & _CLOCK >= hole.wait_ms

    def _count(self, bit: int) -> None:
        latest = self._latest
        if latest and latest[0].bit == bit:
            hole = latest.pop(0)
            if _RESTLESS_ALONE <= hole.alone < _SUSPECT_ALONE and self._has_behaved(hole):
                hole.alone = 0  # that bout of fidgeting is over
            hole.alone += 1
            stood_before_ms = hole.stood_ms
            self._note_time(hole)
            calm = stood_before_ms > max(_SHORTEST_WAIT_MS, 4 * hole.stood_ms)
            if calm and hole.alone <= _RESTLESS_ALONE:
                hole.calm_level = bit & self.pegs  # back as it was for a good while
        else:
            hole = self._take_out(bit)
            hole.alone = 1
            hole.calm_level = bit ^ bit & self.pegs
        hole.changes += 1
        if hole.alone >= _SUSPECT_ALONE or hole.changes >= _SUSPECT_WATCHED:
            self.restless = False
            self._distrust(hole)
            return
        latest.insert(0, hole)
        del latest[_WATCHED:]
        self.restless = hole.alone >= _RESTLESS_ALONE or hole.changes >= _RESTLESS_WATCHED
        if self.restless:
            hole.wait_ms = max(hole.wait_ms, _wait_after(hole))

    def _take_out(self, bit: int) -> _Hole:
        for hole in self._latest:
            if hole.bit == bit:
                self._latest.remove(hole)
                if _RESTLESS_WATCHED <= hole.changes < _SUSPECT_WATCHED and self._has_behaved(hole):
                    hole.changes = 0  # that was fidgeting, and this is play
                self._note_time(hole)
                return hole
        # Someone is playing. Perhaps they were only fidgeting with a suspect peg, and now need it.
        for hole in self._suspects:
            hole.wait_ms = _SHORTEST_WAIT_MS
        return _Hole(bit, self._now_ms)

    def _note_time(self, hole: _Hole) -> None:
        hole.stood_ms = self._now_ms - hole.changed_at_ms & _CLOCK
        hole.changed_at_ms = self._now_ms

    def _distrust(self, hole: _Hole) -> None:
        hole.wait_ms = max(min(2 * hole.wait_ms, _LONGEST_WAIT_MS), _wait_after(hole))
        self._suspects.append(hole)
        self.suspect |= hole.bit
        self.pegs ^= self.pegs & hole.bit ^ hole.calm_level

    def _trust(self, hole: _Hole) -> None:
        self.pegs ^= (self.pegs ^ self._sensed) & hole.bit
        self.suspect ^= hole.bit
        self._suspects.remove(hole)
        self._latest.insert(0, hole)  # one more change by itself, and it is suspect again


def _wait_after(hole: _Hole) -> int:
    """To behave is to be steady for a good deal longer than it just was."""
    return min(max(_SHORTEST_WAIT_MS, 3 * hole.stood_ms), _LONGEST_WAIT_MS)
