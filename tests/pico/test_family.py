"""A family with full saves shares a board, and moves to one that has been installed afresh."""

from random import Random

import pytest

from pegboard.rules.board import pegs_of
from pegboard_tools.bench import hands, stored
from pegboard_tools.bench.rig import Rig
from pegboard_tools.sim.flash import MemoryFlash
from pegboard_tools.sim.simulator import Simulator
from pico_cable import plugged_in
from pico_hands import settle_in

pytestmark = pytest.mark.pico


@pytest.mark.chip("RP2040")
def test_two_players_swap_in_mid_game_and_each_finishes(uf2):
    games = {1: "solitaire", 2: "solitaire start=c1"}
    moves = {1: hands.random_game(hands.game_of(games[1]), Random(1))}
    moves[2] = hands.random_game(hands.game_of(games[2]), Random(2))
    with Rig(uf2) as rig:
        rig.settle_in()
        for player, other in ((1, 2), (2, 1)):
            hands.start(rig, games[player])
            for move in moves[player][:-4]:
                hands.make(rig, move)
            hands.change_player(rig, other)
        for player in games:
            if player == 2:
                hands.change_player(rig, player)
            rig.set_pegs(pegs_of(rig.send("status")["position"]))
            rig.wait(1500)
            for move in moves[player][-4:]:
                hands.make(rig, move)
        rig.wait(1000)
        latest = [rig.send(f"games {place}") for place in (2, 1)]
        assert [(it["player"], it["moves"], it["result"]) for it in latest] == [
            (player, list(map(str, moves[player])), "stuck") for player in games
        ]
        rig.finish([])


def test_back_up_install_afresh_and_restore(board_with, installation, pegboard, tmp_path):
    saves = stored.full_records() | stored.kept_games()
    with plugged_in(board_with(installation | saves)) as port:
        status, printed = pegboard("backup", tmp_path / "backup.json", "--port", port)
        assert status == 0 and "549 games and 33 own puzzles" in printed, printed
    old = Simulator(MemoryFlash({path.removeprefix("/saves/"): it for path, it in saves.items()}))
    board = board_with(installation)
    settle_in(board)
    with plugged_in(board) as port:
        status, printed = pegboard("restore", tmp_path / "backup.json", "--port", port)
        assert status == 0, printed
    settle_in(board)
    for line in ("games", "games 1", "games 549", "scores", "set player=4", "records"):
        assert board.send(line) == old.send(line) or line.startswith("set")
    files = board.files()
    assert "/crash.log" not in files

    def games_in(files):
        return sorted(line for path in files if "kept" in path for line in files[path].splitlines())

    assert games_in(files) == games_in(saves)
    assert all(files[path] == saves[path] for path in saves if "records" in path)
