"""The page's simulated board, and what is said to it."""

from pegboard.rules.board import bit_named
from pegboard.table.status import Status
from pegboard.table.table import Table
from pegboard_tools.sim.flash import MemoryFlash
from pegboard_tools.sim.simulator import Simulator
from pegboard_tools.ui.shared import shortcuts, words

_PACE_MS = 20  # so that even the quickest tap outlasts the debounce
_RECORDED_MS = 320  # from the last peg of a move


class Sitting:
    def __init__(self, files: dict[str, bytes]) -> None:
        self.flash = MemoryFlash(files)
        self.simulator = Simulator(self.flash, pegs=shortcuts.saved_pegs(files), recovers=True)
        self.refusal = ""  # why the last thing that was tried did nothing
        self.touched_ms = self.simulator.now_ms()
        self.is_stale = True  # the status may have changed
        self._unanswered: list[str] = []
        self._settled_at_ms = 0

    @property
    def pegs(self) -> int:
        return self.simulator.pegs

    @property
    def table(self) -> Table:
        assert self.simulator.firmware and self.simulator.firmware.loop
        return self.simulator.firmware.loop.table

    def status(self) -> Status:
        return self.simulator.status()

    def wait(self, milliseconds: int) -> None:
        self.simulator.wait(milliseconds)
        for reply in self.simulator.replies() if self._unanswered else ():
            try:
                pegs = shortcuts.pegs_after(self._unanswered.pop(0), reply)
                if pegs is not None:
                    self._set_pegs(pegs)
                self.note_touch()
            except ValueError as error:
                self.refuse(str(error))

    def skip(self, milliseconds: int) -> None:
        """Move the clock on. The firmware has not scanned meanwhile, so no peg has settled."""
        self.simulator.circuit.now_us += milliseconds * 1000
        self._settled_at_ms += milliseconds

    def stand(self, pegs: int) -> None:
        self._set_pegs(pegs)
        self.pause()

    def settled_status(self) -> Status:
        """Once the firmware has answered every command, and recorded what the pegs have done."""
        while self._unanswered:
            self.wait(1)
        self.wait(max(self._settled_at_ms - self.simulator.now_ms(), 0))
        return self.status()

    def flip(self, hole: str) -> None:
        """Take this hole's peg out, or put one in."""
        self.stand(self.pegs ^ bit_named(hole))

    def send(self, line: str) -> None:
        """Without waiting for the answer: making a random puzzle takes many frames."""
        self.note_touch()
        self._unanswered.append(line)
        self.simulator.type(line.encode() + b"\n")

    def pause(self) -> None:
        self.note_touch()
        self.wait(_PACE_MS)

    def refuse(self, reason: str) -> None:
        self.note_touch()
        self.refusal = words.capitalized(reason + ".")

    def note_touch(self) -> None:
        self.refusal, self.is_stale, self.touched_ms = "", True, self.simulator.now_ms()

    def saved_files(self) -> dict[str, bytes]:
        """With nothing left to be written."""
        if self.simulator.firmware and self.simulator.firmware.loop:
            self.simulator.firmware.loop.saves.write_all()
        return self.flash.files

    def restart_with(self, writes: list[tuple[str, bytes]]) -> None:
        self.simulator.power_off()
        for name, data in writes:
            self.simulator.store(name, data)
        self.simulator.set_pegs(shortcuts.saved_pegs(self.flash.files))
        self.simulator.power_on()
        self.note_touch()

    def _set_pegs(self, pegs: int) -> None:
        self.simulator.set_pegs(pegs)
        self._settled_at_ms = self.simulator.now_ms() + _RECORDED_MS
