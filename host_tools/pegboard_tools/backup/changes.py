"""Works out the steps that restore a backup, or that change the family's puzzles.

The work may be cut off after any step, and done again.
"""

from pegboard.device.files import LARGEST_FILE
from pegboard.device.wiring import WIRING_FILE
from pegboard.store import record_files
from pegboard.store.games import file_of, key_of, player_of
from pegboard.store.own_puzzles import name_of
from pegboard.store.settings import Settings
from pegboard.store.storage import Storage
from pegboard_tools.backup.journal import Journal
from pegboard_tools.backup.merging import merge
from pegboard_tools.backup.progress import EVERYONE, Progress, records_line
from pegboard_tools.backup.puzzles import PUZZLES, Puzzles


class Changes:
    """What cannot be done raises ValueError."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self.flash = Journal(files)
        self.news: list[str] = []

    @property
    def files(self) -> dict[str, bytes]:
        """All of them, once every step has been taken."""
        return self.flash.files

    def restore(self, backup: Progress, with_wiring: bool = False) -> None:
        untouched = Journal(self.files)
        here = Progress(self.flash)
        steps_to_start = len(self.flash.steps())
        self._add_puzzles(here.puzzles, backup.puzzles)
        self._add_records(here, backup)
        self._add_settings(here, backup)
        self._add_own_games(here, backup)
        self._add_kept_games(Progress(self.flash), backup)
        if with_wiring and backup.wiring not in (b"", here.wiring):
            self.flash.put(WIRING_FILE, backup.wiring + b"\n")
            self.news.append("Restored the wiring.")
        if len(self.flash.steps()) == steps_to_start:
            self.flash = untouched
        else:
            self._tell_troubles(here.storage)

    def add_puzzle(self, puzzle: dict[str, str]) -> int:
        puzzles = Puzzles(self.files)
        number = puzzles.add(puzzle)
        self.flash.put(PUZZLES, puzzles.contents())
        return number

    def remove_puzzle(self, number: int) -> None:
        """Its records go first, and loading them takes in any copy that was kept aside."""
        puzzles, storage = Puzzles(self.files), Storage()
        if puzzles.is_free(number):
            raise ValueError(f"there is no puzzle {number} of your own")
        removed = name_of(puzzles.sound.get(number, {}))
        puzzles.remove(number)
        staying = [name_of(puzzle) for puzzle in puzzles.sound.values()]
        self.flash.select()
        for records in [record_files.load(storage, player) for player in EVERYONE]:
            # A damaged puzzle has no name, so its records are known by having no puzzle.
            strays = [it for it in map(str, records.challenges()) if it[0] == "#"]
            gone = [it for it in strays if it not in staying and (it == removed or not removed)]
            for name in gone:
                records.forget(name)
            if gone:
                record_files.save(storage, records)
        self.flash.put(PUZZLES, puzzles.contents())
        self._tell_troubles(storage)

    def _add_puzzles(self, ours: Puzzles, theirs: Puzzles) -> None:
        before = len(ours.sound)
        # Those whose numbers are free go first, and so keep them.
        for wanted in sorted(theirs.sound, key=lambda it: (not ours.is_free(it), it)):
            try:
                if (number := ours.add(theirs.sound[wanted], wanted)) != wanted:
                    self.news.append(f"Its puzzle {wanted} is number {number} here.")
            except ValueError as error:
                self.news.append(f"Its puzzle {wanted} is left out: {error}.")
        if len(ours.sound) > before:
            self.flash.put(PUZZLES, ours.contents())
        self._tell(len(ours.sound) - before, "own puzzle")

    def _add_records(self, here: Progress, backup: Progress) -> None:
        for ours, theirs in zip(here.records, backup.records):
            better = record_files.keep_the_better(ours, theirs)
            if len(records_line(ours)) > LARGEST_FILE:
                raise ValueError(f"player {ours.player} would have more records than a board holds")
            if better:
                record_files.save(here.storage, ours)
            self._tell(better, "better record", f" for player {ours.player}")

    def _add_settings(self, here: Progress, backup: Progress) -> None:
        """One that is still as on a new board takes the backup's."""
        ours, theirs, usual = here.settings, backup.settings, Settings()
        before = ours.values, _coached(ours)
        changes = {key: theirs[key] for key in usual.values if ours[key] == usual[key]}
        if here.played or here.lines:
            changes["player"] = ours["player"]  # so that the game on the table stays there
        player, coached = changes.get("player", ours["player"]), _coached(ours) | _coached(theirs)
        ours.change(dict(changes, coach="on" if player in coached else "off"))
        ours.coached = sorted(coached - {player})
        if (ours.values, coached) != before:
            here.storage.save("settings", ours.snapshot())
            self.news.append("Restored the settings that had not been changed here.")

    def _add_own_games(self, here: Progress, backup: Progress) -> None:
        """A player who has not played here gets their own game as it stood."""
        for player, saved in sorted(backup.saves.items()):
            theirs = here.puzzles.renumbered(saved)
            if not here.has_played(player) and theirs != here.saves.get(player):
                here.storage.save(file_of(player), theirs)
                self.news.append(f"Restored player {player}'s own game.")

    def _add_kept_games(self, here: Progress, backup: Progress) -> None:
        at_home = [key_of(game) for game in here.played.values()]
        unfinished = [key_of(game) for game in backup.played.values() if not game["result"]]
        homeless = [key for key in unfinished if key not in at_home]
        theirs = [here.puzzles.renumbered(game) for game in backup.every_game()]
        waiting = [game for game in theirs if key_of(game) in homeless]
        listed = [game for game in theirs if key_of(game) not in homeless]
        added, surplus = merge(self.flash, here, listed, waiting)
        for player, saved in sorted(here.saves.items()):  # no later game may take their numbers
            highest = max([game["number"] for game in theirs if player_of(game) == player] + [0])
            if added and highest > saved["highest"]:
                here.storage.save(file_of(player), dict(saved, highest=highest))
        self._tell(added, "kept game")
        if surplus:
            self.news.append(f"There is no room for the oldest {surplus} of all the games.")

    def _tell_troubles(self, storage: Storage) -> None:
        self.news += [f"Here, {trouble}." for trouble in sorted(storage.troubles.values())]

    def _tell(self, number: int, noun: str, whose: str = "") -> None:
        if number:
            self.news.append(f"Added {number} {noun}{'s' * (number > 1)}{whose}.")


def _coached(settings: Settings) -> set[str]:
    others = set(settings.coached) - {settings["player"]}
    return others | {settings["player"]} if settings["coach"] == "on" else others
