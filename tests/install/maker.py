"""Sits at a simulated board in a maker's place: reads the doctor's words, looks, and obeys."""

import argparse
import json
import re

from pegboard.device.panel import SCAN_MS
from pegboard.device.wiring import Wiring
from pegboard.rules.board import NAMES, mask_of
from pegboard_tools.commands import doctor
from pegboard_tools.doctor.terminal import Terminal
from pegboard_tools.link.console import check_line
from pegboard_tools.sim.flash import MemoryFlash
from pegboard_tools.sim.simulator import Simulator

COLOURS = {(1, 0, 0): "red", (0, 1, 0): "green", (0, 0, 1): "blue", (1, 1, 1): "white"}
# The tests name pins, so they have an order of their own, which a new circuit board cannot change.
CHAIN = [*NAMES[:6], "1", "0", *NAMES[6:13], "1", *NAMES[13:20], "0", *NAMES[20:27], "1"]
CHAIN += [*NAMES[27:], "0", "1"]
IN_READING_ORDER = {"chain": " ".join(CHAIN), "leds": " ".join(NAMES)}
MOST_POLLS = 5000
PATIENCE = 6  # polls, before pressing Enter


class Cable:
    def __init__(self, board):
        self.board = board

    def ask(self, line):
        check_line(line)
        return self.board.send(line)


class Maker(Terminal):
    """`built` is the true wiring and `stored` the firmware's. Other faults come from functions:

    switches(holes with pegs) -> the holes whose switches close
    leds(hole, colour sent) -> the colour that it shows, or None
    """

    def __init__(
        self, built=(), stored=(), files=(), switches=set, leds=lambda hole, colour: colour
    ):
        super().__init__()
        wiring = {"wiring.json": json.dumps(IN_READING_ORDER | dict(stored)).encode()}
        flash = MemoryFlash(wiring | dict(files))
        self.board = Simulator(flash, Wiring(IN_READING_ORDER | dict(built)))
        self.switches, self.leds = switches, leds
        self.pegs = set()
        self.slips = {}  # the hole that a peg goes to by mistake, the first time
        self.answers = {}  # what to type when a request begins so
        self.said, self.pictures = [], []
        self._request, self._polls, self._all_polls = "", 0, 0
        self._chased = {}
        self._move_to()

    def run(self, *words):
        """The exit status, and the faults that the doctor lists."""
        parser = argparse.ArgumentParser()
        doctor.add_arguments(parser)
        self.said.clear()
        status = doctor.examine(Cable(self.board), self, parser.parse_args(words))
        return status, [line[2:] for line in self.said if line.startswith("- ")]

    def say(self, text="", style=""):
        self.said.append(text)

    def clear(self):
        self._request = ""

    def show(self, request, picture=""):
        self.pictures.append(picture)
        if request != self._request:
            self._request, self._polls = request, 0
            self._obey(request)
        if request.startswith(("Does one light run", "Is the light at")):
            cells = [cell for row in picture.splitlines()[1:] for cell in row.split()[1:]]
            self._chased[NAMES[cells.index("*")]] = list(self.lit())

    def pause(self):
        self._all_polls += 1
        assert self._all_polls < MOST_POLLS, f"the doctor is stuck at {self._request!r}"
        self._move_to(*self.pegs)
        self.board.wait(50)

    def typed(self):
        self.pause()
        self._polls += 1
        for start, answer in self.answers.items():
            if self._request.startswith(start):
                return answer
        if self._chased:
            return self._judge_chase()
        return "" if self._polls > PATIENCE else None

    def ask(self, question):
        self.said.append(question)
        self.pause()
        for start in list(self.answers):
            if question.startswith(start):
                return self.answers.pop(start)
        if look := re.fullmatch(r"Is (?:every light|the light at (..)) (\w+)\?", question):
            return self._wrong_lights(look[1], look[2])
        if question.startswith("What colour"):
            return next(iter(self.lit().values()), "none")
        if question.startswith("Did it beep"):
            return "y" if self.board.circuit.tone_hz else "n"
        self._obey(question)
        return ""

    def lit(self):
        self.board.wait(10)
        shown = {}
        for hole, rgb in zip(NAMES, self.board.circuit.leds, strict=True):
            sent = COLOURS.get(tuple(min(level, 1) for level in rgb.to_bytes(3)))
            if sent and (colour := self.leds(hole, sent)):
                shown[hole] = colour
        return shown

    def _wrong_lights(self, only, look):
        lit = self.lit()
        holes = [only] if only else NAMES
        wrong = [hole for hole in holes if hole not in lit or look not in ("on", lit[hole])]
        return "all" if wrong == NAMES else " ".join(wrong)

    def _judge_chase(self):
        """Answers once the light has been round every hole that it is going to."""
        if self._polls <= 5 * len(self._chased):
            return None
        chased, self._chased = self._chased, {}
        return " ".join(hole for hole, lit in chased.items() if lit != [hole])

    def _obey(self, request):
        if named := re.match(r"Put a peg in (..)", request):
            self._move_to(self.slips.pop(named[1], named[1]))
        elif "the hole that is lit" in request:
            self._move_to(*self.lit())
        elif "peg out" in request:
            self._move_to()
        elif button := re.match(r"Press ([A-Z]+),", request):
            self.board.press(button[1].lower())

    def _move_to(self, *holes):
        self.pegs = set(holes)
        self.board.set_pegs(mask_of(" ".join(self.switches(self.pegs))))
        self.board.wait(SCAN_MS + 2)
