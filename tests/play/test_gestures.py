"""Held buttons, the previous choice, pegs as pointers, and how few presses it all takes."""

import pytest

from model import HOLES
from pegboard.device.palette import LOOKS
from pegboard.menu.catalogue import Catalogue
from pegboard.menu.menu import choices_of
from pegboard.play.cues import Cues
from pegboard.rules.board import holes_in, mask_of
from pegboard.rules.game import choose
from pegboard.store.settings import SETTINGS
from players import CENTRAL, EMPTY, Board


def held(button, milliseconds=800):
    return f"pace 0; hold {button}; wait {milliseconds}; release {button}; pace 300; wait 300"


def touch(board, hole):
    has_peg = board.circuit.pegs >> HOLES.index(hole) & 1
    return board(f"{'lift' if has_peg else 'place'} {hole}")


def test_hint_steps_back_through_a_page():
    board = Board()("press menu")
    forwards = [board("press menu").menu for _ in range(8)]
    assert [board("press hint").menu for _ in range(7)] == forwards[-2::-1]


@pytest.mark.parametrize(
    ("steps", "game"),
    [(0, "solitaire"), (1, "solitaire"), (2, "tittattoe"), (3, "456"), (4, "pegity")],
)
def test_any_game_starts_with_its_usual_options_in_six_presses(steps, game):
    board = Board("456 first=2" if game != "456" else None)("press menu" + " menu" * steps)
    board(held("ok"))
    usual = Board(game + " puzzle=cross" * (steps == 1))
    assert (board.menu, board.game, board.options) == (None, game, usual.options)


@pytest.mark.parametrize("hole", HOLES)
def test_any_start_hole_takes_three_presses_and_a_peg(hole):
    board = touch(Board("pegity")("press menu ok"), hole)(held("ok"))
    assert board.options == {"start": hole, "finish": "start", "players": "1"}


def test_any_puzzle_takes_four_presses_and_a_peg():
    board = Board()
    for number in range(1, 100):
        board(held("menu") + "; press menu" * ((number - 1) // 33))
        hole = HOLES[(number - 1) % 33]
        assert touch(touch(board, hole), hole).lit("cursor") == {hole}  # once is a placing
        assert board("press ok").options["puzzle"] == str(number)


def test_the_map_opens_on_the_first_unsolved_puzzle_and_shows_those_solved():
    board = Board("solitaire puzzle=1")
    board(f"jump {board('press hint').think().hint['move']}")(held("menu"))
    leds = board.show()["leds"]
    assert board.menu.startswith("Puzzle 2,") and board.lit("cursor") == {"d1"}
    assert len(leds) == 33 and leds["c1"] != leds["e1"] == leds["e7"]
    labels = [board("press menu").menu.split(",")[0] for _ in range(4)]
    assert labels == ["Puzzle 34", "Puzzle 67", "Lesson 1", "Puzzle 2"]
    assert board("press undo").phase == "over"


def test_a_peg_points_at_a_finish_but_not_on_other_pages():
    board = Board()("press menu")
    assert board("lift d1").menu == "Solitaire"
    assert board("press ok ok; place d1").menu == "Finish on d1"
    assert board("lift c1").menu == "Finish on d1"


@pytest.mark.parametrize(("milliseconds", "is_held"), [(700, False), (800, True), (5000, True)])
def test_a_hold_takes_800_ms_and_acts_once(milliseconds, is_held):
    board = Board()(held("menu", milliseconds))
    assert board.menu.startswith("Puzzle 1,") == is_held


@pytest.mark.parametrize("button", ["menu", "hint", "undo"])
def test_a_hold_is_answered_by_a_sound(button):
    board = Board()(f"jump d2-d4; pace 0; hold {button}; wait 700")
    assert {board("wait 5").circuit.tone_hz for _ in range(80)} >= {3520, 4699}


def test_show_me_hints_at_every_turn_until_hint_is_pressed():
    board = Board("solitaire puzzle=plus")(held("hint"))
    for _ in range(3):
        board(f"jump {board.think().hint['move']}")
    assert board.think().lit("hint") and board.show_me
    assert not (board("press hint").think().lit("hint") or board.show_me)


def test_show_me_ends_with_its_game_and_counts_as_help():
    board = Board("solitaire puzzle=cross")
    start = board(held("hint")).position
    while not board.result:
        board(f"jump {board.think().hint['move']}")
    assert board("send records").replies[-1] == {"records": {"cross": ["helped", 1]}}
    assert (board.stand(start).think().phase, board.hint, board.show_me) == ("play", None, False)


def test_show_me_waits_for_the_persons_turn():
    board = Board("tittattoe players=1")(held("hint"))
    while not board.think().result:
        board(f"place {min(board.lit('hint') or board.lit('fill'))}")
    assert board.result == "draw"


def test_giving_up_sets_the_same_game_up_again():
    board = Board("solitaire players=2")("jump d2-d4 f3-d3")(held("undo"))
    assert (board.phase, board.moves, board.position) == ("setup", [], CENTRAL)
    assert (board.obey().phase, board.options["players"]) == ("play", "2")
    assert board("send games 1").replies[-1]["moves"] == ["d2-d4", "f3-d3"]


def test_a_button_held_to_wake_the_lights_does_nothing_else():
    board = Board()("jump d2-d4 f3-d3; press undo; wait 601000")(held("undo"))
    assert (board.asleep, board.moves) == (False, ["d2-d4"])


def test_holding_undo_to_leave_the_menu_gives_nothing_up():
    assert Board()("jump d2-d4; press menu")(held("undo")).moves == ["d2-d4"]


def picture(choice):
    layers = Cues(*choice.layers).layers
    return frozenset((hole, LOOKS[cue]) for cue, holes in layers for hole in holes_in(holes))


@pytest.mark.parametrize("pegs", [0, mask_of("d2 d3 e5")])
def test_no_two_choices_on_one_path_share_a_picture(pegs):
    catalogue = Catalogue(
        lambda it: "" if it in range(100, 133) else "unsolved", choose({}, SETTINGS), lambda: pegs
    )

    def walk(picked, seen):
        page = choices_of(catalogue.page_after(picked))
        here = dict(seen)
        for choice in page:
            assert here.setdefault(picture(choice), choice.label) == choice.label
        for choice in page:
            walk([*picked, choice], here)

    walk([], {})


def test_a_new_board_reaches_the_first_lesson_in_three_presses():
    assert Board(pegs=EMPTY)(held("menu"))("press hint ok").options["lesson"] == "1"
