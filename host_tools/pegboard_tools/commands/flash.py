"""`pegboard flash`: from a plugged-in Pico to a board that plays."""

import argparse
import sys
from contextlib import suppress

import rich.progress

from pegboard import VERSION
from pegboard.device.wiring import unused_keys
from pegboard_tools import tested
from pegboard_tools.errors import CommandError
from pegboard_tools.install import (
    bootsel,
    bundle,
    download,
    moving,
    release,
    remote,
    rescue,
    update,
    wiring_file,
)
from pegboard_tools.link import console, drives, ports
from pegboard_tools.screen import Screen


def add_arguments(parser: argparse.ArgumentParser) -> None:
    ports.add_argument(parser)
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--uf2", metavar="FILE", help="first put this MicroPython on the Pico")
    source.add_argument(
        "--download", action="store_true", help="first put the tested MicroPython on the Pico"
    )
    parser.add_argument(
        "--rescue", action="store_true", help="set aside a boot.py or main.py that hangs the Pico"
    )
    wiring_file.add_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    wiring = None if arguments.wiring is None else wiring_file.read(arguments.wiring)
    port = _on_the_plain_build(_port_with_micropython(arguments))
    with remote.connect(port) as board:
        try:
            files = _compile_for(board.runtime(), port)
            if news := moving.unpack(board):
                print(news)
            steps = update.plan(board, files, wiring)
        except CommandError:
            board.resume()  # nothing has changed, so the old firmware can play on
            raise
        _apply(board, steps)
        info = console.command(board.restart(), "info")

    if info.get("version") != VERSION:
        raise CommandError(
            f"{VERSION} was installed, but {info.get('version')} answers. Look for another copy "
            "that the board's boot.py starts: `mpremote cat boot.py`."
        )
    print(f"pegboard {VERSION} is running.")
    if unused := unused_keys(info["wiring"]):
        print(f"In its stored wiring, {unused}. Correct that with `pegboard flash --wiring FILE`.")
    if info["fault"]:
        print(f"It reports a fault: {info['fault']}\n`pegboard doctor` helps to find it.")
    return 0


def _port_with_micropython(arguments: argparse.Namespace) -> str:
    micropython = _micropython_to_install(arguments)
    port: str | None = arguments.port
    if not micropython:
        return ports.choose(port)
    if arguments.rescue:
        print("Starting the Pico without its boot.py and main.py.")
        port = bootsel.install(rescue.without_scripts(micropython), port)
        with remote.connect(port) as board:
            for old, new in rescue.set_scripts_aside(board).items():
                print(f"The board's {old} is kept as {new}.")
    print(f"Installing MicroPython {micropython.version} for a {micropython.board}.")
    return bootsel.install(micropython, port)


def _on_the_plain_build(port: str) -> str:
    """A Pico W's own MicroPython keeps too much of the heap for its radio."""
    with remote.connect(port) as board:
        runtime = board.runtime()
        if "Pico W" not in runtime.machine:
            return port
        board.resume()  # so that it plays on if the download fails
    print("Moving this Pico W to the plain Pico's MicroPython, with its files.")
    return bootsel.install(download.fetch(tested.BUILDS[runtime.chip]), port)


def _micropython_to_install(arguments: argparse.Namespace) -> release.Release | None:
    if arguments.uf2 is not None:
        return release.read(arguments.uf2)
    # Without being told to, it leaves a Pico in BOOTSEL mode alone if another has a port.
    if not (arguments.download or arguments.rescue) and (arguments.port or ports.find()):
        return None
    if chip := bootsel.waiting_chip(arguments.port):
        is_wanted = arguments.download or _offer(arguments)
        return download.fetch(tested.BUILDS[chip]) if is_wanted else None
    if arguments.rescue:
        raise drives.not_found("no Pico is in BOOTSEL mode. Hold that button while you plug it in.")
    if not arguments.download:
        return None
    with remote.connect(ports.choose(arguments.port)) as board:
        chip = board.runtime().chip
        board.resume()
    return download.fetch(tested.BUILDS[chip])


def _offer(arguments: argparse.Namespace) -> bool:
    """Nothing can be read from a Pico in BOOTSEL mode, so only its owner knows what is on it."""
    print(
        f"A Pico is in BOOTSEL mode, as a new one is. pegboard can download MicroPython "
        f"{tested.VERSION} from micropython.org and install it in place of any program there.\n"
        "A Pico W or 2 W that holds files under its own MicroPython would lose them: use --uf2."
    )
    with suppress(EOFError):
        if sys.stdin.isatty() and input("Go ahead? [Y/n] ").strip().lower() in ("", "y", "yes"):
            return True
    if arguments.rescue:
        raise CommandError("--rescue needs a MicroPython: add --download or --uf2 FILE.")
    return False


def _compile_for(runtime: remote.Runtime, port: str) -> dict[str, bytes]:
    version = ".".join(map(str, runtime.version))
    unfit = None
    if runtime.name != "micropython":
        unfit = f"the board runs {runtime.name}, not MicroPython. Hold BOOTSEL while you plug it in"
    elif runtime.version < tested.OLDEST:
        unfit = f"the board's MicroPython {version} {tested.TOO_OLD}"
    if unfit or runtime.arch is None:
        unfit = unfit or "this build of MicroPython cannot run machine code that pegboard compiles"
        raise CommandError(f"{unfit}. {ports.GET_MICROPYTHON}")
    print(f"Found MicroPython {version} on {port}: {runtime.machine}.")
    if runtime.version > tuple(map(int, tested.VERSION.split("."))):
        print(
            "That is newer than any that pegboard has been tested with. If the board misbehaves, "
            f"`pegboard flash --download` installs {tested.VERSION}."
        )
    return bundle.build(runtime.mpy_version, runtime.arch)


def _apply(board: remote.Remote, steps: update.Plan) -> None:
    if not (steps.files or steps.remove):
        print("Every file is up to date.")
        return
    if steps.keep_as:
        print(f"The board's main.py is not pegboard's: it is kept as {steps.keep_as}.")
    if update.PREVIOUS_WIRING in steps.files:
        print(f"The board's earlier wiring is kept as {update.PREVIOUS_WIRING}.")

    size = sum(map(len, steps.files.values()))
    terminal = Screen(sys.stdout)
    with rich.progress.Progress(
        console=terminal, transient=True, disable=not terminal.is_terminal
    ) as progress:
        task = progress.add_task("Copying", total=size)
        try:
            update.apply(board, steps, lambda count: progress.advance(task, count))
        except KeyboardInterrupt:
            print("Stopped part-way. Run `pegboard flash` again to finish; saves are safe.")
            raise
    count = len(steps.files)
    print(f"Copied and verified {count} file{'s' * (count != 1)}, {-(-size // 1024)} KiB.")
