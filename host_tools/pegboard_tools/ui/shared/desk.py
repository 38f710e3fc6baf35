"""A session on a computer, which is recorded, and whose flash is kept in a folder."""

import traceback
from pathlib import Path
from typing import Any

from pegboard.device.wiring import WIRING_FILE
from pegboard_tools.ui.shared.kept import KeptFlash
from pegboard_tools.ui.shared.recording import Recording, store_step
from pegboard_tools.ui.shared.session import Session

_SAVED_WITHIN_MS = 1000


class DeskSession(Session):
    """A `guest` plays on a copy, and leaves the folder as it is."""

    _kept: KeptFlash | None = None  # until the flash has been filled from it

    def __init__(
        self,
        folder: Path | None = None,
        wiring: bytes | None = None,
        record: Path | None = None,
        guest: bool = False,
    ) -> None:
        self.guest = guest
        self.trouble: str | None = None  # why the flash is not being kept
        kept = KeptFlash(folder) if folder else None
        self._recording = Recording(record)
        super().__init__((kept.files if kept else {}) | ({WIRING_FILE: wiring} if wiring else {}))
        self._kept = kept
        self._keep()

    def do(self, step: str) -> Any:
        if self._kept:
            self._kept.protect(step)
        answer = super().do(step)
        self._recording.note(step)
        self._keep()
        return answer

    def wait(self, milliseconds: int) -> None:
        self._recording.note_wait(milliseconds)
        super().wait(milliseconds)
        self._keep()

    def save_recording(self, file: Path) -> None:
        self._recording.copy_to(file, show=self.status() is not None)

    def close(self) -> None:
        self.wait(_SAVED_WITHIN_MS)
        self._recording.finish(show=self.status() is not None)

    def crash_news(self) -> str:
        """Says so once, after the firmware has crashed. Its traceback goes to standard error."""
        crash, self.simulator.crash = self.simulator.crash, None
        if not crash:
            return ""
        traceback.print_exception(crash)
        return f"the firmware crashed ({crash!r}), and has started again from its last save"

    def _store(self, name: str, data: bytes) -> None:
        super()._store(name, data)
        self._recording.note(store_step(name, data))

    def _keep(self) -> None:
        if self._kept and not self.guest:
            try:
                self._kept.update(self.files)
                self.trouble = None
            except OSError as error:
                self.trouble = f"the game is not being saved: {error.filename}: {error.strerror}"
