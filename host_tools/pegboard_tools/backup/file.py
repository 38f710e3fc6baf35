"""The backup file. docs/backups.md gives its format."""

import json
from binascii import crc32

from pegboard.device.wiring import WIRING_FILE, Wiring
from pegboard_tools.backup.progress import (
    GAME,
    NEWER,
    PUZZLES,
    SETTINGS_FILE,
    Progress,
    puzzle_lines,
    records_line,
)

VERSION = 1
SIZE_LIMIT = 1024 * 1024
_NAME = "pegboard_backup"
_RECORDS = ["records.sav", "records2.sav", "records3.sav", "records4.sav"]
_FILES = _RECORDS + [NEWER, PUZZLES, GAME, SETTINGS_FILE, WIRING_FILE]


def write(progress: Progress) -> str:
    """All that can be read. A damaged save is left out."""
    saves = {file: progress.whole(file) for file in (GAME, SETTINGS_FILE)}
    saves[WIRING_FILE] = [line for line in progress.whole(WIRING_FILE) if _is_wiring(line)]
    saves[NEWER] = [line for _, line in progress.games]
    saves[PUZZLES] = puzzle_lines(progress.puzzles) if any(progress.puzzles) else []
    for file, records in zip(_RECORDS, progress.records):
        saves[file] = [records_line(records).strip()] if list(records.challenges()) else []
    files = {file: [line.decode() for line in lines] for file, lines in saves.items() if lines}
    backup = {_NAME: VERSION, "checksum": _checksum(files), "files": files}
    return json.dumps(backup, separators=(",\n", ": ")) + "\n"


def read(text: str) -> Progress:
    """Raises ValueError, with the cause, unless all of it is sound."""
    try:
        backup = json.loads(text)
    except (ValueError, RuntimeError):
        raise ValueError("it is cut short or damaged" if _NAME in text else "it is not a backup")
    if not (isinstance(backup, dict) and type(backup.get(_NAME)) is int):
        raise ValueError("it is not a backup")
    if backup[_NAME] > VERSION:
        raise ValueError("it is from a newer version of pegboard: update this one first")
    try:
        files = backup["files"]
        saves = {file: [line.encode() for line in lines] for file, lines in files.items()}
    except (KeyError, TypeError, AttributeError, ValueError):
        raise ValueError("it is damaged: its files are not lists of lines")
    for file in saves:
        if file not in _FILES:
            raise ValueError(f"it holds {file[:40]!r}, which is not one of a board's saves")
    if backup.get("checksum") != _checksum(files):
        raise ValueError("it is damaged: its checksum is wrong")
    progress = Progress(saves)
    for file, cause in progress.damaged.items():
        raise ValueError(f"its {file} cannot be used: {cause}")
    if not all(map(_is_wiring, saves.get(WIRING_FILE, []))):
        raise ValueError(f"its {WIRING_FILE} cannot be used")
    return progress


def _checksum(files: dict[str, list[str]]) -> str:
    lines = [line for file in sorted(files) for line in [file] + list(files[file])]
    return "{:08x}".format(crc32("\n".join(lines).encode()))


def _is_wiring(line: bytes) -> bool:
    try:
        Wiring(json.loads(line.decode()))
    except (ValueError, RuntimeError):
        return False
    return True
