"""What a player does to the board. Choices are seeded, so that every run is the same."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, product
from random import Random
from typing import Any

from pegboard.play.history import PLAYERS
from pegboard.rules.board import BITS, FULL, holes_in, mask_of, names_in
from pegboard.rules.game import Game, Move, Position
from pegboard.rules.games import new_game
from pegboard_tools.bench.rig import Rig
from pegboard_tools.bench.rows import Span
from pegboard_tools.emulator.board import PRESS_MS
from pegboard_tools.sim.simulator import Simulator

PACE_MS = 300
_HOLD_MS = 900
PATIENCE_MS = 30_000


def game_of(words: str) -> Game:
    """The game that the console's `new` starts, given these words."""
    name, *options = words.split()
    return new_game(name, dict(option.split("=") for option in options))


def changes_of(move: Move) -> list[int]:
    """The holes that a hand changes, in the usual order."""
    return [
        BITS[hole] for mask in (move.origin, move.landing, move.taken) for hole in holes_in(mask)
    ]


def wrong_moves(game: Game, position: Position, last: Move, kind: str) -> list[Move]:
    """But for those within the holes of the `last` move, which are read as taking it back."""
    trips = product(holes_in(position.pegs), holes_in(FULL ^ position.pegs))
    moves = (game.wrong_move(position, BITS[origin], BITS[landing]) for origin, landing in trips)
    return [move for move in moves if move and move.mistake == kind and move.holes & ~last.holes]


def random_game(game: Game, dice: Random) -> list[Move]:
    """Its moves, to the end."""
    moves, position = [], game.start
    while not game.result(position):
        moves.append(dice.choice(game.moves(position)))
        position = game.play(position, moves[-1])
    return moves


def longest_game(game: Game) -> list[Move]:
    """The longest of 200 random games, up to its last move."""
    dice = Random(1)
    return max((random_game(game, dice)[:-1] for _ in range(200)), key=len)


def layouts_of(game: Game, moves: list[Move]) -> list[int]:
    """The pegs at the start, and after each move."""
    return [position.pegs for position in accumulate(moves, game.play, initial=game.start)]


def start(rig: Rig, words: str) -> Game:
    game = game_of(words)
    rig.send(f"new {words}")
    rig.set_pegs(game.start.pegs)
    rig.wait(1000)
    return game


def make(rig: Rig, move: Move) -> None:
    rig.set_pegs(rig.pegs ^ move.holes)
    rig.wait(PACE_MS)


def press(rig: Rig, *buttons: str) -> None:
    for button in buttons:
        rig.press(button)
        rig.wait(PRESS_MS)


def hold(rig: Rig, button: str) -> None:
    rig.press(button, _HOLD_MS)
    rig.wait(PACE_MS)


def change_player(rig: Rig, player: int) -> None:
    press(rig, "menu")
    rig.send("status")  # which is answered once the menu has loaded
    hold(rig, "hint")
    for _ in range(PLAYERS):
        if str(rig.send("status")["menu"]).startswith(f"Player {player}"):
            press(rig, "ok")
            return
        press(rig, "menu")
    raise rig.failure(f"the menu did not offer player {player}")


def play_the_board(rig: Rig, words: str, dice: Random) -> Iterator[Span]:
    """Plays a contest at random. Yields the time from each turn's last touch to the lit reply."""
    game = start(rig, words)
    position = game.start
    while not game.result(position):
        move = dice.choice(game.moves(position))
        rig.set_pegs(rig.pegs ^ move.holes)
        touched = rig.now_ms
        if game.needs_ok(position, move):
            rig.wait(PACE_MS)
            touched = rig.now_ms
            rig.press("ok")
        position = game.play(position, move)
        if not game.result(position):
            holes, shown = _wait_for_reply(rig, touched)
            yield touched, shown
            replies = [move for move in game.moves(position) if move.holes == holes]
            if not replies:
                raise rig.failure(f"the lights ask for {names_in(holes)}, which is no move")
            position = game.play(position, replies[0])
            rig.wait(PACE_MS)  # a hand takes a moment to follow the lights
            rig.set_pegs(position.pegs)
        rig.wait(PACE_MS)


def wait_for_hint(rig: Rig) -> dict[str, Any]:
    deadline = rig.now_ms + PATIENCE_MS
    while not (hint := rig.send("status")["hint"]):
        if rig.now_ms > deadline:
            raise rig.failure("the firmware gave no hint")
        rig.wait(PACE_MS)
    return dict(hint)


def _wait_for_reply(rig: Rig, since_ms: float) -> tuple[int, float]:
    """The holes that the lights ask to have changed, and when they first did."""
    while rig.now_ms < since_ms + PATIENCE_MS:
        rig.wait(50)
        for frame in rig.frames(since_ms):
            colours = zip(BITS, rig.colours(frame), strict=True)
            holes = sum(bit for bit, colour in colours if colour in _fill_and_remove())
            if holes:
                return holes, frame.latched_ms
    raise rig.failure("the board did not reply")


@cache
def _fill_and_remove() -> set[int]:
    """The colours of those two cues, as the simulator shows them for a set-up gone wrong."""
    shown = Simulator(pegs=game_of("solitaire").start.pegs ^ mask_of("d4 c1 e1 a3")).show()
    holes = [hole for hole, cue in shown["cues"].items() if cue in ("fill", "remove")]
    return {int(shown["leds"][hole], 16) for hole in holes}
