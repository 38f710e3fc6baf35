"""The page of Go on: the current player's unfinished games, each drawn as its position."""

from pegboard.menu.choices import ARROW, Choice
from pegboard.rules.games import new_game
from pegboard.store.opening import UNSOUND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegboard.store.kept import KeptGames


class Unfinished:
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
            kept = self._kept.game(place)
            game, moves = new_game(kept["game"], kept["options"]), kept["moves"].split()
            position = game.start
            for text in moves:
                position = game.play(position, game.read_move(position, text))
        except UNSOUND:
            return Choice("A game that cannot be read", str(place), ("no", ARROW))
        label = ", ".join([game.title] + game.variation()) + f": {len(moves)} played"
        owners = [(f"player{player}", game.owned(position, player)) for player in (1, 2)]
        return Choice(label, str(place), *owners + [("menu", position.pegs), ("goal", game.goal)])
