"""Walks through pages of choices with the buttons and pegs. What is picked adds up to a command."""

from pegboard.menu.catalogue import Catalogue
from pegboard.menu.choices import ARROW, Choice, Entry, Place
from pegboard.play.cues import Cues
from pegboard.play.referee import Referee
from pegboard.play.states import ASTRAY, PLAYING
from pegboard.rules.board import count
from pegboard.store.ranks import ranker
from pegboard.store.records import Records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pegboard.menu.choices import Page, Scene
    from pegboard.store.kept import KeptGames


class Menu:
    """`page_after` gives the choices that follow those picked so far: none, when that is all.

    It opens with the choices of `picked` made, and cannot go back beyond them. `front` is the
    beginning of the first page. The rest is slow to make, so it waits until the cursor gets there.
    """

    door = ""

    def __init__(
        self,
        page_after: "Callable[[list[Choice]], Page]",
        picked: list[Choice],
        front: list[Choice] | None = None,
    ) -> None:
        self._page_after = page_after
        self._picked = picked
        self._indexes = [0]  # one for each page entered
        self._front = front
        self._first_page = self._page = front or page_after(picked)

    def choice(self) -> Choice:
        return self._page[self._indexes[-1]]

    def cues(self) -> Cues:
        return Cues(*self.choice().layers)

    def refresh(self) -> None:
        """A page may show how the pegs stand."""
        is_first = not (self._picked or self.door)
        self._page = self._first_page if is_first else self._page_after(self._picked)

    def was_only_brushed(self, referee: Referee, pegs: int) -> bool:
        """Whether it is on its first page, and these pegs show a whole legal move."""
        game, position = referee.history.game, referee.history.position
        holes = pegs ^ position.pegs
        if self._picked or self.door or referee.state not in (PLAYING, ASTRAY) or not holes:
            return False
        moves = [move for move in game.moves_through(position, holes) if move.holes == holes]
        if game.board_plays(position):
            return referee.board_move in moves
        return bool(moves) and not game.needs_ok(position, moves[0])

    def step(self, steps: int = 1) -> None:
        index = self._indexes[-1] + steps
        if self._page is self._front and not 0 <= index < len(self._page):
            self._first_page = self._page = self._page_after([])
        if self.door == "players" and index < 0:
            index -= 1  # skip the current player, so that each of the others is one press away
        self._indexes[-1] = index % len(self._page)

    def point(self, holes: int, placed: bool) -> None:
        """These holes have just changed. On a page of holes, one alone moves the cursor there."""
        page = self._page
        if not isinstance(page, list):
            if count(holes) == 1:
                self._indexes[-1] = page.point(count(holes - 1), self._indexes[-1], placed)
            return
        self.refresh()
        for index, choice in enumerate(choices_of(self._page)):
            if isinstance(choice, Place) and choice.layers[0][1] == holes:
                self._indexes[-1] = index

    def pick(self) -> str | None:
        """Go on to the next page, or return the finished command."""
        picked = self._picked + [self.choice()]
        page = self._page_after(picked)
        if not page:
            return " ".join([choice.words for choice in picked])
        self._picked, self._page = picked, page
        self._indexes.append(0)
        return None

    def pick_the_usual(self) -> str:
        """Pick this choice, and the first of every page after it."""
        command = None
        while command is None:
            command = self.pick()
        return command

    def back(self) -> bool:
        """Go back a page. Returns False from the first."""
        if len(self._indexes) == 1:
            return False
        self._picked.pop()
        self._indexes.pop()
        self.refresh()
        return True


def open_menu(
    records: Records,
    settings: dict[str, str],
    pegs: "Callable[[], int]",
    kept_games: "Callable[[], KeptGames]",
    door: str,
) -> Menu:
    """On its first page, or else at the `door`: "map", "players" or "clear"."""
    player = int(settings["player"])
    if door in ("players", "clear"):
        from pegboard.menu.players import clearing_page, family_page

        def page() -> list[Choice]:
            return family_page(player) if door == "players" else clearing_page(player, pegs)

        menu = Menu(lambda picked: [] if picked else page(), [])
    else:
        catalogue = Catalogue(
            ranker(records), settings, pegs, lambda: go_on_entries(kept_games, player)
        )
        if door:
            menu = Menu(catalogue.page_after, catalogue.shortcuts[:1])
        else:
            menu = Menu(catalogue.page_after, [], catalogue.front)
    menu.door = door
    return menu


def go_on_entries(kept_games: "Callable[[], KeptGames]", player: int) -> list[Entry]:
    """The last entry, unless the player has no game to go on with."""
    places = kept_games().unfinished(player)

    def page(picked: list[Choice], scene: "Scene") -> "Page":
        from pegboard.menu.go_on import Unfinished

        return Unfinished(kept_games(), places)

    return [Entry("Go on", "resume", [page], ("yes", ARROW))] if places else []


def choices_of(page: "Page") -> list[Choice]:
    return [page[index] for index in range(len(page))]
