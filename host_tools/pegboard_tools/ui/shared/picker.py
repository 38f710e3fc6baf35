"""Chooses a game and its options from the firmware's own menu, with every page in view at once."""

from pegboard.menu.catalogue import Catalogue
from pegboard.menu.choices import Choice, Entry
from pegboard.menu.menu import choices_of
from pegboard.menu.players import COLOURS
from pegboard.rules.board import HOLE_COUNT, count
from pegboard.rules.game import Game, choose
from pegboard.rules.games import new_game
from pegboard.rules.puzzles import LESSONS, NUMBERED, OWN
from pegboard.store import own_puzzles
from pegboard.store.settings import SETTINGS
from pegboard.table.status import Status
from pegboard_tools.sim.simulator import Simulator
from pegboard_tools.ui.shared import teaching
from pegboard_tools.ui.shared.session import status_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegboard.menu.choices import Page

# On the board a peg points at one of these on the map. Here they are listed instead.
PUZZLE_LIST = Entry("Numbered", "new solitaire", [])
LESSON_LIST = Entry("Lessons", "new solitaire", [])
GO_ON = Entry("Go on", "resume", [])
_SETTINGS = ("player", "coach", "sound", "brightness")


class Challenge(Choice):
    """A numbered puzzle or a lesson."""

    def __init__(self, key: str, number: int) -> None:
        self.number = number
        self.name = f"lesson{number}" if key == "lesson" else str(number)  # as `records` has it
        self.game: Game = new_game("solitaire", own_puzzles.filled_in({key: str(number)}))
        lesson, pegs = self.game.lesson, count(self.game.start.pegs)
        about = lesson.title if lesson else f"{pegs} pegs, par {self.game.par}"
        super().__init__(f"{key[0].upper()}{key[1:]} {number}: {about}", f"{key}={number}")


class Picker:
    """Page 0 is the games."""

    def __init__(self, simulator: Simulator) -> None:
        self._simulator = simulator
        self._catalogue = Catalogue(
            lambda challenge: "unsolved", choose({}, SETTINGS), lambda: simulator.pegs
        )
        self._indexes: dict[int, int] = {}
        self._settings = choose({}, SETTINGS)  # as they were when their entry was picked
        entries = choices_of(self._catalogue.page_after([]))
        self.entries = [
            entry
            for entry in entries
            if entry.words.split()[0] in ("new", "set") and entry not in self._catalogue.shortcuts
        ] + [PUZZLE_LIST, LESSON_LIST]
        self.entry = self.entries[0]
        self.unfinished: list[Choice] = []  # the page after GO_ON
        self.lessons = [Challenge("lesson", number + 1) for number in range(LESSONS)]
        self.sets = {
            f"Puzzles {first + 1} to {first + HOLE_COUNT}": _puzzles(first, HOLE_COUNT)
            for first in range(0, NUMBERED, HOLE_COUNT)
        }
        simulator.pico.select()
        if own := _puzzles(NUMBERED, OWN):
            self.sets["Your own puzzles"] = own
        self.set_names = sorted(self.sets)

    def rules(self) -> str:
        if self.entry is LESSON_LIST:
            return teaching.LESSONS
        return teaching.RULES.get(self.entry.words.split()[-1], "")

    def pick(self, entry: Choice) -> None:
        self.entry, self._indexes = entry, {}
        if status := status_of(self._simulator):
            self._settings = status["settings"]

    def show_game_of(self, status: Status) -> None:
        """Turn to the game that is being played, and to those of its options that are listed."""
        options = status["options"]
        if options.get("puzzle", "").isdigit():
            self.pick(PUZZLE_LIST)
            for tier, name in enumerate(self.set_names):
                numbers = [str(puzzle.number) for puzzle in self.sets[name]]
                if options["puzzle"] in numbers:
                    self._indexes = {1: tier, 2: numbers.index(options["puzzle"])}
        elif "lesson" in options:
            self.pick(LESSON_LIST)
            self._indexes[1] = int(options["lesson"]) - 1
        else:
            self._show_from_menu(status["game"], options)

    def turn(self, page: int, steps: int) -> None:
        self._indexes[page] = self._indexes.get(page, 0) + steps

    def choose(self, page: int, index: int) -> None:
        if page:
            self._indexes[page] = index
        else:
            self.pick(self.entries[index])

    def pages(self) -> list[tuple[list[Choice], int]]:
        """Each page's choices, and the index of the one that is chosen."""
        picked = self.choices()
        pages = [(self.entries, self.entries.index(self.entry))]
        for number in range(1, len(picked)):
            page = choices_of(self._page_after(picked[:number]))
            pages.append((page, self._indexes.get(number, 0) % len(page)))
        return pages

    def choices(self) -> list[Choice]:
        picked = [self.entry]
        while page := self._page_after(picked):
            picked.append(page[self._indexes.get(len(picked), 0) % len(page)])
        return picked

    def command(self) -> str:
        return " ".join(choice.words for choice in self.choices() if choice.words)

    def match_command(self, status: Status | None) -> str:
        """What goes on with the match, if Start would put an end to its score."""
        is_same_game = status and self.entry.words == "new " + status["game"]
        if not (status and is_same_game and any((status["match"] or {}).values())):
            return ""
        return "again" if status["result"] else "set"

    def lacks_pegs(self) -> bool:
        """Whether "The pegs as they stand" is chosen, and they make no puzzle."""
        return "layout=" in self.command() and not 1 < count(self._simulator.pegs) < HOLE_COUNT

    def _page_after(self, picked: list[Choice]) -> "Page":
        if picked[0].words == "set":
            keys = _SETTINGS[len(picked) - 1 :]
            return _values(keys[0], self._settings[keys[0]]) if keys else []
        if picked[0] is GO_ON:
            return list(self.unfinished) if len(picked) == 1 else []
        if picked[0] is LESSON_LIST:
            return list(self.lessons) if len(picked) == 1 else []
        if picked[0] is not PUZZLE_LIST:
            return self._catalogue.page_after(picked)
        if len(picked) == 2:
            return list(self.sets[picked[1].label])
        return [Choice(name, "") for name in self.set_names] if len(picked) == 1 else []

    def _show_from_menu(self, game: str, options: dict[str, str]) -> None:
        words = {f"{key}={value}" for key, value in options.items()}
        listed = [entry for entry in self.entries if entry not in (PUZZLE_LIST, LESSON_LIST)]
        entries = [entry for entry in listed if entry.words == "new " + game]
        self.pick(entries[0] if "start" in options else entries[-1])
        picked = [self.entry]
        while page := choices_of(self._page_after(picked)):
            fitting = (at for at, choice in enumerate(page) if set(choice.words.split()) <= words)
            index = self._indexes[len(picked)] = next(fitting, 0)
            picked.append(page[index])


def _puzzles(after: int, most: int) -> list[Challenge]:
    puzzles = []
    for number in range(after + 1, after + most + 1):
        try:
            puzzles.append(Challenge("puzzle", number))
        except ValueError:
            pass  # the family has none with this number
    return puzzles


def _values(key: str, now: str) -> list[Choice]:
    """The present one comes first, and is left out of the command."""
    values = sorted(SETTINGS[key])
    choices = []
    for value in values[values.index(now) :] + values[: values.index(now)]:
        colour = f", {COLOURS[int(value)]}" if key == "player" else ""
        label = f"{key[0].upper()}{key[1:]} {value}{colour}"
        choices.append(Choice(label, "" if value == now else f"{key}={value}"))
    return choices
