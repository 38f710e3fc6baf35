"""The commands that tell of the records."""

import json

from micropython import const

from pegboard.console.reach import Reach, expect_nothing, keys_of
from pegboard.play.history import PLAYERS
from pegboard.rules.game import number_in
from pegboard.rules.puzzles import NUMBERED
from pegboard.store import own_puzzles, record_files
from pegboard.store.records import ALONE, PAR, Records
from pegboard.table.table import Table

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

_PIECE_BYTES = const(200)


def tell_records(reach: Reach, rest: str) -> object:
    """In pieces of JSON, since a Pico's heap may have no room for all of it in one."""
    if rest:
        _clear(reach.table, rest.lower().split())
    records, best = reach.table.records, [b'{"records": {']
    for challenge, name in _named(records):
        grade = ALONE if records.rank(challenge) == PAR else records.rank(challenge)
        _append(best, f'{name}: ["{grade}", {records.pegs_left(challenge)}]')
    return best + [b"}}"]


def tell_scores(reach: Reach, rest: str) -> object:
    """The fewest moves of each challenge, and those solved in par."""
    expect_nothing("scores", rest)
    records, moves, par = reach.table.records, [b'{"moves": {'], [b'}, "par": [']
    for challenge, name in _named(records):
        if records.moves(challenge):
            _append(moves, f"{name}: {records.moves(challenge)}")
        if records.rank(challenge) == PAR:
            _append(par, name)
    return moves + par + [b"]}"]


def _clear(table: Table, words: list[str]) -> None:
    keys = keys_of(words[1:])
    if words[0] != "clear" or list(keys) != ["player"]:
        raise ValueError("records takes nothing after it, or 'clear player=N'")
    empty = Records(number_in("player", keys["player"], 1, PLAYERS))
    record_files.load(table.storage, empty.player)  # or files kept aside would come back
    record_files.save(table.storage, empty)
    if empty.player == table.records.player:
        table.records = empty


def _named(records: Records) -> "Iterator[tuple[str | int, str]]":
    """Each challenge, with its name in JSON. A family's puzzle goes by its number."""
    own = own_puzzles.names()
    for challenge in records.challenges():
        if challenge in own:
            yield challenge, f'"{NUMBERED + 1 + own.index(str(challenge))}"'
        elif not str(challenge).startswith("#"):
            yield challenge, json.dumps(str(challenge))


def _append(pieces: list[bytes], item: str) -> None:
    """Add an item after the opening piece, without making any piece long."""
    if len(pieces) == 1:
        pieces.append(item.encode())
    elif len(pieces[-1]) < _PIECE_BYTES:
        pieces[-1] += b", " + item.encode()
    else:
        pieces.append(b", " + item.encode())
