"""Hangs, power cuts and rude hosts."""

from random import Random

import pytest

from pegboard.device.wiring import BUTTONS
from pegboard.rules.board import pegs_of
from pegboard_tools.emulator.board import Board
from pico_hands import jump, longest_gap, settle_in
from players import CENTRAL

pytestmark = pytest.mark.pico

# A timer's callback runs in the firmware's stead, so one that never returns hangs the loop.
HANG_WHILE_GP22_IS_LOW = b"""
import machine
trigger = machine.Pin(22, machine.Pin.IN, machine.Pin.PULL_UP)
def hang(_):
    if not trigger():
        while True:
            machine.idle()
timer = machine.Timer(period=50, callback=hang)
"""


def test_the_watchdog_restarts_a_hung_loop_into_the_saved_game(uf2, installation):
    files = installation | {"/boot.py": HANG_WHILE_GP22_IS_LOW}
    with Board(uf2, files, pegs=pegs_of(CENTRAL)) as board:
        settle_in(board)
        jump(board, "d2-d4", "f3-d3")
        board.wait(1000)
        board.request("switches", contacts=[[22, None]], inputs=[])
        board.wait(60)
        board.set_pegs(board.pegs)
        hung = board.now_ms
        board.wait(3000)
        assert not board.scans(hung)

        board.wait(5000)
        assert board.starts == ["power", "watchdog"]
        jump(board, "e1-e3")
        assert board.send("status")["moves"] == ["d2-d4", "f3-d3", "e1-e3"]


def test_a_move_is_on_flash_within_a_second(board):
    jump(board, "d2-d4", pace_ms=0)
    board.wait(1000)
    board.power_cycle()
    settle_in(board)
    status = board.send("status")
    assert (status["phase"], status["moves"]) == ("play", ["d2-d4"])


@pytest.mark.parametrize("button", [None, "hint", "menu"])
def test_after_ctrl_c_the_prompt_may_idle_for_ever(board, button):
    jump(board, "d2-d4")
    if button:
        board.hold(button)
        board.wait(30)
    board.write(b"\x03")
    board.read_until(b">>> ", 1000)
    board.wait(10 * 60_000)
    assert not any(board.frames()[-1].data)
    board.write(b"6 * 7\r")
    board.read_until(b"42\r\n", 100)
    assert board.starts == ["power"]


@pytest.mark.parametrize("button", BUTTONS)
def test_a_button_held_at_power_on_skips_the_firmware(uf2, installation, button):
    with Board(uf2, installation) as board:
        board.hold(button)
        assert button.upper().encode() in board.read_until(b">>> ", 2000)
        board.release(button)
        board.wait(20_000)
        assert (board.starts, board.scans(), board.frames()) == (["power"], [], [])


@pytest.mark.parametrize("host", ["stalled", "closed"])
def test_play_goes_on_when_the_host_does_not_read(board, host):
    board.set_host(host)
    began = board.now_ms
    for _ in range(20):
        board.write(b"status\n")
        board.wait(100)
    assert longest_gap(board, began) < 100  # a write that blocks takes 500 ms
    jump(board, "d2-d4", "f3-d3")

    board.set_host("reading")
    board.wait(1500)
    assert board.send("status")["moves"] == ["d2-d4", "f3-d3"]
    assert board.starts == ["power"]


def test_play_goes_on_under_a_flood_of_junk(board):
    board.write(Random(1).randbytes(20_000).replace(b"\x03", b"") + b"\n")
    jump(board, "d2-d4", "f3-d3")
    for _ in range(15):
        board.wait(2000)  # the longest line of junk is read in half a second, with no reply
        if not board.read():
            break
    assert board.send("status")["moves"] == ["d2-d4", "f3-d3"]
    assert board.starts == ["power"]


def test_ctrl_c_gets_through_behind_junk(board):
    board.write(bytes(range(128, 256)) * 20 + b"\x03")
    board.read_until(b">>> ", 3000)
    assert board.starts == ["power"]
