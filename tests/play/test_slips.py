"""Slips, endings and spills, by example: each rule, and the case just beyond it."""

import pytest

from players import CENTRAL, EMPTY, Board, layout, published, without

WON = "place c3 c4 d3 d4 e3"
DEAD_DRAW = "place d4 c3 d3 d5 c4 e4 c5 e3; wait 2000"
TO_ONE_PEG = "".join(
    f"lift {row}; press ok; " for row in ("b3 c3 d3 e3", "b4 c4 d4 e4 f4", "b5 c5 d5 e5 f5")
)
BACK_IN_TWO_ROWS = "place b4 c4 d4 e4 f4 b3 c3 d3 e3"
DEAD_END = "jump " + " ".join(published("dead-end"))


def test_a_move_counts_while_a_neighbour_is_still_out():
    board = Board()("lift d2; place d4; lift e4")
    assert (board.phase, board.asks()) == ("fix", {"d3": "remove", "e4": "fill"})
    assert (board("lift d3").moves, board.asks()) == (["d2-d4"], {"e4": "fill"})
    assert board("place e4").phase == "play"


def test_only_holes_that_no_move_explains_make_a_spill():
    assert Board()("lift d2 d3 c1 e1; place c1 e1 d4").moves == ["d2-d4"]
    assert Board()("lift d2 d3 c1 e1 a3; place c1 e1 a3 d4").moves == []


def test_a_jump_is_recorded_while_other_holes_are_changing():
    board = Board()("pace 100; jump d2-d4; lift c1; place c1")
    assert board.moves == ["d2-d4"]


@pytest.mark.parametrize(("out_ms", "moves"), [(1200, ["d4", "c3"]), (1400, ["c3", "d4"])])
def test_a_knocked_peg_keeps_its_owner_if_it_is_back_in_time(out_ms, moves):
    board = Board("pegity")(f"place d4; wait 500; lift d4; place c3; wait {out_ms - 600}; place d4")
    assert board.moves == moves


def test_a_knock_does_not_change_the_boards_mind():
    board = Board("pegity players=1 level=easy")("place d4").think()
    asked = board.asks()
    assert all(board("lift d4; place d4").think().asks() == asked for _ in range(3))


def test_a_slide_that_is_reported_out_of_order():
    board = Board("pegity")("pace 200; place c4; pace 40; place d4; lift c4; wait 300")
    assert (board.phase, board.moves) == ("play", ["d4"])


@pytest.mark.parametrize(
    ("steps", "phase", "length"),
    [
        ("lift e3", "play", 4),
        ("wait 3000; lift e3; wait 5000", "play", 4),
        ("wait 4000; lift e3", "over", 5),
        ("lift e3 c3", "over", 5),
        ("lift e3 d4", "over", 5),
        ("lift c3 e3", "over", 5),
        ("lift e3; place e5", "play", 5),
        ("lift e3; wait 5000; lift d4", "play", 3),
    ],
)
def test_the_last_move_goes_back_during_the_show_unless_more_is_moved(steps, phase, length):
    board = Board("tittattoe")(f"{WON}; {steps}")
    assert (board.phase, len(board.moves)) == (phase, length)
    assert len(board("off; on").moves) == length


def test_a_jump_that_ended_the_game_goes_back_during_the_show():
    board = Board()(f"{DEAD_END}; lift d5; place d7 d6")
    assert (board.phase, len(board.moves)) == ("play", 5)
    assert (board("place b4 g4").phase, len(board.moves)) == ("over", 6)


@pytest.mark.parametrize(
    ("new", "steps", "result", "length"),
    [
        ("tittattoe", f"{DEAD_DRAW}; lift e3 c5 e4 c4 d5 d3 c3 d4", "draw", 8),
        ("tittattoe", f"{WON}; press undo undo; set {EMPTY}", "player1", 5),
        ("456", f"{TO_ONE_PEG}; place f5 e5 d5 c5 b5; {BACK_IN_TWO_ROWS}", "player1", 3),
        ("456", f"{TO_ONE_PEG}; hold undo; wait 900; release undo", "player1", 3),
        ("solitaire", f"{DEAD_END}; press undo; set {EMPTY}; set {CENTRAL}", "stuck", 6),
    ],
)
def test_a_decided_game_is_listed_with_its_result_once_it_is_cleared(new, steps, result, length):
    board = Board(new)(f"{steps}; wait 1000; off; on; send games 1")
    game = board.replies[-1]
    assert (game["result"], len(game["moves"]), board.moves) == (result, length, [])
    assert new == "solitaire" or board.match[result] == 1


@pytest.mark.parametrize(
    "steps", ["place d4 c3 d3 d5 c4 e4", f"{WON}; press undo; lift e3; place e5"]
)
def test_an_open_game_that_is_cleared_away_counts_for_nobody(steps):
    board = Board("tittattoe")(f"{steps}; wait 1000; pace 0; set {EMPTY}; wait 1000")
    assert (board.phase, board.awaits_ok) == ("fix", True)
    assert sum(board("press ok; wait 300").match.values()) == 0


def test_a_spill_after_undo_does_not_end_the_game_again():
    board = Board()(f"{DEAD_END}; press undo undo").obey()(f"set {EMPTY}").obey()
    assert (board.phase, len(board.moves)) == ("play", 4)


def test_the_newest_peg_falling_first_loses_no_move():
    board = Board("pegity")("place a3 b4 c1 d7 g5; wait 1000; pace 200; lift g5 a3 c1 b4 d7")
    assert (board.phase, len(board.moves)) == ("fix", 5)


def test_a_hint_and_help_end_with_their_game():
    solution = "jump d3-f3 d5-d3 c3-e3 f3-d3 d2-d4"
    for again in (f"set {EMPTY}", "jump d3-f3; press undo", "jump d3-f3; lift f3; place d3 e3"):
        board = Board("solitaire puzzle=cross")
        start = board.position
        assert board("press hint").think().hint
        assert board(f"{again}; set {start}").hint is None
        assert board(f"{solution}; send records").replies[-1]["records"]["cross"][0] == "alone"


def test_undo_goes_back_from_a_layout_of_ones_own_until_its_first_jump():
    board = Board(pegs=layout("d2 d3 d5"))("send new solitaire puzzle=plus; press ok")
    assert (board.phase, "layout" in board.options) == ("play", True)
    assert (board("press undo").phase, board.options["puzzle"]) == ("setup", "plus")
    assert "layout" in board("press ok; jump d2-d4; press undo").obey()("press undo").options


def test_ok_counts_again_once_a_peg_has_moved_after_the_menu():
    board = Board(pegs=layout("d2 d3"))("press menu menu ok ok ok ok ok ok")
    assert board.options["puzzle"] == "cross"
    assert board("place d5; press ok").position == layout("d2 d3 d5")


@pytest.mark.parametrize(("hole", "label"), [("c1", "on c1"), ("d4", "in the centre")])
def test_the_menu_names_the_hole_on_which_32_standing_pegs_must_finish(hole, label):
    board = Board(pegs=without(hole))("press menu menu ok" + " menu" * 7 + " ok")
    assert board.menu == f"Finish {label}"
    assert board("press ok ok").lit("goal") == {hole}


@pytest.mark.parametrize(
    ("opening", "phase", "closes"),
    [
        ("press menu ok", "menu", True),
        ("press" + " menu" * 7 + " ok", "selftest", True),
        ("send selftest", "selftest", False),
    ],
)
def test_what_the_menu_opened_closes_after_a_minute_left_alone(opening, phase, closes):
    board = Board()(f"{opening}; wait 55000; lift c1; place c1; wait 59000")
    assert board.phase == phase
    assert board("wait 1000").phase == ("play" if closes else phase)
