"""Random puzzles of solitaire, made by jumping backwards from the finish."""

from pegboard.rules.board import bit_named, layout_of, names_in
from pegboard.rules.dice import Dice
from pegboard.rules.game import Game, number_in
from pegboard.rules.jumps import JUMP_COUNT, jump_numbered
from pegboard.rules.puzzles import CENTRE, puzzle_layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

MOST_RANDOM_PEGS = 24  # beyond it, most walks backwards run into a dead end


def dealt(
    options: dict[str, str], solitaire: "Callable[[dict[str, str]], Game]", dice: Dice
) -> Game:
    options = dict(options, layout=puzzle_layout("cross"), dealt="random")
    size = number_in("pegs", options.pop("pegs", "10"), 2, MOST_RANDOM_PEGS)
    del options["puzzle"]
    goal = solitaire(options).goal  # bad options are refused now, not after the walk
    hole = names_in(goal)[0] if goal else CENTRE
    options["layout"] = layout_of(walk_backwards(size, hole, dice))
    return solitaire(options)


def walk_backwards(size: int, finish: str, dice: Dice) -> int:
    """A solvable layout of `size` pegs. At a dead end it starts again."""
    while True:
        pegs = bit_named(finish)
        for _ in range(size - 1):
            pegs = _jump_backwards(pegs, dice)
        if pegs:
            return pegs


def _jump_backwards(pegs: int, dice: Dice) -> int:
    """The pegs before some jump, or none if no jump leads here."""
    first = dice.below(JUMP_COUNT)
    for index in range(JUMP_COUNT if pegs else 0):
        jump = jump_numbered((first - index) % JUMP_COUNT)
        if pegs & jump.holes == jump.landing:
            return pegs ^ jump.holes
    return 0
