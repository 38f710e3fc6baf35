"""The window, shared by several players and many games."""

import pygame

from pegboard.rules.board import FULL, NAMES, bit_named
from pegboard_tools.ui.shared.colours import DARK


def test_an_unfinished_game_is_taken_up_as_it_was(person):
    person.click("Go on")
    assert "no unfinished game" in person.view.panel.notice
    person.click("d2", "d4", "d3", "Pegity", "Start", "Go on", "Take it up")
    assert (person["phase"], person["moves"], person["helped"]) == ("play", ["d2-d4"], False)


def test_changing_player_brings_their_game(person):
    person.click("d2", "d4", "d3", "Settings", "next 1", "Apply", "Tit Tat Toe", "Start", "c3")
    person.click("Settings", "previous 1", "Apply")
    assert (person.reads().headline, person["moves"]) == ("Your move", ["d2-d4"])
    assert set(person.view.pegs.standing.values()) == {"plain"}


def test_a_match_keeps_its_line_lit_and_its_score(person):
    person.click("Tit Tat Toe", "Start", "c3", "d3", "d4", "e4", "e5")
    for _ in range(12):
        person.wait()
        lit = {hole for hole, it in zip(NAMES, person.view.colours, strict=True) if it != DARK}
        assert lit == {"c3", "d4", "e5"}
    assert person.reads().detail.startswith("Red 1, yellow 0. Click Set up")
    person.click("Keep the score", "menu")
    person.type("n")
    assert (person["phase"], person["match"]["player1"]) == ("play", 1)
    person.session.do("wait 600000")
    assert person["asleep"]
    person.type("n")
    assert (person["asleep"], person["match"]["player1"]) == (False, 1)
    person.click("New match")
    assert person["match"]["player1"] == 0


def test_par_is_shown_and_tried(person):
    person.session.command("new solitaire puzzle=5")
    person.session.do("wait 300")
    person.click("d2", "d4", "d3", "d7", "d5", "d6", "d4", "d6", "d5")
    person.wait()
    person.click("Show par", "step 1", "step 1", "step 1")
    said = person.view.panel.review.describe()
    assert said.headline.startswith("Move 2 of 2") and "same peg jumps on" in said.detail
    person.click("Try it")
    assert (person.view.panel.review, person["moves"], person["helped"]) == (None, [], False)


def test_ok_with_no_peg_taken_gets_the_rule(person):
    person.click("4-5-6", "Start", "ok")
    assert person.view.panel.notice.startswith("A turn takes at least one peg")


def test_escape_puts_the_peg_in_hand_back(person):
    person.mouse(pygame.MOUSEBUTTONDOWN, "d2")
    person.wait(100)
    person.press(pygame.K_ESCAPE)
    assert (person.session.pegs, person.view.pegs.held) == (FULL ^ bit_named("d4"), None)
