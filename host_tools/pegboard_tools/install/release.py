"""A MicroPython UF2 file, and what it says about itself.

The Pico SDK links a table of "binary info" into every program (pico/binary_info/structure.h).
MicroPython's gives its version and the place of its filesystem, so no list of boards is needed.
"""

import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pegboard_tools import tested
from pegboard_tools.errors import InputError
from pegboard_tools.install import uf2

SIZE_LIMIT = 32 * 1024 * 1024

_TABLE = re.compile(rb"\xf2\xeb\x88\x71(.{8}).{4}\x90\xa3\x1a\xe7", re.DOTALL)
_TABLE_WITHIN = 4096
_ENTRY = struct.Struct("<H2x3I")  # its kind, a tag, and the words that we need
_STRING, _BLOCK_DEVICE = 6, 7
_VERSION, _BOARD = 0x11A9BC3A, 0xB63CFFBB


@dataclass(frozen=True)
class Release:
    file: bytes
    chip: str
    flash: bytes
    version: str
    board: str
    filesystem_offset: int
    filesystem_size: int


def read(name: str) -> Release:
    try:
        with Path(name).open("rb") as stream:
            file = stream.read(SIZE_LIMIT + 1)
        return _parse(file)
    except OSError as error:
        raise InputError(f"{name}: {error.strerror}") from error
    except ValueError as error:
        raise InputError(f"{name}: {error}. Get {tested.FILES}") from error


def _parse(file: bytes) -> Release:
    if len(file) > SIZE_LIMIT:
        raise ValueError(f"larger than the limit of {SIZE_LIMIT >> 20} MiB")
    chip, flash = uf2.decode(file)
    strings, filesystem = {}, None
    for kind, first, second, third in _entries(flash):
        if kind == _STRING:
            strings[first] = _string(flash, second)
        elif kind == _BLOCK_DEVICE and _string(flash, first) == "MicroPython":
            filesystem = second - uf2.FLASH_START, third
    if filesystem is None:
        raise ValueError("not MicroPython")
    if len(flash) > filesystem[0]:
        raise ValueError("holds files as well as MicroPython, and they would replace the board's")
    if not 0 < sum(filesystem) <= SIZE_LIMIT // 2:
        raise ValueError("damaged")

    version = strings.get(_VERSION, "").removeprefix("v")
    numbers = re.match(r"(\d+)\.(\d+)\b", version)  # a build outside git's history may have none
    if numbers and tuple(map(int, numbers.groups())) < tested.OLDEST:
        raise ValueError(f"MicroPython {version} {tested.TOO_OLD}")
    board = strings.get(_BOARD, "pico").replace("_", " ").title()
    return Release(uf2.sparing_files(file, filesystem[0]), chip, flash, version, board, *filesystem)


def _entries(flash: bytes) -> Iterator[tuple[int, ...]]:
    table = _TABLE.search(flash, 0, _TABLE_WITHIN)
    if table:
        start, end = (address - uf2.FLASH_START for address in struct.unpack("<2I", table[1]))
        for offset in range(start, min(end, len(flash)), 4) if start > 0 else ():
            address = int.from_bytes(flash[offset : offset + 4], "little")
            with suppress(struct.error):  # an entry may be in RAM; ours are not
                yield _ENTRY.unpack_from(flash, address - uf2.FLASH_START)


def _string(flash: bytes, address: int) -> str:
    offset = address - uf2.FLASH_START
    return flash[offset : offset + 80].partition(b"\0")[0].decode("ascii", errors="replace")
