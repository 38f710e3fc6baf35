"""What `port` holds on a Pico."""

import gc
import os
import select
import sys
import time

import machine
from machine import WDT
from micropython import alloc_emergency_exception_buf, const

import __main__  # type: ignore[import-not-found]

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

Pin = machine.Pin
PWM = machine.PWM
Timer = machine.Timer
restart = machine.reset
bitstream = machine.bitstream

# The stubs make ticks opaque. We also use them as plain numbers, to stir the dice.
ticks_ms: "Callable[[], int]" = time.ticks_ms  # type: ignore[assignment]
ticks_diff: "Callable[[int, int], int]" = time.ticks_diff
sleep_ms = time.sleep_ms
sleep_us = time.sleep_us

open_file = open
rename = os.rename
remove = os.remove
stat = os.stat
ilistdir = os.ilistdir

# littlefs reads through the root's whole journal at every import. Saves would keep it long.
SAVE_FOLDER = "/saves/"

collect = gc.collect
print_exception = sys.print_exception

# This must stay well below what is free in a long game, which is 31 KB on 1.24.
_MOST_GARBAGE = const(22_000)

# MicroPython boots with `rp2` imported. We use no PIO, and its assembler holds 1.5 KB of the heap.
sys.modules.pop("rp2", None)
__main__.__dict__.pop("rp2", None)

alloc_emergency_exception_buf(128)  # so that a MemoryError still says where it happened

# The watchdog's registers, from the chips' datasheets.
_WATCHDOG = 0x400D8000 if "RP2350" in sys.implementation._machine else 0x40058000
_CLEAR = const(0x3000)  # writing here clears bits of its control register
_ENABLE = 1 << 30
_SCRATCH = _WATCHDOG + 0x0C  # keeps its value through a restart, and is 0 at power-on


def crashes() -> int:
    """How many have come in quick succession."""
    return int(machine.mem32[_SCRATCH])


def count_crashes(count: int) -> None:
    machine.mem32[_SCRATCH] = count


def limit_garbage() -> None:
    """Once garbage has spread, the free heap crumbles into pieces too small to open a file."""
    gc.threshold(_MOST_GARBAGE)


def make_save_folder() -> None:
    if SAVE_FOLDER.strip("/") not in os.listdir("/"):
        os.mkdir(SAVE_FOLDER[:-1])


class Watchdog:
    def __init__(self, timeout_ms: int) -> None:
        self.feed = WDT(timeout=timeout_ms).feed

    def stop(self) -> None:
        """machine.WDT cannot be stopped, and would reset the board in the middle of an upload."""
        machine.mem32[_WATCHDOG + _CLEAR] = _ENABLE


class Usb:
    """The USB serial port, one byte at a time: the only way that never blocks."""

    def __init__(self) -> None:
        self._readable = select.poll()
        self._readable.register(sys.stdin, select.POLLIN)
        self._writable = select.poll()
        self._writable.register(sys.stdout, select.POLLOUT)
        self._byte = bytearray(1)

    def read(self) -> int:
        """The next byte, or -1 if there is none."""
        for _ in self._readable.ipoll(0):
            if sys.stdin.buffer.readinto(self._byte):
                return self._byte[0]
        return -1

    def write(self, byte: int) -> bool:
        """Returns False if the host has no room for it."""
        for _ in self._writable.ipoll(0):
            self._byte[0] = byte
            sys.stdout.buffer.write(self._byte)
            return True
        return False
