"""Shows a long search going on, where there is a terminal to show it."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from rich.status import Status
from rich.text import Text

from pegboard_tools.screen import Screen
from pegboard_tools.solver import Progress

_QUIET_SECONDS = 0.5


@contextmanager
def progress_line(name: str, time_limit: float) -> Iterator[Progress | None]:
    """One line on standard error, which appears after a moment and is wiped at the end."""
    if not sys.stderr.isatty():
        yield None
        return
    began = time.monotonic()
    status = Status("", console=Screen(sys.stderr), spinner="line")

    def show(tried: int) -> None:
        seconds = time.monotonic() - began
        if seconds >= _QUIET_SECONDS:
            status.update(Text(f"{name}: {tried:,} positions, {seconds:.0f} of {time_limit:g} s"))
            status.start()

    try:
        yield show
    finally:
        status.stop()
