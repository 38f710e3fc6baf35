"""Reads what pegboard itself writes: saves, and recordings or other scripts of the simulator."""

import re
from typing import Any

from pegboard.rules.board import names_in
from pegboard.rules.games import new_game
from pegboard.store.opening import unwrap
from pegboard.store.storage import format_of
from pegboard.table.status import Status
from pegboard_tools.notation.errors import UnreadableError
from pegboard_tools.notation.replay import Record, replay
from pegboard_tools.notation.rows import Step
from pegboard_tools.notation.systems import NOTATIONS

_NEWEST_FORMAT = format_of("records")  # so that records are refused for what they are
_MOST_HOURS = 24  # of a recording, as each takes some seconds to replay
SAVE = re.compile(r"\s*pegboard [0-9]{1,9} [0-9a-f]{8} ")
# A written game may have lines that begin with `jump` or `set`, but not with these.
_SCRIPT_STEP = re.compile(
    r"^(?:(?:pace|wait) [0-9]+|(?:lift|place) [a-g][1-7]|send new .+"
    r"|press (?:ok|undo|hint|menu))[ \t]*$",
    re.MULTILINE,
)


def is_script(text: str) -> bool:
    shows = all(re.search(step, text, re.M) for step in ("^(jump |set |on$)", "^(show|off) *$"))
    return shows or text.startswith("# Recorded with pegboard") or bool(_SCRIPT_STEP.search(text))


def read_save(text: str) -> Record:
    """A file of kept games has one on each line, and gives its last."""
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    number, line = lines[-1]
    try:
        record = record_of(unwrap(line.encode(), _NEWEST_FORMAT), number)
    except ValueError as error:
        raise UnreadableError(f"cannot use this save: {error}", number) from error
    if len(lines) > 1:
        record.notes.append((number, "took the last game; `pegboard games` gives the others"))
    return record


def read_script(text: str) -> Record:
    """Play it on a simulated board, and take the last game of solitaire that has a jump."""
    from pegboard_tools.sim.rehearsal import duration_ms
    from pegboard_tools.sim.script import Script
    from pegboard_tools.sim.simulator import Simulator

    if duration_ms(text.split("\n")) > _MOST_HOURS * 3_600_000:
        raise UnreadableError(f"a recording may last {_MOST_HOURS} hours at most")
    simulator = Simulator()
    script = Script(simulator, show=lambda status: None, answer=lambda reply: None)
    last: Status | None = None
    lines: list[int] = []
    games = 0
    for number, line in [*enumerate(text.split("\n"), 1), (0, "wait 1000")]:
        try:
            script.run(line)
        except ValueError as error:
            raise UnreadableError(str(error), number) from error
        if not (simulator.firmware and simulator.firmware.loop):
            continue
        status = simulator.status()
        if status["game"] == "solitaire" and status["moves"]:
            games += not last or status["moves"][0] != last["moves"][0]
            # A jump is recorded a moment after the step that made it.
            made = number or text.rstrip().count("\n") + 1
            last, lines = status, (lines + [made] * len(status["moves"]))[: len(status["moves"])]
    if last is None:
        raise UnreadableError("expected a jump of solitaire, but this recording has none")
    record = record_of(last, 0)
    record.lines = lines
    if games > 1 or simulator.circuit.pegs != record.positions()[-1]:
        record.notes.append((lines[-1], "took the last game of solitaire, as far as this line"))
    return record


def record_of(game: Any, line: int) -> Record:
    """A game as a save, the status or `games N` gives it. Raises ValueError if it is none."""
    try:
        if game["game"] != "solitaire":
            raise ValueError(f"expected solitaire, not a game of {game['game']!s:.20}")
        rules = new_game("solitaire", game["options"])
        moves = game["moves"].split() if isinstance(game["moves"], str) else game["moves"]
        steps = [Step(move[:2], move[3:], line) for move in moves]
    except (KeyError, TypeError, AttributeError):
        raise ValueError("expected a game, as in game.sav") from None
    record = replay(steps, NOTATIONS["a1-g7"], rules.start.pegs)
    record.finish = names_in(rules.goal)[0] if rules.goal else "any"
    return record
