"""`pegboard puzzles`: the family's own puzzles."""

import argparse
import sys

from pegboard.coach import LOST, WIN
from pegboard.rules.board import HOLE_COUNT, NAMES, count, layout_of, names_in, pegs_of
from pegboard.rules.finishes import possible_finishes
from pegboard.rules.solitaire import Solitaire
from pegboard_tools.backup.changes import Changes
from pegboard_tools.backup.puzzles import Puzzles
from pegboard_tools.commands import each_file, saves
from pegboard_tools.errors import CommandError
from pegboard_tools.notation import book_moves, located, read_file
from pegboard_tools.notation.writing import drawn, written
from pegboard_tools.solver import Solver
from pegboard_tools.solver.progress import progress_line
from pegboard_tools.textfile import display_name


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    add = actions.add_parser("add", help="add the puzzles that these files draw")
    each_file.add_reading_arguments(add, time_limit=300)
    listing = actions.add_parser("list", help="draw them all")
    remove = actions.add_parser("remove", help="remove one, and its records")
    remove.add_argument("number", type=int, metavar="N")
    for action, function in ((add, _add), (listing, _list), (remove, _remove)):
        saves.add_arguments(action)
        action.set_defaults(action=function)


def run(arguments: argparse.Namespace) -> int:
    arguments.action(arguments)
    return 0


def _add(arguments: argparse.Namespace) -> None:
    """All of them, or none."""
    saves.check_arguments(arguments, needs_the_folder=False)
    puzzles = [_proved(file, arguments) for file in arguments.files]
    with saves.opened(arguments, to_write=True) as stored:
        changes = Changes(stored.files)
        numbers = [changes.add_puzzle(puzzle) for puzzle in puzzles]
        stored.apply(changes)
    for number, puzzle in zip(numbers, puzzles, strict=True):
        print(_described(number, puzzle))


def _list(arguments: argparse.Namespace) -> None:
    with saves.opened(arguments, to_write=False) as stored:
        puzzles = Puzzles(stored.files)
    for number, puzzle in sorted(puzzles.sound.items()):
        print(_described(number, puzzle))
    for number, damage in sorted(puzzles.damage.items()):
        advice = (
            f"Add it again or restore a backup to mend it, or `pegboard puzzles remove {number}`"
        )
        print(f"pegboard: {damage}. {advice}.", file=sys.stderr)
    if not (puzzles.sound or puzzles.damage):
        print("There are no puzzles of your own yet. `pegboard puzzles add FILE` adds one.")


def _remove(arguments: argparse.Namespace) -> None:
    saves.check_arguments(arguments)
    with saves.opened(arguments, to_write=True) as stored:
        changes = Changes(stored.files)
        changes.remove_puzzle(arguments.number)
        stored.apply(changes)
    print(*changes.news, f"Removed puzzle {arguments.number}, and its records.", sep="\n")


def _described(number: int, puzzle: dict[str, str]) -> str:
    pegs, par = pegs_of(puzzle["layout"]), len(puzzle["line"].split())
    heading = f"Puzzle {number}: {count(pegs)} pegs, finish on {puzzle['finish']}, par {par}"
    return "\n".join([heading, *drawn(pegs), ""])


def _proved(file: str, arguments: argparse.Namespace) -> dict[str, str]:
    """Unless a finish is named, it is d4 if that can be won, or else the first that can."""
    name, record = display_name(file), read_file(file, arguments.notation)
    for line, note in record.notes:
        print(located(name, line, note), file=sys.stderr)
    pegs = record.start
    if not 2 <= count(pegs) <= HOLE_COUNT - 2:
        raise CommandError(f"{name}: a puzzle has 2 to {HOLE_COUNT - 2} pegs, not {count(pegs)}")
    named = record.finish if arguments.finish == "start" else arguments.finish
    possible = sorted((NAMES[hole] for hole in possible_finishes(pegs)), key="d4".__ne__)
    why = "the rule of three forbids it"
    with progress_line(name, arguments.time_limit) as progress:
        for finish in [named] if named in NAMES else possible:
            game = Solitaire({"layout": layout_of(pegs), "finish": finish})
            answer = Solver(game, arguments.time_limit, progress).shortest(pegs)
            if answer.is_shortest:
                moves = " ".join(map(written, book_moves(answer.line)))
                return {"layout": layout_of(pegs), "finish": names_in(game.goal)[0], "line": moves}
            if answer.verdict != LOST:
                unproved = "its par" if answer.verdict == WIN else "that it can be won"
                raise CommandError(f"{name}: the search could not prove {unproved}: {answer.why}")
            why = answer.why
    where = f"on {named}" if named in NAMES else "anywhere"
    raise CommandError(f"{name}: it cannot end with one peg {where}: {why}")
