"""A game in the rules' own terms, from its name, options and moves as the status gives them."""

from pegboard.play.history import History
from pegboard.rules.board import BITS, NAMES, holes_in
from pegboard.rules.game import Game, Position
from pegboard.rules.games import new_game
from pegboard.table.status import Played

# A front asks about the same game at every frame.
_games: dict[str, Game] = {}
_histories: list[History] = []


def game_of(record: Played) -> Game:
    """One that is not known here is a plain `Game`, which has only the plainest words."""
    key = f"{record['game']} {record['options']}"
    if key not in _games:
        _games.clear()
        try:
            _games[key] = new_game(record["game"], dict(record["options"]))
        except ValueError:
            _games[key] = Game()
    return _games[key]


def history_of(record: Played) -> History:
    """Raises ValueError for an unknown game, or a move that is not legal."""
    history = History(new_game(record["game"], dict(record["options"])))
    history.replay(record["moves"])
    return history


def current(status: Played) -> History:
    """A quick `history_of` for the game on the board. The next call may change it."""
    game, moves = game_of(status), status["moves"]
    if not any(it.game is game and it.texts == moves[: len(it.texts)] for it in _histories):
        _histories[:] = [History(game)]
    history = _histories[0]
    history.replay(moves[len(history.texts) :])
    return history


def peg_colours(
    game: Game, position: Position, pegs: int, so_far: dict[str, str]
) -> dict[str, str]:
    """What no switch can tell. A peg that is out of place keeps the colour that it had `so_far`."""
    reds, yellows = game.owned(position, 1), game.owned(position, 2)
    has_sides = game.coloured_pegs or reds or yellows
    fresh = ("red" if position.turn == 1 else "yellow") if has_sides else "plain"
    colours = {}
    for hole in holes_in(pegs):
        owner = "red" if BITS[hole] & reds else "yellow" if BITS[hole] & yellows else None
        colours[NAMES[hole]] = owner or so_far.get(NAMES[hole], fresh)
    return colours
