"""The solitaire coach's data: eleven guides, then the central game's filter. See docs/coach.md.

Every guide and every block of the filter ends in its own checksum, which is tested each time it
is read. So damage costs the coach some strength, but cannot make it wrong.
"""

from binascii import crc32

from micropython import const

from pegboard.coach.buffers import TABLE_BYTES, WEIGHT_BYTES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from array import array
    from collections.abc import Generator

NAME = "solitaire.book"
PATH = __file__.replace("\\", "/").rsplit("/", 1)[0] + "/" + NAME
VERSION = 2
HEADER = b"PEGBOOK" + bytes([VERSION])

FINISHES = ("d4", "d1", "d2", "d3", "c2", "c1", "c3")  # every hole is an image of one of these
HOMES = ("d4", "d2", "c2", "c1")  # these also have a sharper guide, for games that start there
GUIDES = [(finish, False) for finish in FINISHES] + [(finish, True) for finish in HOMES]
BLOCKS = 971  # a prime: a key belongs to block `key % BLOCKS`
BLOCK_BYTES = 252

_SEAL_BYTES = const(4)
_GUIDE_STRIDE = WEIGHT_BYTES + TABLE_BYTES + _SEAL_BYTES
_FIRST_BLOCK = len(HEADER) + len(GUIDES) * _GUIDE_STRIDE
_BYTES_A_SLICE = const(4096)


def checksum_seed(offset: int) -> int:
    """Makes a part's checksum fail in another place, or in another version of the format."""
    return VERSION << 24 | offset


class Book:
    """The open file. `fault` names the first thing found wrong with it."""

    def __init__(self) -> None:
        self.fault: str | None = None
        self._stream = None
        self._part = 0  # where the part being read begins
        self._checksum: int | None = None  # of that part so far, or None after a failed read
        try:
            self._stream = open(PATH, "rb")  # noqa: SIM115
            if self._stream.read(len(HEADER)) != HEADER:
                self._blame("is damaged, or from another version of the firmware")
        except OSError:
            self._blame("is missing or cannot be read")

    def close(self) -> None:
        if self._stream:
            self._stream.close()
            self._stream = None  # or a stale pointer to the book would keep the file's 1 KB

    def read_guide(
        self, number: int, weights: "array[int]", tables: bytearray
    ) -> "Generator[None, None, bool]":
        """Fill the buffers with one of GUIDES. Returns whether it is sound."""
        self._begin_guide(number)
        self._read(weights, WEIGHT_BYTES)
        for at in range(0, TABLE_BYTES, _BYTES_A_SLICE):
            yield
            self._read(memoryview(tables)[at : at + _BYTES_A_SLICE], _BYTES_A_SLICE)
        return self._is_sealed()

    def read_block(self, number: int, block: bytearray) -> bool:
        """Fill `block` with one of the central filter's. Returns whether it is sound."""
        self._begin(_FIRST_BLOCK + number * (BLOCK_BYTES + _SEAL_BYTES))
        self._read(block, BLOCK_BYTES)
        return self._is_sealed()

    def _begin_guide(self, number: int) -> None:
        self._begin(len(HEADER) + number * _GUIDE_STRIDE)

    def _begin(self, offset: int) -> None:
        self._part, self._checksum = offset, None
        try:
            if self._stream:
                self._stream.seek(offset)
                self._checksum = checksum_seed(offset)
        except OSError:
            pass

    def _read(self, buffer: "array[int] | bytearray | memoryview", size: int) -> None:
        checksum, self._checksum = self._checksum, None
        try:
            if self._stream and checksum is not None and self._stream.readinto(buffer) == size:
                self._checksum = crc32(buffer, checksum)
        except OSError:
            pass

    def _is_sealed(self) -> bool:
        try:
            if self._stream and self._checksum is not None:
                seal = self._stream.read(_SEAL_BYTES)
                if seal == self._checksum.to_bytes(_SEAL_BYTES, "little"):
                    return True
        except OSError:
            pass
        self._blame(f"is damaged in the part that begins at byte {self._part}")
        return False

    def _blame(self, fault: str) -> None:
        self.fault = self.fault or f"The coach's book, {NAME}, {fault}."
