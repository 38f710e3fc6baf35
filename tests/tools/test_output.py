"""No command harms a file, hides a failure, or passes an escape code on to the terminal."""

import io
import resource
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pegboard.store import storage
from pegboard_tools.backup import file as backup_file
from pegboard_tools.backup.progress import Progress
from pegboard_tools.output import PrintableStream, write_whole
from pegboard_tools.screen import Screen
from players import DATA

HOSTILE = "a\x1b]0;title\x07\x9b2J\r"


@pytest.fixture(autouse=True)
def folder_with_saves(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(DATA / "saves" / "3", "flash")
    Path("steps.txt").write_text("send set sound=off\nsend new 456\nwait 2000\n")


def every_file():
    return {path: path.read_bytes() for path in Path().rglob("[!.]*") if path.is_file()}


def on_a_full_disk(command):
    """The system refuses to let any file grow beyond 20 bytes."""
    return subprocess.run(
        [sys.executable, "-Bm", "pegboard_tools", *command.split()],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20)),
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize(
    ("command", "file"),
    [
        ("backup new.json --flash flash", "new.json"),
        ("restore family.json --flash empty", ".sav"),
        ("sim --script steps.txt --flash flash", ".sav"),
        ("sim --screenshot old.png", "old.png"),
    ],
)
def test_a_write_that_fails_halfway_is_told_and_leaves_nothing(pegboard, command, file):
    pegboard("backup", "family.json", "--flash", "flash")
    Path("old.png").write_bytes(b"\x89PNG and so on")
    before = every_file()
    ended = on_a_full_disk(command)
    assert ended.returncode == 1 and f"{file}: File too large" in ended.stderr
    assert every_file() == before
    assert pegboard(*command.split())[0] == 0
    assert every_file() != before


@pytest.mark.parametrize(
    "command",
    [
        "backup notes.txt --flash flash",
        "sim --screenshot notes.txt",
        "sim --screenshot flash",
        "sim --screenshot -",
        "sim --text --record notes.txt",
        "sim --text --record -",
        "sim --script steps.txt --flash -",
        "sim --script store.txt --flash .",
    ],
)
def test_another_file_is_never_replaced_and_none_is_named_with_a_dash(pegboard, command):
    Path("notes.txt").write_text("mine")
    Path("store.txt").write_text("off\nstore notes.txt other\n")
    before = every_file()
    assert pegboard(*command.split())[0] == 2
    assert every_file() == before


def test_a_backup_may_go_to_standard_output(pegboard):
    pegboard("backup", "family.json", "--flash", "flash")
    assert pegboard("backup", "-", "--flash", "flash") == (0, Path("family.json").read_text())
    assert not Path("-").exists()


def test_a_link_stays_a_link():
    Path("link").symlink_to("steps.txt")
    write_whole(Path("link"), b"new")
    assert Path("link").is_symlink() and Path("steps.txt").read_bytes() == b"new"


@pytest.mark.parametrize(
    "command",
    [
        "check {}.txt",
        "solve {}.absent",
        "restore {}.txt --flash flash",
        "backup {}.json --flash flash",
        "games --flash {}",
        "sim --script {}.txt",
    ],
)
def test_escape_codes_in_a_name_are_shown_as_question_marks(pegboard, command):
    shutil.copy(DATA / "games" / "bergholt.txt", f"{HOSTILE}.txt")
    _, printed = pegboard(*(word.format(HOSTILE) for word in command.split()))
    assert "a?]0;title??2J?" in printed and printed.replace("\n", "").isprintable()


def test_escape_codes_in_an_unknown_argument(pegboard, capsys):
    with pytest.raises(SystemExit):
        pegboard("games", HOSTILE)
    assert "a?]0;title??2J?" in capsys.readouterr().err


def test_a_screen_keeps_its_own_codes_and_no_others():
    terminal = io.StringIO()
    screen = Screen(PrintableStream(terminal), force_terminal=True, color_system="standard")
    screen.print("\x1b[2J", style="bold", highlight=False)
    assert terminal.getvalue() == "\x1b[1m?[2J\x1b[0m\n"


def test_escape_codes_in_a_backup(pegboard):
    progress = Progress({"puzzles.sav": Path("flash/puzzles.sav").read_bytes()})
    puzzle = progress.puzzles.sound[100] | {"finish": HOSTILE}
    progress.puzzles.lines = lambda: [storage.wrap(puzzle)]
    Path("family.json").write_text(backup_file.write(progress))
    status, printed = pegboard("restore", "family.json", "--flash", "flash")
    assert status == 2 and "?]0;title?" in printed and printed.strip().isprintable()
