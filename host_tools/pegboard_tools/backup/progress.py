"""What a family has done on a board, as far as its saves can be read."""

import re

from pegboard.device.files import LARGEST_FILE
from pegboard.play.history import PLAYERS, History
from pegboard.rules.game import choose
from pegboard.rules.puzzles import OWN
from pegboard.store import kept, own_puzzles, record_files, storage
from pegboard.store.games import restored
from pegboard.store.games import summary as summary_of
from pegboard.store.records import Records
from pegboard.store.settings import SETTINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

NEWER = "games.sav"
GAME, SETTINGS_FILE, PUZZLES = "game.sav", "settings.sav", "puzzles.sav"


class Progress:
    """`saves` has each file's lines, as `lines_of` gives them."""

    def __init__(self, saves: dict[str, list[bytes]]) -> None:
        self.saves = saves
        self.damaged: dict[str, str] = {}  # the cause, by file
        self.records = [Records(player + 1) for player in range(PLAYERS)]
        self.games: list[tuple[str, bytes]] = []  # what each is known by, and its line
        self.puzzles: list[dict[str, str]] = [{} for _ in range(OWN)]
        self.on_the_table: History | None = None
        self.has_a_game = False  # in progress, or one that UNDO brings back
        self.number = 0  # of the game on the table
        for records in self.records:
            self._read_records(records)
        for file, _ in self.ring():
            self._read(file, self._take_game)
        self._read(NEWER, self._take_game)
        self._read(PUZZLES, self._take_puzzle)
        self._read(GAME, self._take_table)
        self._read(SETTINGS_FILE, _check_settings)

    def ring(self) -> list[tuple[str, int]]:
        return [
            (file, len(self.saves[file]))
            for file in sorted(self.saves)
            if file.startswith(("kept", "oldgames"))
        ]

    def whole(self, file: str) -> list[bytes]:
        """The lines of a file, unless it is missing or damaged."""
        return [] if file in self.damaged else self.saves.get(file, [])

    def every_game(self) -> list[tuple[str, bytes]]:
        """The kept games, oldest first, and the one on the table if it has ended."""
        history = self.on_the_table
        if not (history and history.result and history.moves):
            return self.games
        summary = summary_of(history, 1, self.number)
        return self.games + [(_identity(summary), storage.wrap(summary).strip())]

    def _read(self, file: str, take: "Callable[[Any, int, bytes], None]") -> None:
        for index, line in enumerate(self.saves.get(file, [])):
            try:
                if len(line) > LARGEST_FILE:
                    raise ValueError("it is too long")
                if line or file != PUZZLES:
                    storage.read(line, file.split(".")[0], lambda data: take(data, index, line))  # noqa: B023
            except ValueError as error:
                self.damaged[file] = str(error)

    def _read_records(self, records: Records) -> None:
        def take(data: "Any", index: int, line: bytes) -> None:
            if isinstance(data, list) and re.search("[ '][0-9]+'?:", str(data[0])):  # no name
                raise ValueError("it holds something that is no record")
            record_files.merge(records, data)

        first, copy = [name + ".sav" for name in records.file_names()]
        for file in [first, copy] + [f"{first}.{n + 1}" for n in range(storage.MOST_KEPT_ASIDE)]:
            self._read(file, take)

    def _take_game(self, game: "Any", index: int, line: bytes) -> None:
        if len(line) >= kept.LINE_BYTES:
            raise ValueError("a game is too long")
        self.games.append((_identity(game), line))

    def _take_puzzle(self, data: "Any", index: int, line: bytes) -> None:
        puzzle = own_puzzles.options_of(line)
        if index >= OWN or len(line) >= own_puzzles.LINE_BYTES or not own_puzzles.name_of(puzzle):
            raise ValueError("it holds something that is no puzzle")
        self.puzzles[index] = puzzle

    def _take_table(self, data: "Any", index: int, line: bytes) -> None:
        self.on_the_table, self.number = restored(data), int(data.get("number", 0))
        self.has_a_game = bool(data["moves"] or data.get("earlier"))


def lines_of(files: dict[str, bytes]) -> dict[str, list[bytes]]:
    """A board's files as lines, without their padding."""
    saves = {}
    for file, data in files.items():
        width = len(data) or 1
        if file == PUZZLES:
            width = own_puzzles.LINE_BYTES
        elif file == NEWER or file.startswith(("kept", "oldgames")):
            width = kept.LINE_BYTES
        saves[file] = [data[at : at + width].strip() for at in range(0, len(data), width)]
    return saves


def padded(lines: list[bytes], width: int) -> bytes:
    return b"".join([line + b" " * (width - 1 - len(line)) + b"\n" for line in lines])


def records_line(records: Records) -> bytes:
    return storage.wrap(records.snapshot(), storage.format_of("records"))


def puzzle_lines(puzzles: list[dict[str, str]]) -> list[bytes]:
    return [storage.wrap(puzzle).strip() if puzzle else b"" for puzzle in puzzles]


def _identity(game: "Any") -> str:
    """The number tells apart two games that went the same way."""
    options = sorted([f"{key}={value}" for key, value in game["options"].items()])
    parts = [game[key] for key in ("number", "game", "moves", "result")] + [game.get("player", 1)]
    return " ".join([str(part) for part in parts] + options)


def _check_settings(data: "Any", index: int, line: bytes) -> None:
    choose({key: data[key] for key in data if key != "coached"}, SETTINGS)
