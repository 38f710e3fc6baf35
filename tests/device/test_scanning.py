"""The timer goes on scanning while the loop is busy, and what it finds keeps its order."""

from contextlib import contextmanager

import pytest

from pegboard.device.panel import LONGEST_QUEUE
from players import Board, layout, published

ERASE_MS = 45
COLLECTION_MS = 30


@contextmanager
def loop_held_up(board):
    """As by a long save or a load."""
    firmware = board.sim.firmware
    firmware.tick = lambda: None
    yield
    del firmware.tick
    board("wait 300")


def test_jumps_and_presses_keep_their_order():
    board = Board()
    with loop_held_up(board):
        board("jump d2-d4 f3-d3; press undo; place f3 e3; lift d3; jump d5-d3")
    assert (board.moves, board.phase) == (["d2-d4", "d5-d3"], "play")


def test_a_brush_is_still_a_brush_and_a_placement_still_a_placement():
    board = Board("tittattoe")
    with loop_held_up(board):
        board("pace 100; place c3; lift c3; pace 400; place d4 e5")
    assert board.moves == ["d4", "e5"]


def test_when_the_queue_has_filled_the_pegs_are_read_as_they_stand():
    board, jumps = Board(), published("bergholt")[:25]
    with loop_held_up(board):
        board("jump " + " ".join(jumps))
    assert (board.moves, board.phase) == (jumps[: LONGEST_QUEUE // 3], "fix")
    assert board.obey().moves == jumps[: LONGEST_QUEUE // 3]
    assert board.phase == "play"


def stall(board, milliseconds):
    """Neither the loop nor the timer runs."""
    firmware, board.sim.firmware = board.sim.firmware, None
    board.sim.wait(milliseconds)
    board.sim.firmware = firmware


def test_a_timer_that_stops_by_itself_is_started_again():
    board = Board()
    board.sim.pico.timer.deinit()
    assert board("jump d2-d4").moves == ["d2-d4"]


def test_presses_that_one_scan_each_sees_between_erases_neither_vanish_nor_run_together():
    board = Board()
    for change in (board.sim.hold, board.sim.release) * 2:
        change("hint")
        stall(board, ERASE_MS)
        board.sim.wait(2)
    assert board("wait 300").sim.send("probe")["pressed"] == ["hint", "hint"]


def test_a_finger_that_wobbles_just_before_a_collection_makes_one_press():
    board = Board()("pace 0; hold menu; wait 100; release menu; wait 2; hold menu")
    stall(board, COLLECTION_MS)
    assert board("wait 100; release menu; wait 300").sim.send("probe")["pressed"] == ["menu"]


@pytest.mark.parametrize("stalls_after_ms", range(70, 120, 10))
def test_a_brush_that_ends_during_an_erase_records_nothing(stalls_after_ms):
    board = Board(f"solitaire layout={layout('d2 d3')}")("lift d2 d3; pace 0; place d4")
    board.sim.wait(stalls_after_ms)
    board.sim.lift("d4")
    stall(board, ERASE_MS + COLLECTION_MS)
    assert {len(board("wait 1").moves) for _ in range(300)} == {0}
