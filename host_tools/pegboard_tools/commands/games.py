"""`pegboard games`: the games that a board, or a simulator's flash folder, has kept."""

import argparse
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pegboard.menu.players import COLOURS
from pegboard_tools.commands import saves
from pegboard_tools.errors import CommandError
from pegboard_tools.link import console, ports
from pegboard_tools.notation.own import record_of
from pegboard_tools.notation.writing import counted, exported
from pegboard_tools.sim.flash import MemoryFlash
from pegboard_tools.sim.simulator import Simulator
from pegboard_tools.ui.shared.kept import KeptFlash
from pegboard_tools.ui.shared.words import summary

_OF_EARLIER_FIRMWARE: console.Reply = {"player": 1, "helped": None}  # which does not tell of these


def add_arguments(parser: argparse.ArgumentParser) -> None:
    saves.add_arguments(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print one line of JSON for each game")
    form.add_argument(
        "--export", type=int, metavar="N", help="print the Nth latest as text that `check` reads"
    )


def run(arguments: argparse.Namespace) -> int:
    saves.check_arguments(arguments)
    with _board(arguments.port, arguments.flash) as board:
        reply = board.ask("games")
        if "games" not in reply:
            advice = "If its firmware is an older one, `pegboard flash` updates it."
            raise CommandError(f"the board cannot list its games: {reply.get('error')}. {advice}")
        if arguments.export is not None:
            return _export(board, arguments.export, reply["games"])
        return _list(board, reply["games"], arguments.json)


def _list(board: console.Board, total: int, as_json: bool) -> int:
    status = 0
    for number in range(1, total + 1):
        game = _OF_EARLIER_FIRMWARE | board.ask(f"games {number}")
        if "error" in game:  # the others are still worth having
            print(f"pegboard: game {number}: {game['error']}", file=sys.stderr)
            status = CommandError.status
        elif as_json:
            print(json.dumps({"number": number, **game}))
        else:
            print(f"{number:3}  {summary(game | {'player': None})} ({COLOURS[game['player']]})")
    if not total:
        print("No games are kept yet.", file=sys.stderr if as_json else sys.stdout)
    return status


def _export(board: console.Board, number: int, total: int) -> int:
    if not 1 <= number <= total:
        raise CommandError(f"there is no game {number}: the board keeps {counted(total, 'game')}")
    game = console.command(board, f"games {number}")
    try:
        record = record_of(game, line=0)
        if record.illegal:
            raise ValueError(record.illegal[1])
    except ValueError as error:
        raise CommandError(f"cannot export game {number}: {error}") from error
    print(exported(record, summary(game)))
    return 0


class _Copy:
    """A simulated board with a copy of a flash folder, which is never written."""

    def __init__(self, folder: Path) -> None:
        self._simulator = Simulator(MemoryFlash(KeptFlash(folder).files))

    def ask(self, line: str) -> console.Reply:
        reply: console.Reply = self._simulator.send(line)
        return reply


@contextmanager
def _board(port: str | None, folder: Path | None) -> Iterator[console.Board]:
    if folder:
        yield _Copy(folder)
    else:
        with console.connect(ports.choose(port)) as board:
            yield board
