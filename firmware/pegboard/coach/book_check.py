"""Tests every checksum of the solitaire coach's book, in no more memory than a block."""

from pegboard.coach.book import BLOCK_BYTES, BLOCKS, GUIDES, Book
from pegboard.coach.buffers import TABLE_BYTES, WEIGHT_BYTES


class _WholeBook(Book):
    def read_through(self) -> None:
        """Up to the first fault."""
        block = bytearray(BLOCK_BYTES)
        whole, rest = divmod(WEIGHT_BYTES + TABLE_BYTES, BLOCK_BYTES)
        for number in range(len(GUIDES)):
            self._begin_guide(number)
            for _ in range(whole):
                self._read(block, BLOCK_BYTES)
            self._read(memoryview(block)[:rest], rest)
            if not self._is_sealed():
                return
        for number in range(BLOCKS):
            if not self.read_block(number, block):
                return


def check() -> str | None:
    """Returns None if all is well, else a sentence naming the fault."""
    book = _WholeBook()
    try:
        book.read_through()
    finally:
        book.close()
    return book.fault
