"""The kept games, as the page lists them."""

from pegboard.menu.players import COLOURS
from pegboard.rules.board import names_in
from pegboard_tools.ui.shared import played, words
from pegboard_tools.ui.shared.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_GAMES_AT_A_TIME = 12


class Shelf:
    def __init__(self, session: Session) -> None:
        self._session = session

    def unfinished(self) -> "list[dict[str, Any]]":
        places = self._session.command("games unfinished")["unfinished"]
        return [self._entry(place, is_named=False) for place in places]

    def some(self, first: int) -> "dict[str, Any]":
        """A few at a time, the latest first."""
        total, is_named = self._session.command("games")["games"], self._session.game()["family"]
        end = min(first + _GAMES_AT_A_TIME, total)
        games = [self._entry(index + 1, is_named) for index in range(first, end)]
        return {"games": games, "more": end < total}

    def _entry(self, place: int, is_named: bool) -> "dict[str, Any]":
        try:
            kept = self._session.game(place)
            history = played.history_of(kept)
        except ValueError as error:
            cause = f"A game that cannot be read: {error}"
            return {"place": 0, "label": cause, "caption": "Cannot be read", "pegs": {}}
        game, position = history.game, history.position
        whose = COLOURS[kept["player"]] + "’s " if is_named or kept["player"] > 1 else ""
        variation = game.variation()[:1] if game.shared else []
        return {
            "place": place,
            "label": whose + words.summary(kept),
            "caption": words.capitalized((variation or [game.title])[0].split(":")[0]),
            "pegs": played.peg_colours(game, position, position.pegs, {}),
            "finish": "".join(names_in(game.goal)),
        }
