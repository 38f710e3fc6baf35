"""`make test-page`: playing on the built page, by finger and by keyboard."""

import pytest

from page.visitor import saves_of
from pegboard.device.piezo import TUNES
from pegboard.events import MOVE
from pegboard.rules.board import NAMES
from pegboard_tools.sim.simulator import Simulator

pytestmark = pytest.mark.browser

START = set(NAMES) - {"d4"}
NOTE_THE_NOTES = """
    globalThis.notes = [];
    const set = AudioParam.prototype.setValueAtTime;
    AudioParam.prototype.setValueAtTime = function (hertz, when) {
      notes.push(hertz);
      return set.call(this, hertz, when);
    };"""
NOTE_THE_HEADLINES = """() => {
    globalThis.headlines = [];
    const note = (changes) => changes.forEach((it) => headlines.push(it.addedNodes[0].data));
    new MutationObserver(note).observe(headline, {childList: true});
}"""
NOTE_THE_AUDIO = """
    navigator.audioSession = {type: "auto"};
    globalThis.contexts = 0;
    globalThis.AudioContext = class extends AudioContext { made = contexts++; };"""


@pytest.mark.parametrize("by", ["finger", "keys"])
def test_a_newcomer_solves_the_first_puzzles_and_finds_them_marked(visit, by):
    visitor = visit(by=by, welcomed=False)
    visitor.reads("welcome", "Leave just one peg")
    visitor.press("The first puzzle")
    visitor.reads("detail", "Par is the fewest moves")
    visitor.sees("d3, empty, the finish, the last peg belongs here")
    visitor.touch("d1-d3")
    visitor.reads("headline", "Solved alone, in par!")
    visitor.press("OK")
    visitor.reads("subtitle", "Puzzle 2")
    visitor.reads("headline", "Your move")
    visitor.reload()
    visitor.press("Games", "Puzzles")
    visitor.sees("Puzzle 1: 2 pegs, par 1, solved alone, in par")
    visitor.press("Back", "Back")
    visitor.become("Blue")
    visitor.press("Games", "Puzzles")
    visitor.reads("chooser-title", "Blue’s puzzles")
    visitor.sees("Puzzle 1: 2 pegs, par 1, not solved yet")


def test_a_wrong_move_is_refused_with_its_reason_and_undo_moves_the_pegs(visitor):
    visitor.touch("d4 d2")
    visitor.reads("headline", "Land on d4")
    visitor.touch("d2 d3-d4")
    visitor.reads("detail", "cannot just step")
    visitor.touch("d2-d4 f5-d3")
    visitor.reads("detail", "never slantwise")
    visitor.finds_pegs_in(set(NAMES) - {"d2", "d3"})
    visitor.press("UNDO")
    visitor.finds_pegs_in(START)
    visitor.reads("subtitle", "Start on d4")


def test_a_game_that_is_replaced_comes_back_even_after_a_reload(visitor):
    visitor.touch("d2-d4 f3-d3 e1-e3")
    visitor.reads("score", "3 moves")
    pegs = visitor.pegs()
    for replace in (lambda: visitor.press("Set up", "Set up"), lambda: visitor.choose("Pegity")):
        replace()
        visitor.reads("detail", "UNDO brings back")
        visitor.reload()
        visitor.press("Last game")
        visitor.finds_pegs_in(pegs)
        visitor.reads("score", "3 moves")


@pytest.mark.parametrize("rows", ["234", "654"], ids=["as planned", "mirrored"])
def test_a_lesson_marks_the_helper_names_each_step_and_is_a_full_success(visitor, rows):
    visitor.press("Games", "Lessons", "Lesson 2")
    steps = ["in", "out", "two together", "two together", "in", "home"]
    plan = "f3-d3 d4-d2 f5-f3 e5-e3 f3-d3 d2-d4"
    jumps = plan.translate(str.maketrans("235", "653") if rows == "654" else {}).split()
    for made, (step, jump) in enumerate(zip(steps, jumps, strict=True)):
        visitor.reads("detail", f"Now “{step}”" + f": {jump.replace('-', ' to ')}" * bool(made))
        visitor.reads("detail", "One peg jumps in beside the helper")
        visitor.page.wait_for_selector(f"#d{4 if made < 2 else rows[0]}[data-sign=H]")
        visitor.touch(jump)
    visitor.reads("detail", "the lesson learnt. One peg jumps in")
    assert "par" not in visitor.page.inner_text("main").lower().replace("part", "")
    visitor.press("Games", "Lessons")
    visitor.sees("Lesson 2: A two-by-three, learnt, with no help")


def test_a_win_above_par_offers_to_show_par_and_to_try_it(visitor):
    visitor.press("Games", "Puzzles", "Puzzle 5:")
    visitor.reads("subtitle", "Puzzle 5")
    visitor.touch("d2-d4 d7-d5 d4-d6")
    visitor.reads("headline", "Solved alone!")
    visitor.press("Show par")
    visitor.reads("study-score", "3 jumps in 2 moves")
    assert visitor.page.locator("#jumps > div").count() == 2
    visitor.press("d4-d6, move 2")
    visitor.reads("study-detail", "The same peg jumps on")
    visitor.press("Try it")
    visitor.touch("d7-d5 d2-d4 d4-d6")
    visitor.reads("headline", "Solved alone, in par!")


def test_a_review_names_the_jump_that_lost_and_goes_back_and_the_game_is_kept(visitor):
    visitor.touch("d2-d4 d5-d3 b4-d4 d3-d5 f4-d4")
    visitor.reads("score", "5 moves")
    visitor.press("Review", "Where did it go wrong?")
    visitor.reads("study-words", "This jump lost the game. c2-c4 would have won.")
    drawn = [visitor.page.locator("#study-board " + it).count() for it in ("text", ".better")]
    assert drawn == [33, 1]
    visitor.press("Try again")
    visitor.reads("score", "3 moves")
    visitor.touch("c2-c4")
    visitor.reads("score", "4 moves")
    visitor.press("Games", "Kept games", "Solitaire, start on d4: unfinished after 5 jumps in 5")
    visitor.reads("study-headline", "Jump 5 of 5")


def test_no_passing_state_is_said(visit):
    visitor = visit()
    visitor.reads("headline", "Your move")
    visitor.page.evaluate(NOTE_THE_HEADLINES)
    visitor.touch("d2-d4")
    visitor.reads("score", "1 move")
    visitor.press("UNDO")
    visitor.finds_pegs_in(START)
    visitor.press("HINT")
    visitor.reads("headline", "Try")
    said = {it for it in visitor.page.evaluate("headlines") if not it.startswith("Try")}
    assert said <= {"Land on d4", "Your move", "The coach is thinking"}


def test_a_finished_game_asks_for_no_pegs_and_says_what_to_tap(visitor):
    visitor.choose("Classic shapes")
    visitor.reads("subtitle", "The cross")
    visitor.touch("d3-d1 d5-d3 d3-b3")
    visitor.reads("headline", "No jumps left")
    visitor.reload()  # which ends the board's own show
    visitor.reads("detail", "Tap Set up to play again")
    assert "put a peg here" not in visitor.page.inner_html("main")
    visitor.touch("d4")
    visitor.reads("detail", "This game is over. Tap Set up")


def test_escape_puts_a_peg_back_and_a_tap_outside_closes_a_dialog(visit):
    visitor = visit()
    visitor.touch("d2")
    visitor.reads("headline", "Land on d4")
    visitor.page.keyboard.press("Escape")
    visitor.sees("d2, peg, this peg may be picked up")
    visitor.press("Games", "Pegity")
    (visitor.page.mouse.click if visitor.is_firefox else visitor.page.touchscreen.tap)(2, 2)
    visitor.page.wait_for_selector("#chooser", state="hidden")


def test_a_stranded_peg_is_named_and_marked(visit):
    visitor = visit(fragment="layout=.......ooo.....................o.")
    visitor.reads("subtitle", "4 pegs")
    visitor.press("Play", "HINT")
    visitor.reads("detail", "The peg on d7 can never again jump")
    visitor.page.wait_for_selector("#d7[data-sign=✕]")


def test_a_match_of_tit_tat_toe(visitor):
    visitor.press("Games", "Tit Tat Toe")
    visitor.reads("rules", "you are red")
    visitor.press("Start")
    visitor.reads("headline", "Red to move")
    assert visitor.page.locator("#markings i").count() == 1
    visitor.touch("c1")
    visitor.reads("detail", "inside the square")
    visitor.touch("d4 d3 c3 e4 e5")
    visitor.sees("e5, red peg, red has won")
    visitor.press("Set up")
    visitor.reads("headline", "Yellow to move")
    visitor.reads("score", "Red 1")


def test_the_board_makes_its_own_move_in_4_5_6(visitor):
    visitor.choose("4-5-6", Players="Against the board, easy")
    visitor.reads("detail", "The last peg loses")
    assert visitor.page.locator("#markings i").count() == 3
    visitor.press("OK")
    visitor.reads("detail", "A turn takes at least one peg")
    visitor.touch("b3 b4")
    visitor.reads("detail", "Take from one row only")
    visitor.press("OK")
    visitor.reads("headline", "The board")
    visitor.reads("headline", "Your move")
    assert len(visitor.pegs()) <= 13


def test_moving_every_peg_oneself(visitor):
    visitor.switch("Move every peg")
    visitor.reload()
    visitor.touch("d2 d4")
    visitor.sees("d3, peg, take this peg out")
    visitor.touch("d3")
    visitor.reads("score", "1 move")
    visitor.hold("m", "headline", "Puzzle 1")
    visitor.touch("c3")
    visitor.reads("headline", "Puzzle 9")
    visitor.press("UNDO")
    visitor.reads("headline", "Your move")
    visitor.press("UNDO")
    visitor.reads("headline", "Going back")
    visitor.choose("4-5-6")
    visitor.reads("headline", "Red to move")
    visitor.touch("b3 b4")
    visitor.reads("headline", "Take from one row only")


def test_a_peg_that_becomes_your_move_turns_red(visit):
    visitor = visit()
    visitor.switch("Move every peg")
    visitor.choose("Tit Tat Toe", Players="Against the board, hard")
    visitor.reads("detail", "in the square")
    visitor.touch("c3")
    visitor.reads("detail", "Put a peg in d4")
    visitor.touch("e5 c3")
    visitor.sees("e5, red peg, red's peg")


def test_a_peg_can_be_dragged(visit):
    visitor = visit()
    boxes = [visitor.page.locator(f"#{hole}").bounding_box() for hole in ("d2", "d3", "d4")]
    points = [{"x": box["x"] + 24, "y": box["y"] + 24} for box in boxes]
    if visitor.is_firefox:
        mouse = visitor.page.mouse
        for point, then in zip(points, (mouse.down, int, mouse.up), strict=True):
            mouse.move(**point)
            then()
    else:
        screen = visitor.page.context.new_cdp_session(visitor.page)
        for kind, at in zip(("Start", "Move", "Move", "End"), [*points, None], strict=True):
            event = {"type": "touch" + kind, "touchPoints": [at] if at else []}
            screen.send("Input.dispatchTouchEvent", event)
    visitor.finds_pegs_in(set(NAMES) - {"d2", "d3"})


def test_settings_show_their_values_and_all_are_kept(visitor):
    visitor.switch("Sound", "Coach")
    visitor.reload()
    visitor.press("Settings")
    assert [visitor.page.is_checked(f"#set-{it}") for it in ("sound", "coach")] == [False, True]
    assert "Brightness" not in visitor.page.inner_text("#preferences")
    visitor.press("Done")
    visitor.touch("d2")
    visitor.reads("detail", "The coach says: d4 wins")


def test_a_move_sounds_the_piezos_note(visit):
    visitor = visit(script=NOTE_THE_NOTES)
    visitor.touch("d2-d4")
    visitor.page.wait_for_function(f"() => notes.includes({TUNES[MOVE][0]})")


def test_no_audio_is_claimed_until_it_is_wanted_and_then_beside_the_music(visit):
    simulator = Simulator()
    simulator.send("set sound=off")
    visitor = visit(script=NOTE_THE_AUDIO, stored=saves_of(simulator))
    visitor.touch("d2-d4")
    visitor.reads("score", "1 move")
    assert visitor.page.evaluate("[contexts, navigator.audioSession.type]") == [0, "auto"]
    visitor.switch("Sound")
    visitor.touch("f3-d3")
    assert visitor.page.evaluate("[contexts, navigator.audioSession.type]") == [1, "ambient"]


def test_an_error_in_a_script_that_is_not_ours_stops_nothing(visit):
    visitor = visit()
    foreign = 'new ErrorEvent("error", {message: "__firefox__ is undefined", error: new Error()})'
    visitor.page.evaluate(f"dispatchEvent({foreign})")
    visitor.touch("d2-d4")
    visitor.reads("score", "1 move")
    assert visitor.page.text_content("#notice") == ""
