"""4-5-6: take any pegs from one row. Whoever takes the last peg loses."""

from pegboard.rules.board import count, mask_of
from pegboard.rules.dice import Dice
from pegboard.rules.game import WINS, Contest, Game, Move, Position

ROWS = (mask_of("b3 c3 d3 e3"), mask_of("b4 c4 d4 e4 f4"), mask_of("b5 c5 d5 e5 f5 g5"))


class FourFiveSix(Contest):
    name = "456"
    title = "4-5-6"
    how_to_move = "Take pegs from one row, then press OK. The last peg loses."
    until_ok = "Until then, pegs of this row may go or return."

    def __init__(self, options: dict[str, str]) -> None:
        super().__init__(options, sum(ROWS))

    def moves(self, position: Position) -> list[Move]:
        moves = []
        for row in ROWS:
            taken = standing = position.pegs & row
            while taken:
                moves.append(Move(taken=taken))
                taken = (taken - 1) & standing  # the next smaller subset
        return moves

    def moves_through(self, position: Position, holes: int) -> list[Move]:
        return [Move(taken=holes) for row in ROWS if holes & row & position.pegs == holes]

    def needs_ok(self, position: Position, move: Move) -> bool:
        return move.taken != position.pegs

    def movable(self, position: Position, changed: int = 0) -> int:
        open_rows = sum([row for row in ROWS if changed & row == changed])
        return (position.pegs ^ changed) & open_rows

    def result(self, position: Position) -> str | None:
        return None if position.pegs else WINS[position.turn]

    def only_result(self, position: Position) -> str | None:
        """With no two pegs in one row, every turn takes one."""
        if max([count(position.pegs & row) for row in ROWS]) > 1:
            return None
        return WINS[3 - position.turn if count(position.pegs) % 2 else position.turn]


def new_game(name: str, options: dict[str, str], dice: Dice) -> Game:
    return FourFiveSix(options)
