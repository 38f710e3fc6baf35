"""How soon the coach gives a hint, and the board its reply."""

from collections.abc import Generator
from pathlib import Path
from random import Random

from pegboard.coach import Advice, coach_for
from pegboard.rules.board import layout_of
from pegboard.rules.dice import Dice
from pegboard.rules.game import Position
from pegboard.rules.solitaire import Solitaire
from pegboard.slices import finish
from pegboard_tools.bench import hands
from pegboard_tools.bench.rig import Rig
from pegboard_tools.bench.rows import Row, Span, length, rank, timed
from pegboard_tools.book.score import Labelled, read_labelled
from pegboard_tools.emulator.pico import EmulatorError

_POSITIONS = Path(__file__).with_name("coach_positions.tsv")
_PROGRAM = Path(__file__).with_name("coach_on_pico.py")
_HARDEST = 3
_CONTESTS = ("tittattoe", "456", "pegity", "pegity", "pegity run=5")


def measure_hints(uf2: Path, profile: bool) -> list[Row]:
    cases = read_labelled(str(_POSITIONS))
    central = _by_time_of_thought(uf2, [case for case in cases if case.start == "d4"])
    # Work is counted alike everywhere, so CPython can tell which are the hardest.
    others = [case for case in cases if case.start != "d4"]
    others.sort(key=lambda case: len(list(_thought_on(case))))
    with Rig(uf2, profile=profile) as rig:
        rig.settle_in()
        rows = []
        for name, percent, budget in (("median", 50, 60), ("99th percentile", 99, 300)):
            ms, case = central[rank(len(central), percent)]
            span = _ask(rig, case)
            note = f"of {len(central)}; {length(span):.0f} ms from the button to the lights"
            rows.append(Row(f"Hint, central game, {name}", ms, "ms", budget, note=note, span=span))
        longest = max((_ask(rig, case) for case in others[-_HARDEST:]), key=length)
        note = f"of {len(others)}; from the button to the lights"
        rows.append(timed("Hint elsewhere, longest", longest, 3500, note))
        return rig.finish([*rows, rig.longest_gap()])


def measure_replies(uf2: Path, profile: bool) -> list[Row]:
    dice = Random(2)
    with Rig(uf2, profile=profile) as rig:
        rig.settle_in()
        replies = {
            span: words
            for words in _CONTESTS
            for span in hands.play_the_board(rig, f"{words} players=1", dice)
        }
        longest = max(replies, key=length)
        note = f"of {len(replies)}; in {replies[longest]}"
        row = timed("The board's longest reply", longest, 2000, note)
        return rig.finish([row, rig.longest_gap()])


def _thought_on(case: Labelled) -> Generator[None, None, Advice]:
    return coach_for(Solitaire({"start": case.start})).hint(Position(case.pegs), 0, Dice())


def _by_time_of_thought(uf2: Path, cases: list[Labelled]) -> list[tuple[float, Labelled]]:
    with Rig(uf2) as rig:
        rig.settle_in()
        rig.run(_PROGRAM.read_text(encoding="utf-8"))
        lines = rig.run(f"time_hints({[case.pegs for case in cases]})").splitlines()
        moves, microseconds = zip(*map(str.split, lines), strict=True)
        if list(moves) != [str(finish(_thought_on(case)).move) for case in cases]:
            raise EmulatorError("the Pico's hints are not those of CPython")
    times = [int(spent) / 1000 for spent in microseconds]
    return sorted(zip(times, cases, strict=True), key=lambda pair: pair[0])


def _ask(rig: Rig, case: Labelled) -> Span:
    """From the press to the hint on the lights."""
    hands.start(rig, f"solitaire layout={layout_of(case.pegs)} finish={case.start}")
    rig.wait(1000)
    pressed = rig.now_ms
    rig.press("hint")
    # Asking for the status would slow the thought, so wait for the hint's tune.
    while not rig.sounds(pressed) and rig.now_ms < pressed + hands.PATIENCE_MS:
        rig.wait(100)
    if not rig.send("status")["hint"]:
        raise rig.failure("the firmware gave no hint")
    return rig.wait_for_picture(pressed)
