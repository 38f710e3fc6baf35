"""Cuts the power at each write to MicroPython's own littlefs, and prints what loads afterwards.

The arguments are two scripts: one to prepare the board, and one whose saves are cut short. A
script that ends in `*N` is run N times.
"""

import json
import sys

from nor_flash import NorFlash, formatted, mounted

from pegboard_tools.sim.script import Script
from pegboard_tools.sim.simulator import Simulator


def run(simulator, steps):
    script = Script(simulator, lambda status: None, lambda reply: None)
    steps, _, times = steps.partition("*")
    for step in steps.split(";") * int(times or 1):
        script.run(step)


def loaded(contents, pegs):
    simulator = Simulator(mounted(NorFlash(contents)), pegs=pegs)
    status = simulator.status()
    return {
        "game": [status["game"], status["moves"]],
        "settings": status["settings"],
        "records": simulator.send("records")["records"],
        "games": [simulator.send("games"), simulator.send("games 1")],
        "troubles": simulator.firmware.loop.table.storage.troubles,
    }


def main(prepare, steps):
    flash = formatted(80 if "*" in prepare else 16)
    prepared = Simulator(mounted(flash))
    run(prepared, prepare)
    pegs = prepared.circuit.pegs
    for writes in range(1000):
        cut = NorFlash(flash.bytes)
        simulator = Simulator(mounted(cut), pegs=pegs)
        cut.writes_left = writes
        run(simulator, steps)
        print(json.dumps(loaded(cut.at_the_cut or cut.bytes, simulator.circuit.pegs)))
        if not cut.at_the_cut:
            return


main(*sys.argv[1:])
