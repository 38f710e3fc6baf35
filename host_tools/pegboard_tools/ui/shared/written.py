"""Games as text: opened from a file or the clipboard, and copied."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pegboard.rules.board import count
from pegboard.table.status import Played
from pegboard_tools import textfile
from pegboard_tools.errors import InputError
from pegboard_tools.notation import Record, UnreadableError, located, read_file, read_record
from pegboard_tools.notation.own import record_of
from pegboard_tools.notation.writing import exported
from pegboard_tools.ui.shared import words

_CLIPBOARD = "the clipboard"


class Opened(NamedTuple):
    record: Played | None  # None if it cannot be read
    remark: str


def open_file(file: str) -> Opened:
    """A written game, a drawing, a save or a recording. Raises InputError."""
    return _opened(read_file(file), Path(textfile.display_name(file)).name)


def open_text(text: str) -> Opened:
    try:
        record = read_record(textfile.decode(text.encode(errors="replace")))
    except UnreadableError as error:
        raise InputError(located(_CLIPBOARD, error.line, error)) from error
    except ValueError as error:
        raise InputError(f"{_CLIPBOARD} holds no plain text") from error
    return _opened(record, _CLIPBOARD)


def try_to_open(source: Path | str) -> Iterator[Opened]:
    """A file or a text, as work for the background: a long recording is slow to replay."""
    try:
        yield open_file(str(source)) if isinstance(source, Path) else open_text(source)
    except InputError as error:
        # The panel has no room for a long path.
        name = source.name if isinstance(source, Path) else ""
        cause = str(error).replace(str(source), name, 1) if name else str(error)
        yield Opened(None, f"Cannot open {cause}")


def as_text(record: Played) -> str:
    """Solitaire as `pegboard games --export` writes it, and any other game as a list of moves."""
    if record["game"] != "solitaire":
        return " ".join(record["moves"]) + "\n"
    title = f"{words.title(record)}. {words.subtitle(record)}"
    return exported(record_of(record, line=0), title) + "\n"


def _opened(record: Record, name: str) -> Opened:
    game = record.game()
    if record.illegal and not record.jumps:
        raise InputError(located(name, *record.illegal))
    if game.start.pegs != record.start:
        raise InputError(f"{name}: a game needs 2 to 32 pegs, not {count(record.start)}")
    remarks = [f"Opened {name}."]
    if record.illegal:
        remarks.append("It stops at line {}, {}.".format(*record.illegal))
    remarks += [f"Line {line}: {note}." for line, note in record.notes]
    moves = [str(jump) for jump in record.jumps]
    return Opened({"game": game.name, "options": game.options, "moves": moves}, " ".join(remarks))
