"""The last few unexpected exceptions, kept on flash for `pegboard doctor`."""

from pegboard.device import files, port
from pegboard.store.storage import CRASH_LOG

LARGEST_LOG = 1500


def text() -> str:
    try:
        return (files.read(CRASH_LOG) or b"").decode()
    except (OSError, ValueError):
        return ""


def trim() -> None:
    """The supervisor only adds to the log, since it may have no memory to do more."""
    try:
        size = port.stat(CRASH_LOG)[6]
        if size > LARGEST_LOG:
            with port.open_file(CRASH_LOG, "rb") as stream:
                stream.seek(size - LARGEST_LOG)
                latest = stream.read(LARGEST_LOG)
            files.write(CRASH_LOG, latest)
    except OSError:
        pass


def clear() -> None:
    if files.exists(CRASH_LOG):
        port.remove(CRASH_LOG)
