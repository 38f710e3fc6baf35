"""`pegboard backup` and `restore`, between simulators' folders."""

import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from interpreters import ROOT, run_on_micropython
from pegboard_tools.backup import file as backup_file
from pegboard_tools.backup.changes import Changes
from pegboard_tools.bench import stored
from pegboard_tools.sim.flash import MemoryFlash
from pegboard_tools.sim.simulator import Simulator
from players import DATA, EMPTY, Board, layout
from stores import (
    backup_of,
    files_in,
    flipped,
    folder_of,
    games_of,
    kept_files,
    moves_listed,
    moves_of,
    restoring,
    ring,
    sample,
)

FULL = {
    path.removeprefix("/saves/"): data
    for path, data in (stored.full_records() | stored.kept_games()).items()
}
PAIR = {"layout": layout("d2 d3"), "finish": "d4", "line": "d2-d4"}


def known(files):
    """Every kept game, and each player's game, settings and records, as the firmware tells."""
    board = Simulator(MemoryFlash(files))
    told = [board.status(), games_of(board)]
    for player in range(1, 5):
        told += [board.send(f"set player={player}"), board.send("records"), board.send("scores")]
    assert not board.status()["storage"]
    return told


def after(files, steps):
    files = dict(files)
    for name, change in steps:
        if change is None:
            del files[name]
        elif isinstance(change, str):
            assert change not in files or change.startswith("game")
            files[change] = files.pop(name)
        else:
            files[name] = change
    return files


def played(steps):
    return dict(Board()(steps + "; wait 1000").sim.flash.files)


@pytest.mark.parametrize(
    "files",
    [*map(sample, "1234"), FULL, ring([100] * 5 + [50] * 5 + [49], unused=4)],
    ids=[*"1234", "full", "799"],
)
def test_everything_moves_to_a_new_board_and_a_second_time_changes_nothing(
    pegboard, tmp_path, files
):
    old, new, file = folder_of(files, tmp_path / "old"), tmp_path / "new", tmp_path / "b.json"
    assert pegboard("backup", file, "--flash", old)[0] == 0
    assert pegboard("restore", file, "--flash", new)[0] == 0
    first = files_in(new)
    assert known(first) == known(files) and files_in(old) == files
    for folder, before in ((new, first), (old, files)):
        assert "nothing to add" in pegboard("restore", file, "--flash", folder)[1]
        assert files_in(folder) == before
    assert pegboard("backup", file, "--flash", new)[0] == 2


def test_restoring_keeps_the_better_record_the_game_in_progress_and_the_wiring():
    board = Board()("jump d2-d4; send new solitaire puzzle=cross").obey()
    board("press hint; jump d3-f3 d5-d3 c3-e3 f3-d3 d2-d4")
    files = board("send new solitaire").obey()("jump d2-d4").sim.flash.files
    files = restoring(sample(2) | {"wiring.json": b'{"led_pin": 1}'}, files).files
    board = Board(flash=MemoryFlash(files), pegs=board.position)
    assert board("send scores").replies[-1]["par"] == ["cross", "1"] and board.moves == ["d2-d4"]
    assert board("send games").replies[-1] == {"games": 5}
    assert "wiring.json" not in files


def test_all_four_players_can_go_on_with_their_games_beside_those_that_were_here():
    def everyone_plays(jumps):
        board = Board()
        for player, jump in enumerate(jumps, 1):
            board(f"send set player={player}").stand(board.position)(f"jump {jump}")
        return board.sim.flash.files

    theirs = ["d2-d4 f3-d3", "b4-d4", "f4-d4", "d6-d4"]
    changes = restoring(everyone_plays(theirs), everyone_plays(["d2-d4"] * 4))
    board = Board(flash=MemoryFlash(changes.files), pegs=EMPTY)
    for player, jumps in enumerate(theirs, 1):
        assert board(f"send set player={player}").moves == ["d2-d4"]
        [place] = board("send games unfinished").replies[-1]["unfinished"]
        assert board(f"send resume {place}").moves == jumps.split() and not board.helped


def test_each_setting_that_was_never_changed_here_takes_the_backups():
    there = played("send set coach=on sound=off brightness=5; send set player=3")
    here = played("send set player=2 coach=on brightness=1; send set player=4")
    board = Board(flash=MemoryFlash(restoring(there, here).files))
    assert board.settings == {"player": "4", "coach": "off", "sound": "off", "brightness": "1"}
    coaches = [board(f"send set player={player}").settings["coach"] for player in (1, 2, 3)]
    assert coaches == ["on", "on", "off"]


def test_an_own_puzzles_games_follow_its_new_number():
    here = Changes({})
    here.add_puzzle(PAIR)
    changes = restoring(sample(3), here.files)
    board = Simulator(MemoryFlash(changes.files))
    assert board.send("games 2")["options"]["puzzle"] == "101"
    assert board.send("records")["records"] == {"101": ["alone", 1]}
    assert not restoring(sample(3), changes.files).flash.steps()


@pytest.mark.parametrize("since", ["", "; send new 456", "; send set player=2"])
def test_a_game_that_was_played_on_is_listed_once(since):
    earlier, later = played("jump d2-d4" + since), played("jump d2-d4 f3-d3" + since)
    assert not restoring(earlier, later).flash.steps()
    if "new" in since:
        assert moves_listed(restoring(later, earlier).files) == [["d2-d4", "f3-d3"]]


def numbers(*spans):
    return [number for span in spans for number in range(*span)]


@pytest.mark.parametrize(
    ("here", "there", "merged"),
    [
        ([(1000, 1549)], [(0, 549)], [(248, 549), (1000, 1549)]),
        ([(100, 620)], [(0, 520)], [(0, 620)]),
        ([(0, 520)], [(400, 920)], [(70, 920)]),
        ([(0, 20), (30, 70)], [(0, 35), (90, 93)], [(0, 70), (90, 93)]),
        ([(0, 3)], [(10, 1010)], [(13, 1010), (0, 3)]),
    ],
    ids=["full", "older", "newer", "both ways", "long"],
)
def test_games_keep_their_order_and_only_the_oldest_go_even_after_a_cut(here, there, merged):
    here, there = kept_files(numbers(*here)), kept_files(numbers(*there))
    changes, wanted = restoring(there, here), [moves_of(it) for it in numbers(*merged)]
    assert moves_listed(changes.files) == wanted
    assert not restoring(there, changes.files).flash.steps()

    def lines_in(files):
        names = sorted((name for name in files if "kept" in name), key=lambda it: int(it[4:-4]))
        return b"".join(files[name] for name in names).splitlines()

    steps, whole = changes.flash.steps(), lines_in(changes.files)
    for done in range(0, len(steps), 3):
        files = after(here, steps[:done])
        assert len(set(lines_in(files))) == len(lines_in(files))
        assert set(lines_in(here)) & set(whole) <= set(lines_in(files))
        assert lines_in(restoring(there, files).files)[-len(whole) :] == whole


@pytest.mark.parametrize(("here", "there"), [(3, 4), (4, 3), (2, 4), (1, 3), (0, 4), (0, 3)])
def test_a_restore_that_is_cut_off_can_be_finished(here, there):
    here, there = sample(here), sample(there)
    changes = restoring(there, here)
    steps, whole = changes.flash.steps(), known(changes.files)
    assert after(here, steps) == changes.files
    for done in range(len(steps)):
        restarted = Simulator(MemoryFlash(after(here, steps[:done])))
        assert known(restoring(there, restarted.flash.files).files) == whole


def test_a_board_goes_on_in_order_and_grows_no_longer_after_a_restore():
    here = {f"kept{at + 1}.sav": kept_files([600 + at])["kept1.sav"] for at in range(9)}
    files = restoring(kept_files(range(549)), here | {"kept10.sav": FULL["kept1.sav"]}).files
    before, board = moves_listed(files), Board("solitaire puzzle=1", flash=MemoryFlash(files))
    for _ in range(105):
        board("jump d1-d3; lift d3; place d1 d2")
    listed = moves_listed(board.sim.flash.files)
    assert 500 <= len(listed) < len(before) + 50
    assert listed == (before + [["d1-d3"]] * 105)[-len(listed) :]


def test_a_damaged_save_that_is_replaced_is_kept_aside():
    changes = restoring(sample(2), {"records.sav": b"pegboard 9 from the future"})
    assert changes.files["records.sav.1"] == b"pegboard 9 from the future"
    assert "kept aside as records.sav.1" in changes.news[-1]


@pytest.mark.parametrize(
    ("damaged", "warning"),
    [
        (["records2.sav"], ""),
        (["records2.sav", "recordscopy2.sav"], "records2.sav cannot be read"),
        (["game3.sav"], "game3.sav cannot be read"),
        (["kept1.sav"], "game 1 of kept1.sav is damaged"),
        (["puzzles.sav"], "puzzle 100 in puzzles.sav cannot be read"),
    ],
)
def test_a_backup_warns_of_what_is_lost_and_nothing_else(pegboard, tmp_path, damaged, warning):
    files = sample(4) | {name: flipped(sample(4)[name], 25) for name in damaged}
    mended = Simulator(MemoryFlash(files))
    mended.send("set player=2")
    for name, state in [("found", files)] + [("mended", mended.flash.files)] * (not warning):
        folder = folder_of(state, tmp_path / name)
        status, printed = pegboard("backup", tmp_path / f"{name}.json", "--flash", folder)
        assert status == 0 and warning in printed and ("left out" in printed) == bool(warning)
        assert pegboard("restore", tmp_path / f"{name}.json", "--flash", tmp_path / "new")[0] == 0


@pytest.mark.parametrize("at", [3, 40, 90])
def test_a_damaged_puzzle_is_named_and_kept_until_it_is_mended_or_removed(pegboard, tmp_path, at):
    files = sample(3) | {"puzzles.sav": flipped(sample(3)["puzzles.sav"], at)}
    folder = folder_of(files, tmp_path / "flash")
    assert "puzzle 100 in puzzles.sav" in pegboard("puzzles", "list", "--flash", folder)[1]
    assert Changes(files).add_puzzle(PAIR) == 101
    assert known(restoring(sample(3), files).files) == known(sample(3))
    assert pegboard("puzzles", "remove", 100, "--flash", folder)[0] == 0
    assert "no puzzles" in pegboard("puzzles", "list", "--flash", folder)[1]
    assert b"#" not in files_in(folder)["records2.sav"]


def test_a_removed_puzzles_records_never_come_back():
    files = sample(3) | {"records2.sav.1": sample(3)["records2.sav"]}
    changes = Changes(files)
    changes.remove_puzzle(100)
    steps = changes.flash.steps()
    for done in range(len(steps) + 1):
        board = Simulator(MemoryFlash(after(files, steps[:done])))
        again = Changes(board.flash.files)
        if "error" not in board.send("new solitaire puzzle=100"):
            again.remove_puzzle(100)
        again.add_puzzle({"layout": layout("c1 d1"), "finish": "e1", "line": "c1-e1"})
        assert Simulator(MemoryFlash(again.files)).send("records") == {"records": {}}


GOOD = backup_of(sample(4))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a backup"),
        ("[" * 100_000, "not a backup"),
        (GOOD[:-40], "cut short"),
        (GOOD.replace('"pegboard_backup": 1', '"pegboard_backup": 2'), "newer version"),
        (GOOD.replace('"game.sav"', '"../main.py"'), "not one of a board's saves"),
        (GOOD.replace('"records2.sav"', '"records3.sav"'), "checksum is wrong"),
        (GOOD + " " * 2**20, "larger than the limit"),
    ],
    ids=range(7),
)
def test_a_bad_backup_is_refused_before_anything_is_written(pegboard, tmp_path, text, cause):
    (tmp_path / "b.json").write_text(text)
    status, printed = pegboard("restore", tmp_path / "b.json", "--flash", tmp_path / "flash")
    assert status == 2 and cause in printed and not (tmp_path / "flash").exists()


@given(st.integers(0, len(GOOD) - 1), st.characters(codec="ascii"))
def test_a_changed_character_is_noticed_or_harmless(at, character):
    try:
        progress = backup_file.read(GOOD[:at] + character + GOOD[at + 1 :])
    except ValueError:
        return
    assert backup_file.write(progress) == GOOD


def test_micropython_restores_as_cpython_does(micropython, tmp_path):
    there = folder_of(sample(4) | FULL, tmp_path / "there")
    arguments = [str(ROOT / "tests/unix_port/restoring.py"), str(there), str(DATA / "saves" / "3")]
    expected = json.loads(subprocess.check_output([sys.executable, *arguments]))
    assert json.loads(run_on_micropython(micropython, arguments, heap="16M")) == expected
    assert len(expected[1]) > 549
