"""Each player's number, as the lights draw it in their colour."""

from pegboard.rules.board import pegs_of

_FIGURES = (
    ".o. oo. ...o... ...o... ...o... .o. ooo",
    "ooo ..o ....o.. ..ooo.. ..o.... o.. ooo",
    "ooo ..o ....o.. ..ooo.. ....o.. ..o ooo",
    "o.o o.o ..o.o.. ..ooo.. ....o.. ..o ..o",
)


def shade(player: int) -> str:
    """What gives a cue this player's colour."""
    return f"-{player}" if player > 1 else ""


def figure_of(player: int) -> tuple[str, int]:
    return "option" + shade(player), pegs_of(_FIGURES[player - 1].replace(" ", ""))
