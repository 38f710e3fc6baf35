"""How soon the lights answer a peg."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from pegboard.rules.board import count
from pegboard.rules.game import Move
from pegboard_tools.bench import hands
from pegboard_tools.bench.rig import Rig
from pegboard_tools.bench.rows import Row, Span, length, rank, timed
from pegboard_tools.sim.simulator import Simulator

# Each game, and the wrong moves that are made in it.
_GAMES = {
    "solitaire": ("diagonal", "over-two", "too-far"),
    "tittattoe": (),
    "456": (),
    "solitaire start=c1": ("one-step", "over-gap"),
    "pegity": (),
    "solitaire start=d3": (),
}
_ERRS_FROM_PEGS = 29
_PAUSES_MS = (200, 600)
_CALLED_MS = 2000  # by then the referee has called a wrong move
# By then the simulator has answered, but has neither recorded the move nor begun to blink.
_SIMULATOR_ANSWERS_MS = 100


def measure(uf2: Path, profile: bool) -> list[Row]:
    with Rig(uf2, profile=profile) as rig:
        dice, simulator = Random(1), Simulator()
        rig.settle_in()
        answers = [span for words in _GAMES for span in _play(rig, simulator, words, dice)]
        answers.sort(key=length)
        median, late = (answers[rank(len(answers), percent)] for percent in (50, 99))
        longest = f"the longest took {length(answers[-1]):.0f} ms"
        return rig.finish(
            [
                timed("Switch to light, median", median, 35, f"of {len(answers)}"),
                timed("Switch to light, 99th percentile", late, 75, longest),
                rig.longest_gap(),
            ]
        )


def _play(rig: Rig, simulator: Simulator, words: str, dice: Random) -> Iterator[Span]:
    """Plays a game at random on both, with its wrong moves.

    The simulator says which frame is the answer.
    """
    game = hands.start(rig, words)
    simulator.send(f"new {words}")
    simulator.set_pegs(game.start.pegs)
    simulator.wait(1000)
    position, mistakes = game.start, list(_GAMES[words])
    while not game.result(position):
        move = dice.choice(game.moves(position))
        for hole in hands.changes_of(move):
            yield from _change(rig, simulator, hole, dice.uniform(*_PAUSES_MS))
        if game.needs_ok(position, move):
            for board in (rig, simulator):
                board.press("ok")
                board.wait(hands.PACE_MS)
        position = game.play(position, move)
        if mistakes and count(position.pegs) <= _ERRS_FROM_PEGS:
            wrong = hands.wrong_moves(game, position, move, mistakes[0])
            if wrong:
                yield from _err_and_mend(rig, simulator, dice.choice(wrong), dice)
                mistakes.pop(0)
    if mistakes:
        raise rig.failure(f"the game ended with no chance of a wrong move ({mistakes[0]})")


def _err_and_mend(rig: Rig, simulator: Simulator, wrong: Move, dice: Random) -> Iterator[Span]:
    *first, last = holes = hands.changes_of(wrong)
    for hole in first:
        yield from _change(rig, simulator, hole, dice.uniform(*_PAUSES_MS))
    yield from _change(rig, simulator, last, _CALLED_MS)
    if rig.send("status")["mistake"] != wrong.mistake:
        raise rig.failure(f"the firmware did not call {wrong} as {wrong.mistake}")
    for hole in reversed(holes):
        yield from _change(rig, simulator, hole, dice.uniform(*_PAUSES_MS))


def _change(rig: Rig, simulator: Simulator, hole: int, pause_ms: float) -> Iterator[Span]:
    """Yields the time from the change to its answer, unless the lights need not change."""
    cues, colours = simulator.status()["cues"], list(simulator.circuit.leds)
    changed = rig.now_ms
    rig.set_pegs(rig.pegs ^ hole)
    rig.wait(pause_ms)
    simulator.set_pegs(rig.pegs)
    simulator.wait(_SIMULATOR_ANSWERS_MS)
    answer = simulator.circuit.leds
    if simulator.status()["cues"] != cues and answer != colours:
        shown = [frame.latched_ms for frame in rig.frames(changed) if rig.colours(frame) == answer]
        # An answer that never came took at least as long as the hand waited.
        yield changed, shown[0] if shown else rig.now_ms
    simulator.wait(round(pause_ms) - _SIMULATOR_ANSWERS_MS)
