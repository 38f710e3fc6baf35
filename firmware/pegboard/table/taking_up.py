"""Brings another game to the table: a kept one, or the next puzzle.

A Pico loads this only when it is needed.
"""

from pegboard import events
from pegboard.play.history import History
from pegboard.rules.games import make_game, new_game
from pegboard.store import games, own_puzzles
from pegboard.store.ranks import ranker
from pegboard.table.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegboard.store.games import Saved


def resume(table: Table, text: str) -> None:
    """Take up an unfinished game from the list, as its player. Raises ValueError if it is not."""
    listed = table.keeper.kept_games()
    place = listed.place_named("resume", text)
    kept = listed.game(place)
    if kept["result"]:
        raise ValueError(f"game {place} has ended, so it cannot be gone on with")
    history = restored(kept)
    if games.player_of(kept) != table.player:
        table.load("players").change_settings(table, {"player": str(games.player_of(kept))})
    if games.key_of(table.keeper.summary()) != games.key_of(kept):  # or it was waiting for them
        _take_up(table, history, kept)


def bring_back_the_last(table: Table) -> None:
    """UNDO before the first move. Raises ValueError if there is nothing to bring back."""
    keeper = table.keeper
    if set_up := keeper.set_up_left:
        keeper.set_up_left = None
        table.referee.set_up(new_game(set_up["game"], set_up["options"]))
        return
    listed = keeper.kept_games()
    places = listed.places(keeper.player, most=1, unfinished=False)
    if not places:
        raise ValueError("the last game is no longer kept")
    kept = listed.game(places[0])
    _take_up(table, restored(kept), kept)


def set_up_the_sequel(table: Table) -> None:
    """OK after a puzzle or a lesson. Raises ValueError if the next one's data is missing."""
    game = table.referee.history.game
    options = own_puzzles.filled_in(game.sequel(ranker(table.records)))
    table.start(make_game(game.name, options, table.dice), picked=True)


def restored(kept: "Saved") -> History:
    try:
        return games.restored(dict(kept, options=own_puzzles.with_its_par(kept["options"])))
    except (LookupError, TypeError, AttributeError):
        raise ValueError("the game is damaged")


def _take_up(table: Table, history: History, kept: "Saved") -> None:
    table.keeper.take_up(history, kept)
    table.watch_again()
    table.announce(events.BACK)
