"""The solitaire coach. A win is a line to the last peg, and a loss is a search that ran dry.

Once a position is called a win, its hints must finish the game. If the search forgot nothing, that
follows by itself: the search after the hint meets only positions that this one met. Otherwise the
next search is very likely to succeed too, and the line is kept in case it does not.
"""

from micropython import const

from pegboard.coach import LOST, UNKNOWN, WIN, Advice, Coach
from pegboard.coach.book import BLOCK_BYTES, BLOCKS, GUIDES, Book
from pegboard.coach.buffers import SHARED, Buffers
from pegboard.coach.par import ParLine
from pegboard.coach.solitaire_search import (
    ASKING,
    BLOCK_PROBES,
    EXHAUSTED,
    PAUSED,
    WON,
    Search,
    book_key,
    may_hold,
)
from pegboard.rules.board import (
    BITS,
    FULL,
    HOLE_COUNT,
    NAMES,
    checked_pegs,
    count,
    hole_named,
    holes_in,
    image,
)
from pegboard.rules.dice import Dice
from pegboard.rules.finishes import possible_finishes
from pegboard.rules.game import Game, Move, Position

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    Aim = tuple[int, int, int]  # a finish, one of GUIDES, and the symmetry that matches them
    Finding = Generator[None, None, tuple[str, list[Move]]]

# In units of work, each about a microsecond on the Pico.
EFFORT = 1_600_000  # with the scanning and lights between slices, about three seconds
_SWEEP_EFFORT = const(80_000)  # for each way in which the last peg might go on
_SLICE = const(6200)
BOOK_WORK = 620

_PROMISES = const(16)  # few wins are hard enough to need their line kept

# The numbers of pegs that the central filter covers: 18 and every second above, and complements.
BOOK_LEVELS = sum([1 << pegs | 1 << HOLE_COUNT - pegs for pegs in range(18, 30, 2)])

_CENTRE = hole_named("d4")


class _Desk:
    """A search's buffers, and what they hold."""

    def __init__(self, buffers: Buffers | None = None) -> None:
        self.search = Search(buffers)
        self.loaded: Aim | None = None  # None unless a sound guide is in place
        self.moved: list[int] = []  # where each hole is in the guide's frame
        self.question: object = None


_SHARED_DESK = _Desk(SHARED)


class SolitaireCoach(Coach):
    def __init__(self, game: Game) -> None:
        self._desk = _SHARED_DESK
        # Start afresh, so that not even the number of slices depends on earlier games.
        self._desk.loaded = self._desk.question = None
        self._game, self._goal = game, game.goal
        self._par_line: ParLine | None = None
        self._central = game.start.pegs == FULL ^ BITS[_CENTRE]
        self._attempts = _attempts(game)
        self._promises: list[tuple[int, list[Move]]] = []  # positions and their lines, oldest first

    def advise(self, position: Position, dice: Dice) -> "Generator[None, None, Advice]":
        verdict, line = yield from self.solve(position.pegs)
        return Advice(verdict, line[0] if line else None)

    def hint(self, position: Position, landed: int, dice: Dice) -> "Generator[None, None, Advice]":
        """A jump of par, or else a winning one. Jumping on with the last peg costs no move."""
        if not self._par_line:
            line = ParLine(self._goal)
            yield from line.read(self._game)
            self._par_line = line
        in_par = self._par_line.jumps_at(position.pegs)
        if in_par:
            return Advice(WIN, max(in_par, key=lambda jump: jump.origin == landed))
        yield
        advice = yield from self.advise(position, dice)
        if landed and advice.move and advice.verdict == WIN and advice.move.origin != landed:
            for jump in self._game.moves_from(position.pegs, landed):
                verdict, _ = yield from self.solve(position.pegs ^ jump.holes, _SWEEP_EFFORT)
                if verdict == WIN:
                    return Advice(WIN, jump)
        return advice

    def solve(self, pegs: int, effort: int = EFFORT) -> "Finding":
        """The verdict, with the jumps to the last peg for a win, or a guess at them if unknown."""
        holes = holes_in(checked_pegs(pegs))
        if len(holes) == 1:
            return WIN if self._goal in (0, pegs) else LOST, []
        desk = self._desk
        desk.question = question = object()
        book = Book()
        thinking = self._attempt_all(desk, book, pegs, effort)
        try:
            while desk.question is question:
                next(thinking)
                yield
        except StopIteration as end:
            found: tuple[str, list[Move]] = end.value
            return found
        finally:
            book.close()
        # Another coach has used the buffers meanwhile. Only a desktop asks two at once.
        self._desk = _Desk()
        return (yield from self.solve(pegs, effort))

    def _attempt_all(self, desk: _Desk, book: Book, pegs: int, effort: int) -> "Finding":
        undecided = {aim[0] for aim, _, _ in self._attempts}
        guess: list[Move] = []
        for aim, stir, percent in self._attempts:
            finish = aim[0]
            if finish not in undecided:
                continue
            yield from _prepare(desk, book, aim)
            with_filter = self._central and desk.loaded is not None
            desk.search.aim(desk.moved[finish], BOOK_LEVELS if with_filter else 0)
            desk.search.begin(sum([BITS[desk.moved[hole]] for hole in holes_in(pegs)]), stir)
            unlimited = with_filter and finish == _CENTRE
            outcome = yield from _run(desk.search, book, effort // 100 * percent, unlimited)
            if outcome == WON:
                line = desk.search.line()
                return self._promise(pegs, line) if desk.search.has_forgotten() else (WIN, line)
            if outcome == EXHAUSTED:
                undecided.remove(finish)
            guess = guess or desk.search.line()
        if not undecided:
            return LOST, []
        line = self._promised_from(pegs)
        return self._promise(pegs, line) if line else (UNKNOWN, guess)

    def _promise(self, pegs: int, line: list[Move]) -> tuple[str, list[Move]]:
        others = [promise for promise in self._promises if promise[0] != pegs]
        self._promises = others[1 - _PROMISES :] + [(pegs, line)]
        return WIN, line

    def _promised_from(self, wanted: int) -> list[Move]:
        """The rest of a kept line that passes through this position, if there is one."""
        pegs_left = count(wanted)
        for pegs, line in self._promises:
            played = len(line) + 1 - pegs_left
            for jump in line[: max(played, 0)]:
                pegs ^= jump.holes
            if pegs == wanted:
                return line[played:]
        return []


def _prepare(desk: _Desk, book: Book, aim: "Aim") -> "Generator[None, None, None]":
    """Load a guide, and turn the board so that the finish is the guide's."""
    if desk.loaded == aim:
        return
    desk.loaded = None
    _, guide, symmetry = aim
    search = desk.search
    yield
    desk.moved = [image(hole, symmetry) for hole in range(HOLE_COUNT)]
    yield from search.turn(desk.moved)
    if (yield from book.read_guide(guide, search.weights, search.tables)):
        desk.loaded = aim
    else:
        search.improvise()
    yield


def _run(search: Search, book: Book, effort: int, unlimited: bool) -> "Generator[None, None, int]":
    """Walk in slices. The central game needs no limit for as long as its book is sound."""
    while True:
        yield
        until = search.work() + _SLICE
        if book.fault or not unlimited:
            if search.work() >= effort:
                return PAUSED
            until = min(until, effort)
        outcome = search.walk(until)
        while outcome == ASKING:
            key = book_key(search.state)
            search.charge(BOOK_WORK)
            if book.read_block(key % BLOCKS, search.block):  # noqa: SIM102
                if not may_hold(search.block, 0, 8 * BLOCK_BYTES, BLOCK_PROBES, key):
                    search.turn_back()
            outcome = search.walk(until)
        if outcome in (WON, EXHAUSTED):
            return outcome


def _aims_at(finish: int, start: int) -> "list[Aim]":
    """The ways to aim at a finish, best first."""
    turns = [(NAMES[image(finish, symmetry)], symmetry) for symmetry in range(8)]
    return [
        (finish, GUIDES.index((name, home)), symmetry)
        for home in ((True, False) if start == FULL ^ BITS[finish] else (False,))
        for name, symmetry in turns
        if (name, home) in GUIDES
    ]


def _attempts(game: Game) -> "list[tuple[Aim, int, int]]":
    """What to try in turn, each with its stir and its percent of the effort."""
    finishes = [hole for hole in possible_finishes(game.start.pegs) if game.goal in (0, BITS[hole])]
    if _CENTRE in finishes:
        # The centre's class has only the four tips besides, and a last jump to one can go inwards.
        finishes = [_CENTRE]
    choices = [_aims_at(finish, game.start.pegs) for finish in finishes]
    if len(choices) == 1:
        # A win that a long search misses lies behind an early mistake. Short tries with another
        # guide, or a mirrored board, and in other orders seldom all make the same one.
        return [(choices[0][0], 0, 75)] + [(choices[0][-1], stir, 5) for stir in range(1, 6)]
    rounds = ((0, 12), (0, 56), (1, 12))  # a glance at each finish before dwelling on any
    return [(aims[0], stir, share // len(choices)) for stir, share in rounds for aims in choices]


def new_coach(game: Game) -> SolitaireCoach:
    return SolitaireCoach(game)
