"""Saves as a much-used board holds them."""

from pegboard.play.history import PLAYERS
from pegboard.rules.board import NAMES, layout_of, names_in
from pegboard.rules.game import Game, Move
from pegboard.rules.games import new_game
from pegboard.rules.puzzles import (
    LESSONS,
    NUMBERED,
    OWN,
    line_of_par,
    names_with_pars,
    numbered_puzzle,
)
from pegboard.store import keeping, own_puzzles, storage
from pegboard.store.records import HELPED, Records
from pegboard_tools.backup.progress import records_line
from pegboard_tools.backup.puzzles import Puzzles

KEPT_GAMES = 549  # two more, and the oldest fifty make way


def full_records() -> dict[str, bytes]:
    """Of every player, with the last set of puzzles again as the family's own."""
    own = Puzzles({})
    for number in range(NUMBERED - OWN + 1, NUMBERED + 1):
        pegs, finish, _ = numbered_puzzle(number)
        line = line_of_par(str(number))
        own.add({"layout": layout_of(pegs), "finish": names_in(finish)[0], "line": line})
    files = {"/saves/puzzles.sav": own.contents()}
    challenges = [*NAMES, *(name for name in names_with_pars() if name[:2] != name[3:])]
    challenges += [f"lesson{number + 1}" for number in range(LESSONS)]
    challenges += [*map(str, range(1, NUMBERED + 1)), *map(own_puzzles.name_of, own.sound.values())]
    for records in map(Records, range(1, PLAYERS + 1)):
        for challenge in challenges:
            records.improve(challenge, HELPED, pegs_left=1, moves=31)
        files |= {f"/saves/{name}.sav": records_line(records) for name in records.file_names()}
    return files


def kept_games(blues: int = 0) -> dict[str, bytes]:
    """A long, unfinished game of solitaire, over and over. The latest `blues` are player 2's."""
    game = new_game("solitaire", {})
    moves, position = [], game.start
    while not game.result(position):
        moves.append(game.moves(position)[0])
        position = game.play(position, moves[-1])
    moves.pop()
    played = {"game": game.name, "options": game.options, "moves": _written(moves), "result": None}
    games = [{"number": number, **played} for number in range(-KEPT_GAMES, 0)]
    for blue in games[KEPT_GAMES - blues :]:
        blue["player"] = 2
    lines = [keeping.line_of(kept_game) for kept_game in games]
    return {
        f"/saves/kept{serial}.sav": b"".join(lines[first:][: keeping.GAMES_A_FILE])
        for serial, first in enumerate(range(0, KEPT_GAMES, keeping.GAMES_A_FILE), 1)
    }


def saved_game(game: Game, moves: list[Move]) -> dict[str, bytes]:
    state = {"begun": True, "moves": _written(moves), "helped": False, "held": None}
    return {"/saves/game.sav": storage.wrap({"game": game.name, "options": game.options, **state})}


def _written(moves: list[Move]) -> str:
    return " ".join(map(str, moves))
