"""Takes up the saves at power-on, in every format that has been released."""

from pegboard.play.history import restored
from pegboard.play.states import PLAYING, SETTING_UP, SPILT, UNDONE
from pegboard.rules.board import bit_named
from pegboard.table.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def restore(table: Table) -> None:
    table.storage.load("settings", table.settings.take_up)
    table.storage.load("game", lambda data: _restore_game(table, data))
    table.follow_settings()
    table.referee.history.offer_to(table.player)


def _restore_game(table: Table, data: "Any") -> None:
    history = restored(data)
    begun, held, mistake = bool(data["begun"]), data["held"], None
    if held not in (None, SPILT, UNDONE) or (history.moves and not begun):
        raise ValueError("its game is in no known state")
    if "mistake" in data:
        origin, landing = [bit_named(name) for name in data["mistake"].split("-")]
        mistake = history.game.wrong_move(history.position, origin, landing)
    earlier = [dict(game, moves=str(game["moves"])) for game in data.get("earlier", [])]
    table.replaced.restore(history, int(data.get("number", 0)), earlier)
    table.referee.restore(history, (held or PLAYING) if begun else SETTING_UP, mistake)
