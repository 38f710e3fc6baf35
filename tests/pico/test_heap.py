"""What is loaded for a while is given back whole."""

import pytest

from pegboard_tools.install import bundle

pytestmark = [pytest.mark.pico, pytest.mark.chip("RP2040")]

# The collector takes two Thumb instructions of a viper comparison for a pointer to 0x2001E000, and
# keeps whatever starts there. So all the firmware is loaded, to cover that spot as on a board.
FETCH_AND_PUT_AWAY = """
import gc
from pegboard.app import loading
loading.power_on()
for _ in range(12):
    for part in ("solitaire", "lines", "menu", "diagnostics", "accounts"):
        loading.load(part)
    gc.collect()
    print(gc.mem_free())
"""


def test_coaches_that_come_and_go_leak_nothing(board_with, installation):
    files = {path: data for path, data in installation.items() if path != bundle.MAIN}
    free = [int(line) for line in board_with(files).run(FETCH_AND_PUT_AWAY).split()]
    assert max(free[-3:]) > max(free[1:4]) - 100, free
