"""The last few unexpected exceptions, kept on flash for `pegboard doctor`."""

import io

from pegboard.device import files, port

_FILE = "crash.log"
LARGEST_LOG = 1500


def text() -> str:
    try:
        return (files.read(_FILE) or b"").decode()
    except (OSError, ValueError):
        return ""


def note(error: Exception) -> None:
    trace = io.StringIO()
    port.print_exception(error, trace)
    try:
        files.write(_FILE, (text() + trace.getvalue())[-LARGEST_LOG:].encode())
    except OSError:
        pass  # recovering matters more than the record


def clear() -> None:
    if files.exists(_FILE):
        port.remove(_FILE)
