"""Peg solitaire: any start, the easy game, two players, puzzles and lessons."""

from micropython import const

from pegboard.rules import board, puzzles
from pegboard.rules.board import FULL, HOLE_COUNT, NAMES, bit_named, count, names_in
from pegboard.rules.dice import Dice
from pegboard.rules.finishes import likeliest_finish, possible_finishes
from pegboard.rules.game import (
    Game,
    Move,
    Position,
    check_options,
    choose,
    number_in,
    refuse_unknown,
)
from pegboard.rules.jumps import jumps_from, jumps_through, wrong_jump
from pegboard.rules.puzzles import CENTRE, LESSONS, NUMBERED, OWN, puzzle_layout

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

_BEGINNINGS = ["start", "puzzle", "layout", "lesson"]


class Solitaire(Game):
    """Solitaire from any layout. `goal` is empty in the easy game, which may end anywhere."""

    name = "solitaire"
    pegs_travel = True
    shared = True
    title = "Solitaire"
    keys = "start=d4 finish=start|any|HOLE players=1|2 puzzle=1..132|cross|random|... lesson=1..5"
    how_to_move = "Jump a lit peg over its neighbour, and take that one out."
    _lesson_title = ""

    def __init__(self, options: dict[str, str]) -> None:
        check_options(options)
        if "dealt" in options:
            options = dict(options)
            self.unlisted = {"dealt": options.pop("dealt")}
            self.sequel_after = ("solved", "one-left", "stuck")
        own = options.get("puzzle", "")
        if puzzles.is_own(own) and "layout" in options:
            options = {key: options[key] for key in options if key != "puzzle"}
            self.unlisted = {"line": options.pop("line", "")}
        refuse_unknown(options, _BEGINNINGS + ["finish", "players"])
        beginnings = [key for key in _BEGINNINGS if key in options] or ["start"]
        if len(beginnings) > 1:
            raise ValueError(f"give only one of {' and '.join(beginnings)}")
        key = beginnings[0]
        value = options.get(key, CENTRE)
        if key == "lesson" or (key == "puzzle" and value.isdigit()):
            value = str(number_in(key, value, 1, LESSONS if key == "lesson" else NUMBERED))
            self.sequel_after = ("solved",)
            self.keeps_its_layout = True
        pegs, home, par = self._lay_out(key, value)
        finish = options.get("finish", "start")

        self.options = choose({"players": options.get("players", "1")}, {"players": ("1", "2")})
        self.options.update({key: value, "finish": finish})
        self.start = Position(pegs)
        self.any_start = count(pegs) == HOLE_COUNT - 1
        self.players = int(self.options["players"])
        self.goal = home if finish == "start" else 0 if finish == "any" else bit_named(finish)
        name = None if key == "layout" else key + value if key == "lesson" else value
        self._usual = home, name, par  # the challenge of its usual finish
        if "line" in self.unlisted and self.goal:
            self._become_own_puzzle(own)
        self.challenge, self.par = self._challenge_on(self.goal)
        if self.goal not in (0, home):
            self.lesson = None  # its plan ends in another hole
        self._known_pegs = 0
        self._known_moves: list[Move] = []

    def variation(self) -> list[str]:
        options = self.options
        if "start" in options:
            words = ["start on " + options["start"]]
        elif self._lesson_title:
            words = [f"lesson {options['lesson']}: {self._lesson_title}"]
        elif "puzzle" in options:
            words = [("puzzle " if options["puzzle"].isdigit() else "the ") + options["puzzle"]]
        else:
            words = [f"a puzzle of {count(self.start.pegs)} pegs"]
        if options["finish"] != "start":
            words.append("finish on " + options["finish"] if self.goal else "finish anywhere")
        return words

    def moves(self, position: Position) -> list[Move]:
        # The lights, the result and the coach all ask about the same position.
        if position.pegs != self._known_pegs:
            self._known_moves = jumps_through(position.pegs)
            self._known_pegs = position.pegs
        return self._known_moves

    def moves_through(self, position: Position, holes: int) -> list[Move]:
        if position.pegs != self._known_pegs:
            return jumps_through(position.pegs, holes)
        return [jump for jump in self._known_moves if jump.holes & holes == holes]

    def moves_from(self, pegs: int, origin: int) -> list[Move]:
        return jumps_from(pegs, origin)

    def wrong_move(self, position: Position, origin: int, landing: int) -> Move | None:
        return wrong_jump(position.pegs, origin, landing)

    def read_move(self, position: Position, text: str) -> Move:
        """Looks at one peg's jumps alone, since a long game is replayed at every power-on."""
        origin, _, landing = text.partition("-")
        for jump in self.moves_from(position.pegs, bit_named(origin)):
            if jump.landing == bit_named(landing):
                return jump
        raise ValueError(f"{text} is not a legal move")

    def result(self, position: Position) -> str | None:
        if self.moves(position):
            return None
        if count(position.pegs) > 1:
            return "stuck"
        return "solved" if self.goal in (0, position.pegs) else "one-left"

    def movable(self, position: Position, changed: int = 0) -> int:
        pegs = 0
        for jump in self.moves(position):
            pegs |= jump.origin
        return pegs

    def check_finish(self) -> None:
        finish = self.options["finish"]
        if finish != "start" and not self._may_finish():
            holes = [NAMES[hole] for hole in possible_finishes(self.start.pegs)]
            known = ", ".join(holes + ["any"])
            raise ValueError(f"the last peg can never be on {finish}: finish is one of {known}")

    def with_possible_finish(self) -> Game:
        if self._may_finish():
            return self
        hole = likeliest_finish(self.start.pegs)
        return Solitaire(dict(self.options, finish="any" if hole is None else NAMES[hole]))

    def usual(self) -> Game:
        return Solitaire({"players": self.options["players"]})

    def started_from(self, pegs: int) -> Game | None:
        if pegs == self.start.pegs:
            return self
        if not 2 <= count(pegs) < HOLE_COUNT:
            return None
        # A finish chosen for the old layout would most likely be out of reach from the new one.
        options = {"players": self.options["players"], "finish": "start" if self.goal else "any"}
        if count(pegs) == HOLE_COUNT - 1:
            options["start"] = names_in(FULL ^ pegs)[0]
        else:
            options["layout"] = board.layout_of(pegs)
        return Solitaire(options)

    def challenge_met(self, position: Position) -> tuple[str | None, int | None]:
        """The easy game counts too, if it happens to end on the finish of a challenge."""
        return (self.challenge, self.par) if self.goal else self._challenge_on(position.pegs)

    def par_line(self) -> str:
        name = self._pair(self.goal) or self.challenge or ""
        return self.unlisted.get("line") or puzzles.line_of_par(name)

    def sequel(self, rank: "Callable[[str | int], str]") -> dict[str, str]:
        """Another random puzzle, the next lesson, or the next numbered puzzle that is unsolved."""
        options = {"players": self.options["players"], "finish": "start" if self.goal else "any"}
        lesson = int(self.options.get("lesson", LESSONS))
        if "dealt" in self.unlisted:
            options.update(puzzle="random", pegs=str(count(self.start.pegs)))
            options["finish"] = self.options["finish"]
        elif lesson < LESSONS:
            options["lesson"] = str(lesson + 1)
        else:
            last = int(self.options.get("puzzle", 0))
            options["puzzle"] = str(last + 1 if last < NUMBERED else 1)  # if all are solved
            for step in range(NUMBERED + OWN):
                number = (last + step) % (NUMBERED + OWN) + 1
                if rank(number) == "unsolved":
                    options["puzzle"] = str(number)
                    break
        return options

    def _become_own_puzzle(self, number: str) -> None:
        self.options["puzzle"], self.sequel_after = number, ("solved",)
        self.keeps_its_layout = True
        par = len(self.unlisted["line"].split()) or None
        self._usual = self.goal, puzzles.own_name(self.start.pegs, self.goal), par

    def _challenge_on(self, finish: int) -> tuple[str | None, int | None]:
        """On the full board, each start has a record of its own for ending where it began."""
        home, name, par = self._usual
        pair = self._pair(finish)
        if finish == home:
            return (name or names_in(home)[0], puzzles.named_par(pair)) if pair else (name, par)
        par = puzzles.named_par(pair)
        return pair if par else None, par

    def _pair(self, finish: int) -> str:
        empty = FULL ^ self.start.pegs
        is_pair = count(empty) == count(finish) == 1
        return puzzles.pair_name(count(empty - 1), count(finish - 1)) if is_pair else ""

    def _may_finish(self) -> bool:
        if self.challenge or not self.goal:
            return True
        return count(self.goal - 1) in possible_finishes(self.start.pegs)

    def _lay_out(self, key: str, value: str) -> tuple[int, int, int | None]:
        """The pegs, the usual finish, and the par for that unless the board is full."""
        if key == "start":
            return FULL ^ bit_named(value), bit_named(value), None
        if key == "lesson":
            from pegboard.rules.lessons import Lesson

            self.lesson = lesson = Lesson(int(value))
            self._lesson_title = lesson.title
            return lesson.pegs, lesson.goal, lesson.par
        if key == "puzzle" and value.isdigit():
            return puzzles.numbered_puzzle(int(value))
        pegs = board.pegs_of(puzzle_layout(value) if key == "puzzle" else value)
        if not 2 <= count(pegs) < HOLE_COUNT:
            raise ValueError(f"a layout needs 2 to {HOLE_COUNT - 1} pegs, not {count(pegs)}")
        if count(pegs) == HOLE_COUNT - 1:
            return pegs, FULL ^ pegs, None
        return pegs, bit_named(CENTRE), puzzles.named_par(value)


def new_game(name: str, options: dict[str, str], dice: Dice) -> Game:
    if options.get("puzzle") == "random" and "layout" not in options:
        from pegboard.rules.random_puzzles import dealt

        return dealt(options, Solitaire, dice)
    if "pegs" in options:
        raise ValueError("pegs goes with puzzle=random")
    return Solitaire(options)
