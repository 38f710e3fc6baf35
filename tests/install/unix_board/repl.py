"""Runs on MicroPython's unix port, and makes it behave as a Pico does on its serial port.

    micropython repl.py FLASH_FILE [WRITES_UNTIL_POWER_CUT]

The unix port's own raw REPL cannot survive mpremote's soft reset. This one follows the protocol
in MicroPython's docs/reference/repl.rst, with real littlefs over a file as its flash.
"""

import io
import os
import sys

import micropython
import vfs

BLOCK_SIZE = 4096
WINDOW = 1024
RAW_BANNER = b"raw REPL; CTRL-B to exit\r\n"
PROMPT = b"\r\n>>> "
POWER_CUT = 9

read, write = sys.stdin.buffer.read, sys.stdout.buffer.write


class Flash:
    def __init__(self, path, writes_left):
        self.file = open(path, "r+b")  # noqa: SIM115 (for as long as the power is on)
        self.blocks = os.stat(path)[6] // BLOCK_SIZE
        self.writes_left = writes_left

    def readblocks(self, block, buffer, offset=0):
        self.file.seek(block * BLOCK_SIZE + offset)
        self.file.readinto(buffer)

    def writeblocks(self, block, data, offset=0):
        self.file.seek(block * BLOCK_SIZE + offset)
        if self.writes_left == 0:
            self.file.write(data[: len(data) // 2])
            self.file.close()
            sys.exit(POWER_CUT)
        self.writes_left -= 1
        self.file.write(data)

    def ioctl(self, request, block):
        if request == 6:
            self.writeblocks(block, b"\xff" * BLOCK_SIZE)
        return {4: self.blocks, 5: BLOCK_SIZE}.get(request, 0)


class Pin:
    """Nothing is wired to this Pico, so every input is high, unless a file `ground-N` says not."""

    IN = OUT = PULL_UP = None

    def __init__(self, number, *mode, value=None):
        self.level = int(f"ground-{number}" not in os.listdir("/"))

    def __call__(self, level=None):
        return self.level


class Idle:
    """A peripheral that takes any call, and does nothing."""

    def __init__(self, *arguments, **options):
        pass

    def __getattr__(self, name):
        return Idle


class Timer:
    """The unix port has none. This one fires whenever the watchdog is fed."""

    fire = Idle

    def __init__(self, number, period, callback):
        Timer.fire = callback

    def deinit(self):
        Timer.fire = Idle


class Watchdog:
    def feed(self):
        Timer.fire(None)


class Machine:
    Pin, PWM, Timer, bitstream, reset = Pin, Idle, Timer, Idle, Idle
    mem32 = {0x4005800C: 0}  # noqa: RUF012 (the count of crashes)

    @staticmethod
    def unique_id():
        return b"\x01\x02\x03"

    @staticmethod
    def WDT(timeout):  # noqa: N802
        """The firmware's loop is about to start. On a Pico, USB turns Ctrl-C into an exception."""
        usb = sys.modules["pegboard.device.port"].Usb
        read_byte = usb.read

        def read_or_interrupt(self):
            if (byte := read_byte(self)) == 3:
                raise KeyboardInterrupt
            return byte

        usb.read = read_or_interrupt
        return Watchdog()


class Micropython:
    """The unix port's own module lacks one call that a Pico's has."""

    alloc_emergency_exception_buf = Idle

    def __getattr__(self, name):
        return getattr(micropython, name)


def execute(code, names):
    """The traceback, if there is one."""
    try:
        exec(code, names)
    except (Exception, KeyboardInterrupt) as error:
        text = io.StringIO()
        sys.print_exception(error, text)
        return text.getvalue()
    return ""


def soft_reset(script):
    if "pegboard.archive" in sys.modules:
        vfs.umount(sys.modules["pegboard.archive"].MOUNT_POINT)
    sys.modules.clear()
    sys.modules["machine"] = Machine
    sys.modules["micropython"] = Micropython()
    os.chdir("/")
    names = {"__name__": "__main__"}
    if script in os.listdir("/"):
        with open(script) as file:
            write(execute(file.read(), names))
    return names


def raw_paste():
    write(b"R\x01" + WINDOW.to_bytes(2, "little"))
    code = bytearray()
    while (byte := read(1)) not in b"\x03\x04":
        code += byte
        if len(code) % WINDOW == 0:
            write(b"\x01")
    write(b"\x04")
    return bytes(code) if byte == b"\x04" else "raise KeyboardInterrupt"


def raw_repl():
    names = {}
    write(RAW_BANNER + b">")
    while (byte := read(1)) != b"\x02":
        if byte == b"\x01":
            write(RAW_BANNER + b">")
        elif byte == b"\x04":
            write(b"OK\r\nMPY: soft reboot\r\n")
            names = soft_reset("boot.py")
            write(RAW_BANNER + b">")
        elif byte == b"\x05" and read(2) == b"A\x01":
            traceback = execute(raw_paste(), names)
            write(b"\x04" + traceback + b"\x04>")


def boot():
    soft_reset("boot.py")
    names = soft_reset("main.py")
    write(PROMPT)
    return names


def friendly_repl():
    names, line = boot(), b""
    while byte := read(1):
        if byte == b"\x01":
            raw_repl()
            write(PROMPT)
        elif byte == b"\x04":
            write(b"\r\nMPY: soft reboot\r\n")
            names = boot()
        elif byte == b"\r":
            write(b"\r\n" + execute(line, names) + PROMPT)
        if byte >= b" ":
            write(byte)
            line += byte
        else:
            line = b""


flash = Flash(sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else -1)
vfs.umount("/")
vfs.mount(vfs.VfsLfs2(flash, progsize=256), "/")
sys.path[:] = [""]
friendly_repl()
