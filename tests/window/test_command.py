import json
import os
import subprocess
import sys

import pygame
import pytest

from pegboard_tools.generate import pictures
from pegboard_tools.ui.shared.desk import DeskSession
from pegboard_tools.ui.window import geometry
from players import CENTRAL


def test_play_is_kept_in_the_users_folder_unless_another_is_named(sim, data_folder):
    sim("--text", typed="jump d2-d4\n")
    assert (data_folder / "flash/game.sav").exists()
    assert sim("--text", "--flash", "other", typed="show\n").shown[0]["moves"] == []
    (shown,) = sim("--text", typed="show\n").shown
    assert (shown["phase"], shown["moves"]) == ("play", ["d2-d4"])


def test_a_script_carries_on_a_game_from_the_prompt(sim):
    sim("--text", "--flash", "flash", typed="jump d2-d4\n")
    assert sim("--script", "-", "--flash", "flash", typed="show\n").shown[0]["moves"] == ["d2-d4"]


def test_a_finished_game_opens_finished(sim):
    sim("--text", typed="new tittattoe\nplace c3 d3 d4 e4 e5\n")
    assert sim("--text", typed="show\n").shown[0]["result"] == "player1"


def test_scripts_and_screenshots_leave_the_users_folder_alone(sim, data_folder):
    assert sim("--script", "-", typed=f"set {CENTRAL}\njump d2-d4\n").status == 0
    assert sim("--screenshot", "window.png").status == 0
    assert not data_folder.exists()


def test_play_goes_on_when_the_users_folder_cannot_be_made(sim, data_folder):
    data_folder.write_text("in the way")
    outcome = sim("--text", typed="jump d2-d4\nshow\n")
    assert "the game will not be kept" in outcome.err
    assert (outcome.status, outcome.shown[0]["moves"]) == (0, ["d2-d4"])


def test_a_save_that_fails_is_reported_and_tried_again(tmp_path):
    folder = tmp_path / "flash"
    session = DeskSession(folder)
    folder.rename(tmp_path / "elsewhere")
    session.do("jump d2-d4")
    assert session.trouble.startswith("the game is not being saved")
    folder.mkdir()
    session.close()
    assert (session.trouble, DeskSession(folder).status()["moves"]) == (None, ["d2-d4"])


def test_a_damaged_save_is_kept_aside(sim, tmp_path):
    (tmp_path / "game.sav").write_bytes(b"\xffdamaged")
    assert sim("--text", "--flash", ".", typed="show\n").shown[0]["phase"] == "play"
    assert (tmp_path / "game.sav.1").read_bytes() == b"\xffdamaged"


def test_a_screenshot_needs_no_display_and_keeps_standard_output_clean(tmp_path):
    environment = {name: value for name, value in os.environ.items() if name[:3] != "SDL"}
    environment.pop("PYGAME_HIDE_SUPPORT_PROMPT")
    command = [sys.executable, "-m", "pegboard_tools", "sim", "--script", "-"]
    done = subprocess.run(
        [*command, "--screenshot", "window.png"],
        input=f"set {CENTRAL}\nlift d2\nshow\n",
        env=environment,
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout)["cues"] == {"d4": "landing"}
    picture = pygame.image.load(tmp_path / "window.png")
    landing, unlit = (picture.get_at(geometry.LEDS[hole]) for hole in ("d4", "d2"))
    assert landing.g > 240 > landing.r
    assert unlit.g < 60


def test_a_script_runs_on_the_wiring_given(sim, tmp_path):
    (tmp_path / "wiring.json").write_text('{"frame_cap": 500}')
    script = "send set brightness=5\nshow\n"
    usual = sim("--script", "-", typed=script).shown[0]["leds"]
    capped = sim("--script", "-", "--wiring", "wiring.json", typed=script).shown[0]["leds"]
    assert sum(bytes.fromhex("".join(capped.values()))) <= 500
    assert sum(bytes.fromhex("".join(usual.values()))) > 500


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("--script - --record run.txt", 2, "--script and --record do not go together"),
        ("--text --open game.txt", 2, "--text and --open do not go together"),
        ("--text --wiring absent.json", 2, "absent.json: No such file"),
        ("--text --record absent/run.txt", 1, "run.txt: No such file"),
        ("--screenshot absent/window.png", 1, "window.png: No such file"),
    ],
)
def test_bad_arguments_get_their_cause(sim, arguments, status, cause):
    outcome = sim(*arguments.split())
    assert (outcome.status, outcome.out) == (status, "")
    assert cause in outcome.err


def test_the_manuals_pictures_show_the_menu_that_it_describes(tmp_path, monkeypatch):
    captions, sheet = [], pictures.sheet

    def read_captions(tiles):
        captions.append([tile.caption for tile in tiles])
        return sheet(tiles)

    monkeypatch.setattr(pictures, "sheet", read_captions)
    pictures.draw_all(tmp_path)
    _, games, options = captions
    assert ", ".join(games) == (
        "Solitaire, Puzzles, Tit Tat Toe, 4-5-6, Pegity, Settings, Self-test, "
        "Numbered puzzles and lessons, Go on"
    )
    assert {"Finish anywhere", "A random puzzle", "Red starts", "5 in a row"} < set(options)
    assert len(list(tmp_path.glob("*.png"))) == 6


@pytest.fixture
def other_simulator(tmp_path):
    """Is at its prompt, one jump into a game that it keeps in the folder `flash`."""
    command = [sys.executable, "-um", "pegboard_tools", "sim", "--text", "--flash", "flash"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdin.write(b"d2-d4\n")
        other.stdin.flush()
        assert any(b"Moves: d2-d4" in line for line in other.stdout)
        yield other
        other.kill()


def test_a_second_simulator_is_told_and_plays_on_a_copy(sim, other_simulator, tmp_path):
    saved = (tmp_path / "flash/game.sav").read_bytes()
    second = sim("--text", "--flash", "flash", typed="f3-d3\nshow\n")
    assert "another simulator is using flash, so this one plays on a copy" in second.err
    assert (second.status, second.shown[0]["moves"]) == (0, ["d2-d4", "f3-d3"])

    script = sim("--script", "-", "--flash", "flash", typed="send new 456\n")
    assert script.status == 1
    assert "another simulator is using flash. Close the other" in script.err
    assert (tmp_path / "flash/game.sav").read_bytes() == saved


def test_a_simulator_that_was_killed_leaves_its_folder_free(sim, other_simulator):
    other_simulator.kill()
    other_simulator.wait()
    assert sim("--text", "--flash", "flash", typed="f3-d3\n").err == ""
    assert sim("--text", "--flash", "flash", typed="show\n").shown[0]["moves"] == ["d2-d4", "f3-d3"]


def test_a_screenshot_of_a_victory_is_a_rainbow(sim, tmp_path):
    script = "send new solitaire puzzle=1\nplace d1 d2\njump d1-d3\nwait 1000\n"
    assert sim("--script", "-", "--screenshot", "won.png", typed=script).status == 0
    picture = pygame.image.load(tmp_path / "won.png")
    lights = [picture.get_at(geometry.LEDS[hole])[:3] for hole in ("b4", "c4", "d4", "e4")]
    assert len({tuple(part > 200 for part in light) for light in lights}) > 2
