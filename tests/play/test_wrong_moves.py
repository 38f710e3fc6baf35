"""The five wrong moves, by example. `make hands` plays thousands, with people's timing."""

from itertools import groupby, permutations

import pytest

from pegboard.rules.board import bit_named
from pegboard_tools.ui.shared import words
from people.beginners import WRONG_MOVES, make_a_wrong_move
from people.player import CALM, QUICK, Player
from people.scenes import plain_move
from players import Board, layout

# The jumps before it, and the wrong move.
EXAMPLES = {
    "diagonal": ("f4-d4 e6-e4 e3-e5", "lift c4; place e6; lift d5"),
    "one-step": ("d2-d4 d5-d3", "lift c4; place d4"),
    "over-two": ("d2-d4", "lift g3; place d3; lift e3 f3"),
    "over-gap": ("d2-d4 f3-d3", "lift g3; place e3"),
    "too-far": ("d6-d4", "lift d3; place d6; lift d4"),
}


def after(kind):
    jumps, steps = EXAMPLES[kind]
    return Board()(f"jump {jumps}; wait 1000; {steps}"), jumps.split()


@pytest.mark.parametrize("kind", EXAMPLES)
def test_it_is_called_after_a_second_with_a_sound_and_a_sentence(kind):
    board, jumps = after(kind)
    assert (board("wait 600").mistake, board.moves) == (None, jumps)
    assert (board("wait 300").phase, board.mistake, board.tune) == ("fix", kind, "mistake")
    headline = words.describe(board.sim.status()).headline
    others = {words.describe(board.sim.status() | {"mistake": it}).headline for it in WRONG_MOVES}
    assert "jump" in headline and len(others) == len(WRONG_MOVES)


@pytest.mark.parametrize("kind", EXAMPLES)
@pytest.mark.parametrize("meanwhile", ["wait 1", "off; on", "press menu undo", "press undo ok"])
def test_mending_in_any_order_records_nothing(kind, meanwhile):
    asked = after(kind)[0]("wait 1000").asks()
    for order in permutations(asked):
        board, jumps = after(kind)
        board(f"wait 1000; {meanwhile}")
        for done, hole in enumerate(order):
            assert board.asks() == {hole: asked[hole] for hole in order[done:]}
            assert (board.phase, board.mistake, board.moves) == ("fix", kind, jumps)
            board(f"{'place' if asked[hole] == 'fill' else 'lift'} {hole}; wait 1200")
        assert (board.phase, board.mistake, board.moves) == ("play", None, jumps)


@pytest.mark.parametrize("kind", EXAMPLES)
@pytest.mark.parametrize("pause", [0, 2000])
def test_the_first_answer_to_each_peg_is_the_one_that_stays(kind, pause):
    jumps, steps = EXAMPLES[kind]
    board = Board()(f"jump {jumps}; wait {pause}; pace 0")
    for verb, *holes in map(str.split, steps.split(";")):
        for hole in holes:
            shown = [board.circuit.leds[:]]
            board(f"{verb} {hole}")
            shown += [board("wait 1").circuit.leds[:] for _ in range(60)]
            assert len(list(groupby(shown))) <= 2
            board("wait 300")


def test_the_lights_never_ask_for_the_peg_that_would_make_it_right():
    board = Board()("lift d3; pace 0; place d4")
    assert not any("d2" in board("wait 20").asks() for _ in range(100))


@pytest.mark.parametrize(("steps", "landing"), [("place d5", ""), ("place d5; lift d3", "d3")])
def test_a_peg_that_is_picked_up_again_and_lands_legally_makes_its_move(steps, landing):
    board = Board(f"solitaire layout={layout('d2 d3 a3 a4')}")(f"lift d2; {steps}; wait 1000")
    assert board.mistake == "too-far"
    board("lift d5; place d4" if landing else "lift d5; place d4; lift d3")
    assert (board.phase, board.mistake, board.moves) == ("play", None, ["d2-d4"])


def test_a_peg_knocked_out_behind_the_jumper_is_no_wrong_move():
    board = Board()("lift d1 d2; place d4; lift d3; wait 3000")
    assert (board.mistake, board.moves, board.asks()) == (None, ["d2-d4"], {"d1": "fill"})


def test_moves_made_straight_after_it_are_put_back_too():
    board = Board()("lift d1; place d4; lift d2 d3; jump d5-d3 f4-d4; wait 1000")
    assert (board.mistake, board.moves) == ("over-two", [])
    assert (board.obey().phase, board.moves) == ("play", [])


def test_a_jump_made_just_before_it_stands():
    board = Board()("lift d2; place d4; lift c1; place d2; lift d3; wait 1000")
    assert (board.mistake, board.moves) == ("one-step", ["d2-d4"])


def test_it_solves_no_puzzle():
    board = Board(f"solitaire layout={layout('d1 d2 d3')}")("lift d1; place d4; lift d2 d3")
    assert (board("wait 1000").mistake, board.result) == ("over-two", None)


@pytest.mark.parametrize("kind", WRONG_MOVES)
def test_whoever_obeys_before_the_call_makes_no_move_but_a_real_one_of_that_peg(kind):
    for seed in range(40):
        player = Player(f"{kind} {seed}")
        player.begin("solitaire")
        for _ in range(player.span(2, 12)):
            plain_move(player)
        player.pace = player.rng.choice((CALM, QUICK))
        if origin := make_a_wrong_move(player, kind):
            assert player.obey()
            moves = player.rest()["moves"]
            assert moves[: len(player.moves)] == [str(move) for move in player.moves]
            for extra in moves[len(player.moves) :]:
                filled = [hole for _, hole, filled in player.board.log[-3:] if filled]
                assert extra[:2] == origin and bit_named(extra[3:]) in filled
