"""What is saved of a table, and when. A game is saved as its options and its moves."""

from pegboard import events
from pegboard.app.loading import LOGBOOK
from pegboard.play.states import SPILT, UNDONE
from pegboard.slices import finish

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegboard.store.storage import Storage
    from pegboard.table.table import Table

RECORD_FILES = ("records", "recordscopy")  # of the current player

# The file that each event puts out of date.
SAVED_AFTER = {
    events.SET_UP: "game",
    events.BEGIN: "game",
    events.MOVE: "game",
    events.BACK: "game",
    events.MISTAKE: "game",
    events.HELD: "game",
    events.RELEASED: "game",
    events.UPHELD: "game",
    events.HELPED: "game",
    events.NEW_BEST: "recordscopy",
    events.NEW_SETTINGS: "settings",
}


class Saves:
    def __init__(self, storage: "Storage") -> None:
        self.storage = storage
        self.due: list[str] = []  # the files to write, the most urgent first
        self.put_off = False  # the game is due too, once a restless hole has calmed down

    def note(self, event: str, restless: bool) -> None:
        name = SAVED_AFTER.get(event)
        if restless and name == "game":
            self.put_off = True
        elif name and name not in self.due:
            self.due.append(name)

    def hurry(self, name: str) -> None:
        self.due = [name] + [other for other in self.due if other != name]

    def catch_up(self) -> None:
        if self.put_off:
            self.put_off = False
            self.note(events.MOVE, restless=False)

    def write_one(self, table: "Table") -> None:
        name = self.due[0]
        if name == "games":
            logbook = finish(table.loader.load(LOGBOOK))
            logbook.keep(table.replaced.unkept, self.storage.troubles)
        elif name in RECORD_FILES:
            file = table.records.file_names()[RECORD_FILES.index(name)]
            self.storage.save(file, table.records.snapshot())
        elif name == "settings":
            self.storage.save(name, dict(table.settings, coached=table.coached))
        else:
            self.storage.save(name, _game_snapshot(table))
        self.due.pop(0)  # only now, in case Ctrl-C cuts the save short


def _game_snapshot(table: "Table") -> object:
    referee = table.referee
    data = referee.history.snapshot()
    data["number"], data["begun"] = table.replaced.number, referee.begun
    data["held"] = referee.state if referee.state in (SPILT, UNDONE) else None
    if referee.mistake:
        data["held"], data["mistake"] = UNDONE, str(referee.mistake)
    if table.replaced.earlier:
        data["earlier"] = table.replaced.earlier
    return data
