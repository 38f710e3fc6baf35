"""The `pegboard` command.

Nearly every import waits until `main` is ready for Ctrl-C.
"""

import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    import argparse

COMMANDS = {
    "sim": "play in a window or at a text prompt, or run a script",
    "watch": "follow a real board in the window",
    "check": "replay written solitaire games",
    "games": "list the games that a board has kept, or export one",
    "solve": "solve a drawn position, or the end of a written game",
    "flash": "install the firmware on a Pico",
    "image": "make one UF2 file that holds MicroPython and the firmware",
    "backup": "copy a board's records, games and puzzles to a file",
    "restore": "add a backup to what a board has",
    "puzzles": "add, list or remove the family's own puzzles",
    "doctor": "test a board, or learn how it is wired",
    "send": "send a line to a board's console",
}
_INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    try:
        _prepare_streams()
        return _run(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError:  # standard error itself is gone, so there is nobody to tell
        return 1
    finally:
        _drop_what_cannot_be_written()


def _run(words: list[str]) -> int:
    from contextlib import redirect_stderr, redirect_stdout

    from pegboard_tools import packages
    from pegboard_tools.errors import CommandError
    from pegboard_tools.output import PrintableStream

    with redirect_stdout(PrintableStream(sys.stdout)), redirect_stderr(PrintableStream(sys.stderr)):
        status: int = CommandError.status
        try:
            arguments = _parser(words).parse_args(words)
            outcome: int = arguments.run(arguments)
            sys.stdout.flush()
            return outcome
        except BrokenPipeError:  # the reader, such as `head`, has had enough
            return status
        except CommandError as error:
            cause, status = str(error), error.status
        except OSError as error:
            cause = f"{error.filename}: {error.strerror}" if error.filename else str(error)
        except Exception as error:
            if isinstance(error.__context__, KeyboardInterrupt):  # as an import may wrap it
                return _INTERRUPTED
            if not (cause := packages.explain(error) or ""):
                raise
        print(f"pegboard: {cause}", file=sys.stderr)
        return status


def _prepare_streams() -> None:
    os.environ["PYTHON_COLORS"] = "0"  # Python 3.14's help has escape codes, which we would show
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed by whoever started us
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # any terminal can show any message


def _drop_what_cannot_be_written() -> None:
    """Or Python would try again as it exits, and complain."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _parser(words: list[str]) -> "argparse.ArgumentParser":
    import argparse
    import importlib

    from pegboard import VERSION

    parser = argparse.ArgumentParser(prog="pegboard", description="Tools for the peg board.")
    parser.add_argument("--version", action="version", version=f"pegboard {VERSION}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if words[:1] == [name]:  # load only the one in use, so that each starts quickly
            module = importlib.import_module(f"pegboard_tools.commands.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser
