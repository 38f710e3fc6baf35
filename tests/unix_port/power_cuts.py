"""Cuts the power at each write to MicroPython's own littlefs, and prints what loads afterwards.

The arguments are a folder of saves, the pegs that stand, and the script whose saves are cut short.
"""

import binascii
import json
import os
import sys

from nor_flash import NorFlash, formatted, mounted

from pegboard.store import games, kept, opening
from pegboard_tools.sim.script import Script
from pegboard_tools.sim.simulator import Simulator


def loaded(contents):
    simulator = Simulator(mounted(NorFlash(contents)))
    status, records = simulator.status(), simulator.send("records")["records"]
    # Player 4 has no game, so once it is their turn every game is in the list.
    waiting = [simulator.send(f"set player={player}")["moves"] for player in (1, 2, 3, 4)]
    keys = []
    for file in kept.KeptGames({}).files():
        with simulator.flash.open(file, "rb") as stream:
            keys += [str(games.key_of(opening.unwrap(line))).encode() for line in stream]
    return {
        "game": status["moves"],
        "settings": status["settings"],
        "records": records,
        "waiting": waiting,
        "games": [len(keys), binascii.crc32(b"".join(sorted(keys)))],
        "order": binascii.crc32(b"".join(keys)),
        "troubles": simulator.status()["storage"],
    }


def main(folder, pegs, steps):
    flash = formatted(80 if len(os.listdir(folder)) > 10 else 24)
    disk = mounted(flash)
    for name in os.listdir(folder):
        with open(f"{folder}/{name}", "rb") as source, disk.open(name, "wb") as copy:
            copy.write(source.read())
    for writes in range(1000):
        cut = NorFlash(flash.bytes)
        cut.writes_left = writes
        simulator = Simulator(mounted(cut), pegs=int(pegs))
        script = Script(simulator, lambda status: None, lambda reply: None)
        for step in steps.split(";"):
            script.run(step)
        print(json.dumps(loaded(cut.at_the_cut or cut.bytes)))
        if not cut.at_the_cut:
            return


main(*sys.argv[1:])
