"""A person at the board: their pace, the game that they mean, and how they obey the lights."""

import random

from pegboard.rules.board import BITS, bit_named, holes_in
from pegboard.rules.games import new_game
from people.board import SLOWEST_SAVE_MS, RealBoard

# Estimates, not measurements: carrying a peg, reaching for the next, and between moves.
CALM = (350, 900), (250, 800), (600, 2500)
QUICK = (180, 400), (130, 350), (150, 500)
READ_MS = 75 + 200 + SLOWEST_SAVE_MS  # the slowest sensor, the time to read, and a save
HOLD_MS = (1000, 2500)  # the manual says "for a second"


def bits(mask):
    return [BITS[hole] for hole in holes_in(mask)]


class Player:
    """`at` is when the hands are next free. `moves` and `positions` are the game as meant."""

    def __init__(self, seed, **built):
        self.rng = random.Random(seed)
        self.board = RealBoard(self.rng, **built)
        self.pace = CALM
        self.at = 0
        self.misjudged = False  # a wrong move was not called, or not by its name

    def begin(self, new):
        status = self.board.send("new " + new)
        self.game = new_game(status["game"], status["options"])
        self.moves, self.positions = [], [self.game.start]
        self.board.stand(self.game.start.pegs)
        self.at = self.board.now()
        self.not_before = {}  # by hole

    @property
    def position(self):
        return self.positions[-1]

    def result(self):
        return self.game.result(self.position)

    def mean(self, *moves):
        for move in moves:
            self.moves.append(move)
            self.positions.append(self.game.play(self.position, move))

    def unmean(self, length=1):
        del self.moves[-length:], self.positions[-length:]

    def mean_instead(self, texts):
        self.moves, self.positions = [], [self.game.start]
        for text in texts:
            self.mean(self.game.read_move(self.position, text))

    def span(self, least, most):
        return self.rng.randint(least, most)

    def carry(self):
        self.at += self.span(*self.pace[0])

    def reach(self):
        self.at += self.span(*self.pace[1])

    def pause(self):
        self.at += self.span(*self.pace[2])

    def flip(self, hole):
        self.board.flip(self.at, hole)

    def shuffled(self, items):
        return self.rng.sample(items, len(items))

    def rest(self, milliseconds=READ_MS):
        """Hands off. Returns the status."""
        self.board.run(max(self.at, self.board.now()) + milliseconds)
        self.at = self.board.now()
        return self.board.sim.status()

    def press(self, button):
        self.board.press(self.at, button)
        self.at += 300

    def hold(self, button):
        lasting = self.span(*HOLD_MS)
        self.board.press(self.at, button, lasting)
        self.at += lasting + 100

    def choices(self):
        """The moves that could come next. The board's own is read from the lights."""
        if self.result():
            return []
        moves = self.game.moves(self.position)
        if not self.game.board_plays(self.position):
            return list(moves)
        status = self.rest(300)
        for _ in range(100):
            shown = lit(status, "fill", "remove")
            if shown and status["phase"] == "computer":
                return [move for move in moves if move.holes == shown]
            status = self.rest(100)
        return []

    def make(self, move):
        """A move in the usual way, from picking up the peg to the last hole that changes."""
        if move.origin:
            self.flip(move.origin)
        if move.landing:
            self.carry()
            self.at = max(self.at, self.not_before.get(move.landing, 0))
            self.flip(move.landing)
        for index, hole in enumerate(self.shuffled(bits(move.taken))):
            if index or move.landing:
                self.reach()
            self.flip(hole)

    def end_turn(self, move):
        """Press OK if the move needs it, and count the move as made."""
        if self.game.needs_ok(self.position, move) and not self.game.board_plays(self.position):
            self.reach()
            self.press("ok")
        self.mean(move)

    def play(self, move):
        self.pause()
        self.make(move)
        self.end_turn(move)

    def obey(self):
        """Do only what the lights say, in any order. Returns whether they came to rest."""
        for _ in range(150):
            status = self.rest()
            asked = lit(status, "remove") or lit(status, "landing")
            asked = bits(asked | lit(status, "fill"))
            if status["phase"] == "moving" and not asked:
                if status["awaits_ok"]:
                    self.press("ok")
                continue
            if status["phase"] in ("play", "computer", "over"):
                return True
            if not asked:
                return False
            self.reach()
            self.flip(self.rng.choice(asked))
        return False


def lit(status, *cues):
    return sum(bit_named(hole) for hole, cue in status["cues"].items() if cue in cues)
