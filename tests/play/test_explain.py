"""The explainer by itself, since the pins cannot choose the step at which a change arrives."""

from itertools import islice

import pytest

from pegboard.play.explain import Explainer
from pegboard.play.hands import Change
from pegboard.play.history import History
from pegboard.rules.board import bit_named
from pegboard.rules.games import new_game
from pegboard.slices import finish


def explained(holes, steps):
    """Each change comes after so many steps of the search for the one before."""
    history = History(new_game("solitaire", {}))
    explainer, pegs, search = Explainer(history), history.position.pegs, None
    for number, hole in enumerate(map(bit_named, holes.split())):
        pegs ^= hole
        explainer.add(Change(hole, pegs, 300 * number))
        search = search or explainer.work()
        if len(list(islice(search, steps))) < steps:
            search = None
    finish(search or iter(()))
    guess = explainer.mistake or explainer.best
    return [move.mistake or str(move) for move in guess.moves], guess.is_whole()


@pytest.mark.parametrize(
    ("holes", "moves"),
    [
        ("d2 d4 d3 b3 d3 c3", ["d2-d4", "b3-d3"]),
        ("d2 d4 d3 g3 d3 e3 f3", ["d2-d4", "over-two"]),
        ("d2 d4 d3 c1 d2", ["d2-d4", "one-step"]),
    ],
)
def test_a_change_may_arrive_at_any_step_of_the_search(holes, moves):
    for steps in range(1, 30):
        assert explained(holes, steps) == (moves, True)
