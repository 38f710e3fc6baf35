"""Finds Picos in BOOTSEL mode, in which they are USB drives and have no serial port."""

import platform
import re
import string
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pegboard_tools.errors import CommandError

_CHIPS = {"RPI-RP2": "RP2040", "RP2350": "RP2350"}  # by the drive's label, which is its Board-ID
_LINUX_MOUNTS = Path("/proc/mounts")
_LINUX_LABELS = Path("/dev/disk/by-label")
_ABOUT = "INFO_UF2.TXT"
_UNDER_WSL = r"""WSL cannot see the Pico's drive, nor its port. Use Windows' own Python: unpack the
project in a Windows folder, open a Command Prompt there, and run
  py -m venv .venv
  .venv\Scripts\activate
  py -m pip install .
  py -m pegboard_tools flash"""


@dataclass(frozen=True)
class Drive:
    folder: Path
    chip: str


def find() -> list[Drive]:
    drives = []
    for folder in _mount_points():
        with suppress(OSError):
            about = (folder / _ABOUT).read_text(encoding="ascii", errors="replace")
            drives += [
                Drive(folder, chip)
                for label, chip in _CHIPS.items()
                if f"Board-ID: {label}" in about
            ]
    return drives


def obstacle() -> str | None:
    """What keeps `find` from a Pico that is in BOOTSEL mode, and the cure."""
    for folder in _mount_points():
        try:
            if folder.name.startswith(tuple(_CHIPS)):
                (folder / _ABOUT).read_bytes()
        except PermissionError:
            return (
                f"no permission to read the Pico's drive, {folder}. On macOS, allow your terminal "
                "Removable Volumes in System Settings > Privacy & Security > Files and Folders."
            )
        except OSError:
            continue
    if disk := unmounted():
        return f"the Pico's drive is not mounted. Run `udisksctl mount -b {disk}` and try again."
    return None


def not_found(advice: str) -> CommandError:
    """Under WSL no cable or button would help."""
    return CommandError(_UNDER_WSL if "microsoft" in platform.release().lower() else advice)


def unmounted() -> Path | None:
    """The disk of a Pico in BOOTSEL mode, which Linux without a desktop does not mount."""
    disks = (_LINUX_LABELS / label for label in _CHIPS)
    return next((disk for disk in disks if disk.exists()), None)


def _mount_points() -> list[Path]:
    if sys.platform == "win32":
        return [Path(f"{letter}:/") for letter in string.ascii_uppercase[2:]]
    if not _LINUX_MOUNTS.exists():
        return sorted(Path("/Volumes").glob("*"))
    mounts = map(str.split, _LINUX_MOUNTS.read_text(errors="surrogateescape").splitlines())
    return [_unescape(fields[1]) for fields in mounts if fields[2] in ("vfat", "msdos")]


def _unescape(mount_point: str) -> Path:
    """The kernel writes a space as its octal code."""
    return Path(re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), mount_point))
