"""The list of kept games: those that have ended, and those that were put aside.

Each game is a save's line, padded to one length. The files kept1.sav, kept2.sav and so on hold them
in order, the oldest first. `keeping.py` changes the list.
"""

from micropython import const

from pegboard.device import files, port
from pegboard.rules.game import check_options, number_in
from pegboard.store.games import key_of, player_of
from pegboard.store.opening import unwrap

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from pegboard.store.games import Saved

LINE_BYTES = const(400)  # the longest game of solitaire takes 391
_GO_ON_GAMES = const(8)


class KeptGames:
    """Game 1 is the latest. `unwritten` are games that come after those on flash."""

    def __init__(self, troubles: dict[str, str], unwritten: "list[Saved] | None" = None) -> None:
        self._troubles = troubles
        self.unwritten = [] if unwritten is None else unwritten
        names = [name[4:-4] for name in files.saves() if name[:4] + name[-4:] == "kept.sav"]
        self.serials = sorted([int(name) for name in names if name.isdigit()])

    def __len__(self) -> int:
        return sum([count_in(file) for file in self.files()]) + len(self.unwritten)

    def files(self) -> list[str]:
        return [name_of(serial) for serial in self.serials]

    def game(self, place: int) -> "Saved":
        """Raises ValueError if it is damaged."""
        if place <= len(self.unwritten):
            return self.unwritten[-place]
        return read(*self._locate(place))

    def place_named(self, command: str, text: str) -> int:
        """Raises ValueError, for that command, unless the text is the place of a game."""
        total = len(self)
        if not total:
            raise ValueError(f"{command} has nothing to choose from: no games are kept yet")
        return number_in(command, text, 1, total)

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
        number, moves = f'"number":{key[0]}'.encode(), f'"{key[-1]}"'.encode()

        def may_be_wanted(line: bytes) -> bool:
            return number in line and moves in line

        return sum(self._search(may_be_wanted, lambda game: key_of(game) == key, 1))

    def _locate(self, place: int) -> tuple[str, int]:
        place -= len(self.unwritten)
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
        place = len(self.unwritten)
        found = [at for at in range(1, place + 1) if is_wanted(self.unwritten[-at])][:most]
        for file in reversed(self.files()):
            if len(found) == most:
                break
            games = count_in(file)
            with port.open_file(port.SAVE_FOLDER + file, "rb") as stream:  # quickest forwards
                likely = [at for at in range(games) if may_be_wanted(stream.read(LINE_BYTES))]
            while likely and len(found) < most:
                index = likely.pop()
                try:
                    if is_wanted(read(file, index)):
                        found.append(place + games - index)
                except ValueError as error:
                    self._troubles[file] = str(error)
            place += games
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
    """Raises ValueError if it is damaged."""
    try:
        with port.open_file(port.SAVE_FOLDER + file, "rb") as stream:
            stream.seek(index * LINE_BYTES)
            line = stream.read(LINE_BYTES)
        game: Saved = unwrap(line)
        check_options(game["options"])
        player_of(game), game["game"], game["result"]  # each must be there
        game["number"] + 0, game["moves"] + ""  # and of its kind
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        raise ValueError(f"game {index + 1} of {file} is damaged")
    return game
