"""The Pico's filesystem: in memory, or in a folder so that it lasts between runs."""

import errno
import io
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Flash:
    """The calls of MicroPython's own filesystems, so that littlefs can take its place."""

    def open(self, name: str, mode: str) -> "Any":
        raise NotImplementedError

    def stat(self, name: str) -> "Any":
        raise NotImplementedError

    def ilistdir(self, folder: str) -> "Any":
        """An entry begins with its name."""
        raise NotImplementedError

    def rename(self, old: str, new: str) -> None:
        raise NotImplementedError

    def remove(self, name: str) -> None:
        raise NotImplementedError


class MemoryFlash(Flash):
    def __init__(self, files: dict[str, bytes] | None = None) -> None:
        self.files = dict(files or {})
        self.full = False

    def open(self, name: str, mode: str) -> "Any":
        if "w" in mode or ("a" in mode and name not in self.files):
            self.files[name] = b""
        contents = self._contents(name)
        if mode == "rb":
            return io.BytesIO(contents)
        return _Writer(self, name, len(contents) if "a" in mode else 0)

    def stat(self, name: str) -> tuple[int, ...]:
        return (0, 0, 0, 0, 0, 0, len(self._contents(name)))

    def ilistdir(self, folder: str) -> list[tuple[str]]:
        return [(name,) for name in self.files]

    def rename(self, old: str, new: str) -> None:
        self.files[new] = self._contents(old)
        del self.files[old]

    def remove(self, name: str) -> None:
        self._contents(name)
        del self.files[name]

    def _contents(self, name: str) -> bytes:
        if name not in self.files:
            raise OSError(errno.ENOENT)
        return self.files[name]


class _Writer:
    def __init__(self, flash: MemoryFlash, name: str, at: int) -> None:
        self._flash, self._name = flash, name
        self._at = at

    def __enter__(self) -> "_Writer":
        return self

    def __exit__(self, *exception: object) -> None:
        pass

    def seek(self, at: int) -> None:
        self._at = at

    def write(self, data: bytes) -> None:
        if self._flash.full:
            raise OSError(28)
        old, end = self._flash.files[self._name], self._at + len(data)
        self._flash.files[self._name] = old[: self._at] + data + old[end:]
        self._at = end


class FolderFlash(Flash):
    def __init__(self, folder: str) -> None:
        os.makedirs(folder, exist_ok=True)
        self._folder = str(folder) + os.sep

    def open(self, name: str, mode: str) -> "Any":
        return open(self._folder + name, mode)

    def stat(self, name: str) -> "Any":
        return os.stat(self._folder + name)

    def ilistdir(self, folder: str) -> list[tuple[str]]:
        return [(name,) for name in os.listdir(self._folder)]

    def rename(self, old: str, new: str) -> None:
        os.replace(self._folder + old, self._folder + new)

    def remove(self, name: str) -> None:
        os.remove(self._folder + name)
