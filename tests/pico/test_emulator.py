"""The emulator itself, since every other result rests on it."""

import pytest

from pegboard.rules.board import pegs_of
from pegboard_tools.bench.memory import watch_the_heap
from pegboard_tools.emulator.board import Board
from pegboard_tools.emulator.pico import EmulatorError, Pico
from pegboard_tools.install import bundle
from pico_hands import jump, settle_in
from players import CENTRAL

pytestmark = pytest.mark.pico

# Viper puts machine code on the heap, where the next round's may replace it.
ARITHMETIC = """
import gc, hashlib
SOURCE = '''
@micropython.viper
def mix(n: int) -> int:
    x = 1
    for i in range(n):
        x = (x * {0} + (x >> (i & 63)) - (i << {0})) ^ i
    return x
'''
for step in range(3, 9):
    exec(SOURCE.format(step))
    print(mix(2000), (-3) ** (150 + step) // 7 ** 40, sum(i / step for i in range(200)))
    del mix
    gc.collect()
print(hashlib.sha256(bytes(range(256)) * 20).digest())
"""


@pytest.mark.chip("RP2040")
def test_translated_code_matches_the_interpreter_to_the_cycle(uf2, installation):
    def history(translate):
        with Board(uf2, installation, pegs=pegs_of(CENTRAL), translate=translate) as board:
            settle_in(board)
            jump(board, "d2-d4", pace_ms=60)
            board.press("hint")
            board.wait(200)
            assert board.scans() and board.frames()
            printed = board.run(ARITHMETIC)
            return printed, board.now_ms, board.events, board.ram()

    assert history(translate=True) == history(translate=False)


# Reads one word from each of `lines` places that are `step` bytes apart, a thousand times over.
READ_FLASH = """
import time
@micropython.viper
def read(lines: int, step: int):
    for _ in range(1000):
        for line in range(lines):
            word = ptr32(0x10100000 + line * step)[0]
def microseconds(lines, step):
    began = time.ticks_us()
    read(lines, step)
    return time.ticks_diff(time.ticks_us(), began)
print(*[microseconds(lines, 8192) - microseconds(lines, 8) for lines in (2, 2, 3)][1:])
"""


@pytest.mark.parametrize(("waits", "stall_us"), [(True, 50 / 125), (False, 0)])
@pytest.mark.chip("RP2040")
def test_the_cache_holds_two_lines_of_a_set_but_not_three(uf2, waits, stall_us):
    with Pico(uf2, wait_for_flash=waits) as pico:
        two, three = map(int, pico.run(READ_FLASH).split())
    assert two == pytest.approx(0, abs=50)
    assert three == pytest.approx(3000 * stall_us, abs=50)


def test_the_pico_keeps_emulated_time(uf2):
    with Pico(uf2) as pico:
        pico.run("import time")
        before, ticks = pico.now_ms, int(pico.run("print(time.ticks_ms())"))
        pico.wait(20_000)
        ticked = int(pico.run("print(time.ticks_ms())")) - ticks
        assert ticked == pytest.approx(pico.now_ms - before, abs=60)


def test_files_outlast_the_power_and_a_reset(uf2):
    with Pico(uf2, {"/lib/given.txt": b"abc"}) as pico:
        pico.run("with open('made', 'w') as f: f.write(open('lib/given.txt').read() * 3000)")
        pico.power_cycle()
        pico.run("import machine; machine.Timer(period=50, callback=lambda _: machine.reset())")
        pico.wait(100)
        assert pico.run("print(len(open('made').read()))") == "9000\n"
        assert pico.files() == {"/lib/given.txt": b"abc", "/made": b"abc" * 3000}
        assert pico.starts == ["power", "power", "reset"]


def test_the_count_of_crashes_outlasts_a_reset_but_not_the_power(board_with, installation):
    pico = board_with({path: it for path, it in installation.items() if path != bundle.MAIN})
    pico.run("from pegboard.device import port; port.count_crashes(3)")
    pico.write(b"port.restart()\x04")
    pico.wait(100)
    ask = "from pegboard.device import port; print(port.crashes())"
    assert (pico.run(ask), pico.starts) == ("3\n", ["power", "reset"])
    pico.power_cycle()
    assert pico.run(ask) == "0\n"


@pytest.mark.chip("RP2040")
def test_a_brief_low_of_the_heap_is_seen_from_outside(uf2):
    with Pico(uf2) as pico:
        watch_the_heap(pico, uf2)
        free = int(pico.run("import gc; gc.collect(); print(gc.mem_free())"))
        assert pico.events["call"][-1]["free"] == free
        pico.run("len([bytearray(80) for _ in range(100)])")  # 96 bytes each, for a moment
        assert 9100 < free - min(call["free"] for call in pico.events["call"]) < 11_000


@pytest.mark.chip("RP2040")
def test_each_sound_is_heard_once_as_it_starts(board_with):
    board = board_with({})
    board.run(f"""
import machine, time
piezo = machine.PWM(machine.Pin({board.wiring.piezo_pin}), freq=2000, duty_u16=0)
for duty in (32768, 0, 32768, 0):
    piezo.duty_u16(duty)
    time.sleep_ms(50)
""")
    assert [board.now_ms - at for at in board.sounds()] == pytest.approx([200, 100], abs=5)


def test_an_exception_comes_back_with_its_traceback(uf2):
    with Pico(uf2) as pico, pytest.raises(EmulatorError, match="ZeroDivisionError"):
        pico.run("1 / 0")


def test_a_stalled_host_holds_up_a_long_print(uf2):
    with Pico(uf2) as pico:
        pico.run("import time")
        pico.set_host("stalled")
        pico.write(b"t = time.ticks_ms(); print('x' * 800); took = time.ticks_ms() - t\x04")
        pico.wait(5000)
        pico.set_host("reading")
        assert int(pico.run("print(took)")) >= 500


def test_frames_without_a_pause_between_them_run_together(uf2):
    with Board(uf2) as board:
        board.run(f"""
import machine, time
pin = machine.Pin({board.wiring.led_pin}, machine.Pin.OUT)
for data, pause in ((b"ab", 50), (b"c", 400), (b"d", 400)):
    machine.bitstream(pin, 0, {tuple(board.wiring.led_timing_ns)}, data)
    time.sleep_us(pause)
""")
        assert [frame.data for frame in board.frames()] == [b"abc", b"d"]
