"""Four players, matches and the family's own puzzles, through the pins."""

import pytest

from pegboard_tools.sim.flash import FolderFlash, MemoryFlash
from players import DATA, EMPTY, Board, layout

CROSS = "jump d3-f3 d5-d3 c3-e3 f3-d3 d2-d4"
MAP = "hold menu; wait 900; release menu"
HOLD_HINT = "hold hint; wait 900; release hint"
PLAYERS = f"press menu; {HOLD_HINT}"
RED_WINS = {"1": "place c3 c4 d3 d4 e3", "2": "place c4 c3 d4 d3 e5 e3"}


def records(board):
    return board("send records").replies[-1]["records"]


def solve_next(board):
    """From the map, with the moves that the coach would give on another board."""
    board(f"{MAP}; press ok").obey()
    moves = Board(f"solitaire puzzle={board.options['puzzle']}").follow_hints().moves
    return board("jump " + " ".join(moves))


@pytest.mark.parametrize("now", range(1, 5))
def test_every_other_player_is_four_presses_away(now):
    reached = set()
    for step in ("", "press menu", "press hint"):
        board = Board()(f"send set player={now}; jump d2-d4; {PLAYERS}; {step}; press ok")
        assert (board.phase, board.moves) == ("setup", [])
        reached.add(int(board("off; on").settings["player"]))
    assert reached == {1, 2, 3, 4} - {now}


def test_two_players_take_turns_and_each_finds_only_their_own_marks():
    board = Board()
    for _ in range(3):
        solve_next(solve_next(board)("off; on"))(f"{PLAYERS}; press ok; off; on")
        solve_next(board)(f"off; on; {PLAYERS}; press hint ok")
    assert sorted(records(board)) == list("123456")
    assert board(MAP).menu.startswith("Puzzle 7, not solved yet (6 of 33")
    white = board.show()["leds"]["a3"]
    assert sorted(records(board("send set player=2"))) == list("123")
    assert board(MAP).menu.startswith("Puzzle 4,") and board.show()["leds"]["c2"] != white
    assert records(board("press undo; send set player=3")) == {}
    assert [board(f"send games {n}").replies[-1]["player"] for n in (1, 2, 3, 4)] == [2, 1, 1, 2]


def test_a_record_that_is_not_yet_written_survives_a_change_of_player():
    for delay in range(130, 170, 2):
        board = Board("solitaire puzzle=cross")("jump d3-f3 d5-d3 c3-e3 f3-d3; lift d2; place d4")
        board(f"pace 0; lift d3; wait {delay}")
        while not board.result:
            board("wait 1")
        board("send set player=2; wait 500; off; on; send set player=1")
        assert records(board) == {"cross": ["alone", 1]}


def test_the_coach_is_each_players_own_and_the_sound_is_the_boards():
    board = Board()("send set coach=on sound=off; send set player=4; off; on")
    assert (board.settings["coach"], board.settings["sound"]) == ("off", "off")
    assert board("lift d2").landings == {}
    assert board("place d2; send set player=1; lift d2").think().landings == {"d4": "win"}


def test_clearing_takes_a_cross_of_five_pegs_and_spares_the_others():
    board = Board("solitaire puzzle=cross")(f"{CROSS}; send set player=2").obey()
    board("send new solitaire puzzle=cross; wait 1000").obey()(CROSS)
    assert board(f"{PLAYERS}; {HOLD_HINT}; press ok ok").tune == "refuse" and records(board)
    assert records(board.obey()("press ok; off; on")) == {}
    assert records(board("send set player=1"))
    assert records(board("send records clear player=1; off; on")) == {}


@pytest.mark.parametrize("line", ["clear", "clear player=5", "wipe player=1", "clear player=1 a=b"])
def test_a_slip_clears_nothing(line):
    board = Board("solitaire puzzle=cross")(f"{CROSS}; send records {line}")
    assert "error" in board.replies[-1] and records(board)


def test_help_alone_and_par_look_and_sound_different():
    wins = [
        Board("solitaire puzzle=cross")(f"press hint; {CROSS}"),
        Board(f"solitaire layout={layout('d2 d3')}")("jump d2-d4"),
        Board("solitaire puzzle=cross")(CROSS),
    ]
    assert [board.tune for board in wins] == ["solved-helped", "solved", "solved-par"]
    assert len({frozenset(board.lit("solved")) for board in wins}) == 3


def test_a_match_of_three_games():
    board = Board("tittattoe")(RED_WINS["1"])
    assert board.match == {"player1": 1, "player2": 0, "draw": 0}
    assert board(f"set {EMPTY}; off; on").turn == 2
    assert board("place c3 d4 e5 d3 d5 c5 e3 e4 c4").result == "draw"
    assert board(f"set {EMPTY}").turn == 1
    assert board("place c4 c3 d4 d3 e5 e3").match == {"player1": 1, "player2": 1, "draw": 1}
    board("wait 2000")
    assert [board.lit(cue) for cue in ("score1", "score2", "draw")] == [{"a3"}, {"g3"}, {"d1"}]
    assert board("wait 2000").lit("winner2")
    assert board("press undo").obey().match == {"player1": 1, "player2": 0, "draw": 1}
    assert board("send new tittattoe").match == {"player1": 0, "player2": 0, "draw": 0}
    assert board.options["first"] == "1" and Board().match is None


def test_giving_up_scores_nothing_and_keeps_who_begins():
    board = Board("tittattoe")(f"{RED_WINS['1']}; set {EMPTY}; place d4")
    board("hold undo; wait 900; release undo").obey()
    assert (board.turn, board.match["player1"], board.match["player2"]) == (2, 1, 0)


def test_the_board_begins_the_rematch():
    board = Board("456 players=1 level=easy")
    while not board.result:
        board.think().obey()
        if board.phase == "play":
            board(f"lift {min(board.lit('movable'))}; press ok")
    assert board("press ok").obey().moves and board.options["first"] == "2"


def add(pegboard, folder, *holes):
    for number, pegs in enumerate(holes):
        (folder / f"{number}.txt").write_text(layout(pegs))
    files = [folder / f"{number}.txt" for number in range(len(holes))]
    return pegboard("puzzles", "add", *files, "--flash", folder / "flash")


def test_an_own_puzzle_is_found_on_the_map_and_solved_in_par_by_hints(pegboard, tmp_path):
    status, printed = add(pegboard, tmp_path, "d2 c3 d3 e3 b4 c4 d4 e4 f4 d5 d6", "c1 d1")
    assert status == 0 and "Puzzle 101: 2 pegs, finish on e1, par 1" in printed
    board = Board(flash=FolderFlash(str(tmp_path / "flash")))(f"{MAP}; press hint")
    assert board.menu == "Puzzle 100, not solved yet (0 of 2 done)"
    board("press ok").obey().follow_hints(lambda: board("off; on"))
    assert board.result == "solved" and board.score["moves"] == board.score["par"]
    assert records(board) == {"100": ["helped", 1]}
    assert board("press ok").obey()("jump c1-e1; send scores").replies[-1]["par"] == ["101"]
    assert board("press ok").options["puzzle"] == "1"
    assert pegboard("games", "--flash", tmp_path / "flash")[1].startswith(
        "  1  Solitaire, puzzle 101, finish on e1: solved"
    )


def test_a_number_that_is_used_again_starts_afresh(pegboard, tmp_path):
    flash = tmp_path / "flash"
    add(pegboard, tmp_path, "c1 d1")
    Board("solitaire puzzle=100", flash=FolderFlash(str(flash)))("jump c1-e1")
    assert pegboard("puzzles", "remove", 100, "--flash", flash)[0] == 0
    assert "no puzzles" in pegboard("puzzles", "list", "--flash", flash)[1]
    assert "Puzzle 100" in add(pegboard, tmp_path, "d2 d3")[1]
    board = Board(flash=FolderFlash(str(flash)), pegs=layout("e1"))
    assert (board.result, records(board)) == ("solved", {})
    assert "no puzzle 101" in board("send new solitaire puzzle=101").replies[-1]["error"]


@pytest.mark.parametrize(
    ("pegs", "cause"),
    [("c1 e7", "cannot end with one peg anywhere"), ("d4", "2 to 31 pegs, not 1")],
)
def test_a_puzzle_that_cannot_be_won_is_refused_and_so_are_those_beside_it(
    pegboard, tmp_path, pegs, cause
):
    status, printed = add(pegboard, tmp_path, "d2 d3", pegs)
    assert status == 1 and cause in printed and not (tmp_path / "flash").exists()


def test_saves_of_format_3_open():
    files = {path.name: path.read_bytes() for path in (DATA / "saves" / "3").iterdir()}
    board = Board(flash=MemoryFlash(files), pegs=layout("d4"))
    assert (board.settings["player"], board.turn, board.match["player1"]) == ("2", 1, 1)
    assert records(board) == {"100": ["alone", 1]} and not board.storage
    assert board("send games 2").replies[-1]["player"] == 2
    assert board("send set player=1").settings["coach"] == "on"
