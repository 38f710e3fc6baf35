"""`make bench`: prints each budget beside its measured value, and fails on a miss."""

import argparse
import sys
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from pegboard_tools.bench import buttons, coach, lights, memory, start, tour
from pegboard_tools.bench.rig import GAP
from pegboard_tools.bench.rows import Row
from pegboard_tools.emulator import flash
from pegboard_tools.emulator.pico import EmulatorError
from pegboard_tools.errors import CommandError, InputError
from pegboard_tools.install import release

_SECTIONS: dict[str, Callable[[Path, bool], Iterable[Row]]] = {
    "start": start.measure,
    "lights": lights.measure,
    "presses": buttons.measure_presses,
    "menu": buttons.measure_menu,
    "go-on": buttons.measure_going_on,
    "hints": coach.measure_hints,
    "replies": coach.measure_replies,
    "tour": tour.measure,
    "memory": memory.measure,
    "heap": memory.measure_quickly,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m pegboard_tools.bench", description=__doc__)
    parser.add_argument("--uf2", default="", metavar="FILE", help="MicroPython for the Pico")
    parser.add_argument(
        "--memory-uf2", metavar="FILE", help="a version with a smaller heap, for `memory`"
    )
    parser.add_argument("--only", nargs="+", choices=_SECTIONS, default=list(_SECTIONS)[:-1])
    parser.add_argument(
        "--profile", action="store_true", help="show which functions each timed row was spent in"
    )
    arguments = parser.parse_args()
    special = dict.fromkeys(("memory", "heap"), arguments.memory_uf2 or arguments.uf2)
    images = {section: special.get(section, arguments.uf2) for section in arguments.only}
    try:
        return _run(images, arguments.profile)
    except CommandError as error:
        print(f"bench: {error}", file=sys.stderr)
        return error.status


def _run(images: dict[str, str], profile: bool) -> int:
    """`images` has the UF2 file for each section."""
    for uf2 in images.values():
        if flash.programmed(uf2)[0] != "RP2040":
            raise InputError(f"{uf2}: only the first Pico's times and heap are modelled")
    print("On an emulated Pico at 125 MHz, with its flash cache, in emulated time.")
    shown: list[Row] = []
    gaps: list[Row] = []
    for section, uf2 in images.items():
        try:
            rows = list(_SECTIONS[section](Path(uf2), profile))
        except EmulatorError as error:
            rows = [Row("Crashes and failures", 1, "", 0, note=str(error))]
        gaps += [replace(row, note=f"in `{section}`") for row in rows if row.name == GAP]
        heading = f"{section}, on MicroPython {release.read(uf2).version}"
        shown += _show(heading, [row for row in rows if row.name != GAP])
    shown += _show("every timed section", sorted(gaps, key=lambda row: row.value)[-1:])
    misses = sum(row.missed for row in shown)
    print(f"\nBudgets missed: {misses}.")
    return 1 if misses else 0


def _show(heading: str, rows: list[Row]) -> list[Row]:
    if rows:
        print(f"\n{heading:<51}{'measured':<17}budget")
    for row in rows:
        budget = f"{'>=' if row.at_least else '<='} {row.budget:g}"
        verdict = "MISSED" if row.missed else "met"
        line = f"  {row.name:<48}{row.value:9.1f} {row.unit:<8}{budget:<8}{verdict:<7}{row.note}"
        print(line.rstrip(), flush=True)
    return rows


if __name__ == "__main__":
    sys.exit(main())
