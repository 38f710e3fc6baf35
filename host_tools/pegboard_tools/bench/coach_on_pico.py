"""Runs on the emulated Pico: times the coach's thought, with the panel's timer scanning."""

from time import ticks_diff, ticks_us  # type: ignore[attr-defined]

from pegboard.app import loading
from pegboard.coach import coach_for
from pegboard.device.panel import Panel
from pegboard.device.wiring import Wiring
from pegboard.rules.dice import Dice
from pegboard.rules.game import Position
from pegboard.rules.solitaire import Solitaire
from pegboard.slices import finish


def time_hints(layouts: list[int]) -> None:
    """Print the move and the microseconds of each hint in the central game."""
    panel = Panel(Wiring({}))
    loading.load("solitaire")
    coach = coach_for(Solitaire({}))  # one for all, as in a game
    for pegs in layouts:
        thinking = coach.hint(Position(pegs), 0, Dice())
        began = ticks_us()
        advice = finish(thinking)
        spent = ticks_diff(ticks_us(), began)
        print(advice.move, spent)
    panel.stop()
