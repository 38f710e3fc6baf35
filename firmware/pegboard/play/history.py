"""One game in progress: its moves, and the position after each."""

from micropython import const

from pegboard.rules.game import BOARD_PLAYER, WINS, Game, Move, Position

PLAYERS = 4  # who each have records of their own
MATCH_RESULTS = ("player1", "player2", "draw")
_MOST_REPLIES = const(20)  # more than one game needs. Trying moves and taking them back adds others


class History:
    earlier_results = (0, 0, 0)  # how often the match has had each of MATCH_RESULTS

    def __init__(self, game: Game, start: Position | None = None) -> None:
        self.game = game
        self.position = start or game.start
        self.positions = [self.position]
        self.moves: list[Move] = []
        self.written = ""  # the moves, as a save has them
        self.result = game.result(self.position)
        self.helped = False
        self.ending: list[Move] = []  # the moves that decided it, if they have been taken back
        # What the board has chosen to play. A knocked peg must not change its mind.
        self.replies: dict[Position, Move] = {}

    @property
    def texts(self) -> list[str]:
        return self.written.split()

    def push(self, move: Move) -> None:
        if self.ending:
            self.ending = self.ending[1:] if move == self.ending[0] else []
        self._append(move, str(move))
        self.result = self.game.result(self.position)

    def replay(self, texts: list[str]) -> None:
        """Play written moves. Raises ValueError at one that is not legal."""
        for text in texts:
            self._append(self.game.read_move(self.position, text), text)
        self.result = self.game.result(self.position)

    def rewind(self, length: int) -> None:
        """Keep only the first `length` moves."""
        for position, move in zip(self.positions[length:], self.moves[length:]):
            if self.game.board_plays(position):
                self.replies[position] = move
        if self.ending or self.game.only_result(self.position):
            self.ending = self.moves[length:] + self.ending
        del self.moves[length:]
        self.written = " ".join(self.texts[:length])
        del self.positions[length + 1 :]
        self.position = self.positions[-1]
        self.result = self.game.result(self.position)

    def restore_ending(self) -> None:
        for move in self.ending:
            self.push(move)

    def concede(self) -> None:
        """People stop when the result is plain. Give the game that result, with no more moves."""
        if self.moves:
            self.result = self.game.only_result(self.position)

    def propose(self, move: Move) -> None:
        if len(self.replies) >= _MOST_REPLIES:
            self.replies.clear()
        self.replies[self.position] = move

    def runs(self) -> int:
        """The moves as books count them: a run of jumps by one peg is one."""
        runs = landing = 0
        for move in self.moves:
            runs += not landing or move.origin != landing
            landing = move.landing
        return runs

    def rank(self) -> str:
        """How well it has been solved."""
        _, par = self.game.challenge_met(self.position)
        return "helped" if self.helped else "par" if par and self.runs() <= par else "alone"

    def match(self) -> tuple[int, int, int]:
        """The score of the match, with this game if it has ended."""
        (red, yellow, drawn), result = self.earlier_results, self.result
        return red + (result == WINS[1]), yellow + (result == WINS[2]), drawn + (result == "draw")

    def followed_by(self, game: Game) -> "History":
        """The same game again goes on with the match."""
        again = game is self.game
        history = History(
            (game.rematch() if again and self.result else game).with_possible_finish()
        )
        if again:
            history.earlier_results = self.match()
        return history

    def board_to_move(self) -> bool:
        return self.result is None and self.game.board_plays(self.position)

    def board_has_won(self) -> bool:
        return self.game.level is not None and self.result == WINS[BOARD_PLAYER]

    def previous_turn(self) -> int | None:
        """How many moves had been made when a person was last to move, before now."""
        for length in range(len(self.moves) - 1, -1, -1):
            if not self.game.board_plays(self.positions[length]):
                return length
        return None

    def _append(self, move: Move, text: str) -> None:
        self.position = self.game.play(self.position, move)
        self.positions.append(self.position)
        self.moves.append(move)
        self.written += " " + text if self.written else text
