"""Which saves each event puts out of date, and the order in which they are written."""

from pegboard import events
from pegboard.table.table import Table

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
    events.NEW_BEST: ("records", "recordscopy"),
    events.NEW_SETTINGS: ("settings",),
}
# A record goes before its game, which is never counted again once it is saved as finished.
_ORDER = ("records", "game", "recordscopy", "settings")


class Saves:
    def __init__(self, table: Table) -> None:
        self.due: list[str] = []
        self._table = table
        self._put_off = False  # the game is due too, once no hole is flickering

    def note(self, event: str) -> None:
        for name in SAVED_AFTER.get(event, ()):
            if name == "game" and self._table.is_hushed() and not self._table.keeper.to_keep:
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
        if name == "game":
            if table.keeper.to_keep or table.keeper.listed:
                table.load("kept")
            table.keeper.save()
        elif name == "settings":
            storage.save(name, table.settings.snapshot())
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
