"""The commands that tell of games and records, and those that go on with a game."""

import json

from micropython import const

from pegboard import events
from pegboard.console.reach import Reach, expect_nothing, keys_of
from pegboard.device import files
from pegboard.play.history import MATCH_RESULTS, PLAYERS, History
from pegboard.play.states import UNDONE
from pegboard.rules.game import number_in
from pegboard.rules.games import FIRST_GAME
from pegboard.rules.puzzles import NUMBERED
from pegboard.store import games, own_puzzles
from pegboard.store.kept import KeptGames
from pegboard.store.records import PAR, Records
from pegboard.table.table import Table

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

_PIECE_BYTES = const(200)


def tell_games(reach: Reach, rest: str) -> object:
    listed = reach.table.keeper.kept_games()
    if not rest:
        return {"games": len(listed)}
    if rest.lower() == "unfinished":
        return {"unfinished": listed.unfinished(reach.table.player)}
    game = listed.game(_place("games", rest, listed))
    told = {key: game.get(key) for key in ("game", "result", "helped")}
    told["options"] = {key: game["options"][key] for key in game["options"] if key != "dealt"}
    told["moves"], told["player"] = str(game["moves"]).split(), games.player_of(game)
    if game["game"] != FIRST_GAME:
        before = zip(MATCH_RESULTS, game.get("match", (0, 0, 0)))
        told["match"] = {result: won + (result == game["result"]) for result, won in before}
    return told


def resume(reach: Reach, rest: str) -> None:
    from pegboard.table import taking_up

    taking_up.resume(reach.table, _place("resume", rest, reach.table.keeper.kept_games()))


def play(reach: Reach, rest: str) -> None:
    """Moves that no hand has made, so the game counts as helped."""
    table, texts = reach.table, rest.lower().split()
    history = table.referee.history
    if not texts:
        raise ValueError("play takes the moves to make, such as d2-d4")
    ahead = History(history.game, history.position)
    ahead.replay(texts)
    for move in ahead.moves:
        history.push(move)
    history.helped = True
    table.referee.restore(history, UNDONE)
    table.watch_again()
    table.announce(events.HELPED)


def note_help(reach: Reach, rest: str) -> None:
    """For a front that is about to tell a player how a game can be won."""
    table = reach.table
    listed = table.keeper.kept_games()
    place = _place("help", rest, listed) if rest else 0
    if not place or games.key_of(listed.game(place)) == games.key_of(table.keeper.summary()):
        table.note_help()
        return
    from pegboard.store.keeping import Keeping

    try:
        Keeping(table.storage.troubles, listed.unwritten).note_help(place)
    except OSError as error:
        raise ValueError(f"the game cannot be marked: {files.describe(error)}")


def _place(command: str, text: str, listed: KeptGames) -> int:
    total = len(listed)
    if not total:
        raise ValueError(f"{command} has nothing to choose from: no games are kept yet")
    return number_in(command, text, 1, total)


def tell_records(reach: Reach, rest: str) -> object:
    """In pieces of JSON, since a Pico's heap may have no room for all of it in one."""
    if rest:
        _clear(reach.table, rest.lower().split())
    records, best = reach.table.records, [b'{"records": {']
    for challenge, name in _named(records):
        _append(best, f'{name}: ["{records.grade(challenge)}", {records.pegs_left(challenge)}]')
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
    from pegboard.store import record_files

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
