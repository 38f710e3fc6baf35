"""A board as the world has it: sensors that sample out of step, and flash that stops the Pico."""

import heapq

from pegboard.rules.board import BITS, names_in
from pegboard_tools.sim.flash import MemoryFlash
from pegboard_tools.sim.simulator import PRESS_MS, Simulator

SENSOR_PERIOD_MS = (27, 75)  # the DRV5032AJ's, in its datasheet SLVSDC7H
SLOWEST_SAVE_MS = 370  # on the emulator, when littlefs tidies its folder
SAVE_MS = (25, 25, SLOWEST_SAVE_MS)
ERASE_MS = 45  # the timer cannot scan during an erase, but does between two


class SlowFlash(MemoryFlash):
    def __init__(self, stall, files=None):
        super().__init__(files)
        self.stall = stall

    def open(self, name, mode):
        if mode != "rb":
            self.stall()
        return super().open(name, mode)


class RealBoard:
    """Hands' doings are booked for a time, in milliseconds, and happen as `run` passes it."""

    def __init__(self, rng, save_ms=SAVE_MS, files=None, **built):
        self.rng = rng
        self.sim = None
        self.sim = Simulator(SlowFlash(self._stall, files), **built)
        self.pegs = 0  # as they truly stand
        self.log = []  # of what the sensors reported
        self.steps = ["pace 0"]  # all that has reached the pins and the console, as a script
        self.on_standing = None  # is told the phase of a board that has stood long enough to read
        self._save_ms = save_ms
        self._clocks = {}
        for bit in BITS:
            period = rng.randint(*SENSOR_PERIOD_MS)
            self._clocks[bit] = period, rng.randrange(period)
        self._agenda = []
        self._booked = 0
        self._written_at = self.now()

    def now(self):
        return self.sim.now_ms()

    def flip(self, at, hole):
        """A peg goes in or out, and now and then rattles as it does."""
        for delay in self.rng.choice(((0,), (0,), (0,), (0, 2, 5))):
            self._book(at + delay, self._flip, hole)

    def press(self, at, button, lasting=PRESS_MS):
        self._book(at, self._push, button)
        self._book(at + lasting, self._push, button)

    def run(self, until):
        """Goes on to the end of a save that is under way then."""
        while (until := max(until, self.sim.circuit.now_us // 1000 - 2)) > self.now():
            due = min(until, self._agenda[0][0]) if self._agenda else until
            self.sim.wait(max(due - self.now(), 0))
            self._do_all_up_to(self.now())

    def send(self, line):
        self._write(self.now(), "send " + line)
        reply = self.sim.send(line)
        self._written_at = self.now()
        return reply

    def stand(self, pegs):
        """No hand does this: it only sets the scene."""
        self.pegs = pegs
        self._sense(self.now(), pegs)
        self.run(self.now() + 400)

    def cut_power(self, pegs):
        """When it is back, these pegs stand."""
        self._write(self.now(), "off")
        self.sim.power_off()
        self.stand(pegs)
        self._write(self.now(), "on")
        self.sim.power_on()
        self._written_at = self.now()

    def script(self):
        self._write(self.now(), "wait 0")
        return self.steps

    def _write(self, at, step):
        self.steps += [f"wait {max(at - self._written_at, 0)}", step]
        self._written_at = max(at, self._written_at)

    def _book(self, at, action, argument):
        self._booked += 1
        heapq.heappush(self._agenda, (at, self._booked, action, argument))

    def _do_all_up_to(self, now):
        while self._agenda and self._agenda[0][0] <= now:
            at, _, action, argument = heapq.heappop(self._agenda)
            action(at, argument)

    def _push(self, at, button):
        verb = "release" if button in self.sim.circuit.held else "hold"
        self._write(at, f"{verb} {button}")
        getattr(self.sim, verb)(button)

    def _flip(self, at, hole):
        self.pegs ^= hole
        period, phase = self._clocks[hole]
        self._book(at + (phase - at) % period, self._sample, hole)

    def _sample(self, at, hole):
        if (self.sim.pegs ^ self.pegs) & hole:
            if self.on_standing and self.log and at - self.log[-1][0] >= 200:
                self.on_standing(self.sim.status()["phase"])
            self.log.append((at, hole, bool(self.pegs & hole)))
            self._sense(at, self.sim.pegs ^ hole)

    def _sense(self, at, pegs):
        for verb, holes in (("lift", self.sim.pegs & ~pegs), ("place", pegs & ~self.sim.pegs)):
            if holes:
                self._write(at, " ".join([verb, *names_in(holes)]))
        self.sim.set_pegs(pegs)

    def _stall(self):
        """The hands go on meanwhile."""
        left_ms = self.rng.choice(self._save_ms) if self.sim else 0
        for done_ms in range(0, left_ms, ERASE_MS):
            self.sim.circuit.now_us += 1000 * min(ERASE_MS, left_ms - done_ms)
            self._do_all_up_to(self.sim.circuit.now_us // 1000)
            if self.sim.pico.timer:
                self.sim.pico.timer.fire_if_due()
