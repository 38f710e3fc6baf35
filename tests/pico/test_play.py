"""From the switch pins to the LED waveform."""

import json
from itertools import groupby
from pathlib import Path

import pytest

from pegboard.device.wiring import BUTTONS, WIRING_FILE, Wiring
from pegboard.rules.board import BITS, FULL, NAMES, pegs_of
from pegboard_tools.emulator.board import Board
from pegboard_tools.install import wiring_file
from pegboard_tools.sim.simulator import Simulator
from pico_hands import jump, settle_in
from players import CENTRAL, published

pytestmark = pytest.mark.pico

MATRIX = Path(__file__).parents[2] / "hardware" / "wiring" / "matrix.json"


def test_bergholts_game_gives_the_simulators_frames(board):
    simulator = Simulator(pegs=pegs_of(CENTRAL))
    expected = []
    simulator.circuit.on_frame.append(lambda frame: expected.append(bytes(frame)))
    began, before = board.now_ms, board.frames()[-1].data
    for each in (simulator, board):
        jump(each, *published("bergholt"), pace_ms=220)
    for _ in range(40):  # a Pico shows the ending a little later
        if board.frames()[-1].data != expected[-1]:
            board.wait(5)

    assert len(expected) >= 3 * 31
    # An unchanged frame is sent again now and then, by a clock that the two do not share.
    shown = [frame for frame, _ in groupby([before, *(it.data for it in board.frames(began))])]
    assert shown == [frame for frame, _ in groupby([before, *expected])]
    assert board.colours(board.frames()[-1]) == simulator.circuit.leds
    for each in (simulator, board):
        each.wait(700)  # until it is saved and sounded
    status = board.send("status")
    assert status["result"] == "solved"
    assert status == simulator.status()


def test_a_game_with_a_wrong_move_in_it_plays_to_its_end(board):
    jumps = published("bergholt")
    for change, hole in [(board.lift, "d1"), (board.place, "d4"), (board.lift, "d2")]:
        change(hole)
        board.wait(300)
    board.lift("d3")
    board.wait(1500)
    status = board.send("status")
    assert (status["mistake"], status["tune"], status["moves"]) == ("over-two", "mistake", [])
    for hole, cue in status["cues"].items():
        (board.place if cue == "fill" else board.lift)(hole)
        board.wait(300)
    jump(board, *jumps, pace_ms=220)
    status = board.send("status")
    assert (status["result"], status["moves"]) == ("solved", jumps)


def test_the_matrix_tells_every_hole_from_the_rest(uf2, installation):
    stored = wiring_file.read(str(MATRIX))
    files = installation | {f"/{WIRING_FILE}": stored}
    with Board(uf2, files, wiring=Wiring(json.loads(stored))) as board:
        settle_in(board)
        # Six layouts spell out each hole's number, counted from one.
        for place in range(6):
            holes = [hole for hole in range(len(NAMES)) if hole + 1 >> place & 1]
            board.set_pegs(sum(BITS[hole] for hole in holes))
            board.send("new solitaire")
            board.wait(100)
            cues = board.send("status")["cues"]
            empty = {NAMES[hole] for hole in range(len(NAMES)) if hole not in holes}
            assert {name for name in cues if cues[name] == "fill"} == empty - {"d4"}
            assert (cues.get("d4") == "remove") == ("d4" not in empty)
        board.set_pegs(pegs_of(CENTRAL))
        board.wait(300)
        jump(board, "d2-d4", "f3-d3")
        assert board.send("status")["moves"] == ["d2-d4", "f3-d3"]


def test_the_board_beats_a_player_who_takes_the_first_free_hole(board):
    board.set_pegs(0)
    board.send("new tittattoe players=1")
    area = [column + row for row in "345" for column in "cde"]
    for _ in range(2 * len(area)):
        board.wait(500)
        status = board.send("status")
        if status["result"]:
            break
        if status["phase"] == "computer":
            (hole,) = (name for name, cue in status["cues"].items() if cue == "fill")
        else:
            hole = next(name for name in area if name not in status["moves"])
        board.place(hole)
    assert status["result"] == "player2"


def test_the_hint_button_finds_a_win(board):
    jump(board, "d2-d4")
    board.press("hint")
    board.wait(1000)
    assert board.send("status")["hint"]["verdict"] == "win"


def start_an_erase(board):
    """Giving a game up adds it to the kept games, which is the longest save."""
    for _ in range(3):
        board.set_pegs(pegs_of(CENTRAL))
        board.wait(300)
        jump(board, "d2-d4", pace_ms=100)
        board.wait(300)
        board.write(b"again\n")
        if board.wait_for_erase(500):
            return
    pytest.fail("no save erased any flash")


@pytest.mark.parametrize("button", BUTTONS)
def test_two_short_presses_in_a_save_count_as_two(board, button):
    start_an_erase(board)
    for _ in range(2):
        for ms in (0.5, 80):  # it bounces
            board.press(button, ms)
            board.wait(ms)
    board.wait_for_silence(500)
    assert board.send("probe")["pressed"] == [button, button]


def test_a_bouncing_release_within_a_flash_erase_is_no_press(board):
    board.hold("ok")
    start_an_erase(board)
    for change in (board.release, board.hold, board.release):
        change("ok")
        board.wait(0.5)
    board.wait_for_silence(500)
    assert board.send("probe")["pressed"] == ["ok"]


def test_a_glitch_on_a_button_is_no_press(board):
    for _ in range(20):
        board.hold("menu")
        board.wait(2)
        board.release("menu")
        board.wait(17)
    assert board.send("probe")["pressed"] == []


def test_the_waveform_suits_the_ws2812b_v5(board):
    """The limits are those of Worldsemi's datasheet: see hardware/checks.md."""
    board.send("set brightness=5")
    for pegs in (0, FULL, 0x0AAAAAAAA, 0x155555555, pegs_of(CENTRAL)):
        board.set_pegs(pegs)
        board.write(b"status\n")  # USB interrupts must not stretch a pulse
        board.wait(400)
    frames = board.frames()
    assert sum("1" in frame.bits for frame in frames) >= 5
    for frame in frames:
        # Two frames less than 280 µs apart would have run together into a longer one.
        assert len(frame.bits) == 33 * 24
        assert sum(frame.data) <= board.wiring.frame_cap
        for kind, least, most in (("0", 220, 380), ("1", 580, 1000), ("low", 580, 1000)):
            assert all(least <= width <= most for width in frame.widths_ns.get(kind, ())), kind
