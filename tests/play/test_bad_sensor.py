"""A hole that keeps changing by itself."""

import random

import pytest

from pegboard.rules.board import mask_of
from pegboard_tools.sim.flash import MemoryFlash
from players import Board

HOUR_MS = 60 * 60 * 1000
CHANGES = 73  # more than a fidgeting child makes


class CountingFlash(MemoryFlash):
    saves = 0

    def open(self, name, mode):
        self.saves += mode != "rb"
        return super().open(name, mode)


def flicker(board, holes, gaps_ms, duration_ms, until_suspect=False):
    """Returns whether anything sounded."""
    rng, sim, sounded = random.Random(1), board.sim, False
    end = sim.now_ms() + duration_ms
    while sim.now_ms() < end and not (until_suspect and board.suspect):
        sim.set_pegs(sim.circuit.pegs ^ mask_of(rng.choice(holes.split())))
        gap_ms = rng.randint(*gaps_ms)
        for _ in range(min(gap_ms, 200) // 20):
            sim.wait(20)
            sounded = sounded or sim.circuit.tone_hz > 0
        sim.wait(max(gap_ms - 200, gap_ms % 20))
    return sounded


@pytest.mark.parametrize(
    ("new", "opening", "hole", "gaps_ms"),
    [
        ("tittattoe", "place c3", "d4", (700, 700)),
        ("pegity players=1 level=easy", "", "d4", (50, 3000)),
        ("solitaire", "", "d4", (300, 900)),
        ("solitaire", "jump d2-d4", "c1", (20000, 40000)),
        ("456", "lift b3; press ok", "b4", (400, 800)),
    ],
)
def test_it_is_named_and_then_does_no_harm(new, opening, hole, gaps_ms):
    board = Board(new, flash=CountingFlash())(f"{opening}; wait 1000")
    moves, flash = board.moves, board.sim.flash
    flash.saves = 0
    flicker(board, hole, gaps_ms, CHANGES * gaps_ms[1], until_suspect=True)
    assert board.suspect == board("send info").replies[-1]["suspect"] == [hole]
    assert board.lit("fault") == {hole}
    assert flash.saves <= 12

    flash.saves = 0
    assert not flicker(board, hole, gaps_ms, HOUR_MS // 5)
    assert (board.asleep, flash.saves, board.suspect) == (True, 0, [hole])
    assert board.moves == moves


def test_several_bad_sensors_are_all_named():
    board = Board("pegity")
    flicker(board, "a3 d4 g5", (200, 600), 360000)
    assert board.suspect == ["a3", "d4", "g5"]


def test_play_goes_on_around_it_and_it_is_trusted_once_it_behaves():
    board = Board()
    flicker(board, "c1", (100, 100), CHANGES * 100)
    assert not board.circuit.pegs & mask_of("c1")
    assert (board("jump d2-d4").moves, board.phase, board.suspect) == (["d2-d4"], "play", ["c1"])
    assert (board("wait 2000").suspect, board.asks()) == ([], {"c1": "fill"})
    assert board("place c1; wait 3000").phase == "play"


def test_a_peg_that_was_placed_before_its_hole_flickered_stays_in_the_game():
    board = Board("tittattoe")("place d4; wait 5000")
    flicker(board, "d4", (300, 300), CHANGES * 300)
    assert (board.moves, board.suspect) == (["d4"], ["d4"])


@pytest.mark.parametrize("pace", [60, 150, 300, 700, 2000])
@pytest.mark.parametrize(
    ("new", "opening", "fidget", "then", "moves"),
    [
        ("tittattoe", "place c3", "place d4; lift d4", "place d4 e3", "c3 d4 e3"),
        ("pegity", "place c3 d4", "lift c3; place c3", "place e3", "c3 d4 e3"),
        ("pegity", "place c3 d4", "lift d4; place d4", "place e3", "c3 d4 e3"),
        ("456", "lift b3; press ok", "lift b4; place b4", "lift b4; press ok", "b3 b4"),
        ("solitaire", "jump d2-d4", "lift f3; place f3", "jump f3-d3", "d2-d4 f3-d3"),
        (
            "solitaire",
            "jump d2-d4",
            "jump f3-d3; lift d3; place f3 e3",
            "jump b3-d3",
            "d2-d4 b3-d3",
        ),
    ],
)
def test_fidgeting_changes_nothing_that_follows(new, opening, fidget, then, moves, pace):
    board = Board(new)(f"{opening}; pace {pace}")
    for _ in range(30):
        assert board(fidget).suspect == []
    assert (board(f"pace 400; wait 400; {then}").moves, board.tune) == (moves.split(), "move")
    assert board("off; on").moves == moves.split()


def test_a_move_that_ends_a_fidget_is_saved_once_its_hole_is_calm():
    board = Board("tittattoe")("place d4; lift d4;" * 10 + "place d4; wait 2000; off; on")
    assert (board.phase, board.moves) == ("play", ["d4"])


def test_a_peg_that_was_fidgeted_beyond_belief_still_makes_its_jump():
    board = Board()("jump d2-d4;" + "lift f3; wait 2000; place f3; wait 2000;" * 36)
    assert board.suspect == ["f3"]
    assert board("jump f3-d3; wait 2000").moves == ["d2-d4", "f3-d3"]


def test_a_switch_that_chatters_too_fast_to_read_holds_nothing_up():
    board = Board()("lift d2; place d4; pace 0; lift d3")
    board("lift c1; wait 3; place c1; wait 1;" * 60)
    assert board.moves == ["d2-d4"]


def test_a_small_puzzle_played_again_and_again_blames_no_sensor():
    board = Board("solitaire puzzle=cross")
    start = board.position
    for _ in range(20):
        assert board("jump d3-f3 d5-d3 c3-e3 f3-d3 d2-d4").result == "solved"
        assert board(f"set {start}").suspect == []


def test_a_jump_over_a_peg_that_was_fidgeted_with_a_while_ago_is_saved_at_once():
    board = Board()("; ".join(["lift d3; place d3"] * 30))
    assert board("wait 3000; jump d2-d4; wait 700; off; on").moves == ["d2-d4"]
