"""The UF2 file format (github.com/microsoft/uf2), as a Pico's boot ROM takes it."""

import struct

FLASH_START = 0x1000_0000
ERASED = b"\xff"
MAGIC_START = b"UF2\nWQ]\x9e"

_FLASH_LIMIT = 16 * 1024 * 1024
_SECTOR = 4096
_PAGE = 256
# Two magic words, flags, address, length, number, count, family; the data; a last magic word.
_BLOCK = struct.Struct("<8s6I476sI")
_MAGIC_END = 0x0AB16F30
_NOT_FLASH = 0x0001
_HAS_FAMILY = 0x2000
_RP2040 = 0xE48BFF56
_ANY_CHIP = 0xE48BFF57  # files for the RP2350 begin with one such block, to dodge an erratum
_RP2350_RISC_V = 0xE48BFF5A
_CHIPS = {_RP2040: "RP2040", 0xE48BFF59: "RP2350", _RP2350_RISC_V: "RP2350"}


def decode(file: bytes) -> tuple[str, bytes]:
    """The chip that a file is for, and what it puts in flash. Raises ValueError with the cause."""
    if not file.startswith(MAGIC_START):
        raise ValueError("not a UF2 file")
    if len(file) % _BLOCK.size:
        raise ValueError("cut short: download it again")
    chip, expected, pages = None, 0, {}
    for start, flags, address, length, _, count, family, data, end in _BLOCK.iter_unpack(file):
        if (start, end) != (MAGIC_START, _MAGIC_END):
            raise ValueError("damaged: download it again")
        if flags & _NOT_FLASH or family == _ANY_CHIP:
            continue
        if not flags & _HAS_FAMILY or family not in _CHIPS:
            raise ValueError("made for another chip than a Pico's")
        if length != _PAGE or not 0 <= address - FLASH_START < _FLASH_LIMIT:
            raise ValueError("not a program for a Pico's flash")
        chip, expected = _CHIPS[family], count
        pages[address - FLASH_START] = data[:_PAGE]
    if chip is None or len(pages) < expected:
        raise ValueError("cut short: download it again")
    flash = bytearray(ERASED * (max(pages) + _PAGE))
    for offset, page in pages.items():
        flash[offset : offset + _PAGE] = page
    return chip, bytes(flash)


def is_for_risc_v(file: bytes) -> bool:
    """An RP2350 has those cores as well as Arm's."""
    return any(block[6] == _RP2350_RISC_V for block in _BLOCK.iter_unpack(file))


def blocks_for_any_chip(file: bytes) -> list[tuple[int, bytes]]:
    """The offset and the page of each."""
    blocks = (block for block in _BLOCK.iter_unpack(file) if block[6] == _ANY_CHIP)
    return [(block[2] - FLASH_START, block[7][:_PAGE]) for block in blocks]


def sparing_files(file: bytes, filesystem_offset: int) -> bytes:
    """The file, with its block for any chip aimed just below the filesystem.

    That block dodges erratum RP2350-E10, and any address will do. The boot ROM erases its sector
    and writes it like any other (usb_virtual_disk.c). It comes aimed at the end of 16 MiB, which
    on a smaller flash wraps round to the filesystem's last block.
    """
    address = FLASH_START + filesystem_offset - _PAGE
    return b"".join(
        _BLOCK.pack(*block[:2], address if block[6] == _ANY_CHIP else block[2], *block[3:])
        for block in _BLOCK.iter_unpack(file)
    )


def with_flash(file: bytes, flash: bytes) -> bytes:
    """A file for the same chip as `file`, with other contents."""
    blocks = list(_BLOCK.iter_unpack(file))
    preamble = b"".join(_BLOCK.pack(*block) for block in blocks if block[6] == _ANY_CHIP)
    return preamble + encode(flash, next(block[6] for block in blocks if block[6] in _CHIPS))


def encode(flash: bytes, family: int = _RP2040) -> bytes:
    """A file in whole sectors and without gaps, which confuse the boot ROM."""
    flash += ERASED * (-len(flash) % _SECTOR)
    count = len(flash) // _PAGE
    blocks = []
    for number in range(count):
        offset = number * _PAGE
        header = (_HAS_FAMILY, FLASH_START + offset, _PAGE, number, count, family)
        blocks.append(_BLOCK.pack(MAGIC_START, *header, flash[offset : offset + _PAGE], _MAGIC_END))
    return b"".join(blocks)
