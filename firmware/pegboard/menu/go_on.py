"""The menu's last entry: the current player's unfinished games, each drawn as its position."""

from pegboard.menu.choices import Choice, Entry, drawn
from pegboard.store.games import restored

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pegboard.menu.choices import Page, Scene
    from pegboard.store.kept import KeptGames

_ARROW = drawn("... ..o .....o. ooooooo .....o. ..o ...")


class GoOn(Entry):
    def __init__(self, kept_games: "Callable[[], KeptGames]", player: int) -> None:
        super().__init__("Go on", "resume", [self._page], ("yes", _ARROW))
        self._kept_games = kept_games
        self._player = player
        self._places: list[int] | None = None

    def is_offered(self) -> bool:
        """Only if there are any. They are looked for when the menu gets this far."""
        if self._places is None:
            self._places = self._kept_games().unfinished(self._player)
        return bool(self._places)

    def _page(self, picked: list[Choice], scene: "Scene") -> "Page":
        return _Games(self._kept_games(), self._places or [])


class _Games:
    """Each is replayed when it is shown. All of them at once would take a Pico too long."""

    def __init__(self, kept: "KeptGames", places: list[int]) -> None:
        self._kept = kept
        self._places = places
        self._shown = Choice("", "")

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, index: int) -> Choice:
        place = self._places[index]
        if self._shown.words != str(place):
            self._shown = self._choice(place)
        return self._shown

    def point(self, hole: int, index: int, placed: bool) -> int:
        return index

    def _choice(self, place: int) -> Choice:
        try:
            history = restored(self._kept.game(place))
        except (ValueError, LookupError, TypeError, AttributeError):
            return Choice("A game that cannot be read", str(place), ("no", _ARROW))
        game, position = history.game, history.position
        label = ", ".join([game.title] + game.variation()) + f": {len(history.moves)} played"
        owners = [(f"player{player}", game.owned(position, player)) for player in (1, 2)]
        return Choice(label, str(place), *owners + [("menu", position.pegs), ("goal", game.goal)])
