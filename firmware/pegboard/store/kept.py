"""The list of kept games: those that have ended, and those that were put aside.

Each game is a save's line, padded to one length. The files kept1.sav, kept2.sav and so on hold them
in order, the oldest first. A game is added at the end, and taken out when it is taken up again.
littlefs makes each of these changes in one step.
"""

from micropython import const

from pegboard.device import files, port
from pegboard.rules.game import check_options
from pegboard.store import storage
from pegboard.store.games import key_of, player_of

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from pegboard.store.games import Saved

GAMES_A_FILE = const(50)
LEAST_KEPT = const(500)
LINE_BYTES = const(400)  # the longest game of solitaire takes 391
_GO_ON_GAMES = const(8)
_MOST_UNWRITTEN = const(3)


class KeptGames:
    """Game 1 is the latest. `unwritten` are games that come after those on flash."""

    def __init__(self, troubles: dict[str, str], unwritten: "list[Saved] | None" = None) -> None:
        self._troubles = troubles
        self._unwritten = [] if unwritten is None else unwritten
        names = [name[4:-4] for name in files.saves() if name[:4] + name[-4:] == "kept.sav"]
        self.serials = sorted([int(name) for name in names if name.isdigit()])

    def __len__(self) -> int:
        return sum([count_in(file) for file in self.files()]) + len(self._unwritten)

    def files(self) -> list[str]:
        return [name_of(serial) for serial in self.serials]

    def new_file(self) -> str:
        """The name of one more, after all that there are."""
        self.serials.append(self.serials[-1] + 1 if self.serials else 1)
        return self.files()[-1]

    def game(self, place: int) -> "Saved":
        """Raises ValueError if it is damaged."""
        if place <= len(self._unwritten):
            return self._unwritten[-place]
        return read(*self._locate(place))

    def unfinished(self, player: int) -> list[int]:
        """The places of the games that this player is offered to go on with."""
        return self.places(player, _GO_ON_GAMES, unfinished=True)

    def places(self, player: int, most: int, unfinished: bool) -> list[int]:
        """Where this player's latest games are."""
        marks = [b'"result":null'] if unfinished else []
        marks += [f'"player":{player}'.encode()] if player > 1 else []  # 1 may go unsaid

        def is_wanted(game: "Saved") -> bool:
            return player_of(game) == player and not (unfinished and game["result"])

        def may_be_wanted(line: bytes) -> bool:
            for mark in marks:
                if mark not in line:
                    return False
            return player > 1 or b'"player":1' in line or b'"player":' not in line

        return self._search(may_be_wanted, is_wanted, most)

    def place_of(self, key: list[object]) -> int:
        """Where the game is that `key_of` knows by this key, or 0 if it is not there."""
        moves = f'"{key[-1]}"'.encode()
        return sum(self._search(lambda line: moves in line, lambda game: key_of(game) == key, 1))

    def latest(self) -> "list[Saved]":
        """The last few on flash. A game with the key of one of them is taken to be written."""
        found = []
        for place in range(1, _MOST_UNWRITTEN + 1):
            try:
                found.append(self.game(len(self._unwritten) + place))
            except ValueError:
                pass  # it is damaged, or there are not so many
        return found

    def note_help(self, place: int) -> None:
        game = self.game(place)
        game["helped"] = True
        if place > len(self._unwritten):
            file, index = self._locate(place)
            write(file, index, game)

    def remove(self, key: list[object]) -> None:
        place = self.place_of(key)
        if place > len(self._unwritten):
            cut_out(*self._locate(place))
        elif place:
            del self._unwritten[-place]

    def bring_up_to_date(self, taken_up: list[object] | None) -> bool:
        """Remove a game, and write the unwritten ones. Returns False if the flash has refused."""
        waiting = self._unwritten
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

    def _locate(self, place: int) -> tuple[str, int]:
        place -= len(self._unwritten)
        for file in reversed(self.files()):
            games = count_in(file)
            if place <= games:
                return file, games - place
            place -= games
        raise ValueError("there is no such game")

    def _search(
        self,
        may_be_wanted: "Callable[[bytes], bool]",
        is_wanted: "Callable[[Saved], bool]",
        most: int,
    ) -> list[int]:
        """Places, the latest first. Decoding is slow, so each line is first judged as it is."""
        place = len(self._unwritten)
        found = [at for at in range(1, place + 1) if is_wanted(self._unwritten[-at])][:most]
        for file in reversed(self.files()):
            if len(found) == most:
                break
            with port.open_file(port.SAVE_FOLDER + file, "rb") as stream:
                for index in range(count_in(file) - 1, -1, -1):
                    place += 1
                    stream.seek(index * LINE_BYTES)
                    line = stream.read(LINE_BYTES)
                    try:
                        if may_be_wanted(line) and is_wanted(_decoded(line, file, index)):
                            found.append(place)
                    except ValueError as error:
                        self._troubles[file] = str(error)
                    if len(found) == most:
                        break
        return found


def name_of(serial: int) -> str:
    return f"kept{serial}.sav"


def count_in(file: str) -> int:
    try:
        size: int = port.stat(port.SAVE_FOLDER + file)[6]
    except OSError:
        return 0
    return size // LINE_BYTES


def read(file: str, index: int) -> "Saved":
    try:
        with port.open_file(port.SAVE_FOLDER + file, "rb") as stream:
            stream.seek(index * LINE_BYTES)
            line = stream.read(LINE_BYTES)
    except OSError:
        line = b""
    return _decoded(line, file, index)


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


def _decoded(line: bytes, file: str, index: int) -> "Saved":
    try:
        game: Saved = storage.unwrap(line)
        check_options(game["options"])
        player_of(game), game["game"], game["result"]  # each must be there
        game["number"] + 0, game["moves"] + ""  # and of its kind
    except (ValueError, KeyError, TypeError, AttributeError):
        raise ValueError(f"game {index + 1} of {file} is damaged")
    return game
