"""`make test-page`: several people with one browser, their puzzles and their links."""

import pytest

from pegboard.rules.board import NAMES

pytestmark = pytest.mark.browser

AFTER_A_JUMP = set(NAMES) - {"d2", "d3"}
CROSS = "d2 c3 d3 e3 d4 d5"
NOTE_WHAT_IS_SENT = """
    navigator.clipboard.writeText = async (text) => { globalThis.copied = text; };
    navigator.share = async ({url}) => { globalThis.shared = url; };"""
NOTE_THE_LIGHTS = """() => new Promise((done) => {
    const seen = new Set();
    const lit = () => [...document.querySelectorAll(".hole:not(.dark)")].map((it) => it.id).join();
    const looks = setInterval(() => seen.add(lit()), 50);
    setTimeout(() => (clearInterval(looks), done([...seen])), 5000);
})"""


def begin_the_cross(visitor):
    visitor.choose("Classic shapes")
    visitor.reads("subtitle", "The cross")
    visitor.touch("d3-b3 d5-d3")
    visitor.reads("score", "2 moves")


def test_two_people_each_keep_their_game_and_their_grade(visitor):
    assert visitor.page.is_hidden("#player")
    begin_the_cross(visitor)
    visitor.become("Blue")
    visitor.choose("Tit Tat Toe")
    visitor.reads("headline", "Red to move")
    visitor.touch("d4")
    visitor.reads("headline", "Yellow to move")
    visitor.page.get_by_label("Who is playing").select_option(label="White")
    visitor.finds_pegs_in({"d2", "b3", "d3", "e3"})
    visitor.sees("d3, peg, this peg may be picked up")
    visitor.reload()
    visitor.page.wait_for_selector("#player[data-name=White]")
    visitor.touch("e3-c3 b3-d3 d2-d4")
    visitor.reads("headline", "Solved alone, in par!")
    visitor.press("Games", "Kept games")
    visitor.sees("White’s Solitaire, the cross: solved alone, in par, after 5 jumps in 5 moves")
    visitor.press("Blue’s Tit Tat Toe: unfinished after 1 move", "Go on")
    visitor.page.wait_for_selector("#player[data-name=Blue]")
    visitor.finds_pegs_in({"d4"})


@pytest.mark.parametrize(("asks", "grade"), [(False, "alone, in par"), (True, "with help")])
@pytest.mark.parametrize("is_put_aside", [False, True])
def test_a_review_is_help_only_if_it_is_asked_to_be(visit, is_put_aside, asks, grade):
    visitor = visit(by="keys" if asks == is_put_aside else "finger")
    begin_the_cross(visitor)
    if is_put_aside:
        visitor.choose("Pegity")
        visitor.press("Games", "Kept games", "Solitaire, the cross: unfinished")
    else:
        visitor.press("Review")
    visitor.reads("ask", "counts as help")
    assert not {"✓", "e3-c3"} & set(visitor.page.inner_text("#study").split())
    if asks:
        visitor.press("Where did it go wrong?")
        visitor.reads("study-detail", "by e3-c3")
    visitor.press("Go on")
    visitor.reads("score", "2 moves")
    visitor.touch("e3-c3 b3-d3 d2-d4")
    visitor.reads("headline", f"Solved {grade}!")


def test_games_begins_with_the_unfinished_ones_and_one_tap_takes_one_up(visitor):
    begin_the_cross(visitor)
    visitor.press("Games", "Puzzles", "Puzzle 1:")
    visitor.touch("d1-d3")
    visitor.reads("headline", "Solved")
    visitor.press("Games")
    assert visitor.page.locator("#choices button").first.locator("svg").count() == 1
    visitor.press("Go on with Solitaire, the cross: unfinished after 2 jumps")
    visitor.touch("e3-c3 b3-d3 d2-d4")
    visitor.reads("headline", "Solved alone, in par!")


def test_a_match_keeps_its_line_lit_and_never_loses_its_score_in_silence(visitor):
    visitor.choose("Tit Tat Toe")
    visitor.reads("headline", "Red to move")
    visitor.touch("d4 d3 c3 e4 e5")
    visitor.reads("detail", "Red 1, yellow 0")
    assert visitor.page.evaluate(NOTE_THE_LIGHTS) == ["c3,d4,e5"]
    visitor.press("Games", "Tit Tat Toe", "Go on with the match")
    visitor.reads("headline", "Yellow to move")
    visitor.press("MENU")
    visitor.reads("headline", "Menu")
    visitor.press("Set up")
    visitor.reads("headline", "Yellow to move")
    visitor.reads("score", "Red 1")
    visitor.press("Games", "Tit Tat Toe", "New match")
    visitor.page.wait_for_selector("#score:empty", state="attached")


@pytest.mark.parametrize("by", ["finger", "keys"])
def test_a_puzzle_is_made_judged_sent_and_played(visit, by):
    visitor = visit(by=by, script=NOTE_WHAT_IS_SENT)
    visitor.press("Games", "Make a puzzle")
    visitor.reads("maker-words", "Tap holes")
    visitor.stand("c1 e7")
    visitor.reads("maker-words", "It cannot be won")
    assert visitor.page.is_disabled("#maker-play") and visitor.page.is_disabled("#maker-send")
    visitor.stand("c1 e7 " + CROSS)
    finishes = visitor.page.locator("#maker-finish option").all_text_contents()
    assert finishes == ["d1", "a4", "d4", "g4", "d7", "anywhere"]
    for finish, verdict in (("d7", "cannot be won"), ("d1", "It can be won")):
        visitor.page.select_option("#maker-finish", finish)
        visitor.reads("maker-words", verdict)
    visitor.press("Send", "Copy", "Share")
    visitor.reads("sent", "Copied")
    copied, shared = visitor.page.evaluate("[copied, shared]")
    assert copied == shared and copied.endswith("#pegs=d2c3d3e3d4d5&finish=d1")
    visitor.press("Done", "Play")
    visitor.finds_pegs_in(CROSS.split())
    visitor.reads("subtitle", "finish on d1")


def test_the_pegs_as_they_stand_on_an_empty_board_opens_the_maker(visitor):
    visitor.choose("Pegity")
    visitor.finds_pegs_in([])
    visitor.choose("Classic shapes", Shape="The pegs as they stand")
    visitor.reads("maker-words", "Tap holes")


def test_a_link_says_what_it_opens_and_never_costs_the_game(visitor, visit):
    visitor.touch("d2-d4")
    visitor.reads("score", "1 move")
    visitor.press("Settings", "Send a link")
    start, here = (
        visitor.page.get_by_role("textbox", name=it).input_value().partition("#")[2]
        for it in ("The start of this puzzle", "This position, after 1 jump")
    )
    assert start == "start=d4"
    friend = visit(fragment=here + ").")
    friend.reads("linked-words", "Leave just one peg")
    friend.finds_pegs_in(AFTER_A_JUMP)
    visitor.page.bring_to_front()
    for answer, subtitle in (("Play on here", "Start on d4"), ("Open it", "Puzzle 1")):
        visitor.page.evaluate("location.hash = 'puzzle%253D1%26fbclid=x'")
        visitor.reads("linked-title", "Open puzzle 1?")
        visitor.press(answer)
        visitor.reads("subtitle", subtitle)
    visitor.press("Last game")
    visitor.finds_pegs_in(AFTER_A_JUMP)
