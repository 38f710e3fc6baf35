"""`pegboard backup`: a board's progress, in one file."""

import argparse
import sys
from pathlib import Path

from pegboard_tools.backup import file as backup_file
from pegboard_tools.backup.progress import Progress
from pegboard_tools.commands import saves
from pegboard_tools.errors import InputError
from pegboard_tools.notation.writing import counted
from pegboard_tools.output import write_whole


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a new file, or - for standard output")
    saves.add_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    path = None if arguments.file == "-" else Path(arguments.file)
    if path and path.exists():  # an older backup may hold what this board has not
        raise InputError(f"{path} exists already. Choose a new name, or remove that one.")
    with saves.opened(arguments, to_write=False) as stored:
        progress = Progress(stored.files)
    for loss in progress.damage:
        print(f"pegboard: left out of the backup: {loss}", file=sys.stderr)
    if not path:
        print(backup_file.write(progress), end="")
        return 0
    write_whole(path, backup_file.write(progress).encode())
    records = sum(len(list(each.challenges())) for each in progress.records)
    games, puzzles = len(progress.every_game()), len(progress.puzzles.sound)
    amounts = counted(records, "record"), counted(games, "game"), counted(puzzles, "own puzzle")
    print("Wrote {}: {}, {} and {}.".format(path, *amounts))
    return 0
