import itertools
import json
import sys

import pytest

from pegboard.device import reference
from pegboard.device.palette import BEAT_MS
from pegboard_tools.sim.flash import MemoryFlash
from people.trial import play_a_whole_game
from players import EMPTY, Board


def frames_of(board):
    frames = []
    board.circuit.on_frame.append(lambda frame: frames.append((board.circuit.now_us, frame)))
    return frames


def test_the_driver_is_adafruits():
    Board()
    assert sys.modules["neopixel"].__repo__.endswith("Adafruit_CircuitPython_NeoPixel.git")


def test_the_strip_shows_exactly_the_cues():
    board = Board(pegs=EMPTY)
    for steps in ["", "place d4 c1 d1", "press ok", "lift c1", "lift d1 d4", "press menu"]:
        status = board(steps).show()
        assert status["leds"].keys() == status["cues"].keys() != set()


@pytest.mark.parametrize("new", ["solitaire", "456", "pegity"])
def test_no_frame_exceeds_the_current_cap(new):
    frames = []

    def watch_at_full_brightness(sim):
        sim.send("set brightness=5")
        sim.circuit.on_frame.append(frames.append)

    sim = play_a_whole_game(new, 1, watch_at_full_brightness).sim
    sim.wait(6000)
    sim.send("selftest")
    sim.wait(6000)
    assert reference.FRAME_CAP * 0.9 < max(map(sum, frames)) <= reference.FRAME_CAP


def test_each_brightness_is_brighter_and_none_loses_a_faint_cue():
    shown = [Board()(f"send set brightness={n}").show()["leds"] for n in range(1, 6)]
    assert all("d4" in leds for leds in shown)
    blues = [int(leds["d2"][4:], 16) for leds in shown]
    assert blues == sorted(set(blues))


def test_nothing_blinks_more_than_three_times_a_second():
    board = Board()("lift c1; place d4")
    frames = frames_of(board)
    board("wait 3000")
    assert len(frames) > 6
    assert min(b[0] - a[0] for a, b in itertools.pairwise(frames)) > 1e6 / 6 < BEAT_MS * 1000


def test_a_garbled_frame_heals_within_about_a_second():
    board = Board()
    shown = list(board.circuit.leds)
    frames = frames_of(board)
    for _ in range(5):
        board.circuit.leds[:] = [0xFFFFFF] * len(shown)
        assert board("wait 1100").circuit.leds == shown
    assert len(frames) <= 6


@pytest.mark.parametrize("order", ["RGB", "GRBW"])
def test_colour_order_and_led_order_are_settings(order):
    wiring = {"colour_order": order, "leds": "- " + " ".join(reference.LEDS[::-1])}
    board = Board(flash=MemoryFlash({"wiring.json": json.dumps(wiring).encode()}))
    assert board("lift d2").show()["leds"] == Board()("lift d2").show()["leds"]


def test_frames_are_followed_by_the_latch_pause():
    board = Board()
    frames = frames_of(board)
    after_tick = []
    firmware_tick = board.sim.firmware.tick
    board.sim.firmware.tick = lambda: (firmware_tick(), after_tick.append(board.circuit.now_us))
    sent_us = (board("lift d2") and frames)[0][0]
    assert min(time for time in after_tick if time >= sent_us) - sent_us > 280
