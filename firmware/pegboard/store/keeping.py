"""Changes the list of kept games. littlefs makes each change in one step.

A game is added at the end, and taken out when it is taken up again.
"""

from micropython import const

from pegboard.device import files, port
from pegboard.store import storage
from pegboard.store.games import key_of
from pegboard.store.kept import LINE_BYTES, KeptGames, count_in, name_of

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pegboard.store.games import Saved

GAMES_A_FILE = const(50)
LEAST_KEPT = const(500)
_MOST_UNWRITTEN = const(3)


class Keeping(KeptGames):
    def new_file(self) -> str:
        """The name of one more, after all that there are."""
        self.serials.append(self.serials[-1] + 1 if self.serials else 1)
        return self.files()[-1]

    def latest(self) -> "list[Saved]":
        """The last few on flash. A game with the key of one of them is taken to be written."""
        found = []
        for place in range(1, _MOST_UNWRITTEN + 1):
            try:
                found.append(self.game(len(self.unwritten) + place))
            except ValueError:
                pass  # it is damaged, or there are not so many
        return found

    def note_help(self, place: int) -> None:
        game = self.game(place)
        game["helped"] = True
        if place > len(self.unwritten):
            file, index = self._locate(place)
            write(file, index, game)

    def remove(self, key: list[object]) -> None:
        place = self.place_of(key)
        if place > len(self.unwritten):
            cut_out(*self._locate(place))
        elif place:
            del self.unwritten[-place]

    def bring_up_to_date(self, taken_up: list[object] | None) -> bool:
        """Remove a game, and write the unwritten ones. Returns False if the flash has refused."""
        waiting = self.unwritten
        try:
            if taken_up:
                self.remove(taken_up)
            while waiting:
                self._add(waiting[0])
                waiting.pop(0)
        except OSError as error:
            self._troubles["kept"] = f"a game cannot be kept: {files.describe(error)}"
            del waiting[:-_MOST_UNWRITTEN]  # the heap has no room for more
            return False
        self._troubles.pop("kept", None)
        return True

    def _add(self, game: "Saved") -> None:
        if key_of(game) in [key_of(it) for it in self.latest()]:
            return  # the power was cut just after it was written
        port.make_save_folder()
        index = count_in(self.files()[-1]) if self.serials else GAMES_A_FILE
        if index >= GAMES_A_FILE:
            self._make_room()
            self.new_file()
            index = 0
        try:
            write(self.files()[-1], index, game)
        except ValueError as error:
            self._troubles["too long"] = f"a game was not kept: {error}"

    def _make_room(self) -> None:
        """As many games go as a new file holds, so a list that a restore made longer stays so."""
        counts, gone = [count_in(file) for file in self.files()], 0
        while gone < GAMES_A_FILE and sum(counts[1:]) >= LEAST_KEPT:
            port.remove(port.SAVE_FOLDER + name_of(self.serials[0]))
            del self.serials[0]
            gone += counts.pop(0)


def write(file: str, index: int, game: "Saved") -> None:
    line = line_of(game)
    with port.open_file(port.SAVE_FOLDER + file, "r+b" if count_in(file) else "wb") as stream:
        stream.seek(index * LINE_BYTES)
        stream.write(line)


def line_of(game: "Saved") -> bytes:
    line = storage.wrap(game)[:-1]
    if len(line) >= LINE_BYTES:
        raise ValueError(f"it takes more than {LINE_BYTES} bytes")
    return line + b" " * (LINE_BYTES - 1 - len(line)) + b"\n"


def cut_out(file: str, index: int) -> None:
    """Copy the other lines to a draft, which then takes the file's place."""
    path, games = port.SAVE_FOLDER + file, count_in(file)
    if games == 1:
        port.remove(path)
        return
    with port.open_file(path, "rb") as old, port.open_file(path + ".tmp", "wb") as draft:
        for at in range(games):
            line = old.read(LINE_BYTES)
            if at != index:
                draft.write(line)
    port.rename(path + ".tmp", path)
