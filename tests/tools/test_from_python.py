"""What docs/python.md promises."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

from pegboard.coach.solitaire import new_coach
from pegboard.rules.board import layout_of, mask_of
from pegboard.rules.games import new_game
from pegboard.rules.solitaire import Solitaire
from pegboard_tools.book.score import finished
from pegboard_tools.notation import read_record
from pegboard_tools.sim.simulator import Simulator
from pegboard_tools.solver import Solver
from pegboard_tools.ui.shared.desk import DeskSession
from players import CENTRAL, Board

PAGE = Path(__file__).parents[2] / "docs" / "python.md"


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)


def test_the_sessions_print_what_the_page_shows():
    session = doctest.DocTestParser().get_doctest("\n".join(blocks("pycon")), {}, "page", None, 0)
    failed, attempted = doctest.DocTestRunner().run(session)
    assert (failed, attempted > 10) == (0, True)


def test_the_pytest_example_passes_on_its_own(tmp_path):
    example, _ = blocks("python")  # the other needs the emulator
    (tmp_path / "test_board.py").write_text(example)
    command = [sys.executable, "-m", "pytest", "-q"]
    ended = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "2 passed" in ended.stdout, ended.stdout


@pytest.mark.parametrize(
    "first", ["pegboard.device.lights", "pegboard.device.port", "pegboard_tools.sim.circuit"]
)
def test_anything_may_be_imported_before_the_simulator(first):
    use = "from pegboard_tools.sim.simulator import Simulator; assert Simulator().status()['game']"
    subprocess.run([sys.executable, "-c", f"import {first}; {use}"], check=True)


@pytest.mark.parametrize(("name", "key"), [("solitaire", "puzzle"), ("pegity", "players")])
def test_an_option_that_is_a_number(name, key):
    with pytest.raises(ValueError, match=f"{key} must be a string: write '1', not 1"):
        new_game(name, {key: 1})


GAME = new_game("solitaire", {})
SLIPS = {
    "the buttons are menu, ok, hint, undo": lambda: Simulator().press("OKAY"),
    "pegs_of.layout.": lambda: Simulator(pegs="o" * 33),
    "pegs are an integer": lambda: Simulator().set_pegs(-1),
    "FolderFlash": lambda: Simulator("saves"),
    "Wiring": lambda: Simulator(wiring={"led_pin": 9}),
    'a name such as "d4"': lambda: Simulator().lift(16),
    "whole number of milliseconds": lambda: Simulator().wait(0.5),
    "a line is text": lambda: Simulator().send(b"status"),
    "the board is off": lambda: (board := Simulator(), board.power_off(), board.status()),
    "options are a dictionary": lambda: new_game("solitaire", "start=d4"),
    "write '7'": lambda: Solitaire({"puzzle": 7}),
    "position.pegs": lambda: layout_of(GAME.start),
    "as position.pegs": lambda: finished(new_coach(GAME).solve(GAME.start)),
    "what a coach returns": lambda: finished(new_coach(GAME)),
    "holes are one string": lambda: mask_of(["d2", "d3"]),
    "a Solver takes solitaire": lambda: Solver(new_game("pegity", {}), 60),
    "seconds is a number": lambda: Solver(GAME, "60"),
    "give a text": lambda: read_record(PAGE),
    "row-digits": lambda: read_record("d2-d4", "chess"),
}


@pytest.mark.parametrize("advice", SLIPS)
def test_a_slip_is_told_what_to_pass(advice):
    with pytest.raises(ValueError, match=advice):
        SLIPS[advice]()


def test_a_solver_takes_a_position():
    assert Solver(GAME, 60).solve(GAME.start).verdict == "win"


@pytest.fixture
def broken_rules(monkeypatch):
    def play(self, position, move):
        raise ValueError("a gremlin")

    monkeypatch.setattr(Solitaire, "play", play)


def test_a_crash_is_raised(broken_rules):
    with pytest.raises(ValueError, match="a gremlin"):
        Board()("jump d2-d4")


def test_a_script_that_crashes_fails_with_the_traceback(broken_rules, pegboard, tmp_path):
    (tmp_path / "script").write_text(f"set {CENTRAL}\njump d2-d4")
    status, printed = pegboard("sim", "--script", tmp_path / "script")
    assert status == 1 and "line 2: the firmware crashed" in printed and "in play" in printed


def test_a_session_recovers_and_says_so(broken_rules):
    session = DeskSession()
    session.do("lift d2")
    session.do("place d4")
    assert "crashed" in session.crash_news() and not session.crash_news()
