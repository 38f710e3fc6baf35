"""Tit Tat Toe and Pegity: take turns to place a peg, and the first run of one colour wins."""

from pegboard.rules.board import BITS, FULL, bit_named, count, holes_in, lines_of, mask_of
from pegboard.rules.dice import Dice
from pegboard.rules.game import WINS, Contest, Game, Move, Position

SQUARE = mask_of("c3 d3 e3 c4 d4 e4 c5 d5 e5")

_DIRECTIONS = ((1, 0), (0, 1), (1, 1), (-1, 1))


class LineGame(Contest):
    coloured_pegs = True
    run = 0

    def lay_out(self, area: int, run: int) -> None:
        self.area = area
        self.run = run
        masks = [sum([BITS[hole] for hole in line]) for line in lines_of(run, _DIRECTIONS, area)]
        self.lines = [line for line in masks if line & area == line]  # each run that would win

    def moves(self, position: Position) -> list[Move]:
        return [Move(landing=BITS[hole]) for hole in holes_in(self.area ^ position.pegs)]

    def moves_through(self, position: Position, holes: int) -> list[Move]:
        free = holes & self.area and not holes & position.pegs
        return [Move(0, holes)] if free and not holes & holes - 1 else []  # exactly one hole

    def play(self, position: Position, move: Move) -> Position:
        reds = position.reds | move.landing if position.turn == 1 else position.reds
        return Position(position.pegs | move.landing, 3 - position.turn, reds)

    def read_move(self, position: Position, text: str) -> Move:
        """Quicker than the general way, since a long game is replayed at every power-on."""
        moves = self.moves_through(position, bit_named(text))
        if not moves or self.result(position):
            raise ValueError(f"{text} is not a legal move")
        return moves[0]

    def owned(self, position: Position, player: int) -> int:
        return position.reds if player == 1 else position.pegs ^ position.reds

    def winning_holes(self, position: Position) -> int:
        pegs = self.owned(position, 3 - position.turn)  # only the last to move can have won
        holes = 0
        for line in self.lines:
            if pegs & line == line:
                holes |= line
        return holes

    def result(self, position: Position) -> str | None:
        if self.winning_holes(position):
            return WINS[3 - position.turn]
        return "draw" if self.is_drawn(position) else None

    def only_result(self, position: Position) -> str | None:
        """Every way of filling the last three holes is tried."""
        result = self.result(position)
        if result or count(self.area ^ position.pegs) > 3:
            return result
        results = {self.only_result(self.play(position, move)) for move in self.moves(position)}
        return results.pop() if len(results) == 1 else None

    def is_drawn(self, position: Position) -> bool:
        return position.pegs == self.area


class TitTatToe(LineGame):
    name = "tittattoe"
    title = "Tit Tat Toe"
    how_to_move = "Put a peg in the square. Three in a line wins."

    def __init__(self, options: dict[str, str]) -> None:
        super().__init__(options, 0)
        self.lay_out(SQUARE, 3)


class Pegity(LineGame):
    name = "pegity"
    title = "Pegity"
    keys = Contest.keys + " run=4|5"
    how_to_move = "Put a peg in any free hole, and make a line of your colour."

    def __init__(self, options: dict[str, str]) -> None:
        super().__init__(options, 0, run=("4", "5"))
        self.lay_out(FULL, int(self.options["run"]))

    def variation(self) -> list[str]:
        return [f"{self.run} in a row"]

    def is_drawn(self, position: Position) -> bool:
        """Drawn as soon as every line holds both colours."""
        reds, yellows = self.owned(position, 1), self.owned(position, 2)
        for line in self.lines:  # noqa: SIM110 (a generator would cost the Pico twice the time)
            if not (line & reds and line & yellows):
                return False
        return True


def new_game(name: str, options: dict[str, str], dice: Dice) -> Game:
    return TitTatToe(options) if name == TitTatToe.name else Pegity(options)
