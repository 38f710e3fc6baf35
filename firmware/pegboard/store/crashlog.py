"""The last few unexpected exceptions, kept on flash for `pegboard doctor`."""

from pegboard.device import files, port

_FILE = "crash.log"
LARGEST_LOG = 1500


def text() -> str:
    try:
        return (files.read(_FILE) or b"").decode()
    except (OSError, ValueError):
        return ""


def note(error: Exception) -> None:
    """Straight to the file, since the heap may be full. `trim` follows once there is room."""
    try:
        with port.open_file(_FILE, "ab") as stream:
            port.print_exception(error, stream)
    except OSError:
        pass  # recovering matters more than the record


def trim() -> None:
    try:
        size = port.stat(_FILE)[6]
        if size > LARGEST_LOG:
            with port.open_file(_FILE, "rb") as stream:
                stream.seek(size - LARGEST_LOG)
                latest = stream.read(LARGEST_LOG)
            files.write(_FILE, latest)
    except OSError:
        pass


def clear() -> None:
    if files.exists(_FILE):
        port.remove(_FILE)
