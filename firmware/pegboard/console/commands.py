"""The console's commands.

A command is a function, given its `Reach` and the rest of its line. It returns its answer, or None
if the status will do. For a line that makes no sense it raises ValueError, having changed nothing.
"""

from micropython import const

from pegboard import events
from pegboard.console.reach import Reach, expect_nothing, keys_of
from pegboard.rules.games import make_game
from pegboard.rules.puzzles import is_own
from pegboard.table.table import GAME, MENU

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable


def _status(reach: Reach, rest: str) -> None:
    expect_nothing("status", rest)


def _new(reach: Reach, rest: str) -> None:
    table, words = reach.table, rest.lower().split() or [""]
    options = keys_of(words[1:])
    if is_own(options.get("puzzle", "")):
        from pegboard.store import own_puzzles

        options = own_puzzles.filled_in(options)
    table.start(make_game(words[0], options, table.dice), picked=table.mode == MENU)


def _again(reach: Reach, rest: str) -> None:
    expect_nothing("again", rest)
    reach.table.start(reach.table.referee.history.game)


def _resume(reach: Reach, rest: str) -> None:
    reach.table.load("games").resume(reach.table, rest)


def _set(reach: Reach, rest: str) -> None:
    reach.table.load("players").change_settings(reach.table, keys_of(rest.lower().split()))
    reach.table.wake()


# A pair is a part of the code and its function, which a Pico loads only to answer.
COMMANDS: "dict[str, Callable[[Reach, str], object] | tuple[str, str]]" = {
    "status": _status,
    "new": _new,
    "again": _again,
    "set": _set,
    "games": ("game commands", "tell_games"),
    "resume": _resume,
    "play": ("game commands", "play"),
    "help": ("game commands", "note_help"),
    "records": ("accounts", "tell_records"),
    "scores": ("accounts", "tell_scores"),
    "info": ("diagnostics", "tell_info"),
    "probe": ("diagnostics", "probe"),
    "selftest": ("diagnostics", "run_selftest"),
    "wiring": ("diagnostics", "change_wiring"),
    "crashes": ("diagnostics", "tell_crashes"),
}


def loads_code(line: str) -> bool:
    return COMMANDS.get(line.split()[0].lower(), _status) not in (_status, _new, _again)


def answer(reach: Reach, line: str) -> object:
    try:
        return _run(reach, line)
    except ValueError as error:
        return {"error": str(error)}


def run_for_the_menu(reach: Reach, line: str) -> None:
    """What is picked in the menu adds up to a command."""
    table = reach.table
    try:
        _run(reach, line)
    except ValueError:  # the pegs do not stand as this choice needs
        table.announce(events.REFUSE)
        return
    if table.selftest:
        table.selftest.from_menu = True
    else:
        table.enter(GAME)


def _run(reach: Reach, line: str) -> object:
    name = line.split()[0].lower()
    if name not in COMMANDS:
        known = ", ".join(sorted(COMMANDS))
        raise ValueError(f"unknown command '{name}': the commands are {known}")
    command = COMMANDS[name]
    if isinstance(command, tuple):
        command = getattr(reach.table.load(command[0]), command[1])
    return command(reach, line.strip()[len(name) :].strip())
