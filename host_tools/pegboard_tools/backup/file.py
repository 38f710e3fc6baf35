"""The backup file. docs/backups.md gives its format."""

import json
from binascii import crc32

from pegboard.device.wiring import WIRING_FILE, Wiring
from pegboard.store import games, kept, opening, own_puzzles, storage
from pegboard_tools.backup.progress import Progress, records_line
from pegboard_tools.backup.puzzles import PUZZLES, padded

VERSION = 1
SIZE_LIMIT = 1024 * 1024
_NAME = "pegboard_backup"
_RECORDS = ["records.sav", "records2.sav", "records3.sav", "records4.sav"]
_KEPT, _OWN_GAMES, _SETTINGS = "games.sav", "game.sav", "settings.sav"
_FILES = _RECORDS + [_KEPT, PUZZLES, _OWN_GAMES, _SETTINGS, WIRING_FILE]
_WIDTHS = {_KEPT: kept.LINE_BYTES, PUZZLES: own_puzzles.LINE_BYTES}


def write(progress: Progress) -> str:
    """All that can be read. A damaged save is left out."""
    players = sorted(progress.saves, key=lambda player: (player != progress.player, player))
    saves = {
        _KEPT: [line for _, line, game in progress.lines if game],
        _OWN_GAMES: [storage.wrap(progress.saves[player]) for player in players],
        _SETTINGS: [storage.wrap(progress.settings.snapshot(), storage.format_of("settings"))],
        PUZZLES: progress.puzzles.lines() if progress.puzzles.sound else [],
        WIRING_FILE: [progress.wiring] if _is_wiring(progress.wiring) else [],
    }
    for file, records in zip(_RECORDS, progress.records):
        saves[file] = [records_line(records)] if list(records.challenges()) else []
    files = {file: [it.strip().decode() for it in lines] for file, lines in saves.items() if lines}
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
    if not all(map(_is_wiring, saves.get(WIRING_FILE, []))):
        raise ValueError(f"its {WIRING_FILE} cannot be used")
    try:
        progress = Progress(_as_on_a_board(saves))
    except (LookupError, TypeError, AttributeError):
        raise ValueError("it is damaged: its saves have the wrong shape")
    for loss in progress.damage:
        raise ValueError(f"it is damaged: {loss}")
    names = [name for records in progress.records for name in records.challenges()]
    if any(isinstance(name, str) and name.isdigit() for name in names):
        raise ValueError("it is damaged: it holds something that is no record")
    return progress


def _as_on_a_board(saves: dict[str, list[bytes]]) -> dict[str, bytes]:
    files = {
        file: b"".join([padded(line, _WIDTHS.get(file, 0)) for line in lines])
        for file, lines in saves.items()
    }
    own = [(line, opening.unwrap(line)) for line in saves.get(_OWN_GAMES, [])]
    # An earlier release's backup is left as it is, to be taken in as its board would be.
    if own and "highest" in own[0][1]:
        del files[_OWN_GAMES]
        files[kept.name_of(1)] = files.pop(_KEPT, b"")
        for line, game in own:
            files[storage.path_of(games.file_of(games.player_of(game)))] = line + b"\n"
    return files


def _checksum(files: dict[str, list[str]]) -> str:
    lines = [line for file in sorted(files) for line in [file] + list(files[file])]
    return "{:08x}".format(crc32("\n".join(lines).encode()))


def _is_wiring(line: bytes) -> bool:
    try:
        Wiring(json.loads(line.decode()))
    except (ValueError, RuntimeError):
        return False
    return True
