"""`make soak`: a long run in CPython on every core, and a shorter one on MicroPython."""

import argparse
import os
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from pegboard_tools import unix_port
from soak.launch import heap_growth, soak


def summary(name, runs):
    last = [reports[-1] for reports in runs]
    kinds = {kind: sum(report["tally"][kind] for report in last) for kind in last[0]["tally"]}
    endings = sum((Counter(report["endings"]) for report in last), Counter())
    print(f"{name}: {sum(kinds.values()):,} events {kinds}")
    print(f"  games finished {dict(endings)}")
    print(f"  largest frame {max(report['largest_frame'] for report in last)}")
    growth = max(heap_growth(reports) for reports in runs)
    print(f"  heap, second half of a run against its first: {growth:+.1%}", flush=True)
    return growth < 0.05


def main():
    parser = argparse.ArgumentParser(prog="soak", description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--micropython-events", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    micropython = unix_port.find() or sys.exit(unix_port.MISSING)
    workers = os.cpu_count()
    share = -(-arguments.events // workers)
    seeds = range(arguments.seed, arguments.seed + workers)
    print("Soaking. docs/figures.md says how long the full run takes.", flush=True)
    flat = summary("MicroPython", [soak(seeds[0], arguments.micropython_events, micropython)])
    with ThreadPoolExecutor(workers) as pool:
        flat &= summary("CPython", list(pool.map(lambda seed: soak(seed, share), seeds)))
    return 0 if flat else 1


sys.exit(main())
