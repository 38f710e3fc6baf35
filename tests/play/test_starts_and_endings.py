import pytest

from model import HOLES
from players import ALL_PEGS, CENTRAL, DATA, EMPTY, Board, layout, published, without

DEAD_END = "jump " + " ".join(published("dead-end"))


def test_a_new_board_is_set_up_for_central_solitaire():
    board = Board(pegs=layout("d4 c1"))
    assert (board.game, board.phase, board.position) == ("solitaire", "setup", CENTRAL)
    assert (board.lit("remove"), board.lit("fill")) == ({"d4"}, set(HOLES) - {"d4", "c1"})
    assert board.obey(pick=min).phase == "play"


@pytest.mark.parametrize("hole", HOLES)
def test_any_start_is_chosen_by_filling_the_board_and_lifting_one(hole):
    board = Board()("place d4")
    assert board.phase == "setup"
    assert (board(f"lift {hole}").phase, board.position) == ("play", without(hole))
    assert board.lit("goal") == {hole}


def test_thirty_two_pegs_around_another_hole_need_ok():
    board = Board(pegs=without("c1"))
    assert (board.phase, board.position) == ("setup", CENTRAL)
    assert (board("press ok").phase, board.position) == ("play", without("c1"))
    assert (board("lift e7; place c1").phase, board.position) == ("fix", without("c1"))
    assert board("press ok").position == without("e7")


def test_a_full_board_that_was_only_brushed_chooses_nothing():
    assert Board()("pace 60; place d4; lift c1; wait 500").position == CENTRAL


def test_a_full_board_is_setup_in_the_middle_of_a_game_too():
    board = Board()(f"jump d2-d4 f3-d3; set {EMPTY}; set {ALL_PEGS}")
    assert (board.phase, board.moves) == ("setup", [])


def test_clearing_a_full_board_for_a_puzzle_does_not_choose_a_start():
    cross = layout("d2 c3 d3 e3 d4 d5")
    board = Board(pegs=ALL_PEGS)(f"send new solitaire puzzle=cross; set {cross}")
    assert (board.phase, board.position) == ("play", cross)


@pytest.mark.parametrize(("pegs", "phase"), [(1, "setup"), (2, "play"), (31, "play")])
def test_ok_in_setup_starts_the_standing_pegs_as_a_puzzle(pegs, phase):
    standing = "o" * pegs + "." * (33 - pegs)
    board = Board(pegs=standing)("press ok")
    assert (board.phase, board.position == standing) == (phase, phase == "play")


@pytest.mark.parametrize(
    ("holes", "options", "jump", "result", "cue"),
    [
        ("d2 d3", "", "d2-d4", "solved", "solved"),
        ("d2 d3", "", "d3-d1", "one-left", "left"),
        ("d2 d3", "finish=any", "d3-d1", "solved", "solved"),
        ("d2 d3", "finish=d1", "d3-d1", "solved", "solved"),
        ("d2 d3 a5", "finish=any", "d2-d4", "stuck", "left"),
    ],
)
def test_endings(holes, options, jump, result, cue):
    board = Board(f"solitaire layout={layout(holes)} {options}")(f"jump {jump}")
    assert (board.phase, board.result) == ("over", result)
    assert cue in board.cues.values()


def test_each_ending_looks_different():
    shows = [
        Board(f"solitaire layout={layout(holes)}")(f"jump {jump}").show()["leds"]
        for holes, jump in [("d2 d3", "d2-d4"), ("d2 d3", "d3-d1"), ("d2 d3 a5", "d2-d4")]
    ]
    assert shows[0] != shows[1] != shows[2] != shows[0]


def test_tidying_up_is_not_play_and_the_same_game_begins_again():
    board = Board("solitaire players=2")(DEAD_END)
    assert len(board.lit("left")) == 26
    assert len(board("wait 5000; lift c1; place c1").lit("fill")) == 6
    last = board.moves[-1]
    board(f"lift {last[3:]}; place {last[:2]} d6")  # the very pegs of a take-back
    assert (board.phase, len(board.moves)) == ("over", 6)
    board(f"set {CENTRAL}")
    assert (board.phase, board.moves, board.options["players"]) == ("play", [], "2")


@pytest.mark.parametrize("touch", ["lift c1", "press ok", "press menu undo"])
@pytest.mark.parametrize("meanwhile", ["wait 300000", "off; on", "wait 601000; press ok"])
def test_an_ending_stays_on_show_until_the_board_is_touched(meanwhile, touch):
    board = Board()(f"{DEAD_END}; {meanwhile}")
    assert (len(board.lit("left")), board.lit("fill")) == (26, set())
    assert (board(touch).phase, board.lit("left"), len(board.lit("fill")) >= 6) == (
        "over",
        set(),
        True,
    )


def test_slow_tidying_undoes_no_win():
    steps = (DATA / "hands" / "slow-tidying.txt").read_text().splitlines()[1:]
    kept = Board(pegs=EMPTY)(";".join([*steps, "send games 1"])).replies[-1]
    assert (len(kept["moves"]), kept["result"]) == (7, "player1")


@pytest.mark.parametrize(
    "tidying",
    [
        "lift d4 d3 c4 c3",
        "lift c3 d3 c4 d4",
        "off; on; lift d4 c3 d3 c4",
        "lift d4; send new 456",
    ],
)
def test_an_ending_stands_if_the_game_is_reopened_and_then_cleared_away(tidying):
    board = Board("tittattoe")(f"place c3 c4 d3 d4 e3; pace 5000; lift e3; {tidying}; send games 1")
    assert (len(board.replies[-1]["moves"]), board.replies[-1]["result"]) == (5, "player1")


@pytest.mark.parametrize("reopening", ["lift e3; place e5", "press undo; lift e3; place e5"])
def test_it_does_not_stand_once_the_players_have_gone_on(reopening):
    board = Board("tittattoe")(f"place c3 c4 d3 d4 e3; {reopening}; send new 456; send games 1")
    assert board.replies[-1]["result"] is None


@pytest.mark.parametrize(
    ("options", "possible"),
    [
        ("start=d2 finish=e3", "d2, a5, d5, g5, any"),
        ("puzzle=cross finish=c3", "d1, a4, d4, g4, d7, any"),
        (f"layout={layout('c3 d3')} finish=d4", "b3, e3, e6, any"),
    ],
)
def test_a_finish_that_the_rule_of_three_forbids_is_refused(options, possible):
    board = Board()(f"send new solitaire {options}")
    assert board.replies[-1]["error"].endswith(possible) and board.position == CENTRAL


@pytest.mark.parametrize(
    ("holes", "finish"), [("d2 d3", "d4"), ("c1 d1", "e1"), ("c3 d3", "b3"), ("c3 d3 e3", None)]
)
@pytest.mark.parametrize("way", ["ok", "new", "menu"])
def test_a_layout_of_ones_own_gets_a_possible_finish(holes, finish, way):
    steps = {
        "ok": "press ok",
        "new": f"send new solitaire layout={layout(holes)}",
        "menu": "press menu menu ok hint ok ok ok",
    }
    board = Board(pegs=layout(holes))(steps[way])
    assert (board.position, board.finish) == (layout(holes), finish)


def test_the_menu_offers_only_possible_finishes_for_the_pegs_as_they_stand():
    board = Board(pegs=layout("c3 d3"))("press menu menu ok hint ok")
    labels = {board("press menu").menu for _ in range(6)}
    assert labels == {"Finish on b3", "Finish on e3", "Finish on e6", "Finish anywhere"}


def test_only_undo_or_hint_reopens_a_game():
    board = Board()(f"{DEAD_END}; press ok ok; wait 5000; press hint").think()
    assert (board.phase, board.hint["verdict"]) == ("over", "lost")
    assert (board("press undo").obey().phase, board.result, len(board.moves)) == ("play", None, 5)


def test_the_starting_layout_restarts_a_game_in_its_middle():
    board = Board()(f"jump d2-d4 f3-d3 e5-e3; set {EMPTY}; set {CENTRAL}")
    assert (board.phase, board.moves) == ("play", [])


def test_two_players_take_a_jump_each_and_can_see_whose_turn_it_is():
    board = Board("solitaire players=2")
    assert (board.turn, board.lit("turn1")) == (1, {"d4"})
    assert (board("jump d2-d4").turn, board.lit("turn2")) == (2, {"d2", "d3"})
    assert board("jump f3-d3").turn == 1


def test_a_layout_with_no_jump_is_stuck_at_once_and_can_be_mended():
    board = Board(pegs=layout("d2 d5"))("press ok")
    assert (board.phase, board.result, board.lit("left")) == ("over", "stuck", {"d2", "d5"})
    assert board("place d3; press ok").phase == "play"


def test_after_a_layout_with_no_jump_the_lights_lead_to_the_usual_game():
    board = Board(pegs=layout("c1 d1 e1"))("press ok; wait 5000")
    assert (board.phase, board.obey().phase, board.position) == ("over", "play", CENTRAL)


def test_obeying_the_lights_through_a_full_board_keeps_the_puzzle():
    board = Board()("send new solitaire puzzle=cross; place d4; off; on; lift c1")
    assert board.obey().position == layout("d2 c3 d3 e3 d4 d5")


def test_filling_the_board_against_the_lights_keeps_the_puzzle_too():
    board = Board(pegs=EMPTY)(f"send new solitaire puzzle=cross; set {ALL_PEGS}; lift c1")
    assert (board.phase, board.position) == ("setup", layout("d2 c3 d3 e3 d4 d5"))
