import pytest

from pegboard.device import port
from pegboard.table.table import Table
from players import Board

COLLECTION_MS = 30


@pytest.fixture
def interrupts(monkeypatch):
    """Each button's pin and the handler of its fall, which the simulator never calls."""
    wired = []
    monkeypatch.setattr(port, "on_fall", lambda *pair: wired.append(pair))
    return wired


@pytest.fixture
def presses(interrupts):
    """Those noticed when MENU comes up for a time, then the loop stalls, and MENU falls again."""

    def play(seen_up_ms, stall_ms):
        board = Board()("pace 0")
        for _ in range(50):
            board("hold menu; wait 2")  # which keeps the simulator scanning as often as a Pico
        board(f"release menu; wait {seen_up_ms}")
        firmware, board.sim.firmware = board.sim.firmware, None
        board.sim.wait(stall_ms)
        board.sim.firmware = firmware
        menu, handler = interrupts[-4]
        handler(menu)
        return board("hold menu; wait 100; release menu; wait 300").sim.send("probe")["pressed"]

    return play


@pytest.mark.parametrize("seen_up_ms", range(0, 12, 2))
def test_a_quick_second_press_counts_though_a_stall_hides_the_release(presses, seen_up_ms):
    assert presses(seen_up_ms, 40 - seen_up_ms) == ["menu", "menu"]


def test_a_finger_that_wobbles_during_a_collection_makes_one_press(presses):
    assert presses(2, COLLECTION_MS) == ["menu"]


@pytest.mark.parametrize("begins_ms", [0, 4, 8, 12])
def test_a_short_press_counts_though_it_ends_while_a_tick_collects(
    monkeypatch, interrupts, begins_ms
):
    board = Board()("pace 0; wait 500")
    tick, pressed_ms = Table.tick, board.sim.now_ms()

    def collect_first(*arguments):
        if board.sim.now_ms() >= pressed_ms + begins_ms:
            monkeypatch.setattr(Table, "tick", tick)
            board.circuit.now_us = (pressed_ms + 40) * 1000
            board.sim.release("menu")
        return tick(*arguments)

    monkeypatch.setattr(Table, "tick", collect_first)
    menu, handler = interrupts[-4]
    handler(menu)
    assert board("hold menu; wait 300").sim.send("probe")["pressed"] == ["menu"]
