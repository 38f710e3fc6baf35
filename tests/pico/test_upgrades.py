"""Boards that a release flashed, or that hang, are brought up to date, and lose nothing."""

import json
import os
import pickle
import subprocess
import sys
from base64 import b64decode, b64encode
from contextlib import contextmanager
from fnmatch import fnmatch
from math import ceil
from pathlib import Path

import pytest

from install.boot_rom import BootRom
from pegboard.device.wiring import Wiring
from pegboard.rules.board import pegs_of
from pegboard.store import opening
from pegboard_tools import cli
from pegboard_tools.emulator.board import Board
from pegboard_tools.install import download, release, rescue
from pico_cable import plugged_in
from pico_hands import jump, settle_in
from players import CENTRAL
from releases import RELEASES, unpack

pytestmark = pytest.mark.pico

BUILD = """
import pickle, sys
sys.path[:0] = ["firmware", "host_tools"]
from pegboard_tools.install import bundle
files = bundle.build()
if sys.argv[1] == "1.2":
    from pegboard_tools.bench import stored
    files |= stored.full_records() | stored.kept_games()  # which fill its ring of files
pickle.dump(files, sys.stdout.buffer)
"""
# With a key for the matrix, which that release stored without a word.
WIRING = {"led_pin": 9, "peg_level": 1, "settle_us": 50}


@pytest.fixture(scope="module", params=RELEASES)
def released(tmp_path_factory, request):
    """The files that the release installs, and full saves for the latest, made by its own tools."""
    folder = tmp_path_factory.mktemp("release")
    unpack(request.param, folder)
    build = [sys.executable, "-c", BUILD, request.param]
    return pickle.loads(subprocess.check_output(build, cwd=folder))


@contextmanager
def board_in_use(uf2, released):
    files = released | {"/wiring.json": json.dumps(WIRING).encode()}
    with Board(uf2, files, wiring=Wiring(WIRING), pegs=pegs_of(CENTRAL)) as board:
        board.wait_until_scanning()
        board.send("set brightness=2")
        jump(board, "d2-d4", "f3-d3", pace_ms=300)
        board.wait(1000)
        assert released.items() <= board.files().items()
        yield board


def assert_plays_on(board, installation):
    files = board.files()
    assert {path for path in files if path.startswith("/pegboard/")} < installation.keys()
    assert installation.items() <= files.items()
    board.power_cycle()
    settle_in(board)
    began = board.now_ms
    jump(board, "e1-e3", pace_ms=300)
    status, info = board.send("status"), board.send("info")
    assert status["moves"] == ["d2-d4", "f3-d3", "e1-e3"]
    assert status["settings"]["brightness"] == "2"
    assert (info["wiring"], info["crashes"], info["storage"]) == (WIRING, "", [])
    assert any(board.frames(began)[-1].data)


def boot_rom_of(board, monkeypatch, tmp_path):
    @contextmanager
    def start(uf2):
        if uf2:
            board.take_uf2(uf2)
            board.wait(500)
        with plugged_in(board) as port:
            yield port

    return BootRom(monkeypatch, tmp_path, start, "RP2350" if board.chip == "RP2350" else "RPI-RP2")


@pytest.mark.chip("RP2350")
def test_installing_micropython_again_spares_the_last_block_of_the_files(uf2, installation):
    def last_block_after(file):
        with Board(uf2, installation) as board:
            board.request("writeFlash", offset=(4 << 20) - 4096, data=b64encode(b"mine").decode())
            board.take_uf2(file)
            return b64decode(board.request("readFlash")["data"])[-4096:][:4]

    assert last_block_after(Path(uf2).read_bytes()) == b"\xff" * 4  # erratum RP2350-E10's block
    ours = release.read(uf2)
    for file in (ours.file, rescue.without_scripts(ours).file):
        assert last_block_after(file) == b"mine"


def test_an_update_resumes_the_game(uf2, released, installation, capsys):
    with board_in_use(uf2, released) as board:
        with plugged_in(board) as port:
            assert cli.main(["flash", "--port", port]) == 0
        assert "only the matrix reads settle_us" in capsys.readouterr().out
        assert_plays_on(board, installation)
        ring = [data for path, data in released.items() if fnmatch(path, "/saves/*games*")]
        old = [line for data in ring for line in data.splitlines()]
        files = board.files()
        kept = [files[f"/saves/kept{serial + 1}.sav"] for serial in range(ceil(len(old) / 50))]
        oldest_first = sorted(old, key=lambda line: opening.unwrap(line)["number"])
        assert b"".join(kept).splitlines() == oldest_first
        assert board.send("games") == {"games": len(old)}
        assert all(files[path] == released[path] for path in released if "/saves/records" in path)


@pytest.mark.chip("RP2040")
@pytest.mark.parametrize("released", ["1.0"], indirect=True)
def test_a_pico_w_moves_to_the_plain_build_and_resumes_the_game(
    uf2, released, installation, monkeypatch, tmp_path
):
    own_build = os.environ.get("W_UF2")
    if not own_build:
        pytest.skip("needs the Pico W's own MicroPython, as W_UF2")
    monkeypatch.setattr(download, "fetch", lambda build: release.read(uf2))
    with board_in_use(own_build, released) as board:
        with boot_rom_of(board, monkeypatch, tmp_path) as rom:
            rom.plug_in()
            assert cli.main(["flash"]) == 0
        assert_plays_on(board, installation)
        assert "Pico W" not in board.run("import sys; print(sys.implementation._machine)")


def test_a_rescue_from_scripts_that_hang_loses_nothing(
    uf2, installation, monkeypatch, tmp_path, capsys
):
    hang = b"import machine, micropython\nmicropython.kbd_intr(-1)\nwhile True: machine.idle()\n"
    with Board(
        uf2, installation | {"/boot.py": hang, "/main.py": hang, "/notes": b"mine"}
    ) as board:
        board.wait(2000)
        assert not board.usb_connected
        with boot_rom_of(board, monkeypatch, tmp_path) as rom:
            assert cli.main(["flash", "--rescue", "--uf2", uf2]) == 0
        assert rom.taken[-1] == release.read(uf2).file
        assert "is running" in capsys.readouterr().out
        kept = {"/boot-kept-1.py": hang, "/main-kept-1.py": hang, "/notes": b"mine"}
        assert board.files().items() >= (installation | kept).items()
        assert "/boot.py" not in board.files()
