"""The family's own puzzles, which a computer puts in puzzles.sav.

Each number has a save's line of one length, or a blank one. A game takes its puzzle's layout,
finish and line of par as options, and so outlives the puzzle.
"""

from pegboard.device import port
from pegboard.rules.board import bit_named, pegs_of
from pegboard.rules.puzzles import NUMBERED, OWN, is_own, own_name
from pegboard.store.opening import body_of, unwrap
from pegboard.store.storage import path_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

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


def with_its_par(options: dict[str, str]) -> dict[str, str]:
    """A kept game's options, with the line of par if its puzzle is still there."""
    text = options.get("puzzle", "")
    puzzle = _read(int(text) - NUMBERED - 1) if is_own(text) else {}
    is_there = puzzle and name_of(puzzle) == name_of(options)
    return dict(options, line=puzzle["line"]) if is_there else options


def check(troubles: dict[str, str]) -> None:
    """Tell of each puzzle that is damaged."""
    for index, line in enumerate(_lines()):
        try:
            if line.strip():
                body_of(line)
        except ValueError as error:
            number = NUMBERED + 1 + index
            troubles[str(number)] = f"puzzle {number} in puzzles.sav cannot be read: {error}"


def names() -> list[str]:
    """The names of their records. An unused number's is empty."""
    found = [""] * OWN
    try:
        for index, line in enumerate(_lines()):
            found[index] = name_of(options_of(line))
    except ValueError:
        pass
    return found


def _lines() -> "Iterator[bytes]":
    try:
        with port.open_file(path_of("puzzles"), "rb") as stream:
            for _ in range(OWN):
                yield stream.read(LINE_BYTES)
    except OSError:
        pass  # there are none


def _read(index: int) -> dict[str, str]:
    try:
        with port.open_file(path_of("puzzles"), "rb") as stream:
            stream.seek(index * LINE_BYTES)
            return options_of(stream.read(LINE_BYTES))
    except OSError:
        return {}
