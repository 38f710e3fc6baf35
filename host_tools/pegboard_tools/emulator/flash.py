"""The contents of the emulated flash chip."""

from collections.abc import Mapping
from pathlib import Path

from pegboard_tools import tested
from pegboard_tools.errors import InputError
from pegboard_tools.install import filesystem, release, uf2
from pegboard_tools.install.filesystem import BLOCK_SIZE

SIZES = {"RP2040": 2 << 20, "RP2350": 4 << 20}
NO_UF2 = f"the emulator needs MicroPython's image: add UF2=FILE, with {tested.FILES}"


def programmed(name: str, files: Mapping[str, bytes] | None = None) -> tuple[str, bytes]:
    """The chip, and its flash once a UF2 has been dropped on the Pico, with these files."""
    if not name:
        raise InputError(NO_UF2)
    try:
        with Path(name).open("rb") as stream:
            file = stream.read(release.SIZE_LIMIT)
        chip, flash = uf2.decode(file)
    except OSError as error:
        raise InputError(f"{name}: {error.strerror}") from error
    except ValueError as error:
        raise InputError(f"{name}: {error}") from error
    if uf2.is_for_risc_v(file):
        raise InputError(f"{name}: made for a Pico 2's RISC-V cores, and only Arm's are emulated")
    if files:
        micropython = release.read(name)
        flash = flash.ljust(micropython.filesystem_offset, uf2.ERASED)
        flash += filesystem.build(dict(files), micropython.filesystem_size)
    if len(flash) > SIZES[chip]:
        raise InputError(f"{name}: made for a board with more flash than a Pico")
    return chip, flash.ljust(SIZES[chip], uf2.ERASED)


def files_in(flash: bytes) -> dict[str, bytes]:
    return filesystem.files_in(_filesystem_of(flash))


def _filesystem_of(flash: bytes) -> bytes:
    """It begins at an even block, with two superblocks. Either may have just been erased."""
    found = next(
        at for at in range(0, len(flash), BLOCK_SIZE) if flash.startswith(b"littlefs", at + 8)
    )
    return flash[found - found % (2 * BLOCK_SIZE) :]
