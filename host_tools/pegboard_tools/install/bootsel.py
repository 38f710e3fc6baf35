"""Puts MicroPython on a Pico, through the USB drive of its BOOTSEL mode."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from pegboard_tools.errors import CommandError
from pegboard_tools.install import moving, remote
from pegboard_tools.install.release import Release
from pegboard_tools.link import drives, ports

PATIENCE_S = 30.0

_POLL_S = 0.25
_Found = TypeVar("_Found")


def install(release: Release, wanted_port: str | None) -> str:
    """Returns the port on which the new MicroPython appears."""
    drive = _drive(release, wanted_port)
    if drive.chip != release.chip:
        raise CommandError(
            f"that UF2 is for an {release.chip}, but this Pico has an {drive.chip}. "
            + ports.GET_MICROPYTHON
        )
    others = set(ports.find()) - {wanted_port}
    failure = _copy(release, drive)
    port = _wait_for(lambda: [port for port in ports.find() if port not in others])
    if port is None and failure and drive in drives.find():
        raise CommandError(
            f"cannot write to {drive.folder}: {failure.strerror}. Copy the UF2 file there "
            "yourself, then run `pegboard flash`."
        )
    if port is None:
        raise CommandError(
            f"MicroPython was copied to {drive.folder}, but the Pico did not come back. Unplug it, "
            f"plug it in again and run `pegboard flash`. {ports.RESCUE}"
        )
    _wait_for(lambda: [port] if _opens(port) else [])  # Linux grants access a moment later
    return port


def waiting_chip(wanted_port: str | None) -> str | None:
    """The chip of a Pico in BOOTSEL mode, if that is the one that `install` would use."""
    if wanted_port in ports.find():
        return None
    waiting = drives.find()
    if not waiting and (obstacle := drives.obstacle()):
        raise CommandError(obstacle)
    return waiting[0].chip if waiting else None


def _drive(release: Release, wanted_port: str | None) -> drives.Drive:
    waiting = drives.find()
    if wanted_port in ports.find() or not (waiting or drives.obstacle()):
        _leave_micropython(ports.choose(wanted_port), release)
        drive = _wait_for(lambda: [drive for drive in drives.find() if drive not in waiting])
    elif len(waiting) > 1:
        raise CommandError(f"{len(waiting)} Picos are in BOOTSEL mode. Unplug all but one.")
    else:
        drive = waiting[0] if waiting else None
    if drive:
        return drive
    if obstacle := drives.obstacle():
        raise CommandError(obstacle)
    raise drives.not_found(
        "the Pico's drive did not appear. Hold its BOOTSEL button while you plug it in, "
        "and try again."
    )


def _leave_micropython(port: str, release: Release) -> None:
    with remote.connect(port) as board:
        space = board.space()
        size, runtime = space.blocks * space.block_size, board.runtime()
        if (release.board, runtime.chip) == ("Pico", "RP2040") and size < release.filesystem_size:
            kept = moving.pack_up(board)
            print(f"This MicroPython keeps its files elsewhere. The board's own wait in {kept}.")
        elif size != release.filesystem_size:
            raise CommandError(
                f"that UF2 is for a {release.board}, which keeps its files elsewhere than this "
                f"{runtime.machine}: they would be lost. Use the UF2 for this board, or "
                "hold BOOTSEL while you plug it in to go ahead anyway."
            )
        board.enter_bootsel()


def _copy(release: Release, drive: drives.Drive) -> OSError | None:
    """A good copy can end in an error too, since the Pico restarts as the last block arrives."""
    try:
        with (drive.folder / "micropython.uf2").open("wb") as file:
            file.write(release.file)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        return error
    return None


def _opens(port: str) -> bool:
    with suppress(CommandError), ports.open_port(port):
        return True
    return False


def _wait_for(search: Callable[[], list[_Found]]) -> _Found | None:
    deadline = time.monotonic() + PATIENCE_S
    while not (found := search()) and time.monotonic() < deadline:
        time.sleep(_POLL_S)
    return found[0] if found else None
