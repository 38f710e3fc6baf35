"""Decides what the coach thinks about, a slice at a time, and drops answers that come too late."""

from micropython import const

from pegboard.coach import LOST, WIN, Advice, Coach, coach_for
from pegboard.play.history import History
from pegboard.play.referee import Referee
from pegboard.rules.dice import Dice
from pegboard.rules.game import Move, Position
from pegboard.rules.games import MODULES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Generator


class Adviser:
    def __init__(self, referee: Referee, dice: Dice, load: "Callable[[str], object]") -> None:
        self._referee = referee
        self._dice = dice
        self._coach: Coach | None = None
        self._load = load
        self._history: History | None = None
        self._position: Position | None = None
        self._task: Generator[None, None, None] | None = None
        self.coaching = False  # judge every jump without being asked
        self.busy = True  # there may be something to think about
        self.asked = 0  # 1 after HINT in this position, and 2 after HINT again
        self.showing = False  # give a hint at every turn
        self.hint: Advice | None = None
        self.verdicts: dict[Move, str] = {}  # of the position after each move
        self.lost_at: int | None = None  # the move that lost the game that HINT has led back from

    def follow(self) -> None:
        """Call after anything has happened. A new game or position cancels all thought so far."""
        history = self._referee.history
        if history is not self._history:
            self.put_coach_away()  # loading it again unloads whatever setting the game up needed
            self._history, self._position, self.showing = history, None, False
        if history.position is not self._position:
            self._position = history.position
            self.showing = self.showing and not history.result
            self.asked = int(self.showing and not history.board_to_move())
            self.hint = self._task = self.lost_at = None
            self.verdicts = {}
        self.busy = True

    def has_a_coach(self) -> bool:
        return self._coach is not None

    def put_coach_away(self) -> None:
        """To make room on a Pico. It is fetched again at the next thought."""
        self._coach = self._task = None

    def ask(self) -> bool:
        """The HINT button. Returns whether there is anything to advise on."""
        history = self._referee.history
        finished = history.result == "solved" or (history.result and not history.game.shared)
        if not self._referee.begun or history.board_to_move() or finished:
            return False
        if not self.asked:
            self._task = None  # judging jumps can wait
        # Going back takes a second press by someone who has seen the answer to the first.
        seen = self.hint and self._referee.phase() != "fix"
        self.asked = 2 if seen else 1
        self.busy = True
        return True

    def show(self) -> bool:
        """Give a hint at every turn from now on. Returns whether there are any to come."""
        self.showing = self._referee.begun and not self._referee.history.result
        if self.showing and not self.asked:
            self.ask()
        return self.showing

    def stop_showing(self) -> bool:
        """Returns whether the hint stays, as news of a lost game does, for HINT to act on."""
        self.showing = False
        if self.hint and self.hint.verdict == LOST and not self.hint.move:
            return True
        self.asked, self.hint, self._task = 0, None, None
        return False

    def is_helping(self) -> bool:
        """Whether the lights tell the player anything about how the game can be won."""
        referee, hint = self._referee, self.hint
        history, in_hand = referee.history, referee.choices()
        if hint and hint.verdict == LOST:
            return not history.result
        # A hint tells nothing if there is only one move, or no choice of landing for a jump.
        no_choice = referee.reading and history.game.pegs_travel and len(in_hand) < 2
        tells = (hint and not no_choice) or (self.coaching and in_hand)
        return bool(tells) and len(history.game.moves(history.position)) > 1

    def think(self) -> bool:
        """Do one slice. Returns whether an answer has come of it."""
        self._task = self._task or self._next_task()
        if self._task is None:
            self.busy = False
            return False
        try:
            next(self._task)
        except StopIteration:
            self._task = None
            return True
        return False

    def _next_task(self) -> "Generator[None, None, None] | None":
        referee = self._referee
        history = referee.history
        if not (history.game.level or referee.begun):
            return None
        coach = self._coach or self._fetch_coach()  # before anyone asks, so that they need not wait
        if not referee.begun:
            return None
        if history.board_to_move():
            return None if referee.board_move else self._reply(coach)
        if self.asked and not self.hint:
            return self._advise(coach)
        if self.asked > 1 and self.hint and self.hint.verdict == LOST and history.game.shared:
            return self._way_back(coach)
        move = self._unjudged_move()
        return self._judge(coach, move) if move else None

    def _unjudged_move(self) -> Move | None:
        referee = self._referee
        history = referee.history
        if self.coaching and referee.begun and history.game.pegs_travel and not history.result:
            for move in referee.choices() + history.game.moves(history.position):
                if move not in self.verdicts:
                    return move
        return None

    def _fetch_coach(self) -> Coach:
        game = self._referee.history.game
        self._load(MODULES[game.name]["coach"])
        self._coach = coach_for(game)
        return self._coach

    def _reply(self, coach: Coach) -> "Generator[None, None, None]":
        move = yield from coach.reply(self._referee.history.position, self._dice)
        self._referee.propose(move)

    def _advise(self, coach: Coach) -> "Generator[None, None, None]":
        history = self._referee.history
        lesson, pegs = history.game.lesson, history.position.pegs
        block = lesson and lesson.block_at(pegs)
        move = block and block.jump_from(pegs)
        if move:
            self.hint = Advice(WIN, move)
        else:
            landed = history.moves[-1].landing if history.moves else 0
            self.hint = yield from coach.hint(history.position, landed, self._dice)

    def _judge(self, coach: Coach, move: Move) -> "Generator[None, None, None]":
        history = self._referee.history
        advice = yield from coach.advise(history.game.play(history.position, move), self._dice)
        # In a contest the verdict is the next player's.
        theirs = {} if history.game.shared else {WIN: LOST, LOST: WIN}
        self.verdicts[move] = theirs.get(advice.verdict, advice.verdict)

    def _way_back(self, coach: Coach) -> "Generator[None, None, None]":
        """Find the last winnable position by halving: all before it are winnable too."""
        positions = self._referee.history.positions
        winnable, spoilt, is_proved = -1, len(positions) - 1, True
        while spoilt - winnable > 1:
            middle = (winnable + spoilt) // 2
            advice = yield from coach.advise(positions[middle], self._dice)
            if advice.verdict == WIN:
                winnable = middle
            else:
                spoilt, is_proved = middle, advice.verdict == LOST
            yield
        self.asked = 1
        if winnable >= 0:
            self._referee.go_back(winnable)
            self.follow()
            self.asked = 1  # so that the jump that wins is shown once the pegs are back
            self.lost_at = spoilt if is_proved else None
