"""Files on flash. After a power cut at any instant, a file is the old one or the new one."""

import errno

from micropython import const

from pegboard.device import port

LARGEST_FILE = 8192
_NO_SPACE = const(28)  # ENOSPC, which MicroPython's errno does not name


def read(file: str) -> bytes | None:
    """None if there is no such file. Raises ValueError for one that is too large."""
    try:
        size = port.stat(file)[6]
    except OSError as error:
        if error.args[0] == errno.ENOENT:
            return None
        raise
    if size > LARGEST_FILE:
        raise ValueError(f"it is larger than {LARGEST_FILE} bytes")
    with port.open_file(file, "rb") as stream:
        data: bytes = stream.read(size)
    return data


def write(file: str, data: bytes) -> None:
    """Write a draft and rename it, which littlefs does in one step."""
    draft = file + ".tmp"
    with port.open_file(draft, "wb") as stream:
        stream.write(data)
    port.rename(draft, file)


def update(file: str, data: bytes) -> None:
    """littlefs also overwrites in one step, and with a third of a draft's writes and erases."""
    try:
        fits = port.stat(file)[6] <= len(data)
    except OSError:
        fits = False
    if not fits:
        write(file, data)
        return
    with port.open_file(file, "r+b") as stream:
        stream.write(data)


def exists(file: str) -> bool:
    try:
        port.stat(file)
    except OSError:
        return False
    return True


def saves() -> list[str]:
    """The names of the files in the folder of saves."""
    try:
        return [entry[0] for entry in port.ilistdir(port.SAVE_FOLDER)]
    except OSError:
        return []


def describe(error: OSError) -> str:
    code = error.args[0]
    return "the flash is full" if code == _NO_SPACE else errno.errorcode.get(code, f"error {code}")
