"""What a Pico holds in its heap, and when. No other module unloads code.

The heap has no room for all the code at once. What every game needs is loaded at power-on, and
stays. Beside it there is room for one *part*: a coach, the menu, the logbook or the diagnostics.
Loading a part unloads the last, whose memory comes back once none of its objects is in use.
"""

import sys

from pegboard import archive
from pegboard.coach import Coach, coach_for
from pegboard.device import port
from pegboard.rules.games import MODULES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any

    from pegboard.rules.game import Game

# The buffers come first, while the heap is in one piece. Then each module comes before those that
# import it, since the stack holds only about ten imports within imports. Garbage is collected after
# each group, before it can push the next to the end of the heap, which must stay whole.
_AT_POWER_ON = (
    "coach.buffers rules.solitaire",
    "play.explain table.table",
    "app.loop app.supervisor",
)

# The parts. Each module takes a slice of its own to load, and the last is the one to call.
MENU = (
    "store.own_puzzles menu.choices menu.contests menu.players menu.solitaire menu.catalogue"
    " menu.menu"
)
LOGBOOK = "store.own_puzzles store.logbook"
DIAGNOSTICS = "coach.book coach.book_check table.selftest console.diagnostics"
_COACHES = {
    "solitaire": "coach.book coach.par coach.solitaire_search coach.solitaire",
    "lines": "coach.openings coach.threats coach.lines",
    "rows": "coach.rows",
}
# These are imported where they are needed, and unloaded with the last part.
_ON_DEMAND = (
    "store.record_files table.restore device.broken_chain device.wiring device.reference"
    " rules.lessons rules.lines rules.random_puzzles rules.rows"
)


def power_on() -> None:
    for group in _AT_POWER_ON:
        for name in group.split():
            __import__("pegboard." + name)
        port.collect()
    port.limit_garbage()


class Loader:
    """`put_coach_away` has the coach's holder let go of it."""

    def __init__(self, put_coach_away: "Callable[[], None]") -> None:
        self._put_coach_away = put_coach_away
        self._part = ""

    def load(self, part: str) -> "Generator[None, None, Any]":
        """Returns the part's last module."""
        if part != self._part:
            self._put_coach_away()
            yield from self._swap(part)
        return __import__("pegboard." + part.split()[-1], None, None, ["*"])

    def load_coach(self, game: "Game") -> "Generator[None, None, Coach]":
        """Even if the last game had the same, since setting this one up may have loaded more."""
        yield from self._swap(_COACHES.get(MODULES[game.name]["coach"], ""))
        return coach_for(game)

    def _swap(self, part: str) -> "Generator[None, None, None]":
        self._part, wanted = "", part.split()
        for modules in ((MENU, LOGBOOK, DIAGNOSTICS), (_ON_DEMAND, " ".join(_COACHES.values()))):
            yield
            _unload([name for name in " ".join(modules).split() if name not in wanted])
        for name in wanted:
            yield
            __import__("pegboard." + name)
        yield
        self._part = part
        for packed in archive.mounted:
            packed.umount()  # gives back its index, until the next import


def _unload(modules: list[str]) -> None:
    """Only on an installed board: a computer has room to spare."""
    for name in modules if archive.mounted else ():
        if sys.modules.pop("pegboard." + name, None):
            package, leaf = name.split(".")
            delattr(sys.modules["pegboard." + package], leaf)
