"""The pages of Tit Tat Toe, 4-5-6 and Pegity."""

from pegboard.menu.choices import CROSS, RED, TWO_PLAYERS, Choice, Entry, bar, drawn
from pegboard.rules.board import mask_of
from pegboard.rules.games import MODULES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegboard.menu.choices import Page, PageMaker, Scene

_SQUARE = drawn("... ... ..ooo.. ..ooo.. ..ooo.. ... ...")
_ROWS = drawn("... ... .oooo.. .ooooo. .oooooo ... ...")


def _opponent_page(picked: list[Choice], scene: "Scene") -> "Page":
    page = [TWO_PLAYERS]
    has_a_coach = MODULES[picked[0].words.split()[1]]["coach"]
    for stars, level in enumerate(("easy", "medium", "hard") if has_a_coach else ("easy",)):
        picture = RED, ("option", bar(7) ^ bar(6 - stars))
        page.append(Choice(f"Against the board, {level}", "players=1 level=" + level, *picture))
    return page


def _starter_page(picked: list[Choice], scene: "Scene") -> "Page":
    return [
        Choice("Red starts", "first=1", ("player1", _SQUARE)),
        Choice("Yellow starts", "first=2", ("player2", _SQUARE)),
    ]


def _run_page(picked: list[Choice], scene: "Scene") -> "Page":
    return [Choice(f"{run} in a row", f"run={run}", ("option", bar(run) << 1)) for run in (4, 5)]


CONTEST_PAGES: "list[PageMaker]" = [_opponent_page, _starter_page]
_CROSSED = ("player1", CROSS), ("player2", _SQUARE)
_RACE = ("player1", mask_of("c2 d3 e4 f5")), ("player2", mask_of("b5 c5 d5"))
ENTRIES = {
    "tittattoe": [Entry("Tit Tat Toe", "new tittattoe", CONTEST_PAGES, *_CROSSED)],
    "456": [Entry("4-5-6", "new 456", CONTEST_PAGES, ("menu", _ROWS))],
    "pegity": [Entry("Pegity", "new pegity", CONTEST_PAGES + [_run_page], *_RACE)],
}
