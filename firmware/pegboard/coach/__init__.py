"""Hints and opponents. Knows only the rules.

Thinking is a generator. Each `next` does one slice of work, at most about 8 ms on the Pico, and
the answer is the generator's return value. Dropping the generator cancels it. Effort is counted
in work and never in time, so the Pico and the desktop give the same answer.
"""

from micropython import const

from pegboard.rules.dice import Dice
from pegboard.rules.game import Game, Move, Position
from pegboard.rules.games import module_of

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

WIN = "win"
DRAW = "draw"
LOST = "lost"
UNKNOWN = "unknown"


class Advice:
    """A verdict for the player to move, proved unless UNKNOWN, and a move that keeps it."""

    def __init__(self, verdict: str, move: Move | None = None) -> None:
        self.verdict = verdict
        self.move = move


class Coach:
    """Thinks about one game, one question at a time: a new question ends the one before."""

    def advise(self, position: Position, dice: Dice) -> "Generator[None, None, Advice]":
        """Judge a position that was reached by legal play from the game's start."""
        raise NotImplementedError

    def hint(self, position: Position, landed: int, dice: Dice) -> "Generator[None, None, Advice]":
        """`advise`, with the move that a player would most want. The last one `landed` there."""
        return self.advise(position, dice)

    def reply(self, position: Position, dice: Dice) -> "Generator[None, None, Move]":
        """The board's own move in an unfinished contest, at the game's level."""
        raise NotImplementedError


def coach_for(game: Game) -> Coach:
    module = module_of(game.name, "coach")
    module = module or __import__("pegboard.coach.novice", None, None, ["*"])
    coach: Coach = module.new_coach(game)
    return coach
