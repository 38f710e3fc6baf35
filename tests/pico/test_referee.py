"""Hands on the chip: it reads them as the simulator does, and has the memory for it."""

import json
import random
from contextlib import closing
from dataclasses import replace

import pytest

from pegboard_tools.bench.memory import watch_the_heap
from pegboard_tools.bench.rig import Rig
from pegboard_tools.emulator.scripted import ScriptedBoard
from pegboard_tools.sim.script import Script
from people.board import RealBoard
from people.kinds import KINDS
from people.player import QUICK, Player
from people.scenes import plain_move
from people.tangles import search, weigh
from players import DATA

pytestmark = pytest.mark.pico

GAME = ("moves", "position", "phase", "result", "mistake")
LEAST_FREE = 8000
STEP = 2000
# Times each change. For the heap it collects after every STEP bytes, so that no peak is missed by
# more than that, even inside a call. That is too slow for the watchdog.
WATCH_THE_EXPLAINER = """
import gc, time
from pegboard.device import port
times, limit_garbage = [], port.limit_garbage
def watch():
    from pegboard.play.explain import Explainer
    see = Explainer.see
    def watched(explainer, change):
        if {step}:
            gc.threshold({step})
        began = time.ticks_ms()
        see(explainer, change)
        times.append(time.ticks_diff(time.ticks_ms(), began))
    Explainer.see, port.limit_garbage = watched, limit_garbage
    limit_garbage()
port.limit_garbage = watch
class Unwatched:
    __init__ = feed = stop = lambda *_: None
if {step}:
    port.Watchdog = Unwatched
"""


def game_of(status):
    return {field: status[field] for field in GAME}


@pytest.mark.parametrize("name", ["late-captures", "long-sweep"])
def test_a_tangled_game_ends_as_in_the_simulator(uf2, pegboard, name):
    script = DATA / "hands" / f"{name}.txt"
    runs = [pegboard("sim", "--script", script, *pico) for pico in ([], ["--pico", uf2])]
    expected, found = (json.loads(printed.splitlines()[-1]) for _, printed in runs)
    assert game_of(found) == game_of(expected)


@pytest.mark.chip("RP2040")
def test_the_ten_heaviest_hands_leave_room(uf2, capsys):
    with Rig(uf2, boot_py=WATCH_THE_EXPLAINER.format(step=STEP)) as rig:
        watch_the_heap(rig, uf2)
        rig.settle_in()
        rig.send("set coach=on")
        for whole in search()[:10]:
            tangle = weigh(replace(whole, flips=whole.flips[: whole.peak + 2]))
            tangle.begin(rig)
            rig.events["call"].clear()
            assert game_of(tangle.play(rig)) == game_of(tangle.status)
            least = min(call["free"] for call in rig.events["call"]) - STEP
            with capsys.disabled():
                print(f"\n{tangle.name}: {tangle.guesses} guesses, at least {least} bytes free")
            assert least >= LEAST_FREE
        rig.finish([])


def test_no_change_of_the_heaviest_hands_takes_long(uf2, capsys):
    """With the usual collections, which leave the free heap in smaller pieces."""
    with Rig(uf2, boot_py=WATCH_THE_EXPLAINER.format(step=0)) as rig:
        rig.settle_in()
        for tangle in search()[:5]:
            tangle.begin(rig)
            assert game_of(tangle.play(rig)) == game_of(tangle.status)
        rig.finish([])
        longest_ms = int(rig.run("print(max(times))"))
    with capsys.disabled():
        print(f"\nThe longest change took {longest_ms} ms")
    assert longest_ms < 750


def played(scene, new, seed):
    """A player who has made one move or more, and then played the scene."""
    player = Player(f"{new} {seed}", save_ms=[0])
    player.begin(new)
    player.pace = QUICK
    while plain_move(player):
        if scene(player):
            player.rest()
            return player
    return None


@pytest.fixture(scope="module")
def chip(uf2):
    """One for all kinds, since the emulator is slow until it has translated the code."""
    with closing(ScriptedBoard(uf2, {}, lambda elapsed_ms: None)) as chip:
        chip.power_on()
        yield chip


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_play_gives_the_simulators_game(chip, kind):
    """Two scenes. None is against the board, whose replies on the chip would be others."""
    scene, games, _ = KINDS[kind]
    rng, games = random.Random(kind), [new for new in games if "players=1" not in new]
    for first_seed, new in ((0, rng.choice(games[:3])), (10, rng.choice(games[3:] or games))):
        players = [played(scene, new, first_seed + seed) for seed in range(10)]
        board = min([player.board for player in players if player], key=RealBoard.now)
        chip.set_pegs(0)
        script = Script(chip, print, lambda reply: None)
        for step in board.script():
            script.run(step)
        assert game_of(chip.send("status")) == game_of(board.sim.status()), board.steps
