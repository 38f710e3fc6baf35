"""The pages that change player, and clear a player's records."""

from pegboard.device.palette import shade
from pegboard.menu.choices import CROSS, Choice
from pegboard.menu.figures import figure_of
from pegboard.rules.board import FULL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

COLOURS = {1: "White", 2: "Blue", 3: "Orange", 4: "Pink"}


def player_choice(player: int) -> Choice:
    return Choice(f"Player {player}, {COLOURS[player]}", f"set player={player}", figure_of(player))


def family_page(now: int) -> list[Choice]:
    """All four, the current one last."""
    return [player_choice((now + step) % len(COLOURS) + 1) for step in range(len(COLOURS))]


def clearing_page(now: int, pegs: "Callable[[], int]") -> list[Choice]:
    """OK is refused until just five pegs stand, in a cross, which nobody does by accident."""
    wrong, label = pegs() ^ CROSS, f"Clear the records of {COLOURS[now]}"
    if wrong:
        # The command names no player, so OK is refused.
        chores = ("fill", wrong & CROSS), ("remove", wrong & pegs())
        return [Choice(label + ": first stand five pegs in a cross", "records clear", *chores)]
    picture = ("no", CROSS), ("option" + shade(now), FULL)
    return [Choice(label, f"records clear player={now}", *picture)]
