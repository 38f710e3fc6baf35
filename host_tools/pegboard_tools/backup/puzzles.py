"""puzzles.sav, which only a computer writes."""

from pegboard.rules.puzzles import NUMBERED, OWN, is_own
from pegboard.store import opening, storage
from pegboard.store.own_puzzles import LINE_BYTES, name_of, options_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegboard.store.games import Saved

PUZZLES = "puzzles.sav"
NUMBERS = range(NUMBERED + 1, NUMBERED + OWN + 1)


class Puzzles:
    """All by their numbers. A damaged line keeps its number until it is removed or mended."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self.sound: dict[int, dict[str, str]] = {}
        self.damage: dict[int, str] = {}
        self._lines: dict[int, bytes] = {}
        for index, number in enumerate(NUMBERS):
            line = files.get(PUZZLES, b"")[index * LINE_BYTES : (index + 1) * LINE_BYTES]
            if line.strip():
                self._take(number, line)

    def lines(self) -> list[bytes]:
        """Those that are sound, with a blank for each other number."""
        return [self._lines[it].strip() if it in self.sound else b"" for it in NUMBERS]

    def contents(self) -> bytes:
        return b"".join([self._lines.get(it) or padded(b"", LINE_BYTES) for it in NUMBERS])

    def number_of(self, puzzle: dict[str, str]) -> int:
        """0 if it is not here."""
        name = name_of(puzzle)
        return min([it for it in self.sound if name_of(self.sound[it]) == name] or [0])

    def is_free(self, number: int) -> bool:
        return number not in self._lines

    def add(self, puzzle: dict[str, str], wanted: int = NUMBERS[0]) -> int:
        """Returns its number, which it may have had already."""
        if number := self.number_of(puzzle):
            return number
        # A damaged line in which this puzzle can still be made out is mended.
        marks = [f'"{puzzle[key]}"'.encode() for key in ("layout", "line")]
        places = [it for it in self.damage if any(mark in self._lines[it] for mark in marks)]
        places += filter(self.is_free, [wanted] + list(NUMBERS))
        if not places:
            raise ValueError(f"there is room for only {OWN} puzzles: remove one first")
        self.remove(places[0])
        self._take(places[0], padded(storage.wrap(puzzle).strip(), LINE_BYTES))
        return places[0]

    def remove(self, number: int) -> None:
        for by_number in (self.sound, self.damage, self._lines):
            by_number.pop(number, None)

    def renumbered(self, game: "Saved") -> "Saved":
        """A game from another board, with the number that its puzzle has here."""
        options = game["options"]
        if is_own(options.get("puzzle", "")) and (number := self.number_of(options)):
            return dict(game, options=dict(options, puzzle=str(number)))
        return game

    def _take(self, number: int, line: bytes) -> None:
        self._lines[number] = line + b" " * (LINE_BYTES - len(line))
        try:
            opening.body_of(line)
            if not name_of(puzzle := options_of(line)):
                raise ValueError("it is no puzzle")
            self.sound[number] = puzzle
        except ValueError as error:
            self.damage[number] = f"puzzle {number} in {PUZZLES} cannot be read: {error}"


def padded(line: bytes, width: int) -> bytes:
    return line + b" " * (width - 1 - len(line)) + b"\n"
