"""A copy of a board's files for the firmware's own code to work on."""

from pegboard.device.wiring import Wiring
from pegboard_tools.sim.circuit import Circuit
from pegboard_tools.sim.flash import MemoryFlash
from pegboard_tools.sim.port import Pico

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # A file's name, and then its new contents, its new name, or None if it is removed.
    Step = tuple[str, bytes | str | None]


class Journal(MemoryFlash):
    """Notes each change, so that the board can be taken through the same ones in the same order."""

    def __init__(self, files: dict[str, bytes]) -> None:
        super().__init__(files)
        self._steps: list[Step] = []
        self._written = ""  # the file whose writing has yet to be noted

    def select(self) -> None:
        """Make this the flash that the store uses."""
        Pico(Circuit(Wiring({})), self, 0).select()

    def steps(self) -> "list[Step]":
        if self._written and not self._written.endswith(".tmp"):
            self._steps.append((self._written, self.files[self._written]))
        self._written = ""
        return self._steps

    def put(self, name: str, data: bytes) -> None:
        if self.files.get(name) != data:
            self.open(name, "wb").write(data)

    def open(self, name: str, mode: str) -> "Any":
        if mode != "rb":
            self.steps()
            self._written = name
        return super().open(name, mode)

    def rename(self, old: str, new: str) -> None:
        steps = self.steps()
        super().rename(old, new)
        steps.append((new, self.files[new]) if old.endswith(".tmp") else (old, new))

    def remove(self, name: str) -> None:
        steps = self.steps()
        super().remove(name)
        steps.append((name, None))
