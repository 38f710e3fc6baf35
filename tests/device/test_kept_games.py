"""The kept games, as the console tells them."""

import pytest

from pegboard_tools.sim.flash import MemoryFlash
from players import CENTRAL, DATA, Board, layout, published

DEAD_END = ["d2-d4", "d5-d3", "b4-d4", "e4-c4", "g4-e4", "d7-d5"]


def told(board, line):
    return board(f"send {line}").replies[-1]


def all_games(board):
    return [told(board, f"games {n + 1}") for n in range(told(board, "games")["games"])]


def test_finished_and_abandoned_games_are_kept_latest_first():
    board = Board()(f"jump {' '.join(DEAD_END)}; send new tittattoe").stand("." * 33)
    board("place d4 c3; send new 456; send new solitaire; off; on")
    assert all_games(board) == [
        {
            "game": "tittattoe",
            "options": {"players": "2", "first": "1", "level": "hard"},
            "moves": ["d4", "c3"],
            "result": None,
            "helped": False,
            "match": {"player1": 0, "player2": 0, "draw": 0},
            "player": 1,
        },
        {
            "game": "solitaire",
            "options": {"start": "d4", "finish": "start", "players": "1"},
            "moves": DEAD_END,
            "result": "stuck",
            "helped": False,
            "player": 1,
        },
    ]


def test_a_game_is_listed_as_soon_as_it_ends_and_only_once():
    board = Board()(f"jump {' '.join(DEAD_END)}")
    for steps in ("wait 1", "off; on", f"set {CENTRAL}", "off; on"):
        assert [game["moves"] for game in all_games(board(steps))] == [DEAD_END]


def test_a_game_that_is_reopened_stays_listed_until_someone_plays_on_in_it():
    board = Board()(f"jump {' '.join(DEAD_END)}; press undo").obey()
    assert [game["moves"] for game in all_games(board)] == [DEAD_END]
    assert all_games(board("press undo").obey()("jump d7-d5")) == []


def test_the_two_files_of_version_1_1_are_the_start_of_the_ring():
    line = (DATA / "saves" / "2" / "games.sav").read_bytes().splitlines(keepends=True)
    board = Board(flash=MemoryFlash({"oldgames.sav": line[0] * 50, "games.sav": line[1] * 50}))
    board("jump d2-d4; send new 456; off; on")
    puzzles = [game["options"].get("puzzle") for game in all_games(board)]
    assert puzzles == [None] + ["1"] * 50 + ["cross"] * 50


def test_the_longest_entry_fits():
    board = Board(f"solitaire layout={CENTRAL} finish=start players=2")
    board(f"jump {' '.join(published('bergholt'))}; send new 456; off; on")
    assert (told(board, "games 1")["moves"], board.storage) == (published("bergholt"), [])


def test_at_least_the_last_five_hundred_are_always_there():
    board, played = Board(), []
    for number in range(720):
        row, column = "345"[number % 3], number // 3 % 5
        origin, over, landing = (f"{letter}{row}" for letter in "abcdefg"[column : column + 3])
        board(f"send new solitaire layout={layout(f'{origin} {over}')}").stand(board.position)
        played.insert(0, [f"{origin}-{landing}"])
        board(f"jump {origin}-{landing}" + "; off; on" * (number % 7 == 0))
        assert min(len(played), 500) <= told(board, "games")["games"] <= 551
    kept = [game["moves"] for game in all_games(board)]
    assert kept == played[: len(kept)]


@pytest.mark.parametrize("line", ["games 0", "games 2", "games x", "games 1 1", "scores 1"])
def test_a_game_that_is_not_there_is_refused(line):
    assert line.split()[0] in told(Board()("jump d2-d4; send new 456"), line)["error"]


def test_a_damaged_game_is_named_and_the_others_are_still_read():
    board = Board()("jump d2-d4; send new solitaire").stand(CENTRAL)("jump f4-d4; send new 456")
    files = board.sim.flash.files
    board = Board(
        flash=MemoryFlash(files | {"kept1.sav": files["kept1.sav"].replace(b"f4", b"b4")})
    )
    assert told(board, "games 1") == {"error": "game 2 of kept1.sav is damaged"}
    assert told(board, "games 2")["moves"] == ["d2-d4"]


def test_a_game_that_a_full_flash_refused_is_written_with_the_next():
    board = Board()("jump d2-d4")
    board.sim.flash.full = True
    assert "a game cannot be kept: the flash is full" in board("send new solitaire").storage
    board.sim.flash.full = False
    board.stand(CENTRAL)("jump f4-d4; send new 456; off; on")
    assert [game["moves"] for game in all_games(board)] == [["f4-d4"], ["d2-d4"]]
