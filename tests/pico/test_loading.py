"""The firmware runs as it is written, and misses nothing while it loads code."""

import inspect
import re

import pytest

from pegboard.rules import board as rules_board
from pegboard.rules.board import layout_of
from pegboard_tools.install import bundle
from pico_hands import jump

pytestmark = pytest.mark.pico

CRASH = """
import sys
from pegboard.rules.board import bit_named
try:
    bit_named("z9")
except ValueError as error:
    sys.print_exception(error)
"""


def test_an_exception_in_the_rules_names_its_file_line_and_function(board):
    lines, first = inspect.getsourcelines(rules_board.hole_named)
    line = first + next(at for at, text in enumerate(lines) if "raise" in text)
    frames = re.findall(r'File "(.+)", line (\d+), in (\w+)', board.run(CRASH))
    assert frames[-1] == ("rules/board.py", str(line), "hole_named")


@pytest.mark.parametrize("delay_ms", [10, 130, 250])
def test_a_press_and_a_peg_count_while_the_menu_loads(board, delay_ms):
    board.press("menu", 80)
    board.wait(delay_ms)
    board.press("hint", 80)
    board.lift("d2")
    board.wait(800)
    status = board.send("status")
    assert status["pegs"] == layout_of(board.pegs)
    board.wait(100)
    board.press("menu")  # HINT went back from the first entry to the last
    board.wait(100)
    assert status["menu"] != board.send("status")["menu"] == "Solitaire"


def test_a_quick_jump_counts_while_the_coach_loads(board):
    board.send("records")  # which puts the coach away
    jump(board, "d2-d4", pace_ms=130)
    board.wait(500)
    assert board.send("status")["moves"] == ["d2-d4"]


LOOK_FOR_MODULES = """
import sys, pegboard.rules
def look():
    print("looking")
    for _ in range(60):
        try:
            import pegboard.rules.nothing
        except ImportError:
            pass
    import pegboard.rules.board
    del sys.modules["pegboard.rules.board"], pegboard.rules.board
"""


def test_ctrl_c_is_not_taken_for_a_missing_module(board_with, installation):
    board = board_with({path: data for path, data in installation.items() if path != bundle.MAIN})
    board.run(LOOK_FOR_MODULES)
    for step in range(240):
        board.write(b"look()\x04")
        board.read_until(b"looking")
        board.wait(5 + step * 0.037)
        board.write(b"\x03")
        assert b"KeyboardInterrupt" in board.read_until(b"\x04>", 3000), step
