"""The list of games when a save is damaged, or the flash is full."""

import pytest

from players import EMPTY, Board
from stores import flipped, games_of


def solve(board):
    board("send new solitaire puzzle=1").stand(board.position)("jump d1-d3; wait 1000")


def test_a_flipped_bit_in_a_players_save_costs_no_kept_game_old_or_new():
    solve(board := Board(pegs=EMPTY))
    board("send new 456; wait 1000; off")
    board.sim.store("game.sav", flipped(board.sim.flash.files["game.sav"], 30))
    assert "game.sav.1" in board("on").storage[0]
    solve(board)
    assert len(games_of(board("send new 456; wait 1000").sim)) == 2


@pytest.mark.parametrize("games", [1, 2])
def test_games_that_a_full_flash_refused_are_kept_once_after_a_change_of_player(games):
    board = Board(pegs=EMPTY)
    board.sim.flash.full = True
    for _ in range(games):
        solve(board)
    board("send set player=2").sim.flash.full = False
    for _ in range(4):
        solve(board)
    board("send set player=1; wait 1000")
    assert [game["player"] for game in games_of(board.sim)] == [1] * games + [2] * 4
    assert not board.storage
