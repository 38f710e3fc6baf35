"""Backs up one folder and restores that into a copy of another, as the web page does."""

import json
import os
import sys

from pegboard_tools.backup import file as backup_file
from pegboard_tools.backup.changes import Changes
from pegboard_tools.backup.progress import Progress


def files_in(folder):
    files = {}
    for name in os.listdir(folder):
        with open(f"{folder}/{name}", "rb") as stream:
            files[name] = stream.read()
    return files


there, here = map(files_in, sys.argv[1:])
changes = Changes(here)
changes.restore(backup_file.read(backup_file.write(Progress(there))))
after = Progress(changes.files)
print(json.dumps([changes.news, after.every_game(), after.settings.snapshot(), after.damage]))
