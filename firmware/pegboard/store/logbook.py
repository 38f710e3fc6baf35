"""The latest games on flash, and the console's accounts of them and of the records.

Each game is a save's line, padded to one length and added to the end of a file. A full file is
renamed to the next of a ring of names. One name of the ring is always unused, and marks its end.
littlefs makes each of these changes in one step.
"""

import json

from micropython import const

from pegboard.console.commands import expect_nothing, keys_of
from pegboard.device import files, port
from pegboard.play.history import PLAYERS
from pegboard.rules.game import number_in
from pegboard.rules.puzzles import NUMBERED
from pegboard.slices import finish
from pegboard.store import own_puzzles, storage
from pegboard.store.records import PAR, Records

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator
    from typing import Any

    from pegboard.app.loop import Loop
    from pegboard.console.commands import Answer
    from pegboard.table.table import Table

GAMES_A_FILE = const(50)
LINE_BYTES = const(400)  # the longest game of solitaire takes 385
NEWER = "games.sav"
_RING = const(11)


def keep(unkept: list[dict[str, object]], troubles: dict[str, str]) -> None:
    """Write these games, and take them off the list. If that fails, they wait for next time."""
    try:
        while unkept:
            _add(unkept[0])
            unkept.pop(0)
        troubles.pop(NEWER, None)
    except OSError as error:
        troubles[NEWER] = f"{NEWER} cannot be written: {files.describe(error)}"
        del unkept[:-3]  # the heap has no room for more
    except ValueError as error:
        troubles[NEWER] = f"a game was not kept: {error}"
        unkept.pop(0)


def tell_games(loop: "Loop", rest: str) -> "Answer":
    """The `games` command. A game that has just ended is the latest, though not yet on flash."""
    replaced, history = loop.table.replaced, loop.table.referee.history
    waiting = replaced.unkept + ([replaced.summary()] if history.result and history.moves else [])
    yield
    newer = _count(NEWER)
    yield
    older = yield from ring_of(_count)
    if newer and _number_at(newer - 1) == (waiting[0]["number"] if waiting else replaced.number):
        newer -= 1  # that game has come back to the table
    total = sum([games for _, games in older]) + newer + len(waiting)
    if not rest:
        return {"games": total}
    if not total:
        raise ValueError("no games are kept yet")
    index = total - number_in("games", rest, 1, total)
    yield
    for file, games in older + [(NEWER, newer)]:
        if index < games:
            game = _read(file, index)
            break
        index -= games
    else:
        game = waiting[index]
    yield
    told = {key: game[key] for key in ("game", "options", "result", "player")}
    told["moves"] = str(game["moves"]).split()
    return told


def tell_records(loop: "Loop", rest: str) -> "Answer":
    """The `records` command. Its answer is long, so it is made as pieces of JSON."""
    if rest:
        _clear(loop.table, rest.lower().split())
    records, best = loop.table.records, [b'{"records": {']
    own = yield from own_puzzles.names()
    for challenge, name in _named(records, own):
        grade, pegs_left = records.grade(challenge), records.pegs_left(challenge)
        _append(best, f'{name}: ["{grade}", {pegs_left}]')
        yield
    return best + [b"}}"]


def tell_scores(loop: "Loop", rest: str) -> "Answer":
    """The `scores` command: the fewest moves of each challenge, and those solved in par."""
    expect_nothing("scores", rest)
    records, moves, par = loop.table.records, [b'{"moves": {'], [b'}, "par": [']
    own = yield from own_puzzles.names()
    for challenge, name in _named(records, own):
        if records.moves(challenge):
            _append(moves, f"{name}: {records.moves(challenge)}")
        if records.rank(challenge) == PAR:
            _append(par, name)
        yield
    return moves + par + [b"]}"]


def _clear(table: "Table", words: list[str]) -> None:
    from pegboard.store import record_files

    keys = keys_of(words[1:])
    if words[0] != "clear" or list(keys) != ["player"]:
        raise ValueError("records takes nothing after it, or 'clear player=N'")
    empty = Records(number_in("player", keys["player"], 1, PLAYERS))
    record_files.load(table.saves.storage, empty.player)  # or files kept aside would come back
    record_files.save(table.saves.storage, empty)
    if empty.player == table.records.player:
        table.take_records(empty)


def _named(records: Records, own: list[str]) -> "Iterator[tuple[str | int, str]]":
    """Each challenge, with its name in JSON. A family's puzzle goes by its number."""
    for challenge in records.challenges():
        if challenge in own:
            yield challenge, f'"{NUMBERED + 1 + own.index(str(challenge))}"'
        elif not str(challenge).startswith("#"):
            yield challenge, json.dumps(str(challenge))


def _append(pieces: list[bytes], item: str) -> None:
    """Add an item after the opening piece, without making any piece long."""
    if len(pieces) == 1:
        pieces.append(item.encode())
    elif len(pieces[-1]) < LINE_BYTES // 2:
        pieces[-1] += b", " + item.encode()
    else:
        pieces.append(b", " + item.encode())


def _add(game: dict[str, object]) -> None:
    line = storage.wrap(game)[:-1]
    if len(line) >= LINE_BYTES:
        raise ValueError(f"it takes more than {LINE_BYTES} bytes")
    port.make_save_folder()
    index = _count(NEWER)
    if index and _number_at(index - 1) == game["number"]:
        index -= 1
    elif index >= GAMES_A_FILE:
        (oldest, games), *_, (unused, _) = finish(ring_of(_count))
        if games:
            port.remove(port.SAVE_FOLDER + oldest)
        port.rename(port.SAVE_FOLDER + NEWER, port.SAVE_FOLDER + unused)
        index = 0
    with port.open_file(port.SAVE_FOLDER + NEWER, "r+b" if index else "wb") as stream:
        stream.seek(index * LINE_BYTES)
        stream.write(line + b" " * (LINE_BYTES - 1 - len(line)) + b"\n")


def ring_of(games_in: "Callable[[str], int]") -> "Generator[None, None, list[tuple[str, int]]]":
    """The ring's names with their numbers of games: the oldest first, and last the next to use."""
    ring = []
    for place in range(_RING):
        file = f"oldgames{place or ''}.sav"
        ring.append((file, games_in(file)))
        yield
    ends = [place for place in range(_RING) if ring[place - 1][1] and not ring[place][1]]
    first = ends[0] + 1 if ends else 1
    return ring[first:] + ring[:first]


def _count(file: str) -> int:
    try:
        size: int = port.stat(port.SAVE_FOLDER + file)[6]
    except OSError:
        return 0
    return size // LINE_BYTES


def _number_at(index: int) -> object:
    try:
        return _read(NEWER, index)["number"]
    except ValueError:
        return None


def _read(file: str, index: int) -> "dict[str, Any]":
    try:
        with port.open_file(port.SAVE_FOLDER + file, "rb") as stream:
            stream.seek(index * LINE_BYTES)
            game = storage.unwrap(stream.read(LINE_BYTES))
        kept = {key: game[key] for key in ("number", "game", "options", "moves", "result")}
        return dict(kept, player=game.get("player", 1))
    except (OSError, ValueError, KeyError, TypeError):
        raise ValueError(f"game {index + 1} of {file} is damaged")
