"""The earlier releases, from git's history."""

import subprocess
from pathlib import Path

RELEASES = {
    "1.0": "25dcb1af0fa16564ac6d80cedca40f77333501fc",
    "1.1": "4a1c4d5966439146cf6b31dd80133db58d4a7c9d",
    "1.2": "2c25873555c5a97617490d74fd3901b96b17a0a2",
}


def unpack(version, folder):
    folder.mkdir(exist_ok=True)
    export = ["git", "archive", RELEASES[version], "firmware", "host_tools"]
    tar = subprocess.check_output(export, cwd=Path(__file__).parents[1])
    subprocess.run(["tar", "-x"], input=tar, cwd=folder, check=True)
