"""Saves and backups go between this firmware and each release, which is run from git's history."""

import json
import os
import subprocess
import sys

import pytest

from pegboard_tools.backup import file as backup_file
from pegboard_tools.backup.changes import Changes
from pegboard_tools.sim.flash import MemoryFlash
from pegboard_tools.sim.simulator import Simulator
from players import CENTRAL, EMPTY, Board, layout
from releases import RELEASES, unpack
from stores import (
    backup_of,
    files_in,
    folder_of,
    games_of,
    moves_listed,
    moves_of,
    ring,
    sample,
)

CROSS = f"send new solitaire puzzle=cross; set {layout('d2 c3 d3 e3 d4 d5')}; wait 500"
SOLVE = "jump d3-f3 d5-d3 c3-e3 f3-d3 d2-d4"
A_JUMP = f"send new solitaire; set {CENTRAL}; wait 500; jump d2-d4; wait 1000"


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    """Runs a release's own `pegboard`."""

    def run(version, *words):
        folder = tmp_path_factory.getbasetemp() / version
        if not folder.exists():
            unpack(version, folder)
        path = os.pathsep.join([str(folder / "firmware"), str(folder / "host_tools")])
        command = [sys.executable, "-m", "pegboard_tools", *map(str, words)]
        return subprocess.check_output(command, env=os.environ | {"PYTHONPATH": path}, text=True)

    return run


@pytest.fixture
def played_on(release, tmp_path):
    """The files that a release leaves in tmp_path/flash, having begun with these."""

    def play(version, files, steps):
        (tmp_path / "steps.txt").write_text(steps.replace("; ", "\n"))
        folder = folder_of(files, tmp_path / "flash")
        release(version, "sim", "--script", tmp_path / "steps.txt", "--flash", folder)
        return files_in(folder)

    return play


@pytest.mark.parametrize("version", RELEASES)
def test_a_releases_saves_open_whole(played_on, version):
    files = played_on(version, {}, f"send set sound=off; {CROSS}; {SOLVE}; {A_JUMP}")
    board = Board(flash=MemoryFlash(files), pegs=EMPTY)
    assert (board.moves, board.settings["sound"], board.storage) == (["d2-d4"], "off", [])
    assert board.sim.send("records")["records"] == {"cross": ["alone", 1]}
    assert len(games_of(board.sim)) == (version != "1.0")  # which kept no games


@pytest.mark.parametrize("unused", [0, 4, 10])
def test_a_full_ring_and_its_backup_open_in_order(played_on, release, tmp_path, unused):
    files = played_on("1.2", ring([50] * 11, unused), f"{A_JUMP}; {CROSS}; {SOLVE}; wait 1000")
    wanted = [moves_of(it) for it in range(50, 550)] + [["d2-d4"], SOLVE.split()[1:]]
    assert moves_listed(files) == wanted
    release("1.2", "backup", tmp_path / "old.json", "--flash", tmp_path / "flash")
    changes = Changes({})
    changes.restore(backup_file.read((tmp_path / "old.json").read_text()))
    assert moves_listed(changes.files) == wanted


def test_the_last_release_can_restore_a_backup_of_today(release, tmp_path):
    (tmp_path / "new.json").write_text(backup_of(sample(4)))
    release("1.2", "restore", tmp_path / "new.json", "--flash", tmp_path / "flash")
    listed = release("1.2", "games", "--json", "--flash", tmp_path / "flash").splitlines()
    assert [json.loads(line)["moves"] for line in listed[::-1]] == moves_listed(sample(4))
    assert Simulator(MemoryFlash(files_in(tmp_path / "flash"))).status()["moves"] == ["e1-c1"]


@pytest.mark.parametrize(("owner", "current"), [(1, 2), (2, 1), (2, 3)])
def test_a_saved_game_becomes_its_players(played_on, owner, current):
    steps = f"send set player={owner}; {A_JUMP}; send set player={current}; wait 1000"
    board = Board(flash=MemoryFlash(played_on("1.2", {}, steps)))
    assert (board.settings["player"], board.moves) == (str(current), [])
    assert [(it["player"], it["moves"]) for it in games_of(board.sim)] == [(owner, ["d2-d4"])]
    assert board(f"send set player={owner}").moves == ["d2-d4"] and not games_of(board.sim)


@pytest.mark.parametrize("player", [1, 2, 3])
@pytest.mark.parametrize("last", ["jump d3-f3", "wait 1"], ids=["under way", "set up"])
def test_going_back_a_release_for_60_games_loses_nothing(played_on, player, last):
    def every_game(files):
        board = Board(flash=MemoryFlash(files))("send set player=4")
        assert not board.storage
        return sorted((game["player"], game["moves"]) for game in games_of(board.sim))

    steps = f"pace 150; send set player={player}; " + f"{CROSS}; {SOLVE}; " * 60
    files = played_on("1.2", sample(4), f"{steps}{CROSS}; {last}; wait 1000")
    since = [(player, SOLVE.split()[1:])] * 60 + [(player, ["d3-f3"])] * ("jump" in last)
    assert every_game(files) == sorted(every_game(sample(4)) + since)


def test_each_players_game_waits_in_saves_of_the_present_format():
    board = Board(flash=MemoryFlash(sample(4)))
    assert (board.settings["player"], board.moves, len(games_of(board.sim))) == ("3", ["e1-c1"], 5)
    assert board("send set player=2").moves == ["d4"] and board.match["player1"] == 1
    assert board("send set player=1").moves == ["d3-f3"] and not board.storage


def test_a_players_first_game_after_the_upgrade_is_not_taken_for_an_old_one(played_on):
    steps = f"{A_JUMP}; {A_JUMP}; send set player=2; {A_JUMP}; send set player=1; {A_JUMP}"
    files = played_on("1.2", {}, steps + "; send set player=2")
    board = Board(flash=MemoryFlash(files), pegs=EMPTY)(f"{A_JUMP}; send new 456; wait 1000")
    assert [game["player"] for game in games_of(board.sim)] == [1, 1, 2, 1, 2]
