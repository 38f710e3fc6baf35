"""Reads saves, and keeps aside one that makes no sense. A Pico holds this only while it does."""

import binascii
import json

from micropython import const

from pegboard.device import files, port
from pegboard.store.storage import FORMAT, Storage, format_of, path_of

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

MOST_KEPT_ASIDE = 9
UNSOUND = (ValueError, LookupError, TypeError, AttributeError)  # what senseless data raises
_HEADING = const(40)  # bytes, which hold all that comes before the JSON


def load(storage: Storage, name: str, take_up: "Callable[[Any], None]", known: int = -1) -> int:
    """Pass on a save's data, unless its CRC is `known`. Returns that CRC, or 0 for no save.

    One that makes no sense is kept aside.
    """
    file = path_of(name)
    try:
        line = storage.owed.get(file) or files.read(file)
        checksum: int = binascii.crc32(line or b"")
        if checksum != known or not line:
            read(line, name, take_up)
        return checksum
    except (OSError, ValueError) as error:
        keep_aside(storage, name, str(error))
        return 0


def keep_aside(storage: Storage, name: str, reason: str) -> None:
    """Rename a save so that nothing overwrites it."""
    file = path_of(name)
    for number in range(1, MOST_KEPT_ASIDE + 1):
        aside = f"{file}.{number}"
        if not files.exists(aside):
            break  # when all are taken, the last gives way
    try:
        port.rename(file, aside)
        storage.troubles[file] = f"{file} was kept aside as {aside}: {reason}"
    except OSError as error:
        if files.exists(file):
            storage.untouchable.append(file)
            storage.troubles[file] = f"{file} is left as it is ({files.describe(error)}): {reason}"


def read(line: bytes | None, name: str, take_up: "Callable[[Any], None]") -> bytes | None:
    """Raises ValueError if the line, or its data, makes no sense."""
    try:
        if line is not None:
            take_up(unwrap(line, format_of(name)))
    except UNSOUND as error:
        raise ValueError(cause_of(error))
    return line


def cause_of(error: Exception) -> str:
    return str(error) if isinstance(error, ValueError) else "its contents have the wrong shape"


def unwrap(line: bytes, newest: int = FORMAT) -> "Any":
    try:
        return json.loads(body_of(line, newest))
    except RuntimeError:
        raise ValueError("its brackets are nested too deeply")


def body_of(line: bytes, newest: int = FORMAT) -> bytes:
    """The JSON of a save. Raises ValueError unless it is sound."""
    line = line.lstrip()
    fields = line[:_HEADING].split(b" ", 3)
    if len(fields) < 2 or fields[0] != b"pegboard" or not fields[1].isdigit():
        raise ValueError("it is damaged")
    if not 1 <= int(fields[1].decode()) <= newest:
        raise ValueError("it is from newer firmware")
    body = line[len(b" ".join(fields[:3])) + 1 : len(line) - line.endswith(b"\n")].rstrip()
    if len(fields) < 4 or fields[2] != f"{binascii.crc32(body):08x}".encode():
        raise ValueError("its checksum is wrong")
    return body
