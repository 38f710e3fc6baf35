"""Heap, stack and flash. The heap is collected very often here, so these runs say nothing of time.

What is in use can only grow by what is allocated. So with a collection after every `_STEP` bytes,
no low is missed by more than that, however brief it is and whatever call it falls in.
"""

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

_STEP = 2000
_HEAP_A_TABLE_BYTE = 64  # four blocks of 16 bytes
# The collections slow a long command so much that the watchdog needs feeding.
_COLLECT_OFTEN = f"""
import gc, machine
from pegboard.device import port
port.limit_garbage = lambda: gc.threshold({_STEP})
feeder = machine.Timer(period=2000, callback=lambda _: machine.WDT(timeout=5000))
"""


def measure(uf2: Path, profile: bool) -> list[Row]:
    return _room_in(uf2, tour.use_everything)


def measure_quickly(uf2: Path, profile: bool) -> list[Row]:
    return _room_in(uf2, tour.load_each_part)


def watch_the_heap(pico: Pico, uf2: Path) -> None:
    """From now on each collection is among the "call" events, with the bytes left "free"."""
    pico.request("watch", routines=[routines_of(uf2).collector], heapTable=_layout_of(uf2)[0])


def _room_in(uf2: Path, play: Callable[[Rig], None]) -> list[Row]:
    """A MemoryError fails the bench."""
    with Rig(uf2, boot_py=_COLLECT_OFTEN) as rig:
        watch_the_heap(rig, uf2)
        rig.settle_in()
        play(rig)
        rig.finish([])
        lowest = min(rig.events["call"], key=lambda call: call["free"])
        note = f"after {len(rig.events['call'])} collections, {_STEP} bytes apart"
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
def _layout_of(uf2: Path) -> tuple[tuple[int, int], int]:
    """The address and length of the heap's table of blocks, and the bytes of stack allowed."""
    with Pico(uf2) as pico:
        report = pico.run("import micropython; micropython.mem_info()")
        stack, heap = map(int, re.findall(r"(?:out of|total:) (\d+)", report))
        words = [word for (word,) in struct.iter_unpack("<I", pico.ram())]
    # MicroPython keeps that address just before that length (py/mpstate.h).
    at = words.index(heap // _HEAP_A_TABLE_BYTE)
    return (words[at - 1], words[at]), stack
