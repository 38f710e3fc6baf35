"""What `backup`, `restore` and `puzzles` share: the saves of a board, or of a simulator."""

import argparse
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from pegboard_tools.backup import file as backup_file
from pegboard_tools.backup.changes import Changes
from pegboard_tools.backup.progress import Progress
from pegboard_tools.errors import CommandError, InputError
from pegboard_tools.install import remote, update
from pegboard_tools.link import ports
from pegboard_tools.output import named, write_whole
from pegboard_tools.textfile import display_name, read_text
from pegboard_tools.ui.shared.kept import FIRMWARE_FILE, KeptFlash, claim, users_folder


class Saves(NamedTuple):
    """Each change is made in one step."""

    files: dict[str, bytes]
    write: Callable[[str, bytes], object]
    rename: Callable[[str, str], object]
    remove: Callable[[str], object]

    def apply(self, changes: Changes) -> None:
        for name, change in changes.flash.steps():
            if change is None:
                self.remove(name)
            elif isinstance(change, str):
                self.rename(name, change)
            else:
                self.write(name, change)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    ports.add_argument(parser)
    parser.add_argument(
        "--flash",
        nargs="?",
        type=named,
        const=users_folder(),
        metavar="DIR",
        help="a simulator's flash folder instead (without DIR, the window's own)",
    )


def check_arguments(arguments: argparse.Namespace, needs_the_folder: bool = True) -> None:
    if arguments.port and arguments.flash:
        raise InputError("--port and --flash do not go together")
    if arguments.flash and needs_the_folder and not arguments.flash.is_dir():
        raise InputError(f"{arguments.flash}: there is no such folder")


def read_backup(file: str) -> Progress:
    try:
        return backup_file.read(read_text(file, backup_file.SIZE_LIMIT))
    except ValueError as error:
        raise InputError(f"{display_name(file)}: {error}") from error


@contextmanager
def opened(arguments: argparse.Namespace, to_write: bool) -> Iterator[Saves]:
    """A ValueError inside it becomes the command's failure."""
    check_arguments(arguments, needs_the_folder=not to_write)
    folder = arguments.flash
    try:
        with _in_folder(folder, to_write) if folder else _on_board(arguments.port) as saves:
            yield saves
    except ValueError as error:
        raise CommandError(f"{error}. Nothing was changed.") from error


@contextmanager
def _in_folder(folder: Path, to_write: bool) -> Iterator[Saves]:
    with claim(folder) as is_free:
        if to_write and not is_free:
            raise CommandError(f"a simulator is using {folder}. Close it, and try again.")
        yield Saves(
            KeptFlash(folder).files,
            lambda name, data: write_whole(folder / name, data),
            lambda old, new: (folder / old).replace(folder / new),
            lambda name: (folder / name).unlink(),
        )


@contextmanager
def _on_board(port: str | None) -> Iterator[Saves]:
    with remote.connect(ports.choose(port)) as board:
        try:
            yield Saves(
                update.read_saves(board, FIRMWARE_FILE),
                lambda name, data: update.write_save(board, name, data),
                lambda old, new: board.rename(update.path_of_save(old), update.path_of_save(new)),
                lambda name: board.remove(remote.Entry(update.path_of_save(name), False, 0)),
            )
        finally:
            board.resume()
