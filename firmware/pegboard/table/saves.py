"""What is saved of a table, and when. A game is saved as its options and its moves."""

from pegboard import events
from pegboard.play.states import SPILT, UNDONE
from pegboard.table.table import Table

# The files that each event puts out of date.
SAVED_AFTER = {
    events.SET_UP: ("game",),
    events.BEGIN: ("game",),
    events.MOVE: ("game",),
    events.BACK: ("game",),
    events.MISTAKE: ("game",),
    events.HELD: ("game",),
    events.RELEASED: ("game",),
    events.UPHELD: ("game",),
    events.HELPED: ("game",),
    events.REPLACED: ("games", "game"),
    events.NEW_BEST: ("records", "recordscopy"),
    events.NEW_SETTINGS: ("settings",),
}
# The order that no power cut can spoil. A replaced game is kept before its save is overwritten,
# and a record is written before its game, which is never counted again once saved as finished.
_ORDER = ("games", "records", "game", "recordscopy", "settings")


class Saves:
    def __init__(self, table: Table) -> None:
        self.due: list[str] = []
        self._table = table
        self._put_off = False  # the game is due too, once no hole is flickering

    def load(self) -> None:
        from pegboard.table.restore import restore

        restore(self._table)

    def note(self, event: str) -> None:
        for name in SAVED_AFTER.get(event, ()):
            if name == "game" and self._table.is_hushed():
                self._put_off = True
            elif name not in self.due:
                self.due.append(name)

    def is_due(self) -> bool:
        if self._put_off and not self._table.is_hushed():
            self._put_off = False
            self.note(events.MOVE)
        return bool(self.due)

    def write_one(self) -> None:
        table, storage = self._table, self._table.storage
        name = min(self.due, key=_ORDER.index)
        if name == "games":
            table.load("games").keep(table.replaced.unkept, storage.troubles)
        elif name == "settings":
            storage.save(name, table.settings.snapshot())
        elif name == "game":
            storage.save(name, _game_snapshot(table))
        else:
            first, copy = table.records.file_names()
            storage.save(first if name == "records" else copy, table.records.snapshot())
        self.due.remove(name)  # only now, in case Ctrl-C cuts the save short

    def write_all(self) -> None:
        """Leave nothing unsaved, not even what waits for a flickering hole."""
        if self._put_off:
            self._put_off = False
            self.due.append("game")
        while self.due:
            self.write_one()


def _game_snapshot(table: Table) -> object:
    referee = table.referee
    data = referee.history.snapshot()
    data["number"], data["begun"] = table.replaced.number, referee.begun
    data["held"] = referee.state if referee.state in (SPILT, UNDONE) else None
    if referee.mistake:
        data["held"], data["mistake"] = UNDONE, str(referee.mistake)
    if table.replaced.earlier:
        data["earlier"] = table.replaced.earlier
    return data
