"""A seeded search for the hands that make the referee hold most at once."""

import random
import weakref
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from unittest.mock import patch

import model
from pegboard.play.guess import Guess
from pegboard.rules.board import bit_named, mask_of
from pegboard.rules.puzzles import line_of_par, names_with_pars
from pegboard_tools.sim.simulator import Simulator

PARS = [name for name in names_with_pars() if "-" in name]  # those of the full board
LATTICE = frozenset("d1 c2 e2 b3 d3 f3 a4 c4 e4 g4 b5 d5 f5 c6 e6 d7".split())  # noqa: SIM905
PACE_MS = 300
GUESS_WORDS = 70  # of a Pico's heap, roughly. Each move that it does not share takes one more


@dataclass
class Tangle:
    name: str
    start: set
    flips: list  # the holes that change, in turn
    jumps: list | None = None  # the game as meant, if one was
    guesses: int = 0  # the most that were alive at once
    words: int = 0  # the most that they held
    peak: int = 0  # how many flips had been made by then
    status: dict | None = None  # at the end, in the simulator

    def begin(self, board):
        """`board` is the simulator, or an emulated one."""
        board.send(f"new solitaire layout={model.layout(self.start)} finish=any")
        board.set_pegs(mask_of(" ".join(self.start)))
        board.wait(1000)

    def play(self, board):
        for hole in self.flips:
            board.set_pegs(board.pegs ^ bit_named(hole))
            board.wait(PACE_MS)
        board.wait(1500)
        return board.send("status")


def line_in_par(name):
    sweeps = [sweep.split("-") for sweep in line_of_par(name).split()]
    jumps = [model.read("-".join(ends)) for holes in sweeps for ends in pairwise(holes)]
    return set(model.HOLES) - {jumps[0][2]}, jumps


def late_captures(rng, number):
    """From some jump on, a captured peg is lifted only when it is in the way, or at the end."""
    start, jumps = line_in_par(PARS[number % len(PARS)])
    flips, standing, first_late = [], [], rng.randrange(len(jumps))
    for index, (origin, over, landing) in enumerate(jumps):
        flips.append(origin)
        if landing in standing:
            standing.remove(landing)
            flips.append(landing)
        flips.append(landing)
        (standing if index >= first_late else flips).append(over)
    return start, flips + rng.sample(standing, len(standing)), jumps


def long_sweep(rng, number):
    """Seated nowhere, here and there, or everywhere."""
    origin, jumps = rng.choice(("c1", "c3", "g5")), []
    while len(jumps) < 10:
        pegs, peg, jumps = LATTICE | {origin}, origin, []
        while onward := model.jumps(pegs, peg):
            jumps.append(rng.choice(onward))
            pegs, peg = model.after(pegs, jumps[-1]), jumps[-1][2]
    seats = [landing for _, _, landing in jumps[:-1] if rng.random() < number % 3 / 2]
    flips = [origin, *(hole for seat in seats for hole in (seat, seat)), jumps[-1][2]]
    return LATTICE | {origin}, flips + [over for _, over, _ in rng.sample(jumps, len(jumps))], jumps


def _middle_of_a_game(rng):
    start, jumps = line_in_par(rng.choice(PARS))
    jumps = jumps[: rng.randint(8, 22)]
    flips = [hole for origin, over, landing in jumps for hole in (origin, landing, over)]
    return start, flips, model.after(start, *jumps)


def shuffling(rng, number):
    """A toddler hops pegs over each other, or anywhere, and takes none out."""
    lattice = LATTICE | {"c3"}
    start, flips, pegs = _middle_of_a_game(rng) if number % 2 else (lattice, [], lattice)
    for _ in range(20):
        hops = model.jumps(pegs) if rng.random() < 0.85 else []
        anywhere = rng.choice(sorted(pegs)), None, rng.choice(sorted(set(model.HOLES) - pegs))
        origin, _, landing = rng.choice(hops or [anywhere])
        flips += [origin, landing]
        pegs = pegs ^ {origin, landing}
    return start, flips, None


def spill_and_rebuild(rng, number):
    start, flips, pegs = _middle_of_a_game(rng)
    holes = rng.sample(model.HOLES if number % 2 else sorted(pegs), rng.randint(3, 9))
    return start, flips + holes + rng.sample(holes, len(holes)), None


def tangles(scenes):
    for family in (late_captures, long_sweep, shuffling, spill_and_rebuild):
        for number in range(scenes):
            name = f"{family.__name__}-{number}"
            yield Tangle(name, *family(random.Random(name), number))


def weigh(tangle):
    """Plays it in the simulator, and counts the guesses that are alive whenever one is made."""
    sim, alive, make = Simulator(), weakref.WeakSet(), Guess.__init__

    def make_and_count(guess, *arguments):
        make(guess, *arguments)
        alive.add(guess)
        words = sum(GUESS_WORDS + len(each.ahead) for each in alive)
        tangle.guesses = max(tangle.guesses, len(alive))
        if words > tangle.words:
            tangle.words, tangle.peak = words, (sim.now_ms() - began) // PACE_MS + 1

    tangle.begin(sim)
    began = sim.now_ms()
    with patch.object(Guess, "__init__", make_and_count):
        tangle.status = tangle.play(sim)
    return tangle


@cache
def search():
    """The heaviest first."""
    weighed = [weigh(tangle) for tangle in tangles(3 * len(PARS))]
    return sorted(weighed, key=lambda tangle: -tangle.words)
