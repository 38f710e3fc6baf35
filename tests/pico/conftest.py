import os

import pytest

from pegboard.device.wiring import BUTTONS
from pegboard.rules.board import pegs_of
from pegboard_tools.emulator import flash, toolchain
from pegboard_tools.emulator.board import Board
from pegboard_tools.errors import CommandError
from pegboard_tools.install import bundle
from pico_hands import settle_in
from players import CENTRAL


@pytest.fixture(scope="session")
def uf2():
    """MicroPython's image. If it or Node.js is missing, the run ends with one message."""
    name = os.environ.get("UF2", "")
    try:
        flash.programmed(name)
        toolchain.prepare()
    except CommandError as error:
        pytest.exit(str(error), returncode=error.status)
    return name


@pytest.fixture(autouse=True)
def on_its_own_chip(uf2, request):
    for marker in request.node.iter_markers("chip"):
        if flash.programmed(uf2)[0] not in marker.args:
            pytest.skip(f"this is about the {marker.args[0]}")


@pytest.fixture(scope="session")
def installation(uf2):
    """As `pegboard flash` compiles it for this chip."""
    return bundle.build(arch="armv7emsp" if flash.programmed(uf2)[0] == "RP2350" else "armv6m")


@pytest.fixture(scope="session")
def emulator(uf2):
    """Shared, since a new one spends most of a short test warming up."""
    with Board(uf2) as board:
        yield board


@pytest.fixture
def board_with(emulator, uf2):
    """Switches on a board with these files in its flash, and the pegs of central solitaire."""

    def start(files, image=uf2):
        for button in BUTTONS:
            emulator.release(button)
        emulator.set_pegs(pegs_of(CENTRAL))
        emulator.start_afresh(image, files)
        return emulator

    return start


@pytest.fixture
def board(board_with, installation):
    """The firmware, ready for the first jump of central solitaire."""
    board = board_with(installation)
    settle_in(board)
    yield board
    assert board.files().get("/crash.log", b"").decode() == ""
