"""Says which rule a move has broken, and what trouble with a save means for the player."""

from pegboard.rules.board import count
from pegboard.rules.game import Game, Position

JUMP = "A peg jumps over one neighbour: up, down, left or right"
MISTAKES = {
    "diagonal": "Pegs jump up, down, left or right, never slantwise",
    "one-step": "A peg must jump over another: it cannot just step",
    "over-two": "A peg jumps over one peg, never two",
    "over-gap": "A peg jumps over another peg, never an empty hole",
    "too-far": "A peg lands just behind the one that it jumps over",
}
NO_PASSING = "A turn takes at least one peg. Take some from one row, and then press OK"
NO_PUZZLE = "First stand the pegs of your puzzle: at least two, with a hole left empty."
_SPILL = 4  # with so many holes wrong, nobody was making a move
_LOSSES = (
    ("game.", "The saved game", "so a new one has begun"),
    ("settings.", "The settings", "so they are as on a new board"),
    ("records", "One of the two copies of your records", "but all that the other holds is here"),
)


def broken_rule(game: Game, before: int, pegs: int) -> str:
    """In a contest where pegs are only put in or only taken out. Empty if it is not plain."""
    added, taken = pegs & ~before, before & ~pegs
    if game.pegs_travel or count(added | taken) > _SPILL:
        return ""
    if game.start.pegs:
        if added:
            return "In this game pegs only come out"
        return "" if game.moves_through(Position(before), taken) else "Take from one row only"
    if added & ~game.area:
        return "Pegs go inside the square"
    if taken:
        return "A peg that has been played stays in its hole"
    return "One peg a turn" if count(added) > 1 else ""


def of_a_save(trouble: str) -> str:
    """One of the status's `storage`, which is written for a maker."""
    if "cannot be written" in trouble:
        return "Your progress is not being saved: " + trouble.rpartition(": ")[2] + "."
    for file, what, outcome in _LOSSES:
        if trouble.startswith(file):
            why = "came from a newer pegboard" if "newer" in trouble else "could not be read"
            return f"{what} {why}, {outcome}."
    return trouble[:1].upper() + trouble[1:] + "."
