"""The referee's memory is bounded, and that costs no legal game. tests/pico has the real heap."""

import model
from people.tangles import search
from players import Board


def test_the_most_that_the_referee_holds_at_once():
    """If these must rise, first see that the heaviest still fit in a Pico."""
    assert max(tangle.guesses for tangle in search()) == 37
    assert search()[0].words == 2901


def test_late_captures_and_long_sweeps_are_read_to_their_end():
    legal = [tangle for tangle in search() if tangle.jumps]
    ends = [model.layout(model.after(tangle.start, *tangle.jumps)) for tangle in legal]
    assert [tangle.status["position"] for tangle in legal] == ends != []


def test_the_lights_lead_back_from_what_cannot_be_read():
    muddles = [tangle for tangle in search() if tangle.status["phase"] == "fix"][:20]
    assert len(muddles) == 20
    for tangle in muddles:
        board = Board()
        tangle.begin(board.sim)
        recorded = tangle.play(board.sim)["moves"]
        assert board("off; on").moves == recorded
        assert board.obey().phase in ("play", "over"), tangle.name
