"""Lets an installed board import its modules from one file.

As separate files they would take a 4 KiB block of flash each, and finding them would take littlefs
a third of the start-up time. The file holds the length of an index, in four bytes; the index; and
the compiled modules. The index gives the CRC-32 of each path, and where that module starts in the
file, in four bytes each. It is kept small because it needs the heap in one piece.
"""

import io
from binascii import crc32

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

FILE = "modules.pack"
MOUNT_POINT = "/p"  # short, because it begins the `__file__` of every module
LENGTH_BYTES = 4
ENTRY_BYTES = 8
FOLDER = 0  # where a folder is said to start

_CLOSE = const(4)  # this and the next are from py/stream.h
_GET_BUFFER_SIZE = const(11)
_LARGEST_BUFFER = const(255)
_IS_FOLDER = (0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_IS_FILE = (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)


class _KeptOpen(io.IOBase):
    """The archive's file, as a module's. `import` reads one at a time, and knows where it ends."""

    def __init__(self, archive: "Archive", stream: "Any") -> None:
        self._archive = archive
        self._stream = stream

    def readinto(self, buffer: bytearray) -> "Any":
        return self._stream.readinto(buffer)

    def ioctl(self, request: int, argument: int) -> int:
        """Closing only lets go of the file, whose 1 KB a stray pointer to this would keep."""
        if request == _CLOSE:
            self._stream = None
            if not self._archive.stays_open:
                self._archive.umount()
        return _LARGEST_BUFFER if request == _GET_BUFFER_SIZE else 0


class Archive:
    """As much of a MicroPython filesystem as `import` and `open` need."""

    def __init__(self, folder: str) -> None:
        self.stays_open = True  # between imports, which is quicker, but takes 2 KB of the heap
        self._folder = folder
        self._stream: Any = None
        self._index = b""
        self._interrupted = False

    def mount(self, readonly: bool, mkfs: bool) -> None:
        pass

    def umount(self) -> None:
        """Give back the memory of the index. The next import reads it again."""
        if self._stream:
            self._stream.close()
        self._stream, self._index = None, b""

    def ilistdir(self, path: str) -> "Iterator[object]":
        return iter(())  # for file browsers, which look into everything

    def stat(self, path: str) -> tuple[int, ...]:
        """Raises TypeError for a missing file. `import` reads any exception here as "missing".

        MicroPython raises a Ctrl-C only at a branch, so this has none, or it could be lost.
        """
        return (_IS_FOLDER, _IS_FILE)[self._place_of(path) > FOLDER]

    def open(self, path: str, mode: str) -> "Any":
        """Data, such as the coach's book, is not packed but lies in the real folder."""
        if not path.endswith(".mpy"):
            return open(self._folder + path, mode)
        place = self._place_of(path)
        if self._interrupted:
            self._interrupted = False
            raise KeyboardInterrupt
        self._stream.seek(place)
        return _KeptOpen(self, self._stream)

    def _place_of(self, path: str) -> "Any":
        """Where the module starts, or FOLDER, or None."""
        try:
            if not self._stream:
                self._read_index()
            if path.endswith(".py"):
                return None
            at = self._index.find(crc32(path.encode()).to_bytes(4, "little"))
            if at % ENTRY_BYTES:
                return None
            return int.from_bytes(self._index[at + 4 : at + 8], "little")
        except KeyboardInterrupt:
            self._interrupted = True  # for `open` to raise
            return self._place_of(path)

    def _read_index(self) -> None:
        stream = self.open("/" + FILE, "rb")
        length = int.from_bytes(stream.read(LENGTH_BYTES), "little")
        self._index = stream.read(length)
        self._stream = stream


mounted: list[Archive] = []  # the one, on an installed board


def mount(folder: str) -> str:
    """Returns where the modules of the archive in this folder now appear."""
    import vfs

    mounted.append(Archive(folder))
    vfs.mount(mounted[0], MOUNT_POINT)
    return MOUNT_POINT
