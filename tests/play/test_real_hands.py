"""People's timing and real sensors. `make hands` plays 2,000 scenes of each kind."""

import json
from itertools import permutations

import pytest

import model
from pegboard_tools import cli
from pegboard_tools.sim.flash import MemoryFlash
from people.kinds import KINDS
from people.player import CALM, QUICK, Player
from people.scenes import play_sweep
from people.trial import MEANT, Trial, other_route
from players import CENTRAL, DATA, Board, layout, published

SCENES = 30
BOOK_GAMES = ["bergholt", "dudeney"]


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_play_is_read_as_meant(kind):
    trial = Trial(kind, seed=1).run(SCENES)
    assert trial.tally == {MEANT: SCENES}, "\n".join(trial.reports)


def sweeps_of(name):
    """The game's jumps, grouped by the peg that makes them."""
    sweeps = []
    for jump in published(name):
        if sweeps and sweeps[-1][-1][3:] == jump[:2]:
            sweeps[-1].append(jump)
        else:
            sweeps.append([jump])
    return sweeps


@pytest.mark.parametrize("name", BOOK_GAMES)
def test_a_books_sweeps_unseated_in_every_order_of_collecting(name):
    board = Board()
    for sweep in sweeps_of(name):
        before, saved, pegs = board.moves, board.sim.flash.files, board.position
        captures = [model.read(jump)[1] for jump in sweep]
        for order in permutations(captures):
            board = Board(flash=MemoryFlash(dict(saved)), pegs=pegs)
            board(f"lift {sweep[0][:2]}; place {sweep[-1][3:]}; lift {' '.join(order)}")
            assert board.phase in ("play", "over") and board.moves[: len(before)] == before, order
            # A loop may be written in either direction.
            recorded = board.moves[len(before) :]
            assert sorted(model.read(jump)[1] for jump in recorded) == sorted(captures), order
    assert (board.result, len(board.moves)) == ("solved", 31)


@pytest.mark.parametrize("name", BOOK_GAMES)
@pytest.mark.parametrize("seed", range(6))
def test_a_books_game_as_people_play_it(name, seed):
    """Sweeps seated or not, and now and then a peg knocked out while they are collected."""
    player = Player(f"{name}{seed}")
    player.begin("solitaire")
    for sweep in sweeps_of(name):
        player.pace = player.rng.choice((CALM, QUICK))
        jumps, position = [], player.position
        for text in sweep:
            jumps.append(player.game.read_move(position, text))
            position = player.game.play(position, jumps[-1])
        player.pause()
        others = position.pegs & ~jumps[-1].landing
        if others and player.rng.random() < 0.3:
            knocked_at = player.at + player.span(0, 500)
            player.board.flip(knocked_at, others & -others)
            player.board.flip(knocked_at + player.span(100, 1000), others & -others)
            free_at = knocked_at + 1000
        else:
            free_at = 0
        captures = player.shuffled([jump.taken for jump in jumps])
        play_sweep(player, jumps, player.rng.random() < 0.5, captures)
        player.at = max(player.at, free_at)
        status = player.rest()
        assert status["moves"] == list(map(str, player.moves)) or other_route(status, player)
    assert (status["result"], len(status["moves"])) == ("solved", 31)


def test_the_longest_sweep_that_the_board_can_hold():
    pegs = "c1 d1 c2 e2 b3 d3 f3 a4 c4 e4 g4 b5 d5 f5 c6 e6 d7"
    start = set(pegs.split())
    longest = max(model.sweeps(start, "c1"), key=len)
    board = Board(f"solitaire layout={model.layout(start)}")
    board(f"lift c1; place {longest[-1][2]}; lift {' '.join(sorted(j[1] for j in longest))}")
    assert len(board.moves) == len(longest) > 10
    assert board.position == model.layout(model.after(start, *longest))


def asking(fill="", remove=""):
    return dict.fromkeys(fill.split(), "fill") | dict.fromkeys(remove.split(), "remove")


def mistake(kind, moves, fill, remove=""):
    return {"phase": "fix", "mistake": kind, "moves": moves.split(), "cues": asking(fill, remove)}


def rematch(**score):
    """Which yellow begins."""
    match = {"player1": 0, "player2": 0, "draw": 0} | score
    return {"phase": "play", "moves": [], "turn": 2, "match": match}


RIGHT = {
    "diagonal": mistake("diagonal", "d2-d4 b3-d3", "e3"),
    "diagonal-like-a-sweep": mistake("diagonal", "d2-d4 d5-d3 b4-d4 d7-d5 d4-d2", "f4 e5", "d6"),
    "one-step": mistake("one-step", "", "d3", "d4"),
    "over-two": mistake("over-two", "", "d1 d2 d3", "d4"),
    "too-far": mistake("too-far", "d6-d4", "d3 d4", "d6"),
    "dithering": {"moves": ["c3", "c5", "d3", "d5", "d4", "e3"], "result": None},
    "fiddling-456": {"phase": "play", "moves": ["b3+c3"]},
    "fiddling-solitaire": {"result": "solved"},
    "given-up": {"phase": "play", "moves": ["b4-d4", "c6-c4", "a5-c5", "d5-b5"]},
    "map-closed": {"phase": "setup", "position": CENTRAL},
    "menu-closed": {"hint": None, "moves": ["d3-f3"]},
    "ok-in-a-lesson": {
        "moves": ["d2-d4"],
        "options": {"lesson": "5", "finish": "start", "players": "1"},
    },
    "ok-too-soon": {
        "phase": "setup",
        "cues": asking("b4"),
        "options": {"puzzle": "3", "finish": "start", "players": "1"},
    },
    "own-puzzle": {"phase": "play", "finish": "b3"},
    "slow-tidying": {"phase": "play", "moves": []},  # test_starts_and_endings.py reads its game
    "undo-in-a-turn": {"phase": "fix", "moves": ["b3"]},
    "finish-in-the-centre": {"phase": "play", "moves": []},
    "hint-when-stuck": {"phase": "fix", "moves": ["d2-d4", "d5-d3", "b4-d4", "e4-c4", "g4-e4"]},
    "knock-beside-a-jump": {"phase": "play", "moves": ["d2-d4"]},
    "knock-loses-456": {
        "phase": "play",
        "moves": ["b4+c4+d4+e4+f4", "b5+c5+d5+e5+f5+g5", "b3", "c3", "d3"],
    },
    "long-resume": {"phase": "fix", "moves": []},
    "late-captures": {"phase": "play", "position": layout("d2 d3")},
    "long-sweep": {"result": "solved"},
    "step-back": {"moves": ["d2-d4"], "cues": asking("d2") | {"d4": "goal"}},
    "wrong-peg-taken": {"moves": ["b4-d4"], "cues": asking("d3", "c3") | {"d4": "goal"}},
    "peg-with-no-jump": {"moves": [], "cues": asking("d3") | {"d4": "goal"}},
    "456-conceded": rematch(player1=1),
    "dead-tittattoe": rematch(draw=1),
    "ending-undone": rematch(player1=1),
    "loop-sweep": {"phase": "play", "moves": published("bergholt")[:30]},
    "one-ok-too-many": {
        "phase": "setup",
        "options": {"puzzle": "cross", "finish": "start", "players": "1"},
    },
    "owners-swap": {"phase": "play", "moves": ["d4", "c3"]},
    "slide": {"phase": "play", "moves": ["d4"]},
    "stale-hint": {"phase": "setup", "hint": None, "position": CENTRAL},
    "stray-menu": {"phase": "play", "moves": ["d2-d4"]},
    "tried-and-lifted": {"phase": "play", "moves": ["c3", "c4", "d3", "d4"]},
    "two-hands": {"phase": "play", "moves": ["d2-d4", "d5-d3", "f5-d5", "f3-f5"]},
}


@pytest.mark.parametrize("script", sorted((DATA / "hands").iterdir()), ids=lambda path: path.stem)
def test_scripts_of_slips(script, capsys):
    assert cli.main(["sim", "--script", str(script)]) == 0
    status = json.loads(capsys.readouterr().out.splitlines()[-1])
    assert {field: status[field] for field in RIGHT[script.stem]} == RIGHT[script.stem]
