"""What a family has done on a board: its saves, as the firmware would find them at power-on."""

from pegboard.app import loading
from pegboard.device.wiring import WIRING_FILE
from pegboard.play.history import PLAYERS
from pegboard.store import games, kept, opening, record_files, storage
from pegboard.store.records import Records
from pegboard.table import players
from pegboard.table.table import Table
from pegboard_tools.backup.journal import Journal
from pegboard_tools.backup.puzzles import Puzzles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegboard.store.games import Saved

EVERYONE = range(1, PLAYERS + 1)


class Progress:
    """A Journal is changed as a board's flash would be. Files that are given as a dict are not."""

    def __init__(self, files: dict[str, bytes] | Journal) -> None:
        flash = files if isinstance(files, Journal) else Journal(files)
        found = list(flash.files)
        flash.select()
        table = Table(storage.Storage(), loading.load)
        players.load_settings(table)
        players.load_game_and_records(table)

        self.player, self.settings, self.storage = table.player, table.settings, table.storage
        self.wiring = flash.files.get(WIRING_FILE, b"").strip()
        self.puzzles = Puzzles(flash.files)
        self.damage = list(self.puzzles.damage.values())  # a sentence for each thing that is lost
        self.records = [record_files.load(self.storage, player) for player in EVERYONE]
        self.saves: dict[int, Saved] = {}  # each player's own game
        self.played: dict[int, Saved] = {}  # those with a move, as the list would keep them
        for player in EVERYONE:
            name = games.file_of(player)
            opening.load(self.storage, name, lambda it: self._take_save(player, it))  # noqa: B023
        self.lines: list[tuple[str, bytes, Saved | None]] = []  # the list: file, line and game
        for file in kept.KeptGames({}).files():
            for index in range(kept.count_in(file)):
                line = flash.files[file][index * kept.LINE_BYTES : (index + 1) * kept.LINE_BYTES]
                self.lines.append((file, line, self._kept(file, index)))
        self._note_lost_saves(found)

    def kept_games(self) -> "list[Saved]":
        return [game for _, _, game in self.lines if game]

    def every_game(self) -> "list[Saved]":
        """Oldest first. A player's own game that is not in the list comes after it."""
        listed = self.kept_games()
        keys = [games.key_of(game) for game in listed]
        own = [self.played[player] for player in sorted(self.played)]
        return listed + [game for game in own if games.key_of(game) not in keys]

    def has_played(self, player: int) -> bool:
        return player in self.played or player in map(games.player_of, self.kept_games())

    def _take_save(self, player: int, saved: "Saved") -> None:
        history, number = games.restored(saved), int(saved.get("number", 0))
        self.saves[player] = dict(saved, player=player, highest=int(saved.get("highest", number)))
        if games.is_played(history):
            self.played[player] = games.summary(history, player, number)

    def _kept(self, file: str, index: int) -> "Saved | None":
        try:
            return kept.read(file, index)
        except ValueError as error:
            self.damage.append(str(error))
            return None

    def _note_lost_saves(self, found: list[str]) -> None:
        troubles = self.storage.troubles
        sound = [file for file in found if file not in troubles]
        twins = {}  # records are not lost while their other copy is sound
        for records in self.records:
            first, copy = map(storage.path_of, records.file_names())
            twins.update({first: copy, copy: first})
        for file in sorted(found):
            if file in troubles and not file.startswith("kept") and twins.get(file) not in sound:
                _, _, cause = troubles[file].partition(": ")
                self.damage.append(f"{file} cannot be read: {cause}")


def records_line(records: Records) -> bytes:
    return storage.wrap(records.snapshot(), storage.format_of("records"))
