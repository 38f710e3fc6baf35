"""A board's MicroPython and its files, reached through mpremote."""

import ast
import base64
import io
import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from dataclasses import dataclass
from typing import Any

from mpremote.transport import TransportError  # type: ignore[import-untyped]
from mpremote.transport_serial import SerialTransport  # type: ignore[import-untyped]

from pegboard_tools.errors import CommandError
from pegboard_tools.install.bundle import ARCHITECTURES
from pegboard_tools.link import ports
from pegboard_tools.link.console import SOFT_RESET, Console

PATIENCE_S = 60
INTERRUPT_S = 5

_INTERRUPT_TRIES = 3
_CHUNK = 3072
_LINK_ERRORS = (TransportError, OSError, struct.error)  # the last is mpremote's, on a short read

# Runs on the board. Every argument reaches it as a repr(), so no name can be taken for code.
_HELPERS = """
import binascii, hashlib, os, sys

def digest(path):
    sha, buffer = hashlib.sha256(), memoryview(bytearray(1024))
    with open(path, "rb") as file:
        while count := file.readinto(buffer):
            sha.update(buffer[:count])
    return sha.digest()

def read(path, limit, start):
    with open(path, "rb") as file:
        file.seek(start)
        return file.read(limit)

def settle():
    try:
        os.mkdir("/.")
    except OSError:
        pass

def listing(folder):
    return [(entry[0], entry[1] == 0x4000, entry[3]) for entry in os.ilistdir(folder)]
"""


@dataclass(frozen=True)
class Runtime:
    """What a board says about its interpreter."""

    name: str
    version: tuple[int, ...]
    machine: str
    mpy_version: tuple[int, int]
    arch: str | None

    @property
    def chip(self) -> str:
        return "RP2350" if "RP2350" in self.machine else "RP2040"


@dataclass(frozen=True)
class Entry:
    path: str
    is_folder: bool
    size: int


@dataclass(frozen=True)
class Space:
    block_size: int
    blocks: int
    free_blocks: int


@contextmanager
def connect(port: str) -> Iterator["Remote"]:
    """Stops whatever the board is running."""
    try:
        transport = SerialTransport(port, ports.BAUD_RATE, timeout=INTERRUPT_S)
    except (TransportError, ValueError) as error:
        ports.open_port(port).close()  # mpremote hides the cause; this raises it
        raise CommandError(f"{port} could not be opened. Try again.") from error
    try:
        transport.serial.write_timeout = INTERRUPT_S
        _interrupt(transport)
        transport.serial.timeout = transport.serial.write_timeout = PATIENCE_S
        yield Remote(transport)
    finally:
        with suppress(OSError):
            transport.serial.close()


def _interrupt(transport: SerialTransport) -> None:
    # A board that is starting can spend the first Ctrl-C on boot.py.
    for _ in range(_INTERRUPT_TRIES):
        with suppress(TransportError, OSError), redirect_stdout(io.StringIO()):
            transport.enter_raw_repl(timeout_overall=INTERRUPT_S)
            return
    raise CommandError(
        f"MicroPython does not answer on {transport.device_name}. Unplug the board, hold one of "
        "its four buttons while you plug it in, and try again. If the Pico has no MicroPython, "
        f"hold BOOTSEL instead. {ports.GET_MICROPYTHON} {ports.RESCUE}"
    )


class Remote:
    def __init__(self, transport: SerialTransport) -> None:
        self._transport = transport
        self._has_helpers = False

    def runtime(self) -> Runtime:
        """Asked in a way that any version understands."""
        self._run("import sys\nit = sys.implementation")
        name, version, machine, mpy = self._value(
            "it.name, it.version[:3], getattr(it, '_machine', sys.platform), getattr(it, '_mpy', 0)"
        )
        arch = dict(enumerate(ARCHITECTURES)).get(mpy >> 10 & 15 or -1)
        return Runtime(name, version, machine, (mpy & 255, mpy >> 8 & 3), arch)

    def space(self) -> Space:
        self._run("import os")
        _, block_size, blocks, free_blocks = self._value("os.statvfs('/')[:4]")
        return Space(block_size, blocks, free_blocks)

    def unique_id(self) -> bytes:
        """The flash chip's serial number, which is the same under every MicroPython."""
        self._run("import machine")
        return bytes(self._value("machine.unique_id()"))

    def settle(self) -> None:
        """Has littlefs finish a rename that lost its power, as it does before any write.

        Until then, a listing can leave out the file that follows the renamed one.
        """
        self._call("settle")

    def entries(self, folder: str) -> list[Entry]:
        return [
            Entry(f"{folder.rstrip('/')}/{name}", is_folder, size)
            for name, is_folder, size in self._call("listing", folder)
        ]

    def digest(self, path: str) -> bytes:
        """A file's SHA-256, worked out on the board."""
        return bytes(self._call("digest", path))

    def read(self, path: str, limit: int) -> bytes:
        data = b""
        while chunk := self._call("read", path, min(limit - len(data), _CHUNK), len(data)):
            data += chunk
        return data

    def write(self, path: str, data: bytes, advance: Callable[[int], None]) -> None:
        # mpremote's own copy sends escaped bytes, which is twice as much as base 64.
        self._load_helpers()
        self._run(f"file = open({path!r}, 'wb')")
        for start in range(0, len(data), _CHUNK):
            chunk = data[start : start + _CHUNK]
            self._run(f"file.write(binascii.a2b_base64({base64.b64encode(chunk)!r}))")
            advance(len(chunk))
        self._run("file.close()")

    def make_folder(self, path: str) -> None:
        self._call("os.mkdir", path)

    def remove(self, entry: Entry) -> None:
        self._call("os.rmdir" if entry.is_folder else "os.remove", entry.path)

    def rename(self, old: str, new: str) -> None:
        """On littlefs this is atomic, even where it replaces a file."""
        self._call("os.rename", old, new)

    def restart(self) -> Console:
        """Runs main.py. A soft reset keeps USB up, so the port cannot change its name."""
        with self._connected():
            self._transport.exit_raw_repl()
        return Console(self._transport.serial)  # which finds the prompt and resets from there

    def resume(self) -> None:
        """Starts whatever main.py there is, without waiting for it."""
        with suppress(OSError):
            self._transport.exit_raw_repl()
            self._transport.serial.write(SOFT_RESET)

    def enter_bootsel(self) -> None:
        with suppress(*_LINK_ERRORS):  # the port may go before the board has agreed
            self._transport.exec_raw_no_follow("import machine\nmachine.bootloader()")

    def _load_helpers(self) -> None:
        if not self._has_helpers:
            self._run(_HELPERS)
            self._has_helpers = True

    def _call(self, function: str, *arguments: str | int) -> Any:
        self._load_helpers()
        return self._value(f"{function}(*{arguments!r})")

    def _value(self, expression: str) -> Any:
        answer = self._run(f"print(repr(({expression})))")
        try:
            return ast.literal_eval(answer.strip())
        except (ValueError, SyntaxError) as error:
            raise CommandError(
                f"the board's answer was garbled: {answer[:60]!r}. Close any other program that "
                "uses its port, and run the command again."
            ) from error

    def _run(self, code: str) -> str:
        with self._connected():
            output, traceback = self._transport.exec_raw(code, timeout=PATIENCE_S)
        if traceback:
            raise CommandError(_explain(traceback.decode(errors="replace")))
        return str(output.decode(errors="replace"))

    @contextmanager
    def _connected(self) -> Iterator[None]:
        try:
            yield
        except _LINK_ERRORS as error:
            raise CommandError(
                f"lost the board on {self._transport.device_name}. Check its cable and run "
                "the command again: it carries on where it stopped, and saves are safe."
            ) from error


def _explain(traceback: str) -> str:
    cause = traceback.strip().rpartition("\n")[2]
    if cause == "OSError: 28" or "ENOSPC" in cause:
        return (
            "the board's flash is full. Delete files that you do not need (`mpremote ls`, "
            "`mpremote rm NAME`) and run the command again."
        )
    return (
        f"the board reported {cause!r}. Run the command again. If that fails too, its "
        "filesystem may be damaged: `pegboard image` makes a file that replaces it, saves and all."
    )
