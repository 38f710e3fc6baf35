"""A month in the life of a family's board, against a model of whose game is where.

For a longer hunt, set MONTHS to the number of seeds.
"""

import os
from dataclasses import dataclass, field
from random import Random

import pytest

import model
from players import ALL_PEGS, Board
from stores import games_of, restoring

HOLD = "hold {0}; wait 900; release {0}"
GRADES = ["unsolved", "helped", "alone"]


@dataclass(eq=False)
class Game:
    player: int
    name: str
    options: dict
    start: set
    moves: list = field(default_factory=list)
    is_played: bool = False  # by a person
    helped: bool = False

    def state(self):
        """The pegs, the player to move and the result."""
        return model.replay(self.name, self.options, self.start, self.moves)

    def result(self):
        return self.state()[2]

    def challenge(self):
        options = self.options
        lesson = "lesson" in options and "lesson" + options["lesson"]
        return options.get("start") or options.get("puzzle") or lesson

    def told(self):
        return self.player, self.name, self.moves, self.result(), self.helped


class Family:
    def __init__(self, seed):
        self.random, self.board = Random(seed), Board()
        self.listed, self.waiting = [], {}
        self.records = {player: {} for player in range(1, 5)}
        self.game = self.as_set_up(1)

    def as_set_up(self, player):
        board = self.board
        assert not board.moves
        start = {hole for hole, peg in zip(model.HOLES, board.position, strict=True) if peg == "o"}
        return Game(player, board.game, board.options, start)

    def put_aside(self, successor):
        self.listed += [self.game] * self.game.is_played
        if successor in self.listed:
            self.listed.remove(successor)
        self.game = successor

    def follow_the_lights(self):
        board = self.board("wait 1000")
        if not board.result:
            board.stand(board.position) if self.random.random() < 0.7 else self.obey()

    def obey(self):
        board = self.board
        while board.pegs != board.position:
            steps = [f"place {hole}" for hole in board.lit("fill")]
            steps += [f"lift {hole}" for hole in board.lit("remove")]
            board(self.random.choice(sorted(steps)))

    def step_to(self, is_wanted):
        for _ in range(20):
            if is_wanted(self.board.menu):
                return self.board("press ok")
            self.board("press menu")
        raise AssertionError("the menu does not offer it")

    def pick_a_game(self):
        board, last = self.board, self.game
        title = self.random.choice(["Solitaire", "Tit Tat Toe", "4-5-6", "Pegity", "", ""])
        if title:
            board("press menu")
            self.step_to(lambda label: label == title)
            board("press menu; " * self.random.randrange(2) + HOLD.format("ok"))
        else:
            board(HOLD.format("menu") + "; press ok")
        self.put_aside(self.as_set_up(last.player))
        self.perhaps_regret(last)

    def give_up(self):
        if (last := self.game).is_played:
            self.board(HOLD.format("undo"))
            self.put_aside(self.as_set_up(last.player))
            self.perhaps_regret(last)

    def perhaps_regret(self, last):
        if last.is_played and self.random.random() < 0.3:
            self.board(self.random.choice(["press undo", "wait 1000; off; on; press undo"]))
            self.put_aside(last)

    def change_player(self):
        player = self.random.choice([it for it in self.records if it != self.game.player])
        self.board("press menu; " + HOLD.format("hint"))
        self.step_to(lambda label: label.startswith(f"Player {player}"))
        self.waiting[self.game.player], theirs = self.game, self.waiting.pop(player, None)
        under_way = theirs and theirs.is_played and not theirs.result()
        self.put_aside(theirs if under_way else self.as_set_up(player))

    def go_on(self):
        player = self.game.player
        offered = [it for it in self.listed[::-1] if it.player == player and not it.result()][:8]
        if offered:
            index = self.random.randrange(len(offered))
            assert self.board("press menu hint").menu == "Go on"
            self.board("press ok " + "menu " * index + "ok")
            self.put_aside(offered[index])

    def store_the_pegs(self):
        self.board.stand(ALL_PEGS)("wait 5000; off; on")
        if len(self.game.start) == 32:  # a full board begins that game afresh
            self.put_aside(self.as_set_up(self.game.player))

    def cut_the_power(self):
        self.board("off; on")

    def play(self):
        if self.game.result():
            self.pick_a_game()
            self.follow_the_lights()
        for _ in range(self.random.choice([1, 2, 3, 40])):
            if not self.game.result():
                self.move()
        # A contest whose result may be plain is played out.
        plain = {"tittattoe": range(5, 9), "456": range(1, 4)}.get(self.game.name, ())
        while len(self.game.state()[0]) in plain and not self.game.result():
            self.move()

    def move(self):
        game, board = self.game, self.board
        pegs, turn, _ = game.state()
        if game.name != "solitaire" and game.options["players"] == "1" and turn == 2:
            board.sim.finish_thinking()
            game.moves.append(board("wait 200").obey().moves[len(game.moves)])
            return
        game.is_played = True
        if game.name == "solitaire":
            self.jump(model.jumps(pegs))
            return
        free = (model.SQUARE if game.name == "tittattoe" else set(model.HOLES)) - pegs
        hole = self.random.choice(sorted(pegs if game.name == "456" else free))
        board(f"lift {hole}" if game.name == "456" else f"place {hole}")
        board("press ok" * (game.name == "456" and len(pegs) > 1))
        game.moves.append(hole)

    def jump(self, jumps):
        game, board, jump = self.game, self.board, model.written(self.random.choice(jumps))
        if 1 < len(jumps) < 4 and self.random.random() < 0.3:
            board("press hint").sim.finish_thinking()
            game.helped, jump = True, board.hint["move"] or jump
        board(f"jump {jump}")
        game.moves.append(jump)
        pegs, _, result = game.state()
        if result and game.challenge():
            records = self.records[game.player]
            grade = "unsolved" if result != "solved" else "helped" if game.helped else "alone"
            best, fewest = records.get(game.challenge(), ["unsolved", 33])
            records[game.challenge()] = [max(best, grade, key=GRADES.index), min(fewest, len(pegs))]

    def restore(self, backed_up, onto):
        self.board("off").sim.flash.files = restoring(backed_up, onto).files
        self.board("on")

    def check(self, in_full):
        game, board = self.game, self.board
        on_the_board = int(board.settings["player"]), board.game, board.moves, board.result
        assert on_the_board == game.told()[:4] and not board.storage
        wanted = [it.told() for it in self.listed + [game] * bool(game.result())]
        assert board.sim.send("games") == {"games": len(wanted)}
        if in_full:
            keys = ("player", "game", "moves", "result", "helped")
            assert [tuple(it[key] for key in keys) for it in games_of(board.sim)] == wanted
            assert board.sim.send("records")["records"] == self.records[game.player]


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONTHS", 1))))
def test_no_game_is_lost_doubled_or_given_away_and_every_record_is_earned(seed):
    family = Family(seed)
    board, flash = family.board, family.board.sim.flash
    doings = [family.play] * 5 + [family.pick_a_game, family.change_player] * 2
    doings += [family.give_up, family.go_on, family.store_the_pegs, family.cut_the_power]
    for day in range(1, 31):
        for doing in family.random.choices(doings, k=8):
            doing()
            family.follow_the_lights()
            family.check(in_full=False)
        if day == 10:
            backed_up = dict(flash.files)
        elif day == 15:
            family.restore(backed_up, onto=flash.files)
        elif day == 20:
            family.restore(flash.files, onto={})
        family.check(in_full=True)

    assert {game.name for game in family.listed} == set(model.GAMES)
    assert any(family.records.values())
    for game in [game for game in family.listed if not game.result()]:
        place = len(family.listed) - family.listed.index(game) + bool(family.game.result())
        board(f"send resume {place}")
        if game.player != family.game.player:
            theirs = family.waiting.pop(game.player)
            family.waiting[family.game.player] = family.game
            under_way = theirs.is_played and not theirs.result()
            family.put_aside(theirs if under_way else Game(game.player, "", {}, set()))
        if game is not family.game:
            family.put_aside(game)
        family.check(in_full=False)
    for player, records in family.records.items():
        assert board(f"send set player={player}; send records").replies[-1]["records"] == records
