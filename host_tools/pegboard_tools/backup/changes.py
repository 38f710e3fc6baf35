"""Works out which files to write, to restore a backup or to change the family's puzzles.

Each file that is written holds all that it held before, so the work may be cut off after any one.
"""

from pegboard.device.files import LARGEST_FILE
from pegboard.device.wiring import WIRING_FILE
from pegboard.rules.puzzles import NUMBERED, OWN
from pegboard.store import kept as logbook
from pegboard.store import own_puzzles, record_files
from pegboard.store.records import Records
from pegboard.store.storage import MOST_KEPT_ASIDE
from pegboard_tools.backup.progress import (
    GAME,
    PUZZLES,
    SETTINGS_FILE,
    Progress,
    lines_of,
    padded,
    puzzle_lines,
    records_line,
)

MOST_OLDER_GAMES = 750  # which leaves a Pico the free flash that it needs
FIRST_NUMBER = NUMBERED + 1


class Changes:
    """What cannot be done raises ValueError."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self.here = Progress(lines_of(files))
        self.writes: list[tuple[str, bytes]] = []  # in this order
        self.news: list[str] = []
        self._files = dict(files)

    def restore(self, backup: Progress, with_wiring: bool = False) -> None:
        self._add_puzzles(backup.puzzles)
        for ours, theirs in zip(self.here.records, backup.records):
            self._add_records(ours, theirs)
        is_fresh = not (self.here.has_a_game or self.here.saves.get("games.sav"))
        self._add_games(backup, takes_the_table=is_fresh)
        history = backup.on_the_table
        if is_fresh and history:
            self._copy(backup, GAME, "the game in progress")
        elif history and history.moves and not history.result:
            self.news.append("The game here stays, in place of the backup's unfinished one.")
        if not self.here.whole(SETTINGS_FILE):
            self._copy(backup, SETTINGS_FILE, "the settings")
        if with_wiring:
            self._copy(backup, WIRING_FILE, "the wiring")

    def add_puzzle(self, puzzle: dict[str, str], wanted_index: int = 0) -> int:
        """Returns its number, which it may have had already."""
        puzzles = self.here.puzzles
        names, name = [own_puzzles.name_of(it) for it in puzzles], own_puzzles.name_of(puzzle)
        if name in names:
            return FIRST_NUMBER + names.index(name)
        if all(puzzles):
            raise ValueError(f"there is room for only {OWN} puzzles: remove one first")
        index = names.index("") if puzzles[wanted_index] else wanted_index
        puzzles[index] = puzzle
        self._write_puzzles()
        return FIRST_NUMBER + index

    def remove_puzzle(self, number: int) -> None:
        puzzles, index = self.here.puzzles, number - FIRST_NUMBER
        if not (0 <= index < OWN and puzzles[index]):
            raise ValueError(f"there is no puzzle {number} of your own")
        name, puzzles[index] = own_puzzles.name_of(puzzles[index]), {}
        self._write_puzzles()
        for records in self.here.records:
            if name in records.challenges():
                records.forget(name)
                self._write_records(records)

    def _add_puzzles(self, puzzles: list[dict[str, str]]) -> None:
        before = len([puzzle for puzzle in self.here.puzzles if puzzle])
        # Those whose numbers are free go first, and so keep them.
        for index in sorted(range(OWN), key=lambda at: (bool(self.here.puzzles[at]), at)):
            try:
                number = self.add_puzzle(puzzles[index], index) if puzzles[index] else 0
                if number not in (0, FIRST_NUMBER + index):
                    self.news.append(f"Its puzzle {FIRST_NUMBER + index} is number {number} here.")
            except ValueError as error:
                self.news.append(f"Its puzzle {FIRST_NUMBER + index} is left out: {error}.")
        self._tell(len([puzzle for puzzle in self.here.puzzles if puzzle]) - before, "own puzzle")

    def _add_records(self, ours: Records, theirs: Records) -> None:
        better = record_files.keep_the_better(ours, theirs)
        if better:
            self._write_records(ours)
        self._tell(better, "better record", f" for player {ours.player}")

    def _add_games(self, backup: Progress, takes_the_table: bool) -> None:
        """They go before the games that are here, none of which moves to another file."""
        known, lines = {identity for identity, _ in self.here.every_game()}, []
        for identity, line in backup.games if takes_the_table else backup.every_game():
            if identity not in known:
                known.add(identity)
                lines.append(line)
        ring = self.here.ring()[:-1]  # the last name stays unused
        surplus = len(lines) + sum([games for _, games in ring]) - MOST_OLDER_GAMES
        if lines and surplus > 0:
            self.news.append(f"There is no room for its oldest {min(surplus, len(lines))} games.")
            lines = lines[surplus:]
        self._tell(len(lines), "kept game")
        for most, files in ((logbook.GAMES_A_FILE, ring[::-1]), (2 * logbook.GAMES_A_FILE, ring)):
            for file, _ in files:
                kept = self._files.get(file, b"")
                rest = max(len(lines) - max(most - len(kept) // logbook.LINE_BYTES, 0), 0)
                if lines[rest:]:
                    self._write(file, padded(lines[rest:], logbook.LINE_BYTES) + kept)
                lines = lines[:rest]

    def _copy(self, backup: Progress, file: str, what: str) -> None:
        lines = backup.whole(file)
        if lines and lines != self.here.saves.get(file):
            self._keep_if_damaged(file)
            self._write(file, lines[0] + b"\n")
            self.news.append(f"Restored {what}.")

    def _write_puzzles(self) -> None:
        self._keep_if_damaged(PUZZLES)
        self._write(PUZZLES, padded(puzzle_lines(self.here.puzzles), own_puzzles.LINE_BYTES))

    def _write_records(self, records: Records) -> None:
        line = records_line(records)
        if len(line) > LARGEST_FILE:
            raise ValueError(f"player {records.player} would have more records than a board holds")
        for name in records.file_names():
            self._keep_if_damaged(name + ".sav")
            self._write(name + ".sav", line)

    def _keep_if_damaged(self, file: str) -> None:
        if self.here.damaged.pop(file, None):
            names = [f"{file}.{number + 1}" for number in range(MOST_KEPT_ASIDE)]
            aside = ([name for name in names if name not in self._files] + names[-1:])[0]
            self._write(aside, self._files[file])
            self.news.append(f"The {file} here was damaged, and is kept aside as {aside}.")

    def _write(self, file: str, data: bytes) -> None:
        if self.writes and self.writes[-1][0] == file:
            self.writes.pop()
        self._files[file] = data
        self.writes.append((file, data))

    def _tell(self, number: int, noun: str, whose: str = "") -> None:
        if number:
            self.news.append(f"Added {number} {noun}{'s' * (number > 1)}{whose}.")
