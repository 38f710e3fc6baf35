"""The family's own puzzles, which a computer puts in puzzles.sav.

Each number has a save's line of one length, or a blank one. A game takes its puzzle's layout,
finish and line of par as options, and so outlives the puzzle.
"""

from pegboard.device import port
from pegboard.rules.board import bit_named, pegs_of
from pegboard.rules.puzzles import NUMBERED, OWN, is_own, own_name
from pegboard.store.storage import path_of, unwrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pegboard.store.records import Records

LINE_BYTES = 320


def options_of(line: bytes) -> dict[str, str]:
    """Empty for a blank line, or a damaged one."""
    try:
        puzzle = unwrap(line)
        return {key: str(puzzle[key]) for key in ("layout", "finish", "line")}
    except (ValueError, KeyError, TypeError):
        return {}


def name_of(options: dict[str, str]) -> str:
    return own_name(pegs_of(options["layout"]), bit_named(options["finish"])) if options else ""


def filled_in(options: dict[str, str]) -> dict[str, str]:
    """The options of `new`, with those of the family's puzzle if they name one."""
    text = options.get("puzzle", "")
    if not is_own(text):
        return options
    puzzle = _read(int(text) - NUMBERED - 1)
    if not puzzle:
        raise ValueError(f"there is no puzzle {text}: `pegboard puzzles add` adds your own")
    filled = dict(options, **puzzle)
    if options.get("finish", "start") not in ("start", puzzle["finish"]):
        del filled["puzzle"], filled["line"]  # with another finish it is just a layout
        filled["finish"] = options["finish"]
    return filled


def names() -> list[str]:
    """The names of their records. An unused number's is empty."""
    found = [""] * OWN
    try:
        with port.open_file(path_of("puzzles"), "rb") as stream:
            for index in range(OWN):
                found[index] = name_of(options_of(stream.read(LINE_BYTES)))
    except (OSError, ValueError):
        pass
    return found


def ranker(records: "Records") -> "Callable[[str | int], str]":
    """`Records.rank` for these puzzles' numbers too. An unused number has the rank ""."""
    own: list[str] = []  # read only if one is asked about, since that takes a Pico a while

    def rank(challenge: str | int) -> str:
        if not (isinstance(challenge, int) and challenge > NUMBERED):
            return records.rank(challenge)
        if not own:
            own.extend(names())
        name = own[challenge - NUMBERED - 1]
        return name and records.rank(name)

    return rank


def _read(index: int) -> dict[str, str]:
    try:
        with port.open_file(path_of("puzzles"), "rb") as stream:
            stream.seek(index * LINE_BYTES)
            return options_of(stream.read(LINE_BYTES))
    except OSError:
        return {}
