"""Chooses and opens a board's serial port, and says what to do when that fails."""

import argparse
import errno
import sys
from contextlib import suppress
from pathlib import Path

import serial
from serial.tools import list_ports

from pegboard_tools import tested
from pegboard_tools.errors import CommandError
from pegboard_tools.link import drives

BAUD_RATE = 115200  # USB ignores it, but 1200 would send a Pico to its boot loader
GET_MICROPYTHON = (
    f"Run `pegboard flash --download`, or get {tested.FILES} and run `pegboard flash --uf2 FILE`."
)
RESCUE = (
    "If a boot.py or main.py on the Pico hangs, hold BOOTSEL while you plug it in, and run "
    "`pegboard flash --rescue`."
)

# What pyserial may raise when a port vanishes.
if sys.platform == "win32":
    FAILURES: tuple[type[Exception], ...] = (OSError,)
else:
    import termios

    FAILURES: tuple[type[Exception], ...] = (OSError, termios.error)

_RASPBERRY_PI = 0x2E8A
_DEBUG_PROBES = (0x0004, 0x000C)


def add_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", help="the board's serial port, such as /dev/ttyACM0 or COM3 (default: find it)"
    )


def find() -> list[str]:
    """The port of every Pico. Other serial devices are never written to."""
    return sorted(
        port.device
        for port in list_ports.comports()
        if port.vid == _RASPBERRY_PI and port.pid not in _DEBUG_PROBES
    )


def choose(wanted: str | None) -> str:
    """The port that was asked for, or that of the only Pico."""
    if wanted:
        return wanted
    found = find()
    if len(found) == 1:
        return found[0]
    if found:
        raise CommandError(
            f"{len(found)} boards are plugged in: {', '.join(found)}. "
            f"Unplug the others, or choose one, as in `--port {found[0]}`."
        )
    if drives.find() or drives.obstacle():
        raise CommandError(
            "the Pico is in BOOTSEL mode. If it has MicroPython, unplug it and plug it in again "
            f"without holding the button. A new Pico has none. {GET_MICROPYTHON}"
        )
    raise drives.not_found(
        "no board found. Plug it in with a USB cable that carries data: some only charge. "
        "If the Pico runs something other than MicroPython, hold its BOOTSEL button while you "
        f"plug it in. {GET_MICROPYTHON} {RESCUE}"
    )


def open_port(port: str) -> serial.Serial:
    try:
        return serial.serial_for_url(port, BAUD_RATE, exclusive=True)
    except (OSError, ValueError) as error:
        raise CommandError(_why_not(port, error)) from error


def _why_not(port: str, error: Exception) -> str:
    # On Windows pyserial gives the cause only in words, and a port in use is "denied".
    code = getattr(error, "errno", None)
    if str(error).endswith(", 31)"):  # Windows' number for it, though also a PermissionError
        return (
            f"Windows says that the device on {port} is not functioning. Unplug it and plug it "
            "in again, with another cable or USB socket if this happens twice."
        )
    if code in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
        return (
            f"{port} is in use. Close the program that has it open, such as Thonny, mpremote "
            "or a serial monitor, and try again."
        )
    if code in (errno.EACCES, errno.EPERM):
        return (
            f"no permission to open {port}. Run `sudo usermod -aG {_group(port)} $USER`, "
            "then log out and in again."
        )
    if code == errno.ENOENT or "FileNotFoundError" in str(error):
        return f"there is no port {port}. Plug the board in, and leave out --port to search for it."
    return f"{port} cannot be opened as a serial port ({error}). Leave out --port to search."


def _group(port: str) -> str:
    """The group that may use a port: dialout on Debian, but uucp on Arch."""
    if sys.platform != "win32":
        with suppress(OSError, KeyError):
            if (group := Path(port).group()) != "root":
                return group
    return "dialout"
