"""Plays scenes of one kind, one after another through whole games, and counts how they end."""

from collections import Counter
from itertools import pairwise

import model
from pegboard.rules.board import BITS, NAMES, layout_of, names_in
from people.kinds import KINDS
from people.player import CALM, QUICK, Player, bits
from people.scenes import plain_move, slip_at_the_end

MEANT = "read as meant"
CORRECTED = "corrected"  # the lights objected to sound play, or were left asking for something
WRONG = "wrong game, lights at rest"
LOST = "the lights did not lead back"
_SCENES_A_GAME = 12


class Trial:
    def __init__(self, kind, seed=0, games=None):
        self.scene, usual_games, self.may_fix = KINDS[kind]
        self.kind, self.seed, self.games = kind, seed, games or usual_games
        self.tally = Counter()
        self.reports = []
        self._games_played = 0

    def run(self, scenes):
        while self.tally.total() < scenes:
            self._play_a_game(scenes)
            assert self._games_played < 200 * (1 + self.tally.total()), "the scene never fits"
        return self

    def _play_a_game(self, scenes):
        new = self.games[self._games_played % len(self.games)]
        self._games_played += 1
        player = Player(f"{self.kind} {self.seed} {self._games_played}")
        player.begin(new)
        goal = min(self.tally.total() + _SCENES_A_GAME, scenes)
        while self.tally.total() < goal and not player.result():
            player.pace = player.rng.choice((CALM, QUICK))
            # Half the scenes follow hard on an ordinary move.
            if player.rng.random() < 0.5 and not plain_move(player):
                return
            objections = self._watch_for_objections(player)
            if self.scene(player):
                outcome = outcome_of(player, self.reports, objections)
                self.tally[outcome] += 1
                if outcome != MEANT:
                    return
            elif not plain_move(player):
                return
        assert "crash.log" not in player.board.sim.flash.files

    def _watch_for_objections(self, player):
        objections = []
        player.board.on_standing = None if self.may_fix else objections.append
        return objections


def outcome_of(player, reports, objections=()):
    """How the player's last scene has ended. If it was not as meant, they obey the lights."""
    status = player.rest()
    check_against_the_model(status, player.game)
    meant = [str(move) for move in player.moves]
    right = status["moves"] == meant or other_route(status, player)
    at_rest = status["phase"] in ("play", "computer", "over")
    if right and at_rest and "fix" not in objections and not player.misjudged:
        return MEANT
    outcome = WRONG if at_rest and not right else CORRECTED
    reports.append(_report(outcome, player, meant, status))
    return outcome if player.obey() else LOST


def check_against_the_model(status, game):
    if game.name in model.GAMES:
        start = set(names_in(game.start.pegs))
        pegs, turn, result = model.replay(game.name, status["options"], start, status["moves"])
        found = status["position"], status["turn"], status["result"]
        assert found == (model.layout(pegs), turn, result)


def play_a_whole_game(new, seed, prepare=lambda sim: None, **built):
    """Ordinary moves, among scenes of every kind that fits. Returns the board."""
    player, reports = Player(f"{new} {seed}", **built), []
    prepare(player.board.sim)
    player.begin(new)
    name = player.game.name
    scenes = [scene for scene, games, _ in KINDS.values() if name in " ".join(games).split()]
    scenes.remove(slip_at_the_end)  # a spill that came next would rightly uphold the ending
    while not player.result():
        player.pace, player.misjudged = player.rng.choice((CALM, QUICK)), False
        player.rng.choice([plain_move, player.rng.choice(scenes)])(player)
        outcome = outcome_of(player, reports)
        assert outcome in (MEANT, CORRECTED), reports[-1]
        if outcome == CORRECTED:
            player.mean_instead(player.rest()["moves"])
    return player.board


def other_route(status, player):
    """A sweep with two routes over the same pegs may be recorded by either."""
    if player.game.name != "solitaire" or status["position"] != layout_of(player.position.pegs):
        return False
    if len(status["moves"]) != len(player.moves):
        return False
    pairs = zip(map(str, player.moves), status["moves"], strict=True)
    jumps = [(model.read(ours), model.read(theirs)) for ours, theirs in pairs]
    differing = [index for index, (ours, theirs) in enumerate(jumps) if ours != theirs]
    runs = ours, theirs = list(zip(*jumps[differing[0] : differing[-1] + 1], strict=True))
    one_peg = all(before[2] == after[0] for run in runs for before, after in pairwise(run))
    if not one_peg or {jump[1] for jump in ours} != {jump[1] for jump in theirs}:
        return False
    player.mean_instead(status["moves"])
    return True


def _report(outcome, player, meant, status):
    log = player.board.log[-16:]
    changes = [
        f"{at - log[0][0]}{'+' if filled else '-'}{NAMES[BITS.index(hole)]}"
        for at, hole, filled in log
    ]
    return (
        f"{outcome}: {status['game']} {status['options']}, {len(bits(player.board.pegs))} pegs\n"
        f"  meant {' '.join(meant[-7:])}\n"
        f"  found {' '.join(status['moves'][-7:])} ({status['phase']})\n"
        f"  mistake {status['mistake']}, suspect {status['suspect']}\n"
        f"  sensed {' '.join(changes)}"
    )
