"""One sitting at a simulated board.

Nothing reaches the board but script steps and the passing of time, and its flash is in memory,
just as under `--script`. That is why the recording replays exactly.
"""

import traceback
from pathlib import Path
from typing import Any

from pegboard.device.wiring import WIRING_FILE
from pegboard.rules.board import bit_named, layout_of, pegs_of
from pegboard.table.status import Status
from pegboard_tools.sim.flash import MemoryFlash
from pegboard_tools.sim.script import Script
from pegboard_tools.sim.simulator import Simulator
from pegboard_tools.ui.shared import shortcuts
from pegboard_tools.ui.shared.kept import KeptFlash
from pegboard_tools.ui.shared.recording import Recording, store_step
from pegboard_tools.ui.shared.shortcuts import status_of

_SAVED_WITHIN_MS = 1000


class Session:
    """Opens with the flash kept in `folder`, and the pegs standing as its game has them.

    A `guest` plays on a copy, and leaves the folder as it is.
    """

    def __init__(
        self,
        folder: Path | None = None,
        wiring: bytes | None = None,
        record: Path | None = None,
        guest: bool = False,
    ) -> None:
        self.guest = guest
        self.trouble: str | None = None  # why the flash is not being kept
        self._kept = KeptFlash(folder) if folder else None
        self._recording = Recording(record)
        self._flash = MemoryFlash()
        self.simulator = Simulator(self._flash, recovers=True)
        self._answers: list[Any] = []
        self._script = Script(self.simulator, self._answers.append, self._answers.append)

        files = dict(self._kept.files) if self._kept else {}
        if wiring:
            files[WIRING_FILE] = wiring
        self._step("off")
        for name, data in files.items():
            self._step(store_step(name, data))
        self._stand(shortcuts.saved_pegs(files))
        self.do("on")

    @property
    def pegs(self) -> int:
        return self.simulator.circuit.pegs

    def status(self) -> Status | None:
        return status_of(self.simulator)

    def do(self, step: str) -> Any:
        """Returns what `show` or `send` answered. A step that cannot be done raises ValueError."""
        if self._kept:
            self._kept.protect(step)
        self._step(step)
        self._keep()
        return self._answers.pop() if self._answers else None

    def wait(self, milliseconds: int) -> None:
        self._recording.note_wait(milliseconds)
        self.simulator.wait(milliseconds)
        self._keep()

    def command(self, line: str) -> None:
        """Send a console line, and stand the pegs if it sets up a game."""
        pegs = shortcuts.pegs_after(line, self.do("send " + line))
        if pegs is not None:
            self._stand(pegs)

    def set_up(self) -> None:
        """Begin the chosen game again, with its pegs standing."""
        status = self._running_status()
        if shortcuts.is_in_a_match(status):
            for step in ("hold undo", f"wait {shortcuts.HOLD_MS}", "release undo"):
                self.do(step)
            self._stand(pegs_of(self._running_status()["position"]))
        else:
            self.command(shortcuts.same_game_again(status))

    def point_at(self, hole: str) -> None:
        """Move the menu's cursor, and leave the pegs as they were."""
        for _ in range(2):
            self.do(("lift " if self.pegs & bit_named(hole) else "place ") + hole)

    def follow_lights(self) -> None:
        """Play the hint, or put in and take out the pegs that the lights ask for."""
        status, pegs = self._running_status(), self.pegs
        self._stand(shortcuts.pegs_as_lit(status, pegs))
        if shortcuts.hint_needs_ok(status, pegs):
            self.do("press ok")

    def save_recording(self, file: Path) -> None:
        self._recording.copy_to(file, show=self.status() is not None)

    def close(self) -> None:
        self.wait(_SAVED_WITHIN_MS)
        self._recording.finish(show=self.status() is not None)

    def _step(self, step: str) -> None:
        self._script.run(step)
        self._recording.note(step)

    def _stand(self, pegs: int) -> None:
        """All in one instant, so that no layout on the way is taken for a move."""
        pace_ms = self._script.pace_ms
        for step in ("pace 0", "set " + layout_of(pegs), f"pace {pace_ms}"):
            self._step(step)

    def _running_status(self) -> Status:
        status = self.status()
        if status is None:
            raise ValueError("the board is not running")
        return status

    def crash_news(self) -> str:
        """Says so once, after the firmware has crashed. Its traceback goes to standard error."""
        crash, self.simulator.crash = self.simulator.crash, None
        if not crash:
            return ""
        traceback.print_exception(crash)
        return f"the firmware crashed ({crash!r}), and has started again from its last save"

    def _keep(self) -> None:
        if self._kept and not self.guest:
            try:
                self._kept.update(self._flash.files)
                self.trouble = None
            except OSError as error:
                self.trouble = f"the game is not being saved: {error.filename}: {error.strerror}"
