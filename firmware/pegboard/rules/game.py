"""What every game looks like to the rest of the firmware. `Game` lists all that one may supply."""

from micropython import const

from pegboard.rules.board import FULL, layout_of, mask_of, names_in

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

LEVELS = ("hard", "medium", "easy")
BOARD_PLAYER = 2  # against the board, the person is player 1
WINS = ("", "player1", "player2")  # results, by winner


class Move:
    """A peg leaves `origin`, a peg arrives at `landing`, and the pegs in `taken` come off.

    All three are masks, and any may be empty: a placement has only a landing.
    """

    mistake: str | None = None  # the kind of wrong move that it is, unless it is legal

    def __init__(self, origin: int = 0, landing: int = 0, taken: int = 0) -> None:
        self.origin = origin
        self.landing = landing
        self.taken = taken
        self.holes = origin | landing | taken

    def __eq__(self, other: object) -> bool:
        if not (isinstance(other, Move) and self.holes == other.holes):
            return False
        return self.origin == other.origin and self.landing == other.landing

    def __hash__(self) -> int:
        return hash(self.holes)

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def __str__(self) -> str:
        if self.landing:
            return "-".join(names_in(self.origin) + names_in(self.landing))
        return "+".join(names_in(self.taken))


class Position:
    """The pegs, the player to move and, where pegs have owners, player 1's. Never changed."""

    reds = 0  # unless there are some, since a long game holds many positions

    def __init__(self, pegs: int, turn: int = 1, reds: int = 0) -> None:
        self.pegs = pegs
        self.turn = turn
        if reds:
            self.reds = reds

    def __eq__(self, other: object) -> bool:
        if not (isinstance(other, Position) and self.pegs == other.pegs):
            return False
        return self.turn == other.turn and self.reds == other.reds

    def __hash__(self) -> int:
        return hash(self.pegs)

    def __repr__(self) -> str:
        reds = " reds=" + "+".join(names_in(self.reds)) if self.reds else ""
        return f"<Position {layout_of(self.pegs)} turn={self.turn}{reds}>"


class Game:
    """One game with its options chosen. It keeps no state: positions are passed in."""

    name = ""
    options: dict[str, str]  # with `name`, all that it takes to make this game again
    start: Position
    players = 2  # how many take turns, the board among them
    level: str | None = None  # how well the board plays, if it does
    area = FULL  # where the lights may show whose turn it is
    goal = 0  # where the last peg belongs
    pegs_travel = False  # a move takes a peg from hole to hole, and the next may take it on
    any_start = False  # filling the board and lifting one peg chooses where it starts
    keeps_its_layout = False  # OK never trades it for the pegs that happen to stand
    shared = False  # the players share one result, so going back to a win cheats nobody
    challenge: str | None = None  # the name under which its best result is remembered
    par: int | None = None  # the fewest moves that solve it, where that is known
    unlisted: dict[str, str] = {}  # options that are saved, but not shown
    sequel_after: tuple[str, ...] = ()  # the results after which OK sets up its `sequel`
    lesson: "Any" = None  # the `Lesson` that it teaches

    # How it is offered, and spoken of.
    title = ""
    keys = ""  # what `new` takes, for the prompt's help
    how_to_move = "Do as the lights say."
    until_ok = ""  # what may still be done in a turn that OK ends
    coloured_pegs = False  # each player has pegs of their own

    def entries(self) -> "list[Any]":
        """Each `Entry` that it adds to the menu, unless it is registered with a `menu` module."""
        return []

    def variation(self) -> list[str]:
        """Its options in words, other than who plays."""
        return []

    def moves(self, position: Position) -> list[Move]:
        """Every legal move of an unfinished game."""
        raise NotImplementedError

    def result(self, position: Position) -> str | None:
        """How the game has ended, or None while it goes on."""
        raise NotImplementedError

    def only_result(self, position: Position) -> str | None:
        """The result, if it is plain that any way of playing on gives the same."""
        return self.result(position)

    def moves_through(self, position: Position, holes: int) -> list[Move]:
        """The legal moves that hands may be making, if they have changed just these holes."""
        return [move for move in self.moves(position) if move.holes & holes == holes]

    def moves_from(self, pegs: int, origin: int) -> list[Move]:
        """How the peg on `origin` may go on, in games where a run of moves is one sweep."""
        return []

    def wrong_move(self, position: Position, origin: int, landing: int) -> Move | None:
        """What a beginner means by taking a peg from `origin` to `landing`, if that is no move."""
        return None

    def play(self, position: Position, move: Move) -> Position:
        return Position(position.pegs ^ move.holes, position.turn % self.players + 1)

    def board_plays(self, position: Position) -> bool:
        return self.level is not None and position.turn == BOARD_PLAYER

    def needs_ok(self, position: Position, move: Move) -> bool:
        """Whether the pegs alone cannot show that this move is finished."""
        return False

    def movable(self, position: Position, changed: int = 0) -> int:
        """The pegs that may be picked up next, in a turn that has `changed` these holes."""
        return 0

    def owned(self, position: Position, player: int) -> int:
        return 0

    def winning_holes(self, position: Position) -> int:
        """The holes that show why a finished game was won."""
        return 0

    def started_from(self, pegs: int) -> "Game | None":
        """The same game from another layout, if players may choose that one."""
        return None

    def check_finish(self) -> None:
        """Raises ValueError if it was given a finish that can never be reached."""

    def with_possible_finish(self) -> "Game":
        """The game to begin: this one, unless its finish can never be reached."""
        return self

    def usual(self) -> "Game":
        """The same game from its usual layout."""
        return self

    def rematch(self) -> "Game":
        """The game to begin once this one has ended."""
        return self

    def challenge_met(self, position: Position) -> tuple[str | None, int | None]:
        """The challenge, and its par, that a game counts for if it ends here."""
        return self.challenge, self.par

    def par_line(self) -> str:
        """Moves that solve it or an image of it in par, as in "d2-d4 f3-d3-d1", if any are kept."""
        return ""

    def sequel(self, rank: "Callable[[str | int], str]") -> dict[str, str]:
        """The options of the next game. `rank` tells how well a challenge has been met, if ever."""
        return self.options

    def read_move(self, position: Position, text: str) -> Move:
        """The legal move written as `text`."""
        holes = mask_of(text.replace("-", " ").replace("+", " "))
        if holes and self.result(position) is None:
            for move in self.moves_through(position, holes):
                if str(move) == text:
                    return move
        raise ValueError(f"{text} is not a legal move")


class Contest(Game):
    """A game between two people, or a person and the board."""

    keys = "players=2|1 first=1|2 level=hard|medium|easy"

    def __init__(self, options: dict[str, str], pegs: int, **more: tuple[str, ...]) -> None:
        choices = {"players": ("2", "1"), "first": ("1", "2"), "level": LEVELS}
        choices.update(more)
        self.options = choose(options, choices)
        self.start = Position(pegs, int(self.options["first"]))
        if self.options["players"] == "1":
            self.level = self.options["level"]

    def rematch(self) -> Game:
        """A copy, which the other player begins."""
        game = object.__new__(type(self))
        for name, value in self.__dict__.items():
            setattr(game, name, value)
        game.start = Position(self.start.pegs, 3 - self.start.turn, self.start.reds)
        game.options = dict(self.options, first=str(game.start.turn))
        return game


def check_options(options: dict[str, str]) -> None:
    if not isinstance(options, dict):
        raise ValueError(f"options are a dictionary, such as {{}}, not {options!r}")
    for key, value in options.items():
        if not isinstance(value, str):
            raise ValueError(f"{key} must be a string: write '{value}', not {value}")


def choose(given: dict[str, str], choices: dict[str, tuple[str, ...]]) -> dict[str, str]:
    """Check `given` against `choices`. What is not given takes its first choice."""
    refuse_unknown(given, sorted(choices))
    chosen = {}
    for key in sorted(choices):
        chosen[key] = given.get(key, choices[key][0])
        if chosen[key] not in choices[key]:
            known = ", ".join(sorted(choices[key]))
            raise ValueError(f"{key} is one of {known}, not '{chosen[key]}'")
    return chosen


def number_in(key: str, text: str, least: int, most: int) -> int:
    if not (text.isdigit() and least <= int(text) <= most):
        raise ValueError(f"{key} is a number from {least} to {most}, not '{text}'")
    return int(text)


def refuse_unknown(given: dict[str, str], keys: list[str]) -> None:
    for key in sorted(given):
        if key not in keys:
            raise ValueError(f"unknown key '{key}': the keys are {', '.join(keys)}")
