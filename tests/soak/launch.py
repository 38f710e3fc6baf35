"""Starts a soak in a process of its own."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from interpreters import run_on_micropython

RUN = Path(__file__).with_name("run.py")


def soak(seed, events, micropython=None):
    """The report after each tenth of the events."""
    reports = []
    with tempfile.TemporaryDirectory() as folder:
        arguments = [str(RUN), str(seed), str(events), folder]
        lines = (
            run_on_micropython(micropython, arguments).splitlines()
            if micropython
            else _lines_from_cpython(arguments)
        )
        for line in lines:
            reports.append(json.loads(line))
            print(f"  seed {seed}: {reports[-1]['events']:,} of {events:,}", flush=True)
    return reports


def _lines_from_cpython(arguments):
    command = [sys.executable, *arguments]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(RUN.parents[1]), *sys.path])}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        yield from process.stdout
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)


def heap_growth(reports):
    """Peaks are compared, since the heap in use depends on the game that happens to be running."""
    heaps = [report["heap"] for report in reports]
    return max(heaps[5:]) / max(heaps[:5]) - 1
