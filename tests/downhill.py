"""Downhill, a game that exists only in the tests, written by the steps in docs/changing.md.

Each side starts with pegs of its own. A turn moves one of them one hole down, into an empty hole.
Whoever cannot move loses.
"""

from pegboard.menu.choices import Entry
from pegboard.menu.contests import CONTEST_PAGES
from pegboard.rules.board import BITS, PLACES, hole_at, holes_in, mask_of
from pegboard.rules.game import WINS, Contest, Move, Position

REDS = mask_of("a3 c2 d1 f3")
START = REDS | mask_of("b3 d3 e1 g3")


class Downhill(Contest):
    name = "downhill"
    pegs_travel = True
    title = "Downhill"
    how_to_move = "Move a peg of yours one hole down. The last to move wins."

    def __init__(self, options):
        super().__init__(options, START)
        self.start = Position(START, self.start.turn, REDS)

    def entries(self):
        return [Entry(self.title, "new downhill", CONTEST_PAGES, ("menu", START))]

    def owned(self, position, player):
        return position.reds if player == 1 else position.pegs ^ position.reds

    def moves(self, position):
        moves = []
        for hole in holes_in(self.owned(position, position.turn)):
            column, row = PLACES[hole]
            below = hole_at(column, row + 1)
            if below is not None and not position.pegs & BITS[below]:
                moves.append(Move(BITS[hole], BITS[below]))
        return moves

    def play(self, position, move):
        reds = position.reds ^ move.holes if position.turn == 1 else position.reds
        return Position(position.pegs ^ move.holes, 3 - position.turn, reds)

    def result(self, position):
        return None if self.moves(position) else WINS[3 - position.turn]


def new_game(name, options, dice):
    return Downhill(options)
