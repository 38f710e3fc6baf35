from itertools import pairwise

import pygame
import pytest

from downhill import Downhill
from pegboard.device.palette import LOOKS
from pegboard.rules.board import NAMES, layout_of, mask_of
from pegboard_tools.ui.window import geometry, panel
from pegboard_tools.ui.window.canvas import Canvas
from pegboard_tools.ui.window.speaker import Speaker
from players import CENTRAL

# Ernest Bergholt's solution of 1912.
BERGHOLT = (
    "b4-d4 c6-c4 a5-c5 d5-b5 f5-d5 e7-e5 e4-e6 c7-e7-e5 c3-c5 c1-c3 e2-e4-e6-c6-c4-c2 "
    "a3-a5-c5-e5 g3-e3 d3-f3 g5-g3-e3 e1-c1-c3 b3-d3-f3-f5-d5-d3 d2-d4"
)
JUMPS = [jump for move in BERGHOLT.split() for jump in pairwise(move.split("-"))]


def between(origin, landing):
    return "".join(chr((ord(a) + ord(b)) // 2) for a, b in zip(origin, landing, strict=True))


def test_a_whole_game_of_solitaire_by_mouse(person):
    assert (person["phase"], layout_of(person.session.pegs)) == ("play", CENTRAL)
    for number, (origin, landing) in enumerate(JUMPS):
        if number % 2:
            person.click(origin, landing, between(origin, landing))
        else:
            person.drag(origin, landing)
            person.drag(between(origin, landing), "plain")
    assert person.reads().headline == "Solved alone, in par!"
    assert person["moves"] == ["-".join(jump) for jump in JUMPS]
    assert person.view.pegs.standing == {"d4": "plain"}

    person.type("n")
    assert (person["phase"], person["moves"], person["position"]) == ("play", [], CENTRAL)


def test_tit_tat_toe_gives_each_player_their_colour(person):
    person.click("Tit Tat Toe", "next 2", "Start")
    assert person.reads().headline == "Yellow to move"
    person.click("c3", "d3", "d4", "e4", "e5")
    assert person.reads().headline == "Yellow wins!"
    yellow, red = dict.fromkeys(["c3", "d4", "e5"], "yellow"), dict.fromkeys(["d3", "e4"], "red")
    assert person.view.pegs.standing == yellow | red
    person.type("n")
    assert (person["phase"], person["turn"], person.session.pegs) == ("play", 1, 0)  # a rematch


def test_the_boards_move_is_asked_for_and_one_key_makes_it(person):
    person.click("Pegity", "next 1", "next 3", "Start", "d4")
    assert person["options"] == {"players": "1", "level": "easy", "first": "1", "run": "5"}
    person.session.do("show")
    said = person.reads()
    person.type("f")
    _, reply = person["moves"]
    assert said == ("Make the board's move for it", f"Put a peg in {reply}.")
    assert person.view.pegs.standing == {"d4": "red", reply: "yellow"}


def test_buttons_work_by_mouse_and_by_key(person):
    person.click("4-5-6", "Start", "b3", "c3")
    assert person.reads().headline == "Press OK to end the turn"
    person.click("ok", "b4")
    person.type("\r")
    assert person["moves"] == ["b3+c3", "b4"]
    person.type("uf")
    person.click("undo", "Follow", "hint")
    assert person["moves"] == []
    assert person.reads().headline == f"Try {person['hint']['move']}"
    person.click("menu")
    person.type("m")
    assert person.reads().headline == "Menu: Puzzles"


def test_setting_up_follows_a_game_chosen_in_the_boards_own_menu(person):
    person.type("mmoooo")
    assert person.reads().headline == "Set up the pegs"
    person.type("n")
    assert (person["phase"], person["options"]["puzzle"]) == ("play", "cross")
    assert person.session.pegs == mask_of("d2 c3 d3 e3 d4 d5")


def test_an_illegal_move_is_allowed_and_the_panel_says_how_to_mend_it(person):
    person.drag("a3", "d4")
    assert person.reads() == ("The pegs differ from the game", "Empty d4. Put a peg in a3.")
    person.click("d4")
    person.drag("red", "a3")
    assert (person["phase"], person.view.pegs.standing["a3"]) == ("play", "red")


@pytest.mark.parametrize(("origin", "target"), [("d2", "c3"), ("yellow", "c3"), ("red", (5, 5))])
def test_a_peg_with_nowhere_to_go_returns(person, origin, target):
    person.drag(origin, target)
    assert layout_of(person.session.pegs) == CENTRAL
    assert set(person.view.pegs.standing.values()) == {"plain"}


def test_a_move_made_with_the_power_off_waits_for_ok(person):
    person.click("power", "d2", "d4", "d3")
    assert person.reads().headline == "The power is off"
    person.type("n")
    assert person.view.panel.notice == "The board is not running"
    person.type("p")
    assert (person["phase"], person["moves"]) == ("fix", [])
    person.click("ok")
    assert person["moves"] == ["d2-d4"]


def test_pegs_that_make_no_puzzle_get_the_reason(person):
    person.click("d4", "Puzzles", "previous 1", "Start")
    assert person.view.panel.notice.startswith("First stand the pegs of your puzzle")


@pytest.mark.parametrize("turns", range(5))
def test_cues_keep_their_colours_at_every_brightness(person, turns):
    person.click("Settings", *["next 4"] * turns, "Apply")
    assert person["settings"]["brightness"] == "34512"[turns]
    for hole, cue in (("d2", "movable"), ("d4", "goal")):
        meant = tuple(LOOKS[cue][0].to_bytes(3))
        assert person.view.colours[NAMES.index(hole)] == pytest.approx(meant, abs=24)
    lit, faint, dark = (person.sees(geometry.LEDS[hole]) for hole in ("d2", "d4", "c1"))
    assert lit[2] > 200 > lit[0]
    assert sum(faint) > 2 * sum(dark)


@pytest.mark.parametrize("size", [(640, 900), (1500, 500)])
def test_clicks_find_their_holes_at_any_size(person, size):
    pygame.display.set_mode(size, pygame.RESIZABLE)
    person.click("d2", "d4", "d3")
    assert person["moves"] == ["d2-d4"]
    assert (
        sum(person.sees(geometry.HOLES["d2"])) < 60 < 400 < sum(person.sees(geometry.HOLES["d4"]))
    )


def test_a_tiny_window_still_draws(person):
    pygame.display.set_mode((1, 1), pygame.RESIZABLE)
    person.type("m")
    assert person.reads().headline == "Menu: Solitaire"


def test_a_late_frame_is_cut_short(person):
    before = person.session.simulator.now_ms()
    person.window.frame(100, deadline=0)
    assert 0 < person.session.simulator.now_ms() - before < 20


def test_the_wheel_turns_an_option_and_scrolls_a_long_game(person):
    def wheel(target, steps):
        person.mouse(pygame.MOUSEMOTION, target)
        person.post(pygame.MOUSEWHEEL, y=steps)
        person.wait(100)

    wheel("next 1", -2)
    assert person.view.panel.picker.command() == "new solitaire start=f4 finish=start players=1"
    person.session.do("pace 200")
    person.session.do("jump " + BERGHOLT)
    wheel(panel.MOVES.center, 9)
    assert person.view.panel.rows_back == 2  # 31 moves make eight rows, and six are in view


def test_a_saved_game_opens_with_its_pegs_and_its_options(sit_down, tmp_path):
    first = sit_down(folder=tmp_path / "flash")
    first.click("Pegity", "next 2", "Start", "c1", "g5")
    first.mouse(pygame.MOUSEBUTTONDOWN, "d4")
    first.post(pygame.QUIT)
    first.window.frame(1)
    assert not first.window.open
    first.leave()

    second = sit_down(folder=tmp_path / "flash")
    assert (second["phase"], second["moves"]) == ("play", ["c1", "g5", "d4"])
    assert second.view.pegs.standing == {"c1": "yellow", "g5": "red", "d4": "yellow"}
    assert second.view.panel.picker.command() == "new pegity players=2 first=2 run=4"


def test_the_piezo_reaches_the_loudspeaker(person, monkeypatch):
    heard, sound = [], Speaker.sound

    def listen(speaker, hertz):
        sound(speaker, hertz)
        heard.append((hertz, pygame.mixer.get_busy()))

    monkeypatch.setattr(Speaker, "sound", listen)
    person.click("d2", "d4", "d3")
    person.wait()
    assert {note for note in heard if note[0]} == {(4186, True)}
    assert heard[-1][0] == 0


def test_no_audio_device_is_no_error(sit_down, monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    person = sit_down()
    person.click("d2", "d4", "d3")
    assert (person["moves"], pygame.mixer.get_init()) == (["d2-d4"], None)
    assert capfd.readouterr() == ("", "")


def test_a_fifth_game_is_offered_spoken_of_and_played(fifth_game, person):
    controls = person.view.panel.controls()
    assert all(
        len(control.area.collidelistall([c.area for c in controls])) == 1 for control in controls
    )
    person.click("Downhill", "Start")
    assert person.reads() == ("Red to move", Downhill.how_to_move)
    person.drag("a3", "a4")
    assert (person.reads().headline, person["moves"]) == ("Yellow to move", ["a3-a4"])
    reds, yellows = ["a4", "c2", "d1", "f3"], ["b3", "d3", "e1", "g3"]
    sides = dict.fromkeys(reds, "red") | dict.fromkeys(yellows, "yellow")
    assert person.view.pegs.standing == sides
    person.click("step -1", "step 1")
    assert person.view.panel.review.peg_colours() == sides


def test_a_long_title_is_drawn_whole(fifth_game, monkeypatch, sit_down, lettering):
    title = "The Fox and the Thirteen Geese"
    monkeypatch.setattr("tests.downhill.Downhill.title", title)
    sit_down().click(title, "Start")
    assert {title, "The Fox and", "the Thirteen Geese"} < set(lettering)
    assert not any("…" in text for text in lettering)


def test_a_held_mouse_button_or_key_is_a_hold(person):
    person.click("d2", "d4", "d3")
    person.hold("undo")
    assert "UNDO brings back the last game" in person.reads().detail
    person.click("undo")
    assert (person["phase"], person["moves"]) == ("play", ["d2-d4"])
    person.post(pygame.KEYDOWN, key=pygame.K_m, mod=0)
    person.wait(1000)
    person.post(pygame.KEYUP, key=pygame.K_m, mod=0)
    person.click("g3")
    assert person.reads().headline == "Puzzle 13, not solved yet (0 of 33 done)"


@pytest.fixture
def lettering(monkeypatch):
    """All the text that is drawn."""
    drawn, text = [], Canvas.text

    def note(canvas, words, *place):
        drawn.append(words)
        text(canvas, words, *place)

    monkeypatch.setattr(Canvas, "text", note)
    return drawn


def test_the_score_and_the_map_are_drawn_in_words(person, lettering):
    person.click("Numbered", "Start", "hint", "Follow")
    person.wait()
    person.hold("menu")
    assert {"1 move, par 1, best 1", "solved alone, in par", "33"} < set(lettering)


def test_no_control_covers_another_on_any_page_of_the_picker(person):
    picker = person.view.picker
    for entry in picker.entries:
        picker.pick(entry)
        for _ in picker.pages()[1][0]:
            picker.turn(1, 1)
            areas = [control.area for control in person.view.panel.controls()]
            assert all(len(area.collidelistall(areas)) == 1 for area in areas)
            assert all(geometry.PANEL.inflate(1, 1).contains(area) for area in areas)


@pytest.mark.parametrize(
    ("menu", "hint", "leave"), ["ьрй", "μη;", "\0\0\0"], ids=["Russian", "Greek", "unnamed"]
)
def test_letter_keys_count_by_their_place_in_other_alphabets(person, menu, hint, leave):
    person.press(ord(hint), scancode=pygame.KSCAN_H)
    assert person.reads().headline.startswith("Try ")
    person.press(ord(menu), scancode=pygame.KSCAN_M)
    assert person.reads().headline == "Menu: Solitaire"
    assert not person.session.simulator.circuit.held
    person.press(ord(leave), scancode=pygame.KSCAN_Q, mod=pygame.KMOD_LCTRL)
    assert not person.window.open


def test_a_french_keyboard_keeps_its_own_letters(person):
    person.press(ord(","), scancode=pygame.KSCAN_M)
    assert person["phase"] == "play"
    person.press(ord("m"), scancode=pygame.KSCAN_SEMICOLON)
    assert person["phase"] == "menu"


def test_the_lights_are_called_asleep_only_while_they_are(person):
    person.click("Pegity", "Start")
    for step, asleep in (("wait 590000", False), ("wait 10000", True), ("press ok", False)):
        person.session.do(step)
        assert (person.reads().headline == "The lights are asleep") == asleep
        assert any(person.session.simulator.circuit.leds) != asleep


def test_settings_show_their_present_values_and_are_all_applied_at_once(person):
    person.click("Settings", "next 1", "next 2", "next 3", "Apply")
    assert person["settings"] == {"player": "2", "coach": "on", "sound": "off", "brightness": "3"}
    person.click("Pegity", "Settings")
    labels = [choice.label for choice in person.view.picker.choices()[1:]]
    assert labels == ["Player 2, Blue", "Coach on", "Sound off", "Brightness 3"]


def test_pointing_on_the_map_moves_no_peg(person):
    person.click("d2", "d4", "d3")
    pegs = person.session.pegs
    person.hold("menu")
    person.click("c3")
    assert person["menu"].startswith("Puzzle 9,") and person.session.pegs == pegs


def test_a_peg_that_becomes_a_move_takes_its_colour(person):
    person.click("Tit Tat Toe", "next 1", "Start", "c3")
    person.session.do("show")
    hole = next(it for it in ("d4", "e5") if person["cues"].get(it) != "fill")
    person.click(hole, "c3")
    person.session.do("show")
    assert person.reads() and person["moves"] == [hole]
    assert person.view.pegs.standing[hole] == "red"
