"""`pegboard restore`: adds a backup to what a board has."""

import argparse

from pegboard.device.wiring import WIRING_FILE
from pegboard_tools.backup.changes import Changes
from pegboard_tools.commands import saves


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="from `pegboard backup`, or the web page")
    saves.add_arguments(parser)
    parser.add_argument("--with-wiring", action="store_true", help="take the backup's wiring too")


def run(arguments: argparse.Namespace) -> int:
    backup = saves.read_backup(arguments.file)
    with saves.opened(arguments, to_write=True) as stored:
        # Present firmware leaves no such file, and older firmware would not find the new ones.
        if not arguments.flash and "games.sav" in stored.files:
            raise ValueError("the board has an earlier release: run `pegboard flash` first")
        changes = Changes(stored.files)
        changes.restore(backup, arguments.with_wiring)
        stored.apply(changes)
    for news in changes.news:
        print(news)
    print("The backup is restored." if changes.flash.steps() else "There was nothing to add.")
    if backup.wiring not in (b"", changes.files.get(WIRING_FILE, b"").strip()):
        print("Its wiring differs from this board's. To take that too, add --with-wiring.")
    return 0
