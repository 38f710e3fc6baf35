"""The console's commands, and the server that answers them a step at a time.

A command is a generator, given the loop and the rest of its line. It returns its answer, or None
if the status will do. For a line that makes no sense it raises ValueError, having changed nothing.
"""

from pegboard.app.loading import DIAGNOSTICS, LOGBOOK
from pegboard.device import port
from pegboard.rules.games import make_game
from pegboard.rules.puzzles import is_own
from pegboard.table.status import status_of
from pegboard.table.table import MENU

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator

    from pegboard.app.loop import Loop

    Answer = Generator[None, None, object]
    Command = Callable[[Loop, str], Answer]


def _status(loop: "Loop", rest: str) -> "Answer":
    expect_nothing("status", rest)
    yield
    return None


def _new(loop: "Loop", rest: str) -> "Answer":
    table, words = loop.table, rest.lower().split() or [""]
    options = keys_of(words[1:])
    if is_own(options.get("puzzle", "")):
        from pegboard.store import own_puzzles

        options = own_puzzles.filled_in(options)
    yield
    game = yield from make_game(words[0], options, table.dice)
    yield
    table.start(game, picked=table.mode == MENU)
    return None


def _set(loop: "Loop", rest: str) -> "Answer":
    changes = keys_of(rest.lower().split())
    yield
    if "player" in changes:
        port.collect()  # or reading their records would set off two collections
        yield
    loop.table.change_settings(changes)
    loop.table.wake()
    return None


# A pair is a part and its function: code that a Pico loads only to answer.
COMMANDS: "dict[str, Command | tuple[str, str]]" = {
    "status": _status,
    "new": _new,
    "set": _set,
    "games": (LOGBOOK, "tell_games"),
    "records": (LOGBOOK, "tell_records"),
    "scores": (LOGBOOK, "tell_scores"),
    "info": (DIAGNOSTICS, "tell_info"),
    "probe": (DIAGNOSTICS, "probe"),
    "selftest": (DIAGNOSTICS, "run_selftest"),
    "wiring": (DIAGNOSTICS, "change_wiring"),
    "crashes": (DIAGNOSTICS, "tell_crashes"),
}


def run(loop: "Loop", line: str) -> "Answer":
    name = line.split()[0].lower()
    if name not in COMMANDS:
        known = ", ".join(sorted(COMMANDS))
        raise ValueError(f"unknown command '{name}': the commands are {known}")
    command = COMMANDS[name]
    if isinstance(command, tuple):
        command = getattr((yield from loop.table.loader.load(command[0])), command[1])
    return (yield from command(loop, line.strip()[len(name) :].strip()))


def serve(loop: "Loop") -> "Iterator[bool]":
    """Each step says whether it has had the tick's time."""
    console, table = loop.console, loop.table
    answers: list[object] = []
    while True:
        line = console.poll()
        if line:
            while not table.is_ready():
                yield False
            table.dice.stir(port.ticks_ms())
            table.run_task(_answer(loop, line, answers))
            while not (answers and table.is_ready()):
                yield False
            _default_to_status(loop, answers)
            yield True
            _reply(loop, answers)
        yield console.busy


# These two are apart from `serve`, whose stack would hold on to an answer until the next.
def _default_to_status(loop: "Loop", answers: list[object]) -> None:
    answers[0] = answers[0] or status_of(loop.table)


def _reply(loop: "Loop", answers: list[object]) -> None:
    loop.console.reply(answers.pop())


def _answer(loop: "Loop", line: str, answers: list[object]) -> "Generator[None, None, None]":
    try:
        answers.append((yield from run(loop, line)))
    except ValueError as error:
        answers.append({"error": str(error)})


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
