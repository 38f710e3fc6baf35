"""What a game offers in the menu: its picture, and its pages of options."""

from micropython import const

from pegboard.rules.board import NAMES, pegs_of

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    class Map(Protocol):
        """A page with a choice for every hole, which are made only as they are shown."""

        def __len__(self) -> int: ...
        def __getitem__(self, __index: int) -> "Choice": ...
        def point(self, hole: int, index: int, placed: bool) -> int:
            """The index to show, once a peg has pointed at this hole."""

    Page = list["Choice"] | Map

    class Scene(Protocol):
        """What a page may ask about the board that shows it."""

        player: int

        def grade(self, __challenge: str | int) -> str: ...
        def pegs(self) -> int: ...

    # Given the choices picked so far. An empty page ends the choosing.
    PageMaker = Callable[[list["Choice"], Scene], Page]


class Choice:
    """`words` is its part of a console command, and `layers` its picture: cues and their holes."""

    def __init__(self, label: str, words: str, *layers: tuple[str, int]) -> None:
        self.label = label
        self.words = words
        self.layers = layers


class Place(Choice):
    """A choice of one hole, its first layer. A peg can point at it."""


class Entry(Choice):
    """A choice on the menu's first page, with the pages that follow it."""

    shortcut = False  # holding MENU goes straight to its pages

    def __init__(
        self, label: str, words: str, pages: "list[PageMaker]", *layers: tuple[str, int]
    ) -> None:
        super().__init__(label, words, *layers)
        self.pages = pages


def drawn(rows: str) -> int:
    """The holes of a layout that is written with a space between its rows."""
    return pegs_of(rows.replace(" ", ""))


def bar(length: int) -> int:
    """Holes of the middle row, from the left."""
    return (1 << length) - 1 << NAMES.index("a4")


CROSS = drawn("... ... ..o.o.. ...o... ..o.o.. ... ...")
ARROW = drawn("... ..o .....o. ooooooo .....o. ..o ...")
QUESTION = drawn("ooo ..o ....o.. ...oo.. ...o... ... .o.")
RED = "player1", drawn("... ... oo..... oo..... oo..... ... ...")
_YELLOW = "player2", drawn("... ... .....oo .....oo .....oo ... ...")
TWO_PLAYERS = Choice("Two players", "players=2", RED, _YELLOW)


def players_page(picked: list[Choice], scene: "Scene") -> "Page":
    return [Choice("One player", "players=1", RED), TWO_PLAYERS]
