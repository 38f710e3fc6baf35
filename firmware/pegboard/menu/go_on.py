"""The menu's last entry: the current player's unfinished games, each drawn as its position."""

from pegboard.menu.choices import Choice, Entry, drawn
from pegboard.store.games import restored

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegboard.menu.choices import PageMaker
    from pegboard.store.kept import KeptGames

_ARROW = drawn("... ..o .....o. ooooooo .....o. ..o ...")


def entry_for(kept: "KeptGames", player: int) -> list[Entry]:
    """The entry, unless there is no game to go on with."""
    places = kept.unfinished(player)
    pages: list[PageMaker] = [lambda picked, scene: _Games(kept, places)]
    return [Entry("Go on", "resume", pages, ("yes", _ARROW))] if places else []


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
