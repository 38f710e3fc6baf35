"""Links to games of solitaire: the part of the page's address after the #.

Chat programs cut punctuation off the end of a link, or take in what follows it, and sites add keys
of their own. So a link that is written here has only letters and digits in its values.
"""

from pegboard.rules.board import HOLE_COUNT, layout_of, mask_of, names_in
from pegboard.rules.puzzles import NUMBERED
from pegboard.table.status import Played
from pegboard_tools.ui.shared import played, words
from pegboard_tools.ui.shared.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_KEYS = ("puzzle", "lesson", "layout", "pegs", "start", "finish", "moves")
_PUNCTUATION = " .,;:!?()[]{}<>'\"*_/"
_LONGEST_VALUE = 130  # 31 jumps


class Links:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._opened: Played

    def offered(self) -> list[tuple[str, str]]:
        """What each link to the game on the board opens, and its fragment."""
        game = self._session.game()
        if game["game"] != "solitaire":
            return []
        start = fragment_of(game)
        links = [("The start of this puzzle", start)]
        if game["moves"] and not game["result"]:
            label = "This position, after " + words.length(played.current(game))
            links.append((label, start + "&moves=" + "".join(game["moves"]).replace("-", "")))
        return links

    def read(self, fragment: str) -> "dict[str, Any]":
        """What it would open, and whether a game is in progress. Or else its `error`."""
        try:
            self._opened = record = record_of(fragment)
            history = played.history_of(record)
            history.game.check_finish()
        except ValueError as error:
            return {"error": f"That link cannot be opened: {error}."}
        status = self._session.game()
        after = ", after " + words.length(history) if history.moves else ""
        return {
            "what": ", ".join(history.game.variation()) + after,
            "interrupts": bool(status["moves"]) and not status["result"],
        }

    def open(self) -> None:
        self._session.play_out(self._opened, self._opened["moves"])


def fragment_of(record: Played) -> str:
    """For its start. A puzzle of the family's goes by its pegs, since others lack its number."""
    game, options = played.game_of(record), record["options"]
    finish = "&finish=" + ("".join(names_in(game.goal)) or "any")
    if "layout" in options:
        return "pegs=" + "".join(names_in(game.start.pegs)) + finish
    key = next(key for key in _KEYS if key in options)
    return f"{key}={options[key]}" + ("" if options["finish"] == "start" else finish)


def record_of(fragment: str) -> Played:
    """Raises ValueError, with the cause."""
    options: dict[str, str] = {}
    fragment = fragment.lower().replace("…", "...").replace("&amp;", "&").replace("?", "&")
    for part in fragment.split("&"):
        key, _, value = part.partition("=")
        value = value.split("#")[0].rstrip(_PUNCTUATION)
        if key not in _KEYS:
            continue
        if len(value) > _LONGEST_VALUE:
            raise ValueError("it is too long")
        if key in options or len(value.split()) != 1:
            raise ValueError(f"'{part[:40]}' is not understood")
        options[key] = value.strip()
    if not options:
        raise ValueError(f"'{fragment[:40]}' names no puzzle")
    if options.get("puzzle", "").isdigit() and int(options["puzzle"]) > NUMBERED:
        raise ValueError(f"the puzzles that everyone has are 1 to {NUMBERED}")
    if "layout" in options:
        options["layout"] += "." * (HOLE_COUNT - len(options["layout"]))
    elif "pegs" in options and "puzzle" not in options:
        options["layout"] = layout_of(mask_of(" ".join(_pairs(options.pop("pegs")))))
    holes = _pairs(options.pop("moves", ""))
    moves = ["-".join(holes[at : at + 2]) for at in range(0, len(holes), 2)]
    return {"game": "solitaire", "options": options, "moves": moves}


def _pairs(text: str) -> list[str]:
    return [text[at : at + 2] for at in range(0, len(text), 2)]
