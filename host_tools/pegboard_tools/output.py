"""What the commands put out: files that are whole, and text that cannot steer a terminal."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any, TextIO

from pegboard_tools.errors import InputError

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def named(file: str) -> Path:
    if file == "-":
        raise InputError("give a name in place of -: this cannot go to standard output")
    return Path(file)


def replaceable(file: str, kind: str, magic: bytes) -> Path:
    """Refuses a file that exists, unless it is empty or begins as one of its `kind` does."""
    path = named(file)
    if path.is_file():
        with path.open("rb") as stream:
            if stream.read(len(magic)) in (magic, b""):
                return path
    if path.exists():
        raise InputError(f"{path} exists, and is not a {kind} file. Choose another name.")
    return path


def write_whole(path: Path, data: bytes) -> None:
    """If this fails, the file is as it was, and no draft is left."""
    target = Path(os.path.realpath(path))  # so that a link stays a link
    draft = target.with_name(f"draft-{os.getpid()}.tmp")
    try:
        draft.write_bytes(data)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def printable(text: str) -> str:
    return _CONTROL.sub("?", text)


class PrintableStream:
    """Stands in for a standard stream, since a file's name or contents may hold anything."""

    def __init__(self, stream: TextIO) -> None:
        self.unfiltered = stream

    def write(self, text: str) -> int:
        return self.unfiltered.write(printable(text))

    def __getattr__(self, name: str) -> Any:
        return getattr(self.unfiltered, name)
