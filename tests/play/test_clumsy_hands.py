"""Whole games with slips of every kind in them, against an independent model."""

import pytest

from model import HOLES
from people.trial import play_a_whole_game

CONTESTS = [
    f"{game} players={players} first={first} level=medium"
    for game in ("tittattoe", "456", "pegity run=4", "pegity run=5")
    for players in "12"
    for first in "12"
]
VARIATIONS = ["solitaire finish=any players=2", "solitaire puzzle=diamond"]
EVERY_GAME = ["solitaire", "tittattoe", "456 players=1", "pegity"]


@pytest.mark.parametrize(
    "new", [f"solitaire start={hole}" for hole in HOLES] + CONTESTS + VARIATIONS
)
def test_every_start_and_every_game(new):
    for seed in range(3):
        play_a_whole_game(new, seed)


@pytest.mark.parametrize("new", EVERY_GAME)
@pytest.mark.parametrize("wraps_after_ms", [1, 2500, 9000])
def test_with_a_clock_about_to_wrap(new, wraps_after_ms):
    play_a_whole_game(new, wraps_after_ms, clock_start_ms=2**30 - wraps_after_ms)


@pytest.mark.parametrize("new", EVERY_GAME)
def test_with_a_matrix_whose_columns_settle_slowly(new):
    def slow_down(sim):
        sim.circuit.column_rise_us = 29

    play_a_whole_game(new, 1, slow_down, files={"wiring.json": b'{"scanner": "matrix"}'})
