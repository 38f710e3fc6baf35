"""From a board to `check`: the kept games, the saves and the recordings."""

import binascii
import json
from pathlib import Path

import pytest

from pegboard.rules.games import new_game
from pegboard_tools.cli import main
from pegboard_tools.sim.flash import FolderFlash
from pegboard_tools.sim.simulator import Simulator
from pegboard_tools.solver import solve_like_board
from pegboard_tools.ui.shared.recording import Recording
from players import CENTRAL, DATA, Board

KINDS = ["start=c1", "start=d4 finish=d1", "finish=any players=2", "puzzle=cross", "puzzle=7"]
KINDS += ["puzzle=60", "lesson=2", "puzzle=random pegs=4", f"layout={'....o....o':.<33} finish=d1"]


@pytest.fixture
def pegboard(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(command):
        status = main(command.split())
        return status, *capsys.readouterr()

    return run


def checked(pegboard, file):
    answer = json.loads(pegboard(f"check --json {file}")[1])
    return answer["jumps"], answer["result"]


def save(body, version=1):
    return f"pegboard {version} {binascii.crc32(body.encode()):08x} {body}\n"


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_solitaire_checks_from_its_export_save_and_recording(pegboard, kind):
    board = Board(f"solitaire {kind}", flash=FolderFlash("flash"))
    game = new_game("solitaire", board.options)
    line = [str(jump) for jump in solve_like_board(game, game.start.pegs).line]
    board(f"jump {' '.join(line)}; wait 5000")
    assert board.result == "solved"

    Path("export.txt").write_text(pegboard("games --flash flash --export 1")[1])
    assert pegboard("check export.txt")[2] == ""
    Path("steps.txt").write_text("\n".join(board.steps).replace("; ", "\n"))
    for file in ["export.txt", "flash/game.sav"] + ["steps.txt"] * ("random" not in kind):
        assert checked(pegboard, file) == (line, "solved"), file


@pytest.fixture
def three_games(pegboard):
    board = Board(flash=FolderFlash("flash"))
    board("jump d2-d4; send new tittattoe").stand(board.position)("place d4; send new solitaire")
    board.stand(CENTRAL)("jump b4-d4 c6-c4; send new 456; wait 1000")


def test_games_are_listed_latest_first_and_the_folder_is_left_alone(pegboard, three_games):
    before = {file: file.read_bytes() for file in Path("flash").iterdir()}
    assert pegboard("games --flash flash")[1].splitlines() == [
        "  1  Solitaire, start on d4: unfinished after 2 jumps in 2 moves (White)",
        "  2  Tit Tat Toe: unfinished after 1 move (White)",
        "  3  Solitaire, start on d4: unfinished after 1 jump in 1 move (White)",
    ]
    games = list(map(json.loads, pegboard("games --flash flash --json")[1].splitlines()))
    assert [game["moves"] for game in games] == [["b4-d4", "c6-c4"], ["d4"], ["d2-d4"]]
    assert games[0].keys() == {"number", "game", "options", "moves", "result", "player", "helped"}
    assert {file: file.read_bytes() for file in Path("flash").iterdir()} == before
    assert checked(pegboard, "flash/kept1.sav") == (["b4-d4", "c6-c4"], None)


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        ("--flash flash --export 2", 1, "expected solitaire, not a game of tittattoe"),
        ("--flash flash --export 4", 1, "there is no game 4: the board keeps 3 games"),
        ("--flash flash --port COM3", 2, "do not go together"),
        ("--flash flush", 2, "flush: there is no such folder"),
    ],
)
def test_what_cannot_be_given_is_refused(pegboard, three_games, options, status, cause):
    refusal = pegboard(f"games {options}")
    assert refusal[:2] == (status, "")
    assert cause in refusal[2]


def test_a_damaged_game_does_not_hide_the_others(pegboard, three_games):
    kept = Path("flash/kept1.sav")
    kept.write_bytes(kept.read_bytes().replace(b"tittattoe", b"tittattoo"))
    status, output, errors = pegboard("games --flash flash")
    assert (status, len(output.splitlines())) == (1, 2)
    assert "damaged" in errors


def test_another_players_game_is_named_and_checks_from_their_save(pegboard):
    Board(flash=FolderFlash("flash"))("send set player=2; jump d2-d4; send set player=1")
    assert pegboard("games --flash flash")[1].endswith("after 1 jump in 1 move (Blue)\n")
    assert checked(pegboard, "flash/game2.sav") == (["d2-d4"], None)


def test_a_save_of_the_first_release(pegboard):
    options = '{"finish":"start","players":"1","start":"d4"}'
    state = '"begun":true,"moves":"d2-d4 f3-d3","helped":false,"held":null'
    Path("game.sav").write_text(save(f'{{"game":"solitaire","options":{options},{state}}}'))
    assert checked(pegboard, "game.sav") == (["d2-d4", "f3-d3"], None)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ((DATA / "saves/1/game.sav").read_text(), "not a game of tittattoe"),
        ((DATA / "saves/1/settings.sav").read_text(), "expected a game, as in game.sav"),
        (save("[]", version=2), "expected a game, as in game.sav"),
        (save("{}", version=99), "newer firmware"),
        (save("{}").replace("{}", "{ }"), "checksum"),
        (save('{"game":"solitaire","options":{"puzzle":7},"moves":""}'), "must be a string"),
        pytest.param(save("[" * 4000 + "]" * 4000), "nested too deeply", id="nested"),
        ("lift d2", "d2 has no peg to lift"),
    ],
)
def test_a_save_or_script_that_is_no_game(pegboard, text, cause):
    Path("file").write_text(text)
    status, _, errors = pegboard("check file")
    assert (status, errors[:14]) == (2, "file, line 1: ")
    assert cause in errors


def test_a_deeply_nested_save_is_kept_aside_by_the_simulator(tmp_path):
    (tmp_path / "game.sav").write_text(save("[" * 4000 + "]" * 4000))
    assert Simulator(FolderFlash(str(tmp_path))).status()["fault"] is None
    assert (tmp_path / "game.sav.1").exists()


def test_a_recording_gives_the_game_that_the_board_saw(pegboard):
    recording = Recording(Path("played.txt"))
    steps = [f"set {CENTRAL}", "jump d2-d4 f3-d3", "press undo", "place e3 f3", "lift d3"]
    for step in [*steps, "jump b3-d3", "lift g5"]:
        recording.note(step)
    assert checked(pegboard, "played.txt") == (["d2-d4", "b3-d3"], None)
    assert "line 7: took the last game of solitaire" in pegboard("check played.txt")[2]


@pytest.mark.parametrize(
    "script",
    [
        "wait 86400000\nwait 1",
        "pace 3600000\n" + "place d4\nlift d4\n" * 100,
        "pace 3600000\nset " + "o" * 33,
        "pace 3600000\n" + "press ok\nsend status\n" * 13,
        "off\non\n" * 50_000,
    ],
    ids=["wait", "pegs", "set", "buttons", "power"],
)
def test_a_recording_of_over_a_day_is_refused_and_not_replayed(pegboard, script):
    Path("long.txt").write_text(script)
    assert pegboard("check long.txt") == (
        2,
        "",
        "long.txt: a recording may last 24 hours at most\n",
    )
