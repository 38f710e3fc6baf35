"""Crashes, Ctrl-C and the button held at power-on."""

import pytest

from pegboard.device import port
from pegboard.device.lights import Lights
from pegboard.play.referee import Referee
from players import Board


def break_referee(monkeypatch, when):
    original = Referee.judge

    def judge(self):
        if when(self):
            raise RuntimeError("gremlin")
        original(self)

    monkeypatch.setattr(Referee, "judge", judge)


def test_a_crash_is_logged_shown_and_recovered_from(monkeypatch):
    board = Board(recovers=True)("jump d2-d4")
    once = [True]
    break_referee(monkeypatch, lambda referee: once and once.pop())
    assert (board("lift f3").phase, len(board.lit("fault"))) == ("fault", 33)
    assert board("wait 2000; place d3; lift e3").moves == ["d2-d4", "f3-d3"]
    assert "RuntimeError: gremlin" in board("send info").replies[-1]["crashes"]
    assert board("send crashes clear").replies[-1] == {"crashes": ""}


def test_a_game_that_always_crashes_is_kept_aside(monkeypatch):
    board = Board(recovers=True)("jump d2-d4")
    break_referee(monkeypatch, lambda referee: referee.history.moves)
    assert board("lift f3; wait 10000").phase == "setup"
    assert b"d2-d4" in board.sim.flash.files["game.sav.1"]


def test_endless_crashes_end_in_a_fault_with_a_bounded_log_and_a_live_console(monkeypatch):
    board = Board(recovers=True)
    break_referee(monkeypatch, lambda referee: True)
    board("lift d2; wait 20000; send status")
    assert "keeps crashing" in board.replies[-1]["fault"]
    log = board.sim.flash.files["crash.log"]
    assert len(log) <= 1500
    assert board("place d2; wait 20000").sim.flash.files["crash.log"] == log


def test_ctrl_c_stops_the_watchdog_the_piezo_and_the_lights(monkeypatch):
    board = Board(recovers=True)("pace 170; lift c1")
    running = []

    def interrupt(milliseconds):
        running.append((board.sim.pico.watchdog_running, board.circuit.tone_hz > 0))
        raise KeyboardInterrupt

    monkeypatch.setattr(port, "sleep_ms", interrupt)
    with pytest.raises(KeyboardInterrupt):
        board.sim.firmware.run()
    assert running == [(True, True)]
    assert (board.sim.pico.watchdog_running, board.circuit.tone_hz) == (False, 0)
    assert not any(board.circuit.leds)
    assert board.sim.pico.timer is None


def test_an_exception_in_a_scan_reaches_the_supervisor(monkeypatch):
    board = Board(recovers=True)("jump d2-d4")
    monkeypatch.setattr(board.sim.firmware.loop.panel.switches, "poll", lambda elapsed_ms: 1 / 0)
    assert board("wait 2000; jump f3-d3").moves == ["d2-d4", "f3-d3"]
    assert b"ZeroDivisionError" in board.sim.flash.files["crash.log"]


def test_the_button_that_led_to_a_crash_does_not_keep_the_firmware_from_starting(monkeypatch):
    board = Board(recovers=True)("jump d2-d4")
    once = [True]
    break_referee(monkeypatch, lambda referee: once and once.pop())
    assert board("hold hint; wait 2000; release hint; jump f3-d3").moves == ["d2-d4", "f3-d3"]
    assert board.sim.crash


def test_crashes_that_are_far_apart_never_cost_the_game(monkeypatch):
    board, due = Board(recovers=True)("jump d2-d4"), []
    break_referee(monkeypatch, lambda referee: due and due.pop())
    for _ in range(6):
        due.append(True)
        assert board("lift f3; place f3; wait 11000").moves == ["d2-d4"]
        assert not due


def test_a_crash_that_nothing_cures_leaves_the_board_at_its_prompt(monkeypatch):
    board = Board(recovers=True)
    monkeypatch.setattr(Lights, "tick", lambda self, elapsed_ms: 1 / 0)
    assert board("wait 1000").sim.firmware is None


@pytest.mark.parametrize("button", ["menu", "ok", "hint", "undo"])
def test_a_button_held_at_power_on_skips_the_firmware(button):
    board = Board(recovers=True)(f"jump d2-d4; off; hold {button}; on; release {button}")
    assert board.sim.firmware is None
    assert board("off; on").moves == ["d2-d4"]
