"""What the page shares with the window must run on MicroPython, and say the same there."""

import json
import subprocess
import sys
from pathlib import Path

from interpreters import run_on_micropython

PROGRAM = str(Path(__file__).with_name("shared_words.py"))


def test_words_colours_session_and_picker_are_the_same_on_micropython(micropython):
    cpython = subprocess.run([sys.executable, PROGRAM], capture_output=True, check=True).stdout
    found = run_on_micropython(micropython, [PROGRAM], heap="4M")
    expected = [json.loads(line) for line in cpython.splitlines()]
    assert len(expected) > 30
    assert [json.loads(line) for line in found.splitlines()] == expected
