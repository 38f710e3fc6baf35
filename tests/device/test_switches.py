import json

import pytest

from pegboard.device import reference
from pegboard.device.wiring import Wiring
from pegboard_tools.sim.flash import MemoryFlash
from pegboard_tools.sim.simulator import Simulator
from players import CENTRAL, Board, without


def wired(**overrides):
    return Board(flash=MemoryFlash({"wiring.json": json.dumps(overrides).encode()}))


@pytest.mark.parametrize("level", [0, 1])
@pytest.mark.parametrize("sound_chips", range(5))
def test_a_broken_chain_is_a_fault_that_keeps_the_game(sound_chips, level):
    board = Board()("jump d2-d4")
    board.circuit.sound_chips, board.circuit.broken_level = sound_chips, level
    assert (board("wait 500; press undo ok").phase, board.moves) == ("fault", ["d2-d4"])
    assert board.lit("fault") >= set(reference.CHAIN[sound_chips].split()) - {"0", "1"}
    assert board("off; on; send status").replies[-1]["phase"] == "fault"
    board.circuit.sound_chips = None
    assert board("wait 500; jump f3-d3").moves == ["d2-d4", "f3-d3"]


def test_a_glitch_on_the_chain_passes_without_a_word():
    board = Board()("lift d2; place d4; pace 0")
    board.circuit.sound_chips = 1
    phases = {board("wait 1").phase for _ in range(25)}
    board.circuit.sound_chips = None
    phases |= {board("wait 1").phase for _ in range(300)}
    assert (phases, board("lift d3; wait 200").moves) == ({"moving"}, ["d2-d4"])


def test_contact_bounce_never_reaches_the_lights():
    board = Board()("pace 2")
    shown = [list(board.circuit.leds)]
    board.circuit.on_frame.append(lambda _: shown.append(list(board.circuit.leds)))
    for pause_ms in range(10, 40):  # so that a burst of 6 ms meets the scans in every phase
        board(f"lift d2; place d2; lift d2; place d2; wait {pause_ms}")
    assert all(leds == shown[0] for leds in shown)


def test_a_chattering_switch_holds_up_neither_other_holes_nor_saving():
    board = Board()("pace 2; send set brightness=1; lift d2")
    board("pace 3; " + "; ".join(["lift c1; place c1"] * 100))
    assert board.pegs[1:] == without("d2 d4")[1:]
    assert "settings.sav" in board.sim.flash.files
    assert board("wait 300").cues == {"d4": "landing"}


@pytest.mark.parametrize("moment_ms", range(0, 75, 5))
def test_ok_waits_for_the_slowest_sensor(moment_ms):
    board = Board()("send new 456")
    board(f"set {board.position}")
    board.circuit.hall_period_us = 75_000
    board(f"lift b4; wait {200 + moment_ms}; pace 0; lift c4; press ok; wait 500")
    assert board.moves == ["b4+c4"]


@pytest.mark.parametrize(("settle_us", "jumps_read"), [(0, 0), (100, 2)])
def test_a_slow_matrix_needs_its_settling_time(settle_us, jumps_read):
    board = wired(scanner="matrix", settle_us=settle_us)
    board.circuit.column_rise_us = 90
    assert len(board("jump d2-d4 d5-d3").moves) == jumps_read


def test_a_stored_matrix_that_does_not_say_so_starts_and_is_named_as_the_cause():
    stored = MemoryFlash({"wiring.json": json.dumps({"settle_us": 50}).encode()})
    assert Board(flash=stored)("jump d2-d4").moves == ["d2-d4"]
    matrix = Simulator(stored, Wiring({"scanner": "matrix"}))
    assert "only the matrix reads settle_us" in matrix.send("status")["fault"]


def test_polarity_pins_and_order_are_settings():
    chain = " ".join(reference.CHAIN).split()[::-1]
    board = wired(peg_level=1, data_pin=2, load_pin=3, clock_pin=4, chain=" ".join(chain))
    assert board("jump d2-d4").moves == ["d2-d4"]


@pytest.mark.parametrize(
    ("overrides", "cause"),
    [
        ({"led_pin": 16}, "GP16 is already taken by data_pin"),
        ({"piezo_pin": 25}, "uses GP25 itself"),
        ({"led_pin": "15"}, "whole numbers"),
        ({"peg_level": True}, "whole numbers"),
        ({"button_pins": [1, 2]}, "list of 4"),
        ({"scanner": "magic"}, "chain, matrix"),
        ({"scanner": "matrix", "row_pins": [0, 1]}, "14 crossings"),
        ({"leds": ["c1 c1"]}, "c1 twice"),
        ({"leds": ["c1 z9"]}, "no hole 'z9'"),
        ({"chain": "c1"}, "lacks d1"),
        ({"colour": "RGB"}, "unknown key 'colour'"),
    ],
)
def test_impossible_wiring_is_a_fault_that_the_console_explains(overrides, cause):
    with pytest.raises(ValueError, match=cause):
        Wiring(overrides)
    status = wired(**overrides)("send status").replies[-1]
    assert status["phase"] == "fault"
    assert cause in status["fault"]


@pytest.mark.parametrize("contents", [b"{", b"[]", b"\xff\xfe", b"[" * 5000, b" " * 9000])
def test_an_unreadable_wiring_file_can_be_replaced_from_the_console(contents):
    board = Board(flash=MemoryFlash({"wiring.json": contents}))
    assert board.phase == "fault"
    assert (board("send wiring save").phase, board.position) == ("play", CENTRAL)
