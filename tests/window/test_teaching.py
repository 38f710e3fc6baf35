"""The puzzles, lessons, scores and holds, as the prompt tells of them."""

import pytest

from pegboard.device.palette import LOOKS
from pegboard.rules.puzzles import LESSONS, NUMBERED
from pegboard_tools.ui.shared import words
from pegboard_tools.ui.shared.picker import Picker
from pegboard_tools.ui.shared.session import Session

CROSS = "new solitaire puzzle=cross\n"
STUCK = CROSS + "d3-d1 d5-d3 d3-b3\n"
CROSS_IN_FIVE = "d3-b3 d5-d3 e3-c3 b3-d3 d2-d4\n"


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("lesson 1", "Clear the row of three. Say “out, in, home”. Now “out”: d4 to d2."),
        ("lesson 1\nhint", "Try d4-d2. Clear the row of three."),
        ("lesson 5\nd2-d4", "Now “in”: f3 to d3."),  # the plan, turned round
        ("lesson 5\nd2-d4 d5-d3", "You have left the plan."),
        ("lesson 2\nf5-d5", "Now “out”: d4 to d6. H marks the helper. One peg jumps in beside"),
        ("lesson 2\nf5-d5 d4-d6 e3-e5", "Still to go: f3, f4, e5. HINT shows the next jump. One"),
        ("lesson 2\nf5-d5 d4-d6 f3-f5 e3-e5 f5-d5 d6-d4", "Solved alone! Well done"),
        ("lesson 1\nd4-d2\nhint", "The helper jumps home over it."),
        ("lesson 1\nd4-d2 f3-d3 d2-d4", "home over it. Press OK for lesson 2"),
        ("puzzle 1\nshow me\nfollow", "Press OK for the next puzzle that you have not solved."),
        ("new solitaire puzzle=random pegs=2\nhint\nfollow", "Press OK for another random puzzle."),
        (CROSS + CROSS_IN_FIVE + "setup\n" + CROSS_IN_FIVE, "which is par. Type setup"),
        (CROSS + CROSS_IN_FIVE, "Solved alone, in par!"),
        (CROSS + "hint\n" + CROSS_IN_FIVE, "Solved with help!"),
        ("d2-d4\nnew pegity\nresume", "resume 1  Solitaire, start on d4: unfinished after 1 jump"),
        ("show me\nfollow", "A hint comes at every turn, until you press HINT."),
        ("show me\nhint", "Your move."),
        (STUCK, "Press HINT to find where it went wrong"),
        (STUCK + "hint", "This game cannot be won. No jump is left. Press HINT again"),
        (STUCK + "hint\nhint", "From there the game can be won"),
        (STUCK + "hint\nhint\nfollow", "It keeps a win in reach."),
        (
            "new solitaire layout=" + "." * 8 + "oo" + "." * 23 + " finish=e6\nhint",
            "It has no solution from its very start.",
        ),
        ("d2-d4\ngive up", "UNDO brings back the last game."),
        ("off\nd2-d4\non", "Press OK to accept the move."),
        ("new pegity\nc3 d4 e5\nset " + "." * 33, "Press OK to start again."),
        ("d2 " * 72, "The sensor under d2 is flickering, and is ignored for now."),
        ("map\nmenu", "Puzzle 34, not solved yet (0 of 33 done)."),
        ("map\nhint\nd4", "Lesson 3, not solved yet (0 of 5 done)."),
    ],
)
def test_it_is_put_in_words(sim, typed, said):
    outcome = sim("--text", typed=typed)
    assert outcome.err == ""
    assert said in outcome.out.splitlines()[-1]


def test_the_score_counts_a_run_of_jumps_as_one_move(sim):
    assert "Score: 2 moves, par 5\n" in sim("--text", typed=STUCK).out
    assert "Score: 5 moves, par 5, best 5\n" in sim("--text", typed=CROSS + CROSS_IN_FIVE).out


def test_the_map_numbers_its_holes_and_marks_what_is_solved(sim):
    out = sim("--text", typed="puzzle 1\nd1-d3\npuzzle 2\nshow me\n" + "follow\n" * 4 + "map").out
    assert " 1        1* 2- 3@\n" in out
    assert " 7       31 32 33\n" in out
    assert " 7       97 98 99\n" in sim("--text", typed="map\nmenu menu").out


def test_a_game_that_is_given_up_comes_back_whole(sim):
    given_up, back = sim("--text", typed="d2-d4 f3-d3\nGive  up\nshow\nundo\nshow\n").shown
    assert (given_up["phase"], given_up["moves"]) == ("setup", [])
    assert (back["phase"], back["moves"]) == ("play", ["d2-d4", "f3-d3"])


def test_a_long_ok_picks_the_usual_options(sim):
    (shown,) = sim("--text", typed="menu menu menu\nlong ok\nshow\n").shown
    assert (shown["phase"], shown["game"]) == ("setup", "tittattoe")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("long", "long needs one of the buttons"),
        ("long ok hint", "long needs one of the buttons"),
        ("puzzle", "puzzle needs one number"),
        ("puzzle 100", "there is no puzzle 100"),
        ("lesson 1 players=2", "lesson needs one number"),
    ],
)
def test_a_bad_line_gets_its_cause(sim, line, cause):
    assert cause in sim("--text", typed=line).err


def test_every_cue_of_a_game_has_a_meaning():
    menus = {"menu", "option", "cursor", "yes", "no", "record", "test"}
    assert {look.split("-")[0] for look in LOOKS} - menus == set(words.MEANINGS)


def test_the_picker_offers_every_puzzle_and_lesson_and_finds_them_again():
    picker, session, offered = Picker(Session().simulator), Session(), []
    labels = [entry.label for entry in picker.entries]
    picker.choose(0, labels.index("Numbered"))
    for group in range(len(picker.pages()[1][0])):
        picker.choose(1, group)
        offered += [choice.words for choice in picker.pages()[2][0]]
    picker.choose(0, labels.index("Lessons"))
    offered += [choice.words for choice in picker.pages()[1][0]]
    puzzles = [f"puzzle={number + 1}" for number in range(NUMBERED)]
    assert offered == puzzles + [f"lesson={number + 1}" for number in range(LESSONS)]
    for option in [*offered[::11], "puzzle=99", "lesson=5"]:
        picker.show_game_of(session.do("send new solitaire " + option))
        assert picker.command() == "new solitaire " + option


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"result": "player2"}, "Tit Tat Toe: lost to the board after 6 moves"),
        ({"result": "player2", "options": {}}, "Tit Tat Toe: yellow won after 6 moves"),
        ({"game": "chess"}, "chess: unfinished"),
    ],
)
def test_a_kept_contest_says_who_won(change, said):
    moves = ["c3", "d4", "d3", "e3", "c4", "c5"]
    kept = {"game": "tittattoe", "options": {"players": "1", "level": "easy"}, "result": None}
    assert words.summary(kept | {"moves": moves} | change) == said


@pytest.mark.parametrize(
    ("helped", "grade"),
    [(False, "solved alone, in par,"), (True, "solved with help"), (None, "solved")],
)
def test_a_kept_win_has_its_grade_if_that_is_known(helped, grade):
    kept = {"game": "solitaire", "options": {"puzzle": "5"}, "result": "solved", "helped": helped}
    said = words.summary(kept | {"moves": ["d7-d5", "d2-d4", "d4-d6"]})
    assert said == f"Solitaire, puzzle 5: {grade} after 3 jumps in 2 moves"
