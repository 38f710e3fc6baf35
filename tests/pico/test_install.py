"""The commands that a maker runs, with the real mpremote and pyserial on the emulated port."""

import json
import subprocess
import sys
from hashlib import sha256

import pytest

from pegboard_tools.install.bundle import MAIN, MAIN_DIGEST
from pico_cable import plugged_in
from pico_hands import jump, settle_in

pytestmark = pytest.mark.pico


def run(module, *arguments):
    command = [sys.executable, "-m", module, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_flash_onto_blank_micropython_and_again_over_the_running_firmware(
    board_with, installation, pegboard
):
    board = board_with({})
    with plugged_in(board) as port:
        code, printed = pegboard("flash", "--port", port)
        assert code == 0 and "is running" in printed, printed
    assert installation.items() <= board.files().items()

    board.wait(500)
    board.send("set brightness=2")
    jump(board, "d2-d4", "f3-d3")
    with plugged_in(board) as port:
        code, printed = pegboard("flash", "--port", port)
        assert code == 0 and "up to date" in printed, printed
        code, printed = pegboard("send", "--port", port, "status")
        assert code == 0, printed
    status = json.loads(printed)
    assert status["moves"] == ["d2-d4", "f3-d3"]
    assert status["settings"]["brightness"] == "2"
    assert "watchdog" not in board.starts
    assert board.files().get("/crash.log", b"").decode() == ""


def test_an_update_copies_what_differs_and_keeps_the_game(board_with, installation, pegboard):
    main = installation[MAIN] + b"# an earlier version\n"
    older = installation | {MAIN: main, MAIN_DIGEST: sha256(main).hexdigest().encode()}
    board = board_with(older | {"/pegboard/dropped.mpy": b"M"})
    settle_in(board)
    jump(board, "d2-d4")
    with plugged_in(board) as port:
        code, printed = pegboard("flash", "--port", port)
        assert code == 0 and "verified 2 files," in printed, printed
    files = board.files()
    assert installation.items() <= files.items()
    assert "/pegboard/dropped.mpy" not in files
    board.wait(500)
    jump(board, "f3-d3")
    assert board.files().get("/crash.log", b"").decode() == ""
    assert board.send("status")["moves"] == ["d2-d4", "f3-d3"]


def test_mpremote_may_take_longer_than_the_watchdog(board):
    with plugged_in(board) as port:
        code = "import time; time.sleep(9); print('still here')"
        assert "still here" in run("mpremote", "connect", port, "exec", code)
    assert board.starts == ["power"]


def test_the_image_boots_into_a_game_that_it_can_save(uf2, board_with, tmp_path):
    image = tmp_path / "pegboard.uf2"
    run("pegboard_tools", "image", uf2, "--output", image)
    board = board_with({}, image)
    settle_in(board)
    jump(board, "d2-d4")
    board.wait(1000)
    board.power_cycle()
    settle_in(board)
    assert board.send("status")["moves"] == ["d2-d4"]
    assert any(board.frames()[-1].data)
