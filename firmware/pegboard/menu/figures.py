"""Each player's number, as the lights draw it in their colour."""

from pegboard.device.palette import shade
from pegboard.rules.board import pegs_of

_FIGURES = (
    ".o. oo. ...o... ...o... ...o... .o. ooo",
    "ooo ..o ....o.. ..ooo.. ..o.... o.. ooo",
    "ooo ..o ....o.. ..ooo.. ....o.. ..o ooo",
    "o.o o.o ..o.o.. ..ooo.. ....o.. ..o ..o",
)


def figure_of(player: int) -> tuple[str, int]:
    return "option" + shade(player), pegs_of(_FIGURES[player - 1].replace(" ", ""))
