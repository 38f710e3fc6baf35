"""Seats a player at the table with their own game and records, at power-on or in another's place.

A Pico loads this only when it is needed.
"""

from micropython import const

from pegboard import events
from pegboard.device import files
from pegboard.menu.figures import figure_of
from pegboard.play.history import History
from pegboard.play.states import PLAYING, SETTING_UP, SPILT, UNDONE
from pegboard.rules.board import bit_named
from pegboard.rules.game import Game
from pegboard.store import games, opening, own_puzzles, record_files
from pegboard.store.keeping import Keeping
from pegboard.store.records import Records
from pegboard.table.keeper import Keeper
from pegboard.table.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegboard.store.games import Saved

_GLIMPSE_MS = const(900)
_GLIMPSE_AT_POWER_ON_MS = const(500)  # about what a Pico takes to read the other saves


def load_settings(table: Table) -> None:
    opening.load(table.storage, "settings", table.settings.take_up)
    table.adviser.coaching = table.settings["coach"] == "on"
    # Another player's files show that the family has changed player at some time.
    others = [name for name in files.saves() if name[-5:] in ("2.sav", "3.sav", "4.sav")]
    in_use = [name for name in others if name[:-5] in ("game", "records")]
    if table.player > 1 or in_use:
        _show_who_plays(table, _GLIMPSE_AT_POWER_ON_MS)


def load_game_and_records(table: Table, without_the_game: bool = False) -> None:
    """The rest of the saves, at power-on."""
    from pegboard.store.upgrade import take_in_old_files

    take_in_old_files(table.storage, table.player)
    if without_the_game:
        name = games.file_of(table.player)
        opening.keep_aside(table.storage, name, "the firmware kept crashing with it")
    _load_own(table)
    if table.keeper.to_keep or table.keeper.listed:
        table.keeper.save()  # the power was cut in the middle of that


def check_own_puzzles(table: Table) -> None:
    own_puzzles.check(table.storage.troubles)


def change_settings(table: Table, changes: dict[str, str]) -> None:
    """Raises ValueError, having changed nothing, for an unknown key or value."""
    if not table.settings.change(changes):
        return
    table.adviser.coaching = table.settings["coach"] == "on"
    if table.player == table.keeper.player:
        table.announce(events.NEW_SETTINGS)
    else:
        _change_player(table)


def _change_player(table: Table) -> None:
    """Each save is written at once, in an order that no power cut can spoil."""
    on_the_board, unwritten = table.referee.history.game, _leave(table)
    # A Pico has no room for two long games, so nothing may keep hold of this one.
    table.referee.restore(History(on_the_board), SETTING_UP)
    table.adviser.follow()
    _load_own(table)
    keeper, theirs = table.keeper, table.referee.history
    keeper.to_keep += unwritten
    if keeper.listed and (place := keeper.kept_games().place_of(keeper.listed)):
        theirs.helped = theirs.helped or bool(keeper.kept_games().game(place).get("helped"))
    if theirs.result or not games.is_played(theirs):
        _set_up_afresh(table, theirs, on_the_board)
        keeper.save()
    elif table.referee.state != UNDONE:
        table.referee.restore(theirs, UNDONE)
    table.storage.save("settings", table.settings.snapshot())
    table.watch_again()
    _show_who_plays(table, _GLIMPSE_MS)
    table.announce(events.HELD)


def _leave(table: Table) -> "list[Saved]":
    """The player's game waits in their save, and is in the list meanwhile.

    Returns the games that the flash has refused, for the next player's keeper to write.
    """
    keeper = table.keeper
    keeper.save()
    unwritten, keeper.to_keep = keeper.to_keep, []
    if games.is_played(keeper.history):
        keeper.listed = games.key_of(keeper.summary())
        unwritten.append(keeper.summary())
    if unwritten:
        keeper.write()
        Keeping(table.storage.troubles, unwritten).bring_up_to_date(None)
    return unwritten


def _show_who_plays(table: Table, duration_ms: int) -> None:
    table.is_shared = True
    table.figure, table.glimpse_ms = figure_of(table.player), duration_ms


def _set_up_afresh(table: Table, theirs: History, on_the_board: Game) -> None:
    """For a player with no game under way. Their match goes on if it is of the same game."""
    keeper = table.keeper
    same_match = theirs.game.name == on_the_board.name and any(theirs.match())
    table.referee.set_up(theirs.game if same_match else on_the_board)
    keeper.follow()
    if keeper.listed and games.is_played(theirs):
        keeper.to_keep.pop()  # their last game has ended, and stays where it is in the list
    keeper.listed = keeper.set_up_left = None


def _load_own(table: Table) -> None:
    """The current player's game and records."""
    table.keeper = Keeper(table.referee, table.storage)
    table.keeper.player = table.player
    table.records = Records(0)  # which makes room
    table.records = record_files.load(table.storage, table.player)
    name = games.file_of(table.player)
    found: list[Saved] = []
    opening.load(table.storage, name, found.append)
    try:  # here, and not within `load`, for which a Pico's stack would be too short
        for saved in found:
            _restore(table, saved)
    except opening.UNSOUND as error:
        opening.keep_aside(table.storage, name, opening.cause_of(error))
    if not (table.keeper.highest or table.keeper.history.moves):
        # Their save is new or lost, so number on from the latest games in the list.
        table.keeper.highest = max([it["number"] for it in Keeping({}).latest()] + [0])


def _restore(table: Table, saved: "Saved") -> None:
    history = games.restored(saved)
    begun, held, mistake = bool(saved["begun"]), saved["held"], None
    if held not in (None, SPILT, UNDONE) or (history.moves and not begun):
        raise ValueError("its game is in no known state")
    if "mistake" in saved:
        origin, landing = [bit_named(name) for name in saved["mistake"].split("-")]
        mistake = history.game.wrong_move(history.position, origin, landing)
    keeper = Keeper(table.referee, table.storage)
    keeper.player, keeper.history = table.player, history
    keeper.number = int(saved.get("number", 0))
    keeper.highest = int(saved.get("highest", keeper.number))
    keeper.to_keep, keeper.listed = list(saved.get("to_keep", [])), saved.get("listed")
    keeper.follows_a_game = bool(saved.get("follows_a_game"))
    keeper.set_up_left = saved.get("set_up_left")
    for earlier in saved.get("earlier", []):  # how release 1.2 saved those two
        if earlier["moves"]:
            keeper.follows_a_game = True
        else:
            keeper.set_up_left = earlier
    table.keeper = keeper
    table.referee.restore(history, (held or PLAYING) if begun else SETTING_UP, mistake)
