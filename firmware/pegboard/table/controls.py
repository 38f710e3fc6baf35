"""What the four buttons do. A press is first acknowledged, which is quick, and then acted on."""

from pegboard import events
from pegboard.device.buttons import LONG_PRESS
from pegboard.play.history import restored
from pegboard.play.states import UNDONE
from pegboard.rules.board import HOLE_COUNT, count
from pegboard.rules.games import make_game
from pegboard.table.table import GAME, MENU, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegboard.menu.menu import Menu


class Controls:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._last_press = ("", "")  # the button that may become a long press, and the mode it met

    def acknowledge(self, press: str) -> bool:
        """Wake the table, and announce the button's own sound. Returns whether it is to act."""
        table, (button, mode) = self._table, self._last_press
        slept, missed = table.is_asleep(), table.closed_by_itself and press != "menu"
        self._last_press, table.closed_by_itself = ("", ""), False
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
        if table.menu and press == "hint":
            table.announce("menu")
        elif table.menu or table.selftest or press == "menu":
            table.announce(press)
        return True

    def act(self, press: str) -> str | None:
        """Returns the console command that the menu has ended in, if it has."""
        table = self._table
        if press.endswith(LONG_PRESS):
            return _hold(table, press[: -len(LONG_PRESS)])
        if table.menu:
            return _press_in_menu(table, table.menu, press)
        if table.selftest:
            if table.selftest.press(press):
                table.enter(GAME)
        elif press == "menu":
            _open_menu(table, "")
        elif table.mode == GAME:
            _press_in_game(table, press)
        return None


def _has_a_long_press(button: str, met: str, now: str) -> bool:
    """`met` is the mode in which the button went down, and `now` is what that has led to."""
    if button == "menu":
        return met in (GAME, MENU)
    if button == "ok":
        return met == MENU
    return met == now and (now == GAME or (now == MENU and button == "hint"))


def _hold(table: Table, button: str) -> str | None:
    if button == "menu":
        _open_menu(table, "map")
    elif button == "ok":
        return table.menu.pick_the_usual() if table.menu else None
    elif table.menu:
        _open_menu(table, "clear" if table.menu.door == "players" else "players")
    elif button == "hint":
        _answer_hint(table, table.adviser.show())
    else:
        table.replaced.cancel_undo()
        table.referee.set_up(table.referee.history.game)
    return None


def _open_menu(table: Table, door: str) -> None:
    """`door` is where it opens, if not on its first page."""
    table.referee.end_show()
    menus = table.load("menu")
    menu = menus.open_menu(table.records, table.settings.values, lambda: table.sensors.pegs, door)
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
    else:
        _answer_hint(table, table.adviser.ask())


def _answer_hint(table: Table, has_advice: bool) -> None:
    if has_advice:
        table.note_help()
    else:
        table.announce(events.REFUSE)


def _confirm(table: Table) -> None:
    referee, history = table.referee, table.referee.history
    choosing_a_start = count(table.sensors.pegs) == HOLE_COUNT - 1 and referee.game_as_pegs_stand()
    if history.result in history.game.sequel_after and not choosing_a_start:
        _set_up_sequel(table)
    elif not table.just_picked:
        referee.confirm()
        if referee.history.game is not history.game and not history.moves:
            table.replaced.keep_set_up(history)


def _set_up_sequel(table: Table) -> None:
    from pegboard.store import own_puzzles

    game = table.referee.history.game
    table.announce("ok")
    options = game.sequel(own_puzzles.ranker(table.records))
    try:
        table.start(make_game(game.name, own_puzzles.filled_in(options), table.dice), picked=True)
    except ValueError:  # its data is missing
        table.announce(events.REFUSE)


def _undo(table: Table) -> None:
    table.replaced.note_undo()
    if table.referee.cancel():
        return
    if table.replaced.earlier:
        _bring_back(table)
    else:
        table.referee.undo()


def _bring_back(table: Table) -> None:
    referee, earlier = table.referee, table.replaced.earlier
    try:
        history = restored(earlier[-1])
    except ValueError:  # its data is missing
        table.announce(events.REFUSE)
        return
    earlier.pop()
    table.replaced.note_brought_back(history)
    if history.moves:
        referee.restore(history, UNDONE)
        referee.resume(table.sensors.pegs)
        table.announce(events.BACK)
    else:
        referee.set_up(history.game)
