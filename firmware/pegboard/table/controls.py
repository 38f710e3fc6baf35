"""What the four buttons do. A press is first acknowledged, which is quick, and then acted on."""

from micropython import const

from pegboard import events
from pegboard.device.buttons import LONG_PRESS
from pegboard.play.history import History
from pegboard.rules.board import HOLE_COUNT, count
from pegboard.store.games import is_played, snapshot
from pegboard.table.table import GAME, MENU, SELFTEST, Table

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pegboard.menu.menu import Menu


class _BeforeUndo:
    """UNDO acts as it goes down, before anyone knows that it will be held. This undoes that."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._moves, self._helped = history.moves[:], history.helped

    def give_up(self, table: Table) -> None:
        history = self._history
        if history is not table.referee.history:  # UNDO has brought the last game back
            table.start(history.game)
            table.referee.history.earlier_results = history.earlier_results
            return
        if self._moves[: len(history.moves)] == history.moves:
            for move in self._moves[len(history.moves) :]:
                history.push(move)
            history.helped = self._helped
        table.start(history.game)


class Controls:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._last_press = ("", "")  # the button that may become a long press, and the mode it met
        self._before_undo: _BeforeUndo | None = None

    def acknowledge(self, press: str) -> bool:
        """Wake the table, and announce the button's own sound. Returns whether it is to act."""
        table, (button, mode) = self._table, self._last_press
        slept, missed = table.is_asleep(), table.closed_by_itself and press != "menu"
        self._last_press = "", ""
        table.closed_by_itself, table.glimpse_ms = False, 0
        table.wake()
        if press.endswith(LONG_PRESS):
            acts = press == button + LONG_PRESS and _has_a_long_press(button, mode, table.mode)
            if acts:
                table.announce(events.HOLD)
            return acts
        table.sensors.note_players()
        if slept:
            return False  # a press in the dark only brings the lights back
        if missed:
            table.announce(events.REFUSE)  # it was meant for the menu
            return False
        self._last_press = press, table.mode
        if table.mode == GAME:
            table.referee.settle()  # a button acts on the pegs as they stand
        if table.menu or table.selftest:
            table.announce("menu" if table.menu and press == "hint" else press)
        elif press == "menu" or (press == "undo" and _goes_back(table)):
            table.announce(press)
        return True

    def act(self, press: str) -> str | None:
        """Returns the console command that the menu has ended in, if it has."""
        table, before_undo = self._table, self._before_undo
        self._before_undo = _BeforeUndo(table.referee.history) if press == "undo" else None
        command = None
        if press == "undo" + LONG_PRESS and table.mode == GAME and before_undo:
            before_undo.give_up(table)
        elif press == "menu" + LONG_PRESS:
            _open_menu(table, "map")
        elif press.endswith(LONG_PRESS):
            command = _hold(table, press[: -len(LONG_PRESS)])
        elif table.menu:
            command = _press_in_menu(table, table.menu, press)
        elif table.selftest:
            if table.selftest.press(press):
                table.enter(GAME)
        elif press == "menu":
            _open_menu(table, "")
        elif table.mode == GAME:
            _press_in_game(table, press)
        if table.menu and table.part == "menu":
            table.load("menu")  # again, which unloads what was needed only to make its page
        return command


def _has_a_long_press(button: str, met: str, now: str) -> bool:
    """`met` is the mode in which the button went down, and `now` is what that has led to."""
    if button == "menu":
        return met in (GAME, MENU)
    if button == "ok":
        return met == MENU
    return met == now and now in (GAME, MENU if button == "hint" else SELFTEST)


def _hold(table: Table, button: str) -> str | None:
    if button == "ok":
        return table.menu.pick_the_usual() if table.menu else None
    if table.menu:
        _open_menu(table, "clear" if table.menu.door == "players" else "players")
    elif button == "hint":
        if not table.adviser.show():
            table.announce(events.REFUSE)
    else:
        table.enter(GAME)  # out of the self-test
    return None


def _open_menu(table: Table, door: str) -> None:
    """`door` is where it opens, if not on its first page."""
    table.referee.end_show()
    table.menu = None  # the last page makes room
    menus = table.load("menu")
    menu = menus.open_menu(
        table.records,
        table.settings.values,
        lambda: table.sensors.pegs,
        table.keeper.kept_games,
        door,
    )
    table.enter(MENU, menu=menu)


def _press_in_menu(table: Table, menu: "Menu", button: str) -> str | None:
    table.repaint = True
    if button == "ok":
        return menu.pick()
    if button != "undo":
        menu.step(1 if button == "menu" else -1)
    elif not menu.back():
        table.enter(GAME)
    return None


def _press_in_game(table: Table, button: str) -> None:
    table.referee.end_show()
    if button == "ok":
        _confirm(table)
    elif button == "undo":
        _undo(table)
    elif table.adviser.showing and not table.adviser.stop_showing():
        table.announce("undo")
    elif not table.adviser.ask():
        table.announce(events.REFUSE)


def _confirm(table: Table) -> None:
    referee, history = table.referee, table.referee.history
    choosing_a_start = count(table.sensors.pegs) == HOLE_COUNT - 1 and referee.game_as_pegs_stand()
    if history.result in history.game.sequel_after and not choosing_a_start:
        table.announce("ok")
        try:
            table.load("games").set_up_the_sequel(table)
        except ValueError:
            table.announce(events.REFUSE)
    elif table.just_picked:
        table.announce(events.REFUSE)
    else:
        referee.confirm()
        if referee.history.game is not history.game and not is_played(history):
            left = snapshot(history, table.player, table.keeper.number)
            table.keeper.set_up_left = table.keeper.set_up_left or left


def _goes_back(table: Table) -> bool:
    """Whether UNDO leads to another game, which takes a moment to read."""
    return table.mode == GAME and bool(table.keeper.follows_a_game or table.keeper.set_up_left)


def _undo(table: Table) -> None:
    if table.referee.cancel():
        return
    if not _goes_back(table):
        table.referee.undo()
        return
    try:
        table.load("games").bring_back_the_last(table)
    except ValueError:  # it is damaged, or its data is missing
        table.announce(events.REFUSE)
