import json
import random
import zlib
from operator import itemgetter

import pytest

from pegboard_tools.sim.flash import FolderFlash, MemoryFlash
from pegboard_tools.sim.simulator import Simulator
from people.player import Player
from people.scenes import plain_move
from players import DATA, Board, layout, published, without

KEPT = ("game", "phase", "position", "moves", "turn", "result", "options", "settings")


def kept(board):
    return [getattr(board, field) for field in KEPT]


def sealed(data, version=1):
    body = json.dumps(data).encode()
    return b"pegboard %d %08x %s\n" % (version, zlib.crc32(body), body)


def test_a_power_cut_after_every_move_of_a_game_loses_nothing():
    board, jumps = Board(), published("bergholt")
    for length, jump in enumerate(jumps, 1):
        assert board(f"jump {jump}; off; on").moves == jumps[:length]
    assert board.result == "solved"


@pytest.mark.parametrize("new", ["tittattoe first=2", "456 players=1", "pegity run=5 players=1"])
def test_a_power_cut_after_every_turn_of_a_contest_loses_nothing(new):
    player = Player(3)
    player.begin(new)
    while plain_move(player):
        before = itemgetter(*KEPT)(player.rest(1000))
        player.board.cut_power(player.board.pegs)
        assert itemgetter(*KEPT)(player.rest()) == before
    assert player.result()


def test_a_move_is_saved_within_a_second_and_after_the_lights_have_answered():
    board = Board()("lift d2; place d4; pace 0; lift d3")
    waited = 0
    while b"d2-d4" not in board.sim.flash.files["game.sav"]:
        board("wait 1")
        waited += 1
        assert waited < 1000
    assert board.circuit.leds == Board()("jump d2-d4").circuit.leds


def test_a_folder_keeps_the_flash_between_runs(tmp_path):
    first = Board(flash=FolderFlash(str(tmp_path)))("jump d2-d4; send set sound=off")
    assert kept(Board(flash=FolderFlash(str(tmp_path)), pegs=first.position)) == kept(first)


def test_saves_of_format_1_still_open():
    files = {path.name: path.read_bytes() for path in (DATA / "saves" / "1").iterdir()}
    board = Board(flash=MemoryFlash(files), pegs=layout("d4 e3 e4"))
    assert (board.game, board.phase, board.moves) == ("tittattoe", "computer", ["d4", "e3", "e4"])
    assert board.settings == {"brightness": "5", "coach": "on", "sound": "off", "player": "1"}
    assert board("send records").replies[-1] == {"records": {"cross": ["alone", 1]}}


def test_saves_of_format_2_open():
    files = {path.name: path.read_bytes() for path in (DATA / "saves" / "2").iterdir()}
    board = Board(flash=MemoryFlash(files), pegs=layout("d2 d3"))
    assert (board.options["lesson"], board.phase, len(board.moves)) == ("1", "play", 2)
    assert board("send scores").replies[-1] == {
        "moves": {"cross": 5, "1": 1},
        "par": ["cross", "1"],
    }
    assert board("send games 2").replies[-1]["options"]["puzzle"] == "cross"


def test_records_of_format_1_are_carried_into_the_next_save():
    files = {"records.sav": (DATA / "saves" / "1" / "records.sav").read_bytes()}
    board = Board(flash=MemoryFlash(files))("jump d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5; off; on")
    assert board.sim.flash.files["records.sav"].startswith(b"pegboard 3 ")
    assert board("send records").replies[-1]["records"] == {
        "cross": ["alone", 1],
        "d4": ["unsolved", 26],
    }


GAME = {"game": "456", "options": {}, "begun": True, "moves": "", "helped": False, "held": None}


@pytest.mark.parametrize(
    ("name", "contents", "cause"),
    [
        ("game", b"", "damaged"),
        ("game", sealed(GAME)[:-9], "checksum"),
        ("game", sealed(GAME, version=2), "newer"),
        ("game", b"x" * 9000, "larger"),
        ("game", sealed(GAME | {"game": "chess"}), "not 'chess'"),
        ("game", sealed(GAME | {"moves": "b3+b4"}), "not a legal move"),
        ("game", sealed(GAME | {"options": 7}), "not 7"),
        ("game", sealed([]), "wrong shape"),
        ("settings", sealed({"brightness": "9"}), "brightness"),
        ("records", sealed({"d4": ["alone", "one"]}), "wrong shape"),
    ],
)
def test_a_damaged_or_newer_save_is_kept_aside(name, contents, cause):
    file = f"{name}.sav"
    board = Board(flash=MemoryFlash({file: contents, f"{file}.1": b"an older one"}))
    assert board("jump d2-d4; off; on").moves == ["d2-d4"]
    assert board.sim.flash.files[f"{file}.1"] == b"an older one"
    assert board.sim.flash.files[f"{file}.2"] == contents
    assert (
        cause in Board(flash=MemoryFlash({file: contents}))("send info").replies[-1]["storage"][0]
    )


def test_every_flipped_bit_in_a_save_is_noticed_or_harmless():
    good = Board()("jump d2-d4 f3-d3").sim.flash.files["game.sav"]
    rng = random.Random(1)
    for index in range(len(good)):
        bad = bytearray(good)
        bad[index] ^= 1 << rng.randrange(8)
        simulator = Simulator(MemoryFlash({"game.sav": bytes(bad)}))
        if simulator.status()["moves"] != ["d2-d4", "f3-d3"]:
            assert simulator.flash.files["game.sav.1"] == bad


CROSS = "jump d3-f3 d5-d3 c3-e3 f3-d3 d2-d4"


@pytest.mark.parametrize("file", ["records.sav", "recordscopy.sav"])
def test_no_flipped_bit_loses_a_record(file):
    files = Board("solitaire puzzle=cross")(CROSS).sim.flash.files
    for index in range(len(files[file])):
        bad = bytearray(files[file])
        bad[index] ^= 1 << index % 8
        simulator = Simulator(MemoryFlash(files | {file: bytes(bad)}))
        assert simulator.send("scores") == {"moves": {"cross": 5}, "par": ["cross"]}
        assert simulator.flash.files[file] == files[file]


def test_records_that_an_older_release_kept_aside_are_merged_in():
    files = {
        "records.sav": sealed({"plus": ["alone", 1], "cross": ["helped", 1]}),
        "records.sav.1": b"damaged",
        "records.sav.3": (DATA / "saves" / "2" / "records.sav").read_bytes(),
    }
    board = Board(flash=MemoryFlash(files))("off; on; send records; send scores")
    assert board.replies[-2]["records"] == {name: ["alone", 1] for name in ("plus", "cross", "1")}
    assert board.replies[-1]["par"] == ["cross", "1"]
    assert [name for name in board.sim.flash.files if ".sav." in name] == ["records.sav.1"]


def test_records_stay_aside_until_there_is_room_to_merge_them():
    flash = MemoryFlash({"records.sav.1": (DATA / "saves" / "2" / "records.sav").read_bytes()})
    flash.full = True
    assert Board(flash=flash)("off; on; send scores").replies[-1]["par"] == ["cross", "1"]


def test_a_saved_game_with_an_impossible_finish_opens_but_does_not_begin_again():
    options = {"start": "d2", "finish": "e3", "players": "1"}
    saved = sealed(GAME | {"game": "solitaire", "options": options, "moves": "d4-d2"})
    board = Board(flash=MemoryFlash({"game.sav": saved}), pegs=without("d3 d4"))
    assert (board.phase, board.moves, board.finish) == ("play", ["d4-d2"], "e3")
    assert board("hold undo; wait 900; release undo").obey().finish == "d5"


def test_a_full_filesystem_stops_no_play_and_spoils_no_save():
    board = Board()("jump d2-d4")
    board.sim.flash.full = True
    assert board("jump f3-d3; send info").moves == ["d2-d4", "f3-d3"]
    assert board.replies[-1]["storage"] == ["game.sav cannot be written: the flash is full"]
    assert board.storage == board.replies[-1]["storage"]
    assert board("off; on").moves == ["d2-d4"]


def test_a_save_that_failed_is_made_up_once_there_is_room():
    board = Board()
    board.sim.flash.full = True
    board("send set sound=off").sim.flash.full = False
    assert board("jump d2-d4; off; on").settings["sound"] == "off"


def test_no_power_cut_keeps_a_solved_game_and_loses_its_record():
    for delay in range(125, 175):
        board = Board("solitaire puzzle=cross")("jump d3-f3 d5-d3 c3-e3 f3-d3; lift d2; place d4")
        board(f"pace 0; lift d3; wait {delay}; off; on; send records")
        assert board.replies[-1]["records"] or not board.result
    assert board.result == "solved"
