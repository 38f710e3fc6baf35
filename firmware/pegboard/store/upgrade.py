"""Takes in what an earlier release has left, at every start, since a board may go back to one.

Those releases have one game.sav for all players, and keep games in games.sav and a ring of older
files. Every step here may be cut short and done again.
"""

from pegboard.device import files, port
from pegboard.play.history import PLAYERS
from pegboard.store import games, keeping, kept, opening, storage
from pegboard.store.keeping import Keeping

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegboard.store.games import Saved

_NEWEST = "games.sav"
_RING = ["oldgames.sav"] + [f"oldgames{place}.sav" for place in range(1, 11)]


def take_in_old_files(saves: storage.Storage, player: int) -> None:
    """`player` is the current one."""
    names = files.saves()
    try:
        last = _read(1)
        old = _in_order([name for name in _RING + [_NEWEST] if name in names])
        if old:
            _rename_kept_games(Keeping(saves.troubles), old, last)
        if last:
            _give_to_its_player(saves, last, player)
        for other in range(1, PLAYERS + 1):
            if other != player and (game := _read(other)) and "listed" not in game:
                _list(saves, game)
    except OSError as error:
        saves.troubles["old"] = f"older saves cannot be taken in: {files.describe(error)}"


def _in_order(names: list[str]) -> list[str]:
    """The ring has one name that is not in use, and its oldest file comes after that."""
    for place in range(len(_RING)):
        if _RING[place - 1] in names and _RING[place] not in names:
            return [name for name in _RING[place:] + _RING[:place] + [_NEWEST] if name in names]
    return names


def _rename_kept_games(listed: Keeping, old: list[str], on_the_table: "Saved | None") -> None:
    """The lines have not changed, so each file has only to be renamed."""
    try:
        if on_the_table and _NEWEST in old:
            _mend_the_latest(on_the_table)
        if listed.place_of(games.key_of(kept.read(old[0], 0))):
            keeping.cut_out(old[0], 0)  # a player's waiting game, which the old release kept too
    except (ValueError, KeyError, TypeError):
        pass  # a damaged line stays, and is reported when it is read
    for name in old:
        if files.exists(port.SAVE_FOLDER + name):
            port.rename(port.SAVE_FOLDER + name, port.SAVE_FOLDER + listed.new_file())


def _mend_the_latest(on_the_table: "Saved") -> None:
    index = max(kept.count_in(_NEWEST) - 1, 0)
    latest = kept.read(_NEWEST, index)
    if (latest["number"], latest["game"]) == (on_the_table.get("number"), on_the_table["game"]):
        keeping.cut_out(_NEWEST, index)  # UNDO had brought it back
    # Of the game that UNDO would bring back, game.sav knows more than the list does.
    for earlier in on_the_table.get("earlier", []):
        if earlier["moves"] == latest["moves"]:
            latest.update({key: earlier[key] for key in ("helped", "match") if key in earlier})
            keeping.write(_NEWEST, index, latest)


def _give_to_its_player(saves: storage.Storage, game: "Saved", player: int) -> None:
    owner = games.player_of(game)
    if owner != 1:
        if (displaced := _read(owner)) and "listed" not in displaced:
            _list(saves, displaced)
        port.rename(_path(1), _path(owner))
    if owner != player and not files.exists(_path(player)):
        fresh = {"moves": "", "helped": False, "begun": False, "held": None, "player": player}
        saves.save(games.file_of(player), dict(fresh, game=game["game"], options=game["options"]))


def _list(saves: storage.Storage, game: "Saved") -> None:
    """As if its player had left the board, which lists their game."""
    try:
        history, player = games.restored(game), games.player_of(game)
    except (ValueError, LookupError, TypeError, AttributeError):
        return  # it is kept aside when its player comes to it
    summary = games.summary(history, player, int(game.get("number", 0)))
    if games.is_played(history) and Keeping(saves.troubles, [summary]).bring_up_to_date(None):
        saves.save(games.file_of(player), dict(game, listed=games.key_of(summary)))


def _read(player: int) -> "Saved | None":
    try:
        game: Saved = opening.unwrap(files.read(_path(player)) or b"")
        games.player_of(game), game["game"], game["options"]  # each must be there
    except (ValueError, KeyError, TypeError, AttributeError):
        return None
    return game


def _path(player: int) -> str:
    return storage.path_of(games.file_of(player))
