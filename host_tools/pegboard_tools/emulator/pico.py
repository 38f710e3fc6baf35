"""An emulated Pico. Its time passes only when asked to, so that every run is the same."""

import base64
import json
import subprocess
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, Self

from pegboard_tools.emulator import flash, toolchain
from pegboard_tools.errors import CommandError
from pegboard_tools.install import uf2 as uf2_format
from pegboard_tools.install.filesystem import BLOCK_SIZE

NANOS_PER_MS = 1_000_000


class EmulatorError(CommandError):
    """The emulated Pico crashed, raised an exception or did not answer."""


class Pico:
    """Holds the UF2 and the files in its flash. `with` switches it on, and ends the emulator."""

    def __init__(
        self,
        uf2: Path | str,
        files: Mapping[str, bytes] | None = None,
        *,
        translate: bool = True,
        wait_for_flash: bool = True,
    ) -> None:
        self.chip, contents = flash.programmed(str(uf2), files)
        command = [toolchain.prepare(), str(toolchain.SOURCES / "main.mjs"), self.chip]
        command += [] if translate else ["--interpret"]
        command += [] if wait_for_flash else ["--every-fetch-hits"]
        self._node = subprocess.Popen(
            command,
            cwd=toolchain.PREFIX,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.now_ms = 0.0
        self.usb_connected = False
        # By kind, as the emulator logs them, with times in nanoseconds.
        self.events: defaultdict[str, list[dict[str, Any]]] = defaultdict(list)
        self._output = bytearray()
        self._write_flash(0, contents)

    def __enter__(self) -> Self:
        self.power_on()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._node.kill()
        self._node.communicate()

    def power_on(self) -> None:
        self._output.clear()
        self.request("power", on=True)

    def power_off(self) -> None:
        self.request("power", on=False)

    def power_cycle(self) -> None:
        self.power_off()
        self.power_on()

    def start_afresh(self, uf2: Path | str, files: Mapping[str, bytes]) -> None:
        """As a new Pico would, but much sooner: the emulator keeps the code it has translated."""
        self.power_off()
        self.set_host("reading")
        self._write_flash(0, flash.programmed(str(uf2), files)[1])
        self.events.clear()
        self.power_on()

    def take_uf2(self, file: bytes) -> None:
        """Flashes it as the boot ROM would, and starts it. The rest of the flash stays."""
        self.power_off()
        # The ROM erases each sector that it writes to, and the chip ignores high bits of addresses.
        for offset, page in uf2_format.blocks_for_any_chip(file):
            sector, within = divmod(offset % flash.SIZES[self.chip], BLOCK_SIZE)
            erased = uf2_format.ERASED
            self._write_flash(
                sector * BLOCK_SIZE, (erased * within + page).ljust(BLOCK_SIZE, erased)
            )
        self._write_flash(0, uf2_format.decode(file)[1])
        self.power_on()

    @property
    def starts(self) -> list[str]:
        """Why the Pico started, each time: "power", "reset" or "watchdog"."""
        return [event["cause"] for event in self.events["start"]]

    def events_since(self, kind: str, since_ms: float) -> list[dict[str, Any]]:
        events = self.events[kind]
        return events[bisect_left(events, since_ms * NANOS_PER_MS, key=lambda it: it["time"]) :]

    def wait(self, ms: float) -> None:
        self.request("run", nanos=round(ms * NANOS_PER_MS), untilOutput=False)

    def wait_for_erase(self, timeout_ms: float) -> bool:
        """Lets time pass until an erase of flash has just begun. Returns whether one has."""
        deadline = self.now_ms + timeout_ms
        self.request("run", nanos=round(timeout_ms * NANOS_PER_MS), untilErase=True)
        return self.now_ms < deadline - 0.001

    def write(self, data: bytes) -> None:
        """Queues bytes on the USB serial port. The Pico takes them as time passes."""
        self.request("send", data=base64.b64encode(data).decode())

    def read(self) -> bytes:
        """What has arrived on the USB serial port."""
        output = bytes(self._output)
        self._output.clear()
        return output

    def read_until(self, ending: bytes, timeout_ms: float = 5000) -> bytes:
        """Lets time pass until `ending` arrives, and returns what came before it."""
        deadline = self.now_ms + timeout_ms
        while ending not in self._output:
            if self.now_ms >= deadline:
                raise EmulatorError(
                    f"the Pico did not send {ending!r} within {timeout_ms:g} ms of its time. "
                    f"Its last output: {bytes(self._output[-1000:])!r}"
                )
            nanos = round((deadline - self.now_ms) * NANOS_PER_MS) + 1
            self.request("run", nanos=nanos, untilOutput=True)
        before, _, self._output = self._output.partition(ending)
        return bytes(before)

    def wait_for_silence(self, ms: float) -> None:
        """Lets time pass, dropping what the Pico sends, until it has sent nothing for that long."""
        self.wait(ms)
        while self.read():
            self.wait(ms)

    def set_host(self, mode: Literal["reading", "stalled", "closed"]) -> None:
        """What the computer does with the port. A stalled one holds it open without reading."""
        self.request("host", mode=mode)

    def run(self, code: str, timeout_ms: float = 600_000) -> str:
        """Stops any program, runs MicroPython code and returns what it prints. Globals persist."""
        self._enter_raw_repl()
        self.write(code.encode() + b"\x04")
        self.read_until(b"OK", timeout_ms)
        printed = self.read_until(b"\x04", timeout_ms).decode().replace("\r\n", "\n")
        if traceback := self.read_until(b"\x04>").decode().replace("\r\n", "\n"):
            raise EmulatorError(printed + traceback)
        return printed

    def files(self) -> dict[str, bytes]:
        """Every file in the flash, read without disturbing the Pico."""
        return flash.files_in(base64.b64decode(self.request("readFlash")["data"]))

    def ram(self) -> bytes:
        return base64.b64decode(self.request("readRam")["data"])

    def request(self, command: str, **arguments: object) -> dict[str, Any]:
        """Has node/main.mjs carry out one of its commands."""
        assert self._node.stdin and self._node.stdout
        self._node.stdin.write(json.dumps({"command": command, **arguments}).encode() + b"\n")
        self._node.stdin.flush()
        line = self._node.stdout.readline()
        reply: dict[str, Any] = json.loads(line) if line else {"error": "node has ended"}
        if "error" in reply:
            raise EmulatorError(f"the emulator stopped: {reply['error']}")
        self.now_ms = reply["now"] / NANOS_PER_MS
        self.usb_connected = reply["connected"]
        self._output += base64.b64decode(reply["output"])
        for event in reply["events"]:
            self.events[event["kind"]].append(event)
        return reply

    def _write_flash(self, offset: int, data: bytes) -> None:
        self.request("writeFlash", offset=offset, data=base64.b64encode(data).decode())

    def _enter_raw_repl(self) -> None:
        # A Ctrl-C that arrives while MicroPython is starting can be lost.
        for _ in range(20):
            self.write(b"\x03")
            self.wait(50)
            self.read()
            self.write(b"\x01")
            try:
                self.read_until(b"raw REPL; CTRL-B to exit\r\n>", 500)
            except EmulatorError:
                continue
            return
        raise EmulatorError("Ctrl-C did not bring the Pico to its prompt")
