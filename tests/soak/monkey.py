"""Mostly does what the lights say, so as to get deep into games, and otherwise anything at all."""

import gc
import random
import sys

import model
from pegboard.device.reference import FRAME_CAP
from pegboard.rules.board import BITS, holes_in, layout_of, names_in
from pegboard.table.display import cues_of
from pegboard_tools.sim.simulator import Simulator

PAUSES_MS = (0, 1, 6, 6, 6, 40, 110, 160, 160, 160)
BUTTONS = ("ok", "ok", "ok", "undo", "undo", "undo", "menu", "hint")
GAMES = (
    "solitaire",
    "solitaire start=c3 players=2",
    "solitaire start=e7 finish=any",
    "solitaire puzzle=pyramid",
    "solitaire puzzle=random pegs=8",
    "solitaire puzzle=3",
    "solitaire puzzle=34 finish=any",
    "solitaire lesson=1",
    "solitaire lesson=4",
    "tittattoe",
    "tittattoe players=1 first=2",
    "456",
    "456 players=1 level=medium",
    "pegity run=5",
    "pegity players=1 level=easy",
    "pegity players=1 first=2",
)
LINES = (
    "status",
    "records",
    "scores",
    "games",
    "games 2",
    "probe",
    "selftest led=3",
    "selftest end",
    "set brightness=5",
    "set brightness=1 sound=off",
    "set coach=off sound=on",
    "set coach=off",
    "set coach=on",
)
MOVE_CUES = ("landing", "movable", "hint", "block")
HOLDS_MS = (700, 790, 1000)


def mangled(text):
    """The text with a few bytes changed, dropped or doubled."""
    data = list(text.encode())
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(data))
        data[at : at + 1] = random.choice(([], [data[at]] * 2, [random.randint(4, 255)]))
    return bytes(data)


def heap_in_use():
    gc.collect()
    return gc.mem_alloc() if sys.implementation.name == "micropython" else sys.getallocatedblocks()


class Monkey:
    def __init__(self, seed, flash=None):
        random.seed(seed)
        self.sim = Simulator(flash, clock_start_ms=2**30 - 60000)
        self.sim.circuit.on_frame.append(self.check_frame)
        self.tally = {"pegs": 0, "buttons": 0, "holds": 0, "console": 0, "power": 0}
        self.events = 0
        self.endings = {}
        self.largest_frame = 0
        self.checked = None
        self.checked_at_ms = 0

    def run(self, events):
        goal = self.events + events
        while self.events < goal:
            self.act()
            self.check()

    def table(self):
        return self.sim.firmware.loop.table

    def count(self, kind, events=1):
        self.tally[kind] += events
        self.events += events

    def act(self):
        dice = random.randrange(1000)
        if dice < 880:
            self.follow_the_lights()
        elif dice < 940:
            self.flip([random.randrange(33)])
        elif dice < 965:
            self.flip(list({random.randrange(33) for _ in range(random.randint(2, 60))}))
        elif dice < 985:
            self.press(random.choice(BUTTONS))
        elif dice < 989:
            self.hold(random.choice(("ok", "undo", "menu", "hint")))
        elif dice < 997:
            self.type()
        else:
            self.cut_power()

    def follow_the_lights(self):
        asked, offered, free = [], [], []
        for cue, holes in cues_of(self.table()).layers:
            if cue in ("fill", "remove"):
                asked += holes_in(holes)
            elif cue.split("-")[0] in MOVE_CUES:
                offered += holes_in(holes)
            elif cue.startswith("turn"):
                free += holes_in(holes)
        phase = self.table().phase()
        if phase in ("menu", "selftest"):
            self.browse()
        elif self.table().referee.awaits_ok() and not random.randrange(3):
            self.press("ok")
        elif asked:
            self.flip(asked if len(asked) > 3 else [random.choice(asked)])
        elif offered and not (phase == "moving" and self.wants_ok()):
            self.flip([random.choice(offered)])
        elif phase == "moving":
            self.press("ok")
        else:
            self.flip([random.choice(free or range(33))])

    def browse(self):
        dice = random.randrange(12)
        if dice == 0:
            self.hold("ok")
        elif dice == 1:
            self.flip([random.randrange(33)])
        else:
            self.press(random.choice(("menu", "menu", "hint", "ok", "undo")))

    def wants_ok(self):
        return self.table().referee.history.game.name == "456" and random.randrange(2)

    def flip(self, holes):
        self.sim.set_pegs(self.sim.circuit.pegs ^ sum([BITS[hole] for hole in holes]))
        self.sim.wait(random.choice(PAUSES_MS))
        self.count("pegs", len(holes))

    def press(self, button):
        self.sim.press(button)
        self.sim.wait(20)
        self.count("buttons")

    def hold(self, button):
        """For a little less than a hold, or just long enough, or longer."""
        self.sim.hold(button)
        self.sim.wait(random.choice(HOLDS_MS))
        self.sim.release(button)
        self.sim.wait(20)
        self.count("holds")

    def type(self):
        line = "new " + random.choice(GAMES) if random.randrange(2) else random.choice(LINES)
        self.sim.type((line.encode() if random.randrange(4) else mangled(line)) + b"\n")
        self.sim.wait(random.choice(PAUSES_MS))
        self.sim.replies()  # each must be JSON
        self.count("console")

    def cut_power(self):
        overdue = self.sim.now_ms() - self.checked_at_ms > 1000
        saved = overdue or "game" not in self.sim.firmware.loop.saves.due
        before = self.game()
        self.sim.power_off()
        self.sim.power_on(0)
        self.sim.wait(1)  # too short for the pegs to count, so this is what the flash held
        assert self.game() == before or not saved, (before, self.game())
        self.count("power")

    def game(self):
        history = self.table().referee.history
        return history.game.name, dict(history.game.options), list(history.texts)

    def check_frame(self, frame):
        self.largest_frame = max(self.largest_frame, sum(frame))
        assert self.largest_frame <= FRAME_CAP

    def check_for_a_crash(self):
        try:
            log = self.sim.flash.open("crash.log", "rb")
        except OSError:
            return
        raise AssertionError(log.read().decode())

    def check(self):
        self.check_for_a_crash()
        assert not self.sim.firmware.loop.table.storage.troubles
        history = self.table().referee.history
        if history.position is self.checked:
            return
        self.checked, self.checked_at_ms = history.position, self.sim.now_ms()
        name, options, moves = self.game()
        if name not in model.GAMES:
            return
        start = names_in(history.game.start.pegs)
        pegs, turn, result = model.replay(name, options, start, moves)
        found = layout_of(history.position.pegs), history.position.turn, history.result
        assert found == (model.layout(pegs), turn, result), (name, options, moves)
        if result:
            self.endings[name] = self.endings.get(name, 0) + 1
