"""What every command is given, and how it reads the rest of its line."""

from micropython import const

from pegboard.device.buttons import LONG_PRESS
from pegboard.device.panel import Panel
from pegboard.table.table import Table

_REMEMBERED_PRESSES = const(16)


class Reach:
    """All that a command can reach."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.panel: Panel | None = None
        # The diagnostics keep these here, since their own code comes and goes.
        self.pressed: list[str] = []
        self.staged_wiring: dict[str, object] = {}
        self.book_fault: str | None = ""  # empty until the book has been checked

    def note_press(self, press: str) -> None:
        if not press.endswith(LONG_PRESS):
            self.pressed = self.pressed[1 - _REMEMBERED_PRESSES :] + [press]


def keys_of(words: list[str]) -> dict[str, str]:
    keys = {}
    for word in words:
        key, _, value = word.partition("=")
        if not key or not value:
            raise ValueError(f"expected KEY=VALUE, not '{word}'")
        if key in keys:
            raise ValueError(f"{key} is given twice")
        keys[key] = value
    return keys


def expect_nothing(command: str, rest: str) -> None:
    if rest:
        raise ValueError(f"{command} takes nothing after it")
