"""Takes up the saves at power-on, in every format that has been released."""

from pegboard.play.history import restored
from pegboard.play.states import PLAYING, SETTING_UP, SPILT, UNDONE
from pegboard.rules.board import bit_named
from pegboard.rules.game import choose
from pegboard.slices import finish
from pegboard.store.storage import Storage
from pegboard.table.table import SETTINGS, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def restore(table: Table, storage: Storage) -> None:
    storage.load("settings", lambda data: _restore_settings(table, data))
    storage.load("game", lambda data: _restore_game(table, data))
    table.run_task(table.load_records())
    table.saves.due.clear()


def _restore_settings(table: Table, data: "Any") -> None:
    coached = [str(player) for player in data.pop("coached", [])]
    table.restore_settings(choose(data, SETTINGS), coached)


def _restore_game(table: Table, data: "Any") -> None:
    history = finish(restored(data))
    begun, held, mistake = bool(data["begun"]), data["held"], None
    if held not in (None, SPILT, UNDONE) or (history.moves and not begun):
        raise ValueError("its game is in no known state")
    if "mistake" in data:
        origin, landing = [bit_named(name) for name in data["mistake"].split("-")]
        mistake = history.game.wrong_move(history.position, origin, landing)
    earlier = [dict(game, moves=str(game["moves"])) for game in data.get("earlier", [])]
    table.replaced.restore(history, int(data.get("number", 0)), earlier)
    table.referee.restore(history, (held or PLAYING) if begun else SETTING_UP, mistake)
