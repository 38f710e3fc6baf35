"""The installed firmware on an emulated Pico, behind the simulator's calls, for scripts."""

from collections.abc import Callable
from typing import Any

from pegboard.rules.board import NAMES
from pegboard.table.status import Status
from pegboard_tools.emulator.board import Board
from pegboard_tools.emulator.pico import EmulatorError
from pegboard_tools.install import bundle, update
from pegboard_tools.sim.flash import MemoryFlash
from pegboard_tools.sim.simulator import (
    POWER_ON_MS,
    READ_MS,
    SHOW_MS,
    light_of,
    stored_wiring,
)

_STEP_MS = 200  # between looks for a crash, and reports of progress
_LONGEST_THOUGHT_MS = 20_000
_CRASH_LOG = "/crash.log"


class ScriptedBoard:
    """Starts powered and empty. `report` is told the emulated milliseconds as they pass."""

    def __init__(self, uf2: str, saves: dict[str, bytes], report: Callable[[int], None]) -> None:
        self.powered = False
        self.pegs = 0
        self._uf2, self._report = uf2, report
        self._held: set[str] = set()
        self._is_running = False
        self._elapsed_ms = self._writes_seen = 0
        files = {update.path_of_save(name): data for name, data in saves.items()}
        self._board = self._built_with(bundle.build() | files)

    def close(self) -> None:
        self._board.close()

    def set_pegs(self, pegs: int) -> None:
        self.pegs = pegs
        self._board.set_pegs(pegs)

    def hold(self, button: str) -> None:
        self._held.add(button)
        self._board.hold(button)

    def release(self, button: str) -> None:
        self._held.discard(button)
        self._board.release(button)

    def press(self, button: str) -> None:
        self._board.press(button)

    def wait(self, milliseconds: int) -> None:
        for done in range(0, milliseconds, _STEP_MS):
            step = min(_STEP_MS, milliseconds - done)
            self._board.wait(step)
            self._elapsed_ms += step
            self._report(self._elapsed_ms)
            self._look_for_a_crash()

    def power_off(self) -> None:
        self.powered = False
        self._board.power_off()

    def power_on(self) -> None:
        if not self.powered:
            self.powered, self._is_running = True, not self._held
            self._board.power_on()
            if self._is_running:
                self._start()
        self.wait(POWER_ON_MS)

    def store(self, name: str, data: bytes) -> None:
        files = self._board.files() | {update.path_of_save(name): data}
        self._board.close()
        self._board = self._built_with(files)

    def send(self, line: str) -> Any:
        if not self.powered:
            raise ValueError("the board is off")
        if not self._is_running:
            raise ValueError("the firmware did not start, because a button was held")
        try:
            return self._board.send(line)
        finally:
            self._look_for_a_crash()

    def show(self) -> Status:
        self.wait(READ_MS)
        for _ in range(_LONGEST_THOUGHT_MS // _STEP_MS):
            status = self.send("status")
            if not {"thinking", "unknown"} & {
                *status["cues"].values(),
                *status["landings"].values(),
            }:
                break
            self.wait(_STEP_MS)
        board, first = self._board, len(self._board.events["frame"]) - 1
        self.wait(SHOW_MS)
        frames = [board.colours(frame) for frame in board.frames()[max(first, 0) :]]
        brightest = [max(colours, key=light_of) for colours in zip(*frames, strict=True)]
        shown: Status = self.send("status")
        shown["leds"] = {
            name: f"{rgb:06x}" for name, rgb in zip(NAMES, brightest, strict=False) if rgb
        }
        return shown

    def _built_with(self, files: dict[str, bytes]) -> Board:
        """Wired as its wiring file says."""
        at_the_root = {path.removeprefix("/"): data for path, data in files.items()}
        wiring = stored_wiring(MemoryFlash(at_the_root))
        board = Board(self._uf2, files, wiring=wiring, pegs=self.pegs)
        for button in self._held:
            board.hold(button)
        self._writes_seen = 0
        return board

    def _start(self) -> None:
        try:
            self._board.wait_until_scanning()
        finally:
            self._look_for_a_crash()

    def _look_for_a_crash(self) -> None:
        board = self._board
        if "watchdog" in board.starts:
            raise EmulatorError("the firmware hung, and the watchdog restarted the Pico")
        if len(board.events["flash"]) != self._writes_seen:
            self._writes_seen = len(board.events["flash"])
            if traceback := board.files().get(_CRASH_LOG):
                raise EmulatorError(f"the firmware crashed:\n{traceback.decode().rstrip()}")
