"""What the four buttons do. What takes long is a generator, which the table runs as its task."""

from pegboard import events
from pegboard.app import loading
from pegboard.console import commands
from pegboard.device import port
from pegboard.play.history import restored
from pegboard.play.states import UNDONE
from pegboard.rules.board import HOLE_COUNT, count
from pegboard.rules.games import make_game
from pegboard.table.table import GAME, MENU, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from pegboard.app.loop import Loop
    from pegboard.menu.menu import Menu


class Controls:
    def __init__(self, loop: "Loop") -> None:
        self._loop = loop
        self._last_press = ("", "")  # the button, and the mode that it met

    def press(self, button: str) -> None:
        """A button has gone down. If it stays down, `hold` follows."""
        table = self._loop.table
        self._last_press = ("", "")
        if not table.take_press(button):
            return
        self._last_press = button, table.mode
        if table.selftest:
            table.announce(button)
            if table.selftest.press(button):
                table.enter(GAME)
        elif table.menu:
            self._press_in_menu(table, table.menu, button)
        elif button == "menu":
            table.run_task(_open_menu(table, ""))
        elif table.mode == GAME:
            _press_in_game(table, button)

    def hold(self, button: str) -> None:
        table = self._loop.table
        (pressed, mode), self._last_press = self._last_press, ("", "")
        if pressed != button:
            pass  # another was pressed since, or this press did not act
        elif button == "menu" and mode in (GAME, MENU):
            table.run_task(_open_menu(table, "map"))
        elif button == "hint" and table.menu and mode == MENU:
            table.run_task(
                _open_menu(table, "clear" if table.menu.door == "players" else "players")
            )
        elif button == "ok" and mode == MENU:
            table.run_task(self._pick_the_usual(table))
        elif button == "hint" and mode == table.mode == GAME:
            table.announce(events.HOLD)
            _answer_hint(table, table.adviser.show())
        elif button == "undo" and mode == table.mode == GAME:
            table.replaced.cancel_undo()
            table.referee.set_up(table.referee.history.game)
            table.announce(events.HOLD)
        table.wake()

    def _press_in_menu(self, table: Table, menu: "Menu", button: str) -> None:
        table.announce("menu" if button == "hint" else button)
        if button in ("menu", "hint"):
            menu.step(1 if button == "menu" else -1)
        elif button == "undo" and not menu.back():
            table.enter(GAME)
        elif button == "ok" and (command := menu.pick()):
            table.run_task(self._obey(table, command))

    def _pick_the_usual(self, table: Table) -> "Generator[None, None, None]":
        table.announce(events.HOLD)
        command = None
        while table.menu and not command:
            command = table.menu.pick()
            yield
        if command:
            yield from self._obey(table, command)

    def _obey(self, table: Table, command: str) -> "Generator[None, None, None]":
        """The menu ends in a console command."""
        yield
        try:
            yield from commands.run(self._loop, command)
        except ValueError:  # the pegs do not stand as this choice needs
            table.announce(events.REFUSE)
            return
        if table.selftest:
            table.selftest.close_when_left_alone()
        else:
            table.enter(GAME)


def _open_menu(table: Table, door: str) -> "Generator[None, None, None]":
    """`door` is where it opens, if not on its first page."""
    if table.mode == GAME:
        table.referee.settle()
        table.referee.end_show()
    module = yield from table.loader.load(loading.MENU)
    from pegboard.store import own_puzzles

    rank = yield from own_puzzles.ranker(table.records)
    yield
    port.collect()  # or it would fall in the middle of the first page, which is slow to paint
    yield
    menu = yield from module.open_menu(rank, table.settings, lambda: table.sensors.pegs, door)
    table.enter(MENU, menu=menu)
    table.announce(events.HOLD if door else "menu")


def _press_in_game(table: Table, button: str) -> None:
    table.referee.settle()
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
        table.run_task(_set_up_sequel(table))
    elif not table.just_picked:
        referee.confirm()
        if referee.history.game is not history.game and not history.moves:
            table.replaced.keep_set_up(history)


def _set_up_sequel(table: Table) -> "Generator[None, None, None]":
    from pegboard.store import own_puzzles

    game = table.referee.history.game
    table.announce("ok")
    options = yield from game.sequel((yield from own_puzzles.ranker(table.records)))
    yield
    try:
        game = yield from make_game(game.name, own_puzzles.filled_in(options), table.dice)
    except ValueError:  # its data is missing
        table.announce(events.REFUSE)
        return
    yield
    table.start(game, picked=True)


def _undo(table: Table) -> None:
    table.replaced.note_undo()
    if table.referee.cancel():
        return
    if table.replaced.earlier:
        table.run_task(_bring_back(table))
    else:
        table.referee.undo()


def _bring_back(table: Table) -> "Generator[None, None, None]":
    referee, earlier = table.referee, table.replaced.earlier
    try:
        history = yield from restored(earlier[-1])
    except ValueError:  # its data is missing
        table.announce(events.REFUSE)
        return
    if table.replaced.earlier is not earlier:
        return  # the next game has had its first move meanwhile
    earlier.pop()
    table.replaced.note_brought_back(history)
    if history.moves:
        referee.restore(history, UNDONE)
        referee.resume(table.sensors.pegs)
        table.announce(events.BACK)
    else:
        referee.set_up(history.game)
