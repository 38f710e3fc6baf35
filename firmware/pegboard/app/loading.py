"""What a Pico holds in its heap, and when. No other module unloads code.

The heap has no room for all the code at once. What every game needs is loaded at power-on, and
stays. Beside it there is room for one *part*: a coach, the menu, or code for the saves.
Loading a part unloads the last, whose memory comes back once none of its objects is in use.
"""

import sys

from micropython import const

from pegboard import archive
from pegboard.device import port

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

# The buffers come first, while the heap is in one piece. Then each module comes before those that
# import it, since the stack holds only about ten imports within imports. Garbage is collected after
# each group, before it can push the next to the end of the heap, which must stay whole.
_AT_POWER_ON = (
    "coach.buffers rules.solitaire",
    "play.explain table.table",
    "app.loop app.supervisor",
)

# The modules of each part, in the order in which they load. A coach's part has the coach's name.
_PARTS = {
    "menu": "store.opening store.ranks"
    " menu.choices menu.contests menu.solitaire menu.catalogue menu.menu",
    "kept": "store.opening store.kept store.keeping",
    "games": "store.opening store.own_puzzles store.ranks store.kept table.taking_up",
    "players": "store.opening store.own_puzzles store.record_files store.kept store.keeping"
    " menu.figures table.players",
    "game commands": "store.opening store.kept store.keeping console.games",
    "accounts": "store.opening store.own_puzzles store.record_files console.accounts",
    "diagnostics": "store.crashlog coach.book coach.book_check table.selftest console.diagnostics",
    "solitaire": "coach.book coach.par coach.solitaire_search coach.solitaire",
    "lines": "play.turns coach.openings coach.threats coach.lines",
    "rows": "play.turns coach.rows",
}
# These are imported where they are needed, and unloaded with the last part.
_ON_DEMAND = (
    "store.upgrade play.endings menu.go_on menu.maps menu.players coach.novice"
    " device.broken_chain device.wiring device.reference"
    " rules.lines rules.random_puzzles rules.rows"
)


def power_on() -> None:
    for group in _AT_POWER_ON:
        for name in group.split():
            __import__("pegboard." + name)
        port.collect()
    port.limit_garbage()


def load(part: str) -> "Any":
    """Returns the part's last module, which is the one to call. Part "" only unloads."""
    wanted = _PARTS.get(part, "").split()
    for names in list(_PARTS.values()) + [_ON_DEMAND]:
        _unload([name for name in names.split() if name not in wanted])
    for packed in archive.mounted:
        packed.stays_open = True
    module = None
    for name in wanted:
        module = __import__("pegboard." + name, None, None, ["*"])
    for packed in archive.mounted:
        packed.stays_open = False
        packed.umount()
    return module


def make_room() -> None:
    """After a crash, free 8 KB in one piece. The coach cannot think again until the restart."""
    if archive.mounted:
        sys.modules["pegboard.coach.buffers"].SHARED.seen = None  # `del` would leave the pointer


def _unload(modules: list[str]) -> None:
    """Only on an installed board: a computer has room to spare."""
    for name in modules if archive.mounted else ():
        if module := sys.modules.pop("pegboard." + name, None):
            package, leaf = name.split(".")
            delattr(sys.modules["pegboard." + package], leaf)
            if package == "coach" and not leaf.startswith("book"):  # the self-test may use that
                module.__dict__.clear()  # or a stale pointer to any of it would keep it all
