"""What the page offers to play: the games with their options, and grids of puzzles."""

from pegboard.rules.board import names_in
from pegboard_tools.ui.shared import teaching, words
from pegboard_tools.ui.shared.picker import LESSON_LIST, PUZZLE_LIST, Challenge, Picker
from pegboard_tools.ui.shared.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pegboard.menu.choices import Choice

_LABELS = {"Numbered": "Puzzles", "Puzzles": "Classic shapes"}
_LIST_NAMES = {
    "start": "Start hole",
    "finish": "Finish",
    "players": "Players",
    "first": "Who begins",
    "run": "To win",
    "puzzle": "Shape",
    "pegs": "Size",
}


class Chooser:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._picker: Picker | None = None

    def forget(self) -> None:
        """The family's puzzles have changed."""
        self._picker = None

    def games(self) -> list[str]:
        return [_LABELS.get(entry.label, entry.label) for entry in self._entries()]

    def pick(self, index: int) -> "dict[str, Any]":
        """A game's rules, and its grids or its lists of options."""
        picker, status = self._opened(), self._session.simulator.status()
        entry = self._entries()[index]
        picker.show_game_of(status)
        if picker.entry is not entry:
            picker.pick(entry)
        rules, grids = picker.rules(), []
        if entry is PUZZLE_LIST:
            rules += " " + teaching.PAR
            grades = self._grades()
            grids = [self._grid(name, picker.sets[name], grades) for name in picker.set_names]
        elif entry is LESSON_LIST:
            grids = [self._grid("Five lessons", picker.lessons, self._grades())]
        match = picker.match_command(status)
        return {
            "rules": rules,
            "grids": grids,
            "lists": [] if grids else self._lists(),
            "match": [match, words.standing(status)] if match else None,
        }

    def choose(self, page: int, index: int) -> "list[dict[str, Any]]":
        self._opened().choose(page, index)
        return self._lists()

    def command(self) -> str:
        return self._opened().command()

    def _opened(self) -> Picker:
        self._picker = self._picker or Picker(self._session.simulator)
        return self._picker

    def _entries(self) -> "list[Choice]":
        games = [entry for entry in self._opened().entries if entry.words != "set"]
        return games[-2:] + games[:-2]

    def _lists(self) -> "list[dict[str, Any]]":
        """Holes go by their names alone, so that typing one finds it."""
        return [
            {
                "name": _LIST_NAMES.get(choices[0].words.split("=")[0], "Option"),
                "labels": [_plain(choice.label) for choice in choices],
                "chosen": chosen,
            }
            for choices, chosen in self._opened().pages()[1:]
        ]

    def _grades(self) -> dict[str, str]:
        grades = {name: it[0] for name, it in self._session.command("records")["records"].items()}
        learnt = [name for name in grades if name.startswith("lesson") and grades[name] == "alone"]
        in_par = [name for name in self._session.command("scores")["par"] if name not in learnt]
        return grades | dict.fromkeys(in_par, "par") | dict.fromkeys(learnt, "learnt")

    def _grid(
        self, name: str, challenges: list[Challenge], grades: dict[str, str]
    ) -> "dict[str, Any]":
        tiles = [
            {
                "number": it.number,
                "label": it.label,
                "command": "new solitaire " + it.words,
                "pegs": dict.fromkeys(names_in(it.game.start.pegs), "plain"),
                "finish": names_in(it.game.goal)[0],
                "grade": grades.get(it.name, "unsolved"),
            }
            for it in challenges
        ]
        return {"name": name, "tiles": tiles}


def _plain(label: str) -> str:
    for opening in ("Start on ", "Finish on ", "Finish "):
        if label.startswith(opening):
            return label[len(opening) :]
    return label
