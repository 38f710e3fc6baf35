"""Reading hands in solitaire, by example."""

from itertools import permutations

import pytest

from players import CENTRAL, EMPTY, Board, layout, published, without

OPENING = "jump d2-d4"
# c3 can sweep c3-e3-e5-c5, and on to c3.
SQUARE = "c3 d3 e4 d5 c4 a5"


def puzzle(holes):
    return Board(f"solitaire layout={layout(holes)}")


@pytest.mark.parametrize(
    ("name", "result", "pegs_left"),
    [
        ("bergholt", "solved", 1),
        ("bergholt-digits", "solved", 1),
        ("dudeney", "solved", 1),
        ("butler", "solved", 1),
        ("dead-end", "stuck", 26),
    ],
)
def test_published_games_end_as_they_say(name, result, pegs_left):
    jumps = published(name)
    board = Board(pegs=EMPTY)(f"set {CENTRAL}; jump {' '.join(jumps)}")
    assert (board.phase, board.result, board.moves) == ("over", result, jumps)
    assert board.position.count("o") == pegs_left


def test_the_lights_lead_through_a_jump():
    board = Board()
    assert board.cues == dict.fromkeys(["d2", "b4", "f4", "d6"], "movable") | {"d4": "goal"}
    assert (board("lift d2").phase, board.cues) == ("moving", {"d4": "landing"})
    assert (board("place d4").phase, board.asks()) == ("moving", {"d3": "remove"})
    assert (board("lift d3").phase, board.moves) == ("play", ["d2-d4"])
    assert board.lit("movable") == {"b3", "f3", "d5"}


@pytest.mark.parametrize("order", list(permutations(["lift f3", "place d3", "lift e3"])))
def test_a_jump_in_any_order(order):
    board = Board()(OPENING)
    for step in order[:2]:
        assert (board(step).phase, board.moves) == ("moving", ["d2-d4"])
    assert board(order[2]).moves == ["d2-d4", "f3-d3"]


@pytest.mark.parametrize("order", list(permutations(["place f3", "lift d3", "place e3"])))
def test_a_take_back_in_any_order(order):
    board = Board()("jump d2-d4 f3-d3")
    for step in order[:2]:
        assert board(step).phase == "moving"
    assert (board(order[2]).phase, board.moves) == ("play", ["d2-d4"])


def test_a_jump_all_at_once():
    assert Board()(f"pace 0; {OPENING}; wait 200").moves == ["d2-d4"]


@pytest.mark.parametrize(
    ("steps", "asked"),
    [
        ("lift e3", {"e3": "fill"}),
        ("place d3", {"d3": "remove"}),
        ("place d3; lift e3", {"e3": "fill", "d3": "remove"}),
        ("place d2", {"d2": "remove"}),
    ],
)
def test_until_a_jumper_is_lifted_the_lights_ask_for_the_way_back_in_silence(steps, asked):
    board = Board()(f"{OPENING}; wait 2000")
    tune = board.tune
    assert (board(f"{steps}; wait 2000").phase, board.asks(), board.tune) == ("moving", asked, tune)


def test_a_move_may_take_as_long_as_it_likes():
    assert Board()("lift d2; wait 300000; place d4; lift d3").moves == ["d2-d4"]


def test_a_peg_with_no_jump_is_asked_back():
    board = Board()("lift c1")
    assert (board.phase, board.cues) == ("fix", {"c1": "fill"})
    assert board("place c1").phase == "play"


@pytest.mark.parametrize("seats", ["", "place e3; lift e3; place e5; lift e5;"])
@pytest.mark.parametrize("captured", list(permutations(["d3", "e4", "d5"])))
def test_a_sweep_with_its_captures_collected_afterwards(seats, captured):
    board = puzzle("c3 d3 e4 d5 a5")(f"lift c3; {seats} place c5")
    assert board.lit("remove") == set(captured)
    assert board(f"lift {' '.join(captured)}").moves == ["c3-e3", "e3-e5", "e5-c5"]


def test_a_peg_seated_on_its_way_is_shown_where_it_may_go_on():
    assert "e5" in puzzle(SQUARE)("lift c3; place e3; lift e3").lit("landing")


def test_a_sweep_that_ends_where_it_began_needs_its_peg_lifted():
    assert puzzle(SQUARE)("lift d3 e4 d5 c4").moves == []
    assert len(puzzle(SQUARE)("lift c3; place c3; lift d3 e4 d5 c4").moves) == 4


def test_one_peg_lifted_after_a_jump_is_asked_back_though_a_longer_sweep_would_take_it():
    board = puzzle("c3 d3 e4 d5 c4 c2 a3 a4")("jump c3-c1; lift d3")
    assert (board.phase, board.asks()) == ("moving", {"d3": "fill"})
    assert len(board("lift e4 d5 c4").moves) == 5


def test_a_seated_sweep_is_not_mistaken_for_the_short_cut_it_passes_through():
    seats = "place e3; lift e3; place e5; lift e5; place c5; lift c5; place c3; lift c3"
    board = puzzle("c3 d3 e4 d5 c4 c2")(f"lift c3; {seats}; place c1; lift c2 d3 e4 d5 c4")
    assert (len(board.moves), board.position) == (5, layout("c1"))


def test_the_next_jump_begun_before_the_captured_peg_is_off():
    board = Board()("lift d2; place d4; lift d5")
    assert (board.phase, board.asks()) == ("moving", {"d3": "remove"})
    assert (board("lift d3").moves, board.asks()) == (["d2-d4"], {"d3": "landing"})


@pytest.mark.parametrize("captured", ["e3 d6", "d6 e3"])
def test_overlapping_jumps_are_recorded_in_the_order_played(captured):
    board = puzzle("f3 e3 d7 d6 a3 a4")("lift f3; place d3; lift d7; place d5")
    assert board(f"lift {captured}").moves == ["f3-d3", "d7-d5"]


def test_two_jumps_with_no_pause():
    assert Board()("pace 20; jump d2-d4 d5-d3; wait 200").moves == ["d2-d4", "d5-d3"]


def test_three_pegs_at_once_are_beyond_the_search():
    board = puzzle("f3 e3 d7 d6 a3 a4")("pace 0; jump f3-d3 d7-d5 a3-a5; wait 200")
    assert (board.phase, board.moves) == ("fix", [])


def test_lifting_alone_never_records_a_jump():
    board = Board()("lift d2 d5")
    assert (board.phase, board.moves, board.lit("fill")) == ("fix", [], {"d2", "d5"})


def test_a_jump_that_was_thought_better_of_leaves_no_trace():
    board = Board()("lift d2; place d4; lift d4; place d2; lift d3; place d3; lift d2 d5")
    assert (board.phase, board.moves) == ("fix", [])


@pytest.mark.parametrize("delay", range(0, 20, 3))
def test_a_brush_records_nothing_and_a_still_board_is_read(delay):
    board = Board()(f"lift d2 d3; pace 0; wait {delay}; place d4; wait 119; lift d4; wait 500")
    assert board.moves == []
    assert board(f"wait {delay}; place d4; wait 200").moves == ["d2-d4"]


def test_a_brush_is_no_landing_even_when_another_peg_is_lifted():
    board = Board()("lift d2 d3; pace 50; place d4; lift d4; pace 300; lift d5")
    assert board.moves == []


def test_a_slide_across_other_holes_does_no_harm():
    board = Board()(f"{OPENING}; lift f3 e3; pace 80; place d2; lift d2; pace 300; place d3")
    assert board.moves == ["d2-d4", "f3-d3"]


def test_a_button_acts_on_the_pegs_as_they_stand():
    board = Board()(f"{OPENING}; pace 0; jump f3-d3; press undo")
    assert (board.moves, board.phase) == (["d2-d4"], "fix")


def test_an_illegal_move_is_shown_heard_and_not_recorded():
    board = Board()("jump d2-d4 f3-d3; lift c1; pace 150; place e3")
    assert (board.phase, board.cues) == ("fix", {"c1": "fill", "e3": "remove"})
    assert Board()("pace 0; lift c1; wait 170").circuit.tone_hz
    assert Board()("pace 0; lift c1 d1 e1; wait 170").circuit.tone_hz
    assert (board.obey().phase, len(board.moves)) == ("play", 2)


def test_taking_back_all_the_way_to_the_start():
    jumps = published("bergholt")[:12]
    board = Board()(f"jump {' '.join(jumps)}")
    positions = [Board()(f"wait 0; jump {' '.join(jumps[:n])}").position for n in range(1, 12)]
    for length, position in reversed(list(enumerate([CENTRAL, *positions]))):
        assert (board(f"set {position}").phase, board.moves) == ("play", jumps[:length])
    assert board.cues == Board().cues


def test_a_sweep_taken_back_in_one_go():
    board = puzzle("c3 d3 e4 a4 a5")("jump c3-e3-e5; lift e5; place c3")
    assert (board.phase, board.lit("fill")) == ("moving", {"d3", "e4"})
    assert board("place d3 e4").moves == []


def test_undo_shows_the_pegs_to_restore_and_is_not_undone_by_other_buttons():
    board = Board()("jump d2-d4 f3-d3; press undo; press ok; press hint; off; on")
    assert (board.phase, board.moves) == ("fix", ["d2-d4"])
    assert board.cues == {"e3": "fill", "f3": "fill", "d3": "remove"}
    assert board.obey().phase == "play"


def test_a_spill_stays_a_spill_while_rebuilding_passes_through_a_move():
    board = Board()(f"{OPENING}; set {EMPTY}; set {without('d2 e3 f3')}")
    assert (board.phase, board.moves) == ("fix", ["d2-d4"])
    assert (board("off; on").obey().phase, board.moves) == ("play", ["d2-d4"])


def test_ok_ends_a_spill_and_takes_the_pegs_as_they_stand():
    board = Board()(f"{OPENING}; set {EMPTY}; set {without('d2 e3 f3')}; press ok")
    assert (board.phase, board.moves) == ("play", ["d2-d4", "f3-d3"])


def test_a_move_made_in_the_dark_waits_for_ok():
    board = Board()(f"off; {OPENING}; on")
    assert (board.phase, board.moves) == ("fix", [])
    assert board("press ok").moves == ["d2-d4"]


def test_a_jump_goes_on_across_a_power_cut():
    assert Board()("lift d2; off; on; place d4; lift d3").moves == ["d2-d4"]
