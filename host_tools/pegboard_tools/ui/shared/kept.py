"""Keeps a copy of the simulated flash in a folder, from one run to the next."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock
import platformdirs

from pegboard_tools.errors import InputError
from pegboard_tools.output import write_whole
from pegboard_tools.sim.script import stored_file

LARGEST_FILE = 64 * 1024
LOCK_FILE = ".lock"  # no script can store a file whose name begins with a dot
# Only what the firmware writes is read, because all that is read goes into a recording.
FIRMWARE_FILE = re.compile(r"[a-z0-9]{1,20}\.sav(\.[1-9])?|wiring\.json|crash\.log")


def users_folder() -> Path:
    return platformdirs.user_data_path("pegboard", appauthor=False) / "flash"


@contextmanager
def claim(folder: Path) -> Iterator[bool]:
    """Keep other simulators from saving in a folder. Gives False if one has it already."""
    folder.mkdir(parents=True, exist_ok=True)
    lock = filelock.FileLock(folder / LOCK_FILE, blocking=False)
    is_free = True
    try:
        lock.acquire()
    except filelock.Timeout:
        is_free = False
    except OSError:
        pass  # such as a folder that cannot be written, of which the first save will tell
    try:
        yield is_free
    finally:
        lock.release()


class KeptFlash:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder
        paths = sorted(path for path in folder.iterdir() if FIRMWARE_FILE.fullmatch(path.name))
        self.files = {path.name: _read(path) for path in paths}
        self._others = {path.name for path in folder.iterdir()} - self.files.keys()

    def protect(self, step: str) -> None:
        """Raises ValueError if a script's step would put something else in place of a file."""
        name, data = stored_file(step) or ("", b"")
        old = _read(self._folder / name) if name in self._others else self.files.get(name, data)
        if old != data:
            advice = "Run it with --script, and without --flash or with an empty folder"
            raise ValueError(f"this would replace {self._folder / name}. {advice}")

    def update(self, files: dict[str, bytes]) -> None:
        """Make the folder match. After an OSError, the next call tries again."""
        for name, data in files.items():
            if self.files.get(name) != data:
                write_whole(self._folder / name, data)
                self.files[name] = data
        for name in self.files.keys() - files.keys():
            (self._folder / name).unlink(missing_ok=True)
            del self.files[name]


def _read(path: Path) -> bytes:
    if path.stat().st_size > LARGEST_FILE:
        raise InputError(f"{path}: larger than the limit of {LARGEST_FILE // 1024} KiB")
    return path.read_bytes()
