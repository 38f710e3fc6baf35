"""Every game of the picker, played to its end with the mouse alone."""

import random

import pytest

from pegboard.rules.board import FULL, bit_named, names_in
from pegboard_tools.ui.shared.picker import Picker
from pegboard_tools.ui.shared.played import history_of
from pegboard_tools.ui.shared.session import Session

GAMES = [entry.label for entry in Picker(Session().simulator).entries if entry.words != "set"]
CONTESTS = ["Tit Tat Toe", "4-5-6", "Pegity"]
ENDINGS = {
    "solved": "Solved ",
    "one-left": "One peg left",
    "stuck": "No jumps left",
    "draw": "A draw",
    "player1": ("Red wins!", "You win!"),
    "player2": ("Yellow wins!", "The board wins!"),
}


def make(person, history, move, assisted):
    if move.origin:
        person.drag(*names_in(move.origin), *names_in(move.landing))
    else:
        person.click(*names_in(move.landing))
    if not (assisted and move.origin):
        person.click(*names_in(move.taken))
    if history.game.needs_ok(history.position, move):
        person.click("ok")
    person.wait(200)


def await_the_boards_move(person, assisted):
    person.session.simulator.finish_thinking()
    if assisted:
        person.wait(3500)  # it moves one peg at a time
    else:
        person.click(*[hole for hole, cue in person["cues"].items() if cue in ("fill", "remove")])
        person.wait(200)


def play_out(person, seed, assisted=False):
    """Random moves, beside a game of the test's own that the board must agree with."""
    chance, history = random.Random(seed), history_of(person.session.status())
    while not history.result:
        if history.board_to_move():
            await_the_boards_move(person, assisted)
            history.replay([person["moves"][len(history.moves)]])
        else:
            move = chance.choice(history.game.moves(history.position))
            make(person, history, move, assisted)
            history.push(move)
        assert (person["moves"], person.session.pegs) == (history.texts, history.position.pegs)
    assert history.moves
    assert person.reads().headline.startswith(ENDINGS[history.result])


@pytest.mark.parametrize("game", GAMES)
def test_each_game(person, game):
    person.click(game, "Start")
    play_out(person, game)


@pytest.mark.parametrize("assisted", [False, True])
@pytest.mark.parametrize("game", CONTESTS)
def test_each_contest_against_the_board(person, game, assisted):
    person.click(game, "next 1", "Start", *["Assist"] * assisted)
    assert person["options"]["players"] == "1"
    play_out(person, game, assisted)


def test_solitaire_by_dragging_alone_and_its_recording(person, sim, tmp_path):
    person.click("Assist")
    play_out(person, 1, assisted=True)
    person.session.save_recording(file := tmp_path / "run.txt")
    assert sim("--script", file).shown[0]["moves"] == person["moves"]


def test_two_lessons_by_doing_what_the_panel_says(person):
    person.click("Assist", "Lessons", "Start")
    for lesson in ("1", "2"):
        assert person["options"]["lesson"] == lesson
        assert person.reads().headline.startswith("Clear the ")
        person.hold("hint")
        while (said := person.reads()).headline.startswith("Try "):
            person.drag(*said.headline.removeprefix("Try ").split("-"))
        assert said.headline == "Solved with help!" and "the lesson learnt" in said.detail
        assert said.detail.endswith(f"Press OK for lesson {int(lesson) + 1}.")
        person.click("ok", "Follow")


def test_assistance_also_takes_a_jump_back(person):
    person.click("Assist")
    person.drag("d2", "d4")
    person.drag("f3", "d3")
    person.wait()
    person.drag("d3", "f3")
    person.wait()
    assert (person["phase"], person["moves"]) == ("play", ["d2-d4"])


@pytest.mark.parametrize(("origin", "landing"), [("d3", "d4"), ("b3", "d4"), ("c2", "d4")])
def test_assistance_makes_nothing_of_a_drag_that_is_no_jump(person, origin, landing):
    person.click("Assist")
    person.drag(origin, landing)
    person.wait()
    assert (person["moves"], person.session.pegs) == ([], FULL ^ bit_named(origin))


def test_without_assistance_the_captured_peg_is_left(person):
    person.type("aa")
    person.drag("d2", "d4")
    assert person.reads() == ("Finish the move", "Empty d3.")
