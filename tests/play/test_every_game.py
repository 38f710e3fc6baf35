"""What every registered game must do, and a fifth one that lives in the tests."""

import pytest

from pegboard.rules.game import Move, Position
from pegboard.rules.games import GAMES, MODULES, new_game
from people.player import Player
from people.scenes import plain_move
from people.trial import MEANT, Trial
from players import Board

pytestmark = pytest.mark.usefixtures("fifth_game")
every_game = pytest.mark.parametrize("name", [*GAMES, "downhill"])


@every_game
def test_it_is_started_from_the_menu(name):
    board = Board()("press menu")
    while board.menu != new_game(name, {}).title:
        board("press menu")
    while board.menu:
        board("press ok")
    assert (board.game, board.obey().phase) == (name, "play")


@every_game
@pytest.mark.parametrize("players", "12")
def test_it_is_played_to_its_end_and_survives_a_power_cut(name, players):
    player = Player(name)
    player.begin(f"{name} players={players}")
    while plain_move(player):
        pass
    player.rest()
    player.board.sim.power_off()
    player.board.sim.power_on()
    status = player.board.sim.status()
    assert (status["phase"], status["result"]) == ("over", player.result())
    assert status["moves"] == [str(move) for move in player.moves]


@every_game
def test_its_coach_comes_to_rest(name):
    board = Board(name)("send set coach=on; press hint; wait 20000")
    assert board.hint and not board.sim.is_busy()


@every_game
def test_its_moves_and_positions_are_values(name):
    game, twin = new_game(name, {}), new_game(name, {})
    moves = game.moves(game.start)
    copies = [Move(move.origin, move.landing, move.taken) for move in moves]
    assert moves == copies and len({*moves, *copies}) == len(moves)
    after = [game.play(game.start, move) for move in moves]
    again = [twin.play(twin.start, move) for move in copies]
    assert after == again and len({*after, *again}) == len({*map(repr, after)}) == len(moves)
    assert repr(moves[0]) == f"<Move {moves[0]}>"


def test_values_differ_in_every_field():
    assert len({Move(1, 2, 4), Move(2, 1, 4), Move(4, 2, 1), Move(1, 4, 2)}) == 4
    assert len({Position(3), Position(1), Position(3, 2), Position(3, 1, 1)}) == 4
    assert repr(Position(3, 2, 1)) == f"<Position oo{'.' * 31} turn=2 reds=c1>"


def test_a_fifth_game_leaves_the_menus_presses_as_they_were():
    board = Board()
    labels = [board("press menu").menu for _ in range(len(GAMES) + 3)]
    assert labels[4:7] == ["Pegity", "Settings", "Self-test"]
    assert labels[-1] == "Downhill"


@pytest.mark.parametrize("kind", ["A peg brushing a hole", "Moves taken back by hand", "A spill"])
def test_the_referee_reads_a_fifth_game(kind):
    trial = Trial(kind, games=("downhill", "downhill players=1")).run(10)
    assert trial.tally == {MEANT: 10}, "\n".join(trial.reports)


def test_each_side_keeps_its_pegs_in_a_rematch():
    game = new_game("downhill", {})
    assert game.rematch().start == Position(game.start.pegs, 2, game.start.reds)


def test_a_game_with_no_coach_promises_only_an_easy_opponent():
    board = Board()("press menu" + " menu" * 7 + " ok")
    assert [board("press menu").menu for _ in range(2)] == [
        "Against the board, easy",
        "Two players",
    ]
    assert board("send new downhill players=1").options["level"] == "easy"


def test_the_menu_needs_a_fifth_games_rules_only_when_it_gets_that_far(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(MODULES["downhill"], "rules", "not.to.be.imported")
        board = Board()("press menu menu ok undo; lift c1; press" + " menu" * 5)
    assert (board.menu, board("press menu").menu) == ("Self-test", "Downhill")
