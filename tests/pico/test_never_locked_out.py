"""Crashes, hangs, Ctrl-C, power cuts and rude hosts."""

from random import Random

import pytest

from pegboard.app.supervisor import WATCHDOG_MS
from pegboard.device.panel import SCAN_MS
from pegboard.device.wiring import BUTTONS
from pegboard_tools.bench import hands, stored
from pico_hands import jump, settle_in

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

# Until the first crash, the heap is filled to its last block as the method is entered, and held.
STARVE = """
from pegboard.app import loading
from pegboard.device import port
loading.power_on()
hoard = None
def fill():
    global hoard
    for size in (4000, 400, 40, 0):
        try:
            while True:
                hoard = (hoard, size and bytearray(size))
        except MemoryError:
            pass
def starve(owner, name):
    method = getattr(owner, name)
    def starved(self, first, second=None):
        if not port.crashes():
            fill()
        return method(self, first) if second is None else method(self, first, second)
    setattr(owner, name, starved)
"""
STARVED = {
    "play/": "from pegboard.play.referee import Referee\nstarve(Referee, 'see')",
    "store/": "from pegboard.store.storage import Storage\nstarve(Storage, 'save')",
    "menu/": """
def load(part, load=loading.load):
    module = load(part)
    if part == "menu":
        starve(module.Menu, "step")
    return module
loading.load = load
""",
}
CRASH_AT_EVERY_TICK = b"""
from pegboard.app import loading
loading.power_on()
from pegboard.app.loop import Loop
def tick(self, tick=Loop.tick):
    tick(self)
    1 / 0
Loop.tick = tick
"""


def assert_at_rest(board, ms=50, dark=True):
    """At the prompt, silent and not scanning, and the watchdog restarts nothing."""
    began, starts = board.now_ms, board.starts
    board.wait(ms)
    board.write(b"6 * 7\r")
    board.read_until(b"42\r\n>>> ", 100)
    assert (board.scans(began), board.sounds(began), board.starts) == ([], [], starts)
    assert not (dark and any(board.frames()[-1].data))


@pytest.mark.parametrize("place", STARVED)
def test_a_full_heap_is_recovered_from(board_with, installation, place):
    game = hands.game_of("solitaire")
    moves = hands.longest_game(game)[:3]
    layouts = hands.layouts_of(game, moves)
    boot = {"/boot.py": (STARVE + STARVED[place]).encode()}
    board = board_with(installation | boot | stored.saved_game(game, moves[:2]))
    board.set_pegs(layouts[2])
    settle_in(board)
    assert board.starts == ["power"]

    if place == "menu/":
        hands.press(board, "menu", "hint")  # back to the end of the page, which is yet to be made
    else:
        hands.make(board, moves[2])
    give_up_ms = board.now_ms + WATCHDOG_MS  # filling the heap takes seconds
    while board.starts == ["power"] and board.now_ms < give_up_ms:
        board.wait(100)
    board.set_pegs(layouts[2])  # that jump was never saved
    board.wait(4000)
    assert board.starts == ["power", "reset"]
    hands.make(board, moves[2])
    status = board.send("status")
    assert (status["phase"], status["moves"]) == ("play", list(map(str, moves)))
    crashes = board.send("crashes")["crashes"]
    assert crashes.count("MemoryError") == 1 and f'File "{place}' in crashes, crashes


def test_a_crash_that_keeps_coming_back_ends_at_the_prompt(board_with, installation):
    board = board_with(installation | {"/boot.py": CRASH_AT_EVERY_TICK})
    assert b"ZeroDivisionError" in board.read_until(b">>> ", 20_000)
    assert board.starts == ["power"] + ["reset"] * 4
    assert b"ZeroDivisionError" in board.files()["/crash.log"]
    assert_at_rest(board, 2 * WATCHDOG_MS)


def test_the_watchdog_restarts_a_hung_loop_into_the_saved_game(board_with, installation):
    board = board_with(installation | {"/boot.py": HANG_WHILE_GP22_IS_LOW})
    settle_in(board)
    jump(board, "d2-d4", "f3-d3")
    board.wait(1000)
    board.request("switches", contacts=[[22, None]], inputs=[])
    board.wait(60)
    board.set_pegs(board.pegs)
    hung = board.now_ms
    board.wait(3000)
    assert not board.scans(hung)

    board.wait(WATCHDOG_MS)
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


def into_a_scan(board):
    board.wait(board.scans()[-1] + 2 * SCAN_MS - 0.4 - board.now_ms)


def into_a_save(board):
    board.write(b"set brightness=%d\n" % (int(board.send("status")["settings"]["brightness"]) ^ 1))


MOMENTS = {
    "any time": (lambda board: None, range(SCAN_MS)),
    "a scan": (into_a_scan, [step * 0.04 for step in range(30)]),
    "a load": (lambda board: board.hold("menu"), range(20, 420, 31)),
    "a hint": (lambda board: board.hold("hint"), range(20, 80, 13)),
    "a save": (into_a_save, range(5, 50, 7)),
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_ctrl_c_stops_everything_whenever_it_comes(board, moment):
    lead_in, offsets_ms = MOMENTS[moment]
    for offset_ms in offsets_ms:
        lead_in(board)
        board.wait(offset_ms)
        board.write(b"\x03")
        printed = board.read_until(b">>> ", 1000)
        assert b"KeyboardInterrupt" in printed, (offset_ms, printed)
        for button in BUTTONS:
            board.release(button)
        assert_at_rest(board, 2 * WATCHDOG_MS if offset_ms == offsets_ms[-1] else 50)
        board.write(b"main()\r")  # sooner than a restart, as the code is loaded
        board.read_until(b"\r\n")
        board.wait_until_scanning()
        board.wait(300 if moment == "a hint" else 50)
    assert board.starts == ["power"]


def test_ctrl_c_stops_a_board_that_is_starting(board_with, installation):
    board = board_with(installation)
    board.wait_until_scanning()
    first_scan_ms = board.scans()[0] - board.events["start"][0]["time"] / 1e6
    for offset_ms in (-600, -10, 0, 1, 2, 4, 10, 100, 300):
        board.power_cycle()
        board.wait(first_scan_ms + offset_ms)
        board.write(b"\x03")
        board.read_until(b">>> ", 1000)
        assert_at_rest(board, dark=False)  # until there is a panel, the sign of life stays lit


@pytest.mark.parametrize("button", BUTTONS)
def test_a_button_held_at_power_on_skips_the_firmware(board_with, installation, button):
    board = board_with(installation)
    board.hold(button)
    assert button.upper().encode() in board.read_until(b">>> ", 2000)
    board.release(button)
    board.wait(2 * WATCHDOG_MS)
    assert (board.starts, board.scans(), board.frames()) == (["power"], [], [])


@pytest.mark.parametrize("host", ["stalled", "closed"])
def test_play_goes_on_when_the_host_does_not_read(board, host):
    board.set_host(host)
    before = board.frames()[-1].data
    for _ in range(20):
        board.write(b"status\n")
        board.wait(100)
    for hole in ("d2", "f3"):
        began = board.now_ms
        board.lift(hole)
        board.wait(100)  # a write that blocks takes 500 ms
        assert board.frames(began)[-1].data != before
        board.place(hole)
        board.wait(300)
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
