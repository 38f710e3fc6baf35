"""`pegboard sim`: the board in a window, at a text prompt, or under a script."""

import argparse
import json
import sys
import traceback
from collections.abc import Iterator
from contextlib import closing, nullcontext, redirect_stderr, redirect_stdout
from itertools import chain, product
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pegboard.device.wiring import WIRING_FILE
from pegboard.table.status import Status
from pegboard_tools.errors import CommandError, InputError
from pegboard_tools.install import wiring_file
from pegboard_tools.output import PrintableStream, named, replaceable
from pegboard_tools.sim.flash import MemoryFlash
from pegboard_tools.sim.script import Script
from pegboard_tools.sim.simulator import Simulator
from pegboard_tools.textfile import STANDARD_INPUT, display_name, read_lines
from pegboard_tools.ui import window
from pegboard_tools.ui.shared.desk import DeskSession
from pegboard_tools.ui.shared.kept import KeptFlash, claim, users_folder

if TYPE_CHECKING:
    from pegboard_tools.sim.script import Playable

LARGEST_SCRIPT = 4 * 1024 * 1024
_CLASHES = [
    *product(("script", "screenshot"), ("text", "record")),
    *product(("script", "screenshot", "text"), ("assist", "open")),
    *product(("pico",), ("flash", "screenshot")),
]
_WAY_ON = "Close the other and start again, or give this one a folder of its own with --flash DIR."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--text", action="store_true", help="use the prompt, not the window")
    parser.add_argument("--script", metavar="FILE", help="run a script (- is standard input)")
    parser.add_argument(
        "--pico", metavar="UF2", help="run the script on an emulated Pico with this MicroPython"
    )
    parser.add_argument("--flash", type=named, metavar="DIR", help="keep the board's flash here")
    parser.add_argument("--record", type=named, metavar="FILE", help="write all play as a script")
    parser.add_argument(
        "--screenshot", metavar="FILE", help="draw the window in a PNG file, and stop"
    )
    parser.add_argument(
        "--assist", action="store_true", help="take captured pegs, and make the board's moves"
    )
    parser.add_argument("--open", metavar="FILE", help="step through a written game or a recording")
    wiring_file.add_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    for one, other in _CLASHES:
        if getattr(arguments, one) and getattr(arguments, other):
            raise InputError(f"--{one} and --{other} do not go together")
    if arguments.screenshot:
        replaceable(arguments.screenshot, "PNG", b"\x89PNG")
    wiring = wiring_file.read(arguments.wiring) if arguments.wiring else None
    if arguments.pico is not None:
        return _run_on_pico(arguments, wiring)
    folder = arguments.flash or _default_folder(arguments)
    with claim(folder) if folder else nullcontext(True) as is_free:
        if arguments.script is None:
            _sit_down(arguments, folder, wiring, guest=not is_free)
        elif is_free:
            _run_on_simulator(arguments, folder, wiring)
        else:
            raise CommandError(f"another simulator is using {folder}. {_WAY_ON}")
    return 0


def _run_on_simulator(
    arguments: argparse.Namespace, folder: Path | None, wiring: bytes | None
) -> None:
    steps = _steps(arguments.script, KeptFlash(folder) if folder else None)
    if arguments.script != STANDARD_INPUT:
        steps = iter(list(steps))  # so that a refused script has done nothing
    # The firmware plays on if a save fails. So it saves in memory, and we keep the folder.
    kept = KeptFlash(folder) if folder else None
    flash = MemoryFlash((kept.files if kept else {}) | ({WIRING_FILE: wiring} if wiring else {}))
    simulator = Simulator(flash, recovers=True)

    def unless_crashed() -> Iterator[tuple[str, str]]:
        place = "at power-on"
        for step in chain(steps, [("at the end", "")]):
            if kept:
                kept.update(flash.files)
            if simulator.crash:
                trace = "".join(traceback.format_exception(simulator.crash)).rstrip()
                raise CommandError(f"{place}: the firmware crashed:\n{trace}")
            place = step[0]
            yield step

    _run_script(simulator, unless_crashed())
    if arguments.screenshot:
        _screenshot(simulator, arguments.screenshot)


def _run_on_pico(arguments: argparse.Namespace, wiring: bytes | None) -> int:
    from pegboard_tools.emulator.scripted import ScriptedBoard
    from pegboard_tools.screen import Screen

    if arguments.script is None:
        raise InputError("--pico needs --script FILE")
    steps = list(_steps(arguments.script, None))
    status_lines = sys.stdout  # which the spinner would turn aside to its own stream
    with (
        Screen(sys.stderr).status("Installing the firmware") as progress,
        redirect_stdout(status_lines),
        redirect_stderr(PrintableStream(sys.stderr)),
    ):

        def report(elapsed_ms: int) -> None:
            progress.update(f"{elapsed_ms / 1000:.1f} s of the script have passed on the Pico")

        saves = {WIRING_FILE: wiring} if wiring else {}
        with closing(ScriptedBoard(arguments.pico, saves, report)) as board:
            board.power_on()
            _run_script(board, iter(steps))
    return 0


def _steps(file: str, kept: KeptFlash | None) -> Iterator[tuple[str, str]]:
    """Each line of a script, after the words that tell where it is."""
    for number, line in enumerate(read_lines(file, LARGEST_SCRIPT), 1):
        place = f"{display_name(file)}, line {number}"
        try:
            if kept:
                kept.protect(line)
        except ValueError as error:
            raise InputError(f"{place}: {error}") from error
        yield place, line


def _run_script(board: "Playable", steps: Iterator[tuple[str, str]]) -> None:
    place = ""

    def show(status: Status) -> None:
        print(json.dumps(status), flush=True)

    def answer(reply: dict[str, Any]) -> None:
        if "error" in reply:
            print(f"pegboard: {place}: the board says: {reply['error']}", file=sys.stderr)

    script = Script(board, show, answer)
    for place, line in steps:
        try:
            script.run(line)
        except ValueError as error:
            raise InputError(f"{place}: {error}") from error


def _sit_down(
    arguments: argparse.Namespace, folder: Path | None, wiring: bytes | None, guest: bool
) -> None:
    if guest:
        cause = (
            f"another simulator is using {folder}, so this one plays on a copy and saves nothing"
        )
        print(f"pegboard: {cause}. {_WAY_ON}", file=sys.stderr)
    with closing(DeskSession(folder, wiring, arguments.record, guest)) as session:
        if arguments.screenshot:
            _screenshot(session.simulator, arguments.screenshot)
        else:
            _play(session, arguments)
    if session.trouble:
        raise CommandError(session.trouble)


def _default_folder(arguments: argparse.Namespace) -> Path | None:
    """The user's own game is for play: a script, a picture or a trial of wiring leaves it alone."""
    if arguments.script is not None or arguments.screenshot or arguments.wiring:
        return None
    folder = users_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        print(f"pegboard: {folder}: {error.strerror}: the game will not be kept", file=sys.stderr)
        return None
    return folder


# pygame and rich are slow to load, and a script needs neither.


def _play(session: DeskSession, arguments: argparse.Namespace) -> None:
    if not arguments.text and window.has_display():
        from pegboard_tools.ui.shared.written import open_file
        from pegboard_tools.ui.window import app

        app.run(session, arguments.assist, open_file(arguments.open) if arguments.open else None)
    elif arguments.open:
        raise CommandError("--open needs a display. `pegboard check` works without one.")
    else:
        from pegboard_tools.ui.prompt import app as prompt

        prompt.run(session)


def _screenshot(simulator: Simulator, file: str) -> None:
    from pegboard_tools.ui.window.view import save_png, screenshot

    save_png(screenshot(simulator), Path(file))
