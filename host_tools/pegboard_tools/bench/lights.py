"""How soon the lights answer a peg."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from pegboard.device.debounce import DEBOUNCE_MS
from pegboard.rules.board import count
from pegboard.rules.game import Move
from pegboard_tools.bench import hands
from pegboard_tools.bench.rig import Rig, Span, length
from pegboard_tools.bench.rows import Row, percentile
from pegboard_tools.sim.simulator import Simulator

_GAMES = ("solitaire", "tittattoe", "456", "pegity", "solitaire start=c1")
_MISTAKES = ("diagonal", "one-step", "over-two", "over-gap", "too-far")
_ERRS_FROM_PEGS = 29
_RANKS = (("median", 50, 17), ("99th percentile", 99, 35), ("longest", 100, None))
_PAUSES_MS = (200, 600)
_CALLED_MS = 3000  # by then the referee has called a wrong move
# By then the simulator has answered, but has neither recorded the move nor begun to blink.
_SIMULATOR_ANSWERS_MS = 100


def measure_latency(uf2: Path, profile: bool) -> list[Row]:
    with Rig(uf2, profile=profile) as rig:
        dice, simulator = Random(1), Simulator()
        rig.settle_in()
        plain = [span for words in _GAMES for span in _play(rig, simulator, words, dice)]
        erring = [
            span for kind in _MISTAKES for span in _play(rig, simulator, "solitaire", dice, kind)
        ]
        frame = rig.frames()[-1]
        floor = DEBOUNCE_MS + frame.latched_ms - frame.start_ms
        return rig.finish(
            [
                Row("Light latency, floor", floor, "ms", note="debounce, one frame and its latch"),
                *_latency_rows(rig, plain, "Light latency"),
                *_latency_rows(rig, erring, "In games with a wrong move"),
                *rig.gap_rows("play"),
            ]
        )


def _play(
    rig: Rig, simulator: Simulator, words: str, dice: Random, mistake: str | None = None
) -> Iterator[Span]:
    """Plays a game at random on both, with one wrong move if its kind is given.

    The simulator says which frame is the answer.
    """
    game = hands.start(rig, words)
    simulator.send(f"new {words}")
    simulator.set_pegs(game.start.pegs)
    simulator.wait(1000)
    position = game.start
    with rig.doing(f"playing {game.name}"):
        while not game.result(position):
            move = dice.choice(game.moves(position))
            for hole in hands.changes_of(move):
                yield from _change(rig, simulator, hole, dice.uniform(*_PAUSES_MS))
            if game.needs_ok(position, move):
                for board in (rig, simulator):
                    board.press("ok")
                    board.wait(hands.PACE_MS)
            position = game.play(position, move)
            if mistake and count(position.pegs) <= _ERRS_FROM_PEGS:
                wrong = hands.wrong_moves(game, position, move, mistake)
                if wrong:
                    yield from _err_and_mend(rig, simulator, dice.choice(wrong), dice)
                    mistake = None
    if mistake:
        raise rig.failure(f"the game ended with no chance of a wrong move ({mistake})")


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


def _latency_rows(rig: Rig, answers: list[Span], heading: str) -> Iterator[Row]:
    times = [length(span) for span in answers]
    for name, rank, budget in _RANKS:
        span = answers[times.index(percentile(times, rank))]
        note = (
            f"of {len(times)}; {rig.flash_ms(span):.0f} ms flash, "
            f"{rig.collecting_ms(span):.0f} ms collecting"
        )
        yield Row(f"{heading}, {name}", length(span), "ms", budget, note=note, span_ms=span)
