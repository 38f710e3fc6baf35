"""What the page offers to play: the games with their options, grids of puzzles, and links."""

from pegboard.rules.board import names_in
from pegboard.rules.dice import Dice
from pegboard.rules.games import make_game
from pegboard.rules.puzzles import NUMBERED
from pegboard_tools.ui.shared import teaching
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
_LINK_KEYS = ("puzzle", "lesson", "layout", "start", "finish")
_LONGEST_LINK = 120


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
        return {"rules": rules, "grids": grids, "lists": [] if grids else self._lists()}

    def choose(self, page: int, index: int) -> "list[dict[str, Any]]":
        self._opened().choose(page, index)
        return self._lists()

    def command(self) -> str:
        return self._opened().command()

    def link(self) -> str:
        """The fragment that opens this position of solitaire. Empty for other games."""
        status = self._session.simulator.status()
        options = status["options"]
        if status["game"] != "solitaire":
            return ""
        if status["moves"] and not status["result"]:
            options = {"layout": status["position"]}
        key = next(key for key in ("layout",) + _LINK_KEYS if key in options)
        is_usual = options.get("finish") == "start"
        return f"{key}={options[key]}" + (
            "" if is_usual else f"&finish={status['finish'] or 'any'}"
        )

    def read_link(self, fragment: str) -> "dict[str, Any]":
        """What it would open, and whether a game is in progress. Or else its `error`."""
        try:
            options = _options_of(fragment)
            game = make_game("solitaire", options, Dice())
        except ValueError as error:
            return {"error": f"That link cannot be opened: {error}."}
        status = self._session.simulator.status()
        return {
            "command": " ".join(["new solitaire"] + [f"{key}={options[key]}" for key in options]),
            "what": ", ".join(game.variation()),
            "interrupts": bool(status["moves"]) and not status["result"],
        }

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
        return grades | dict.fromkeys(self._session.command("scores")["par"], "par")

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


def _options_of(fragment: str) -> dict[str, str]:
    if len(fragment) > _LONGEST_LINK:
        raise ValueError("it is too long")
    options = {}
    for part in fragment.lower().split("&"):
        key, _, value = part.partition("=")
        if key not in _LINK_KEYS or key in options or not value or len(value.split()) != 1:
            raise ValueError(f"'{part}' is not understood")
        options[key] = value.strip()
    if options.get("puzzle", "").isdigit() and int(options["puzzle"]) > NUMBERED:
        raise ValueError(f"the puzzles that everyone has are 1 to {NUMBERED}")
    return options
