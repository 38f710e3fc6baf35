"""Heap, stack and flash. The heap is collected more often here, so time is not measured."""

import re
import struct
from collections.abc import Callable
from functools import cache
from pathlib import Path

from pegboard_tools.bench import tour
from pegboard_tools.bench.calls import routines_of
from pegboard_tools.bench.rig import Rig
from pegboard_tools.bench.rows import Row
from pegboard_tools.emulator.pico import Pico

_STEP = 500  # bytes, by which a low of the heap may be missed
_BLOCK = 16
_ODD_THRESHOLD = 0x54321  # in blocks
# The collections slow a long command so much that the watchdog would restart the chip.
_NO_WATCHDOG = """
from pegboard.device import port
port.Watchdog.__init__ = lambda self, timeout_ms: setattr(self, "feed", int)
"""


def measure(uf2: Path, profile: bool) -> list[Row]:
    return _room_in(uf2, tour.use_everything)


def measure_quickly(uf2: Path, profile: bool) -> list[Row]:
    return _room_in(uf2, tour.load_each_part)


def watch_the_heap(pico: Pico, uf2: Path) -> None:
    """From now on each collection is among the "call" events, with the bytes left "free".

    Collections are brought forward, so that one falls at the lowest point: see node/heap.mjs.
    """
    pico.request("watch", routines=[routines_of(uf2).collector], heap=_layout_of(uf2)[0])


def _room_in(uf2: Path, play: Callable[[Rig], None]) -> list[Row]:
    """A MemoryError fails the bench."""
    with Rig(uf2, boot_py=_NO_WATCHDOG) as rig:
        rig.wait_until_scanning()
        watch_the_heap(rig, uf2)
        rig.settle_in()
        play(rig)
        rig.finish([])
        lowest = min(rig.events["call"], key=lambda call: call["free"])
        note = f"to within {_STEP} bytes"
        # The RAM starts as zeros, and the stack grows down from its end.
        stack = rig.ram()[-_layout_of(uf2)[1] :]
        blocks = int(rig.run("import os; print(os.statvfs('/')[3])"))
    untouched = len(stack) - len(stack.lstrip(b"\0"))
    return [
        Row("Free heap at its lowest", lowest["free"] / 1000, "KB", 20, at_least=True, note=note),
        Row("Stack to spare", untouched, "bytes", 600, at_least=True),
        Row("Free blocks of flash", blocks, "blocks", 32, at_least=True),
    ]


@cache
def _layout_of(uf2: Path) -> tuple[dict[str, int], int]:
    """Where MicroPython keeps its accounts of the heap, and the bytes of stack that it allows."""
    with Pico(uf2) as pico:
        report = pico.run("import gc, micropython; micropython.mem_info()")
        pico.run(f"gc.threshold({_ODD_THRESHOLD * _BLOCK})")
        words = [word for (word,) in struct.iter_unpack("<I", pico.ram())]
    stack, heap = map(int, re.findall(r"(?:out of|total:) (\d+)", report))
    length = heap // _BLOCK // 4
    table = words[words.index(length) - 1]  # its address comes before its length (py/mpstate.h)
    threshold = 4 * words.index(_ODD_THRESHOLD)
    return {"table": table, "length": length, "threshold": threshold, "step": _STEP}, stack
