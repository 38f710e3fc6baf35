"""The coach of a game that has none of its own."""

from pegboard.coach import UNKNOWN, Advice, Coach
from pegboard.rules.dice import Dice
from pegboard.rules.game import Game, Move, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator


class Novice(Coach):
    """It proves nothing, and plays any legal move."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def advise(self, position: Position, dice: Dice) -> "Generator[None, None, Advice]":
        yield
        return Advice(UNKNOWN)

    def reply(self, position: Position, dice: Dice) -> "Generator[None, None, Move]":
        yield
        moves = self._game.moves(position)
        return moves[dice.below(len(moves))]


def new_coach(game: Game) -> Novice:
    return Novice(game)
