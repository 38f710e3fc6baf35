"""Brings a board's files up to date, safely however it is cut off.

Nothing runs without main.py. It is taken away before any other file changes, and comes back,
by an atomic rename, only when all the rest have been verified. So a board holds the old
firmware, the new one, or none. No step relies on an earlier run: each update starts by
hashing what is really there.
"""

import hashlib
import itertools
import re
from collections.abc import Callable, Container, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePosixPath

from pegboard_tools.errors import CommandError
from pegboard_tools.install.bundle import MAIN, MAIN_DIGEST, PACKAGE
from pegboard_tools.install.remote import Entry, Remote, Space
from pegboard_tools.install.wiring_file import SIZE_LIMIT, WIRING

SAVES = "/saves"
PREVIOUS_WIRING = "/wiring-previous.json"

# A file arrives beside its place, because a rename between folders takes littlefs two steps.
_INCOMING = ".incoming"
_SPARE_BLOCKS = 8  # for saves, and for folders that outgrow their first pair of blocks
_FOLDER_BLOCKS = 2
_POINTER_BYTES = 8  # what littlefs spends in each block of a file, on average


@dataclass(frozen=True)
class Plan:
    retire: Entry | None  # the main.py that is there
    keep_as: str | None  # its new name, if pegboard did not put it there
    remove: list[Entry]
    folders: list[str]
    copy: dict[str, bytes]
    swap_in: dict[str, bytes]  # files at the root, each replaced in one step; main.py is last

    @property
    def files(self) -> dict[str, bytes]:
        return self.copy | self.swap_in


def plan(board: Remote, files: dict[str, bytes], wiring: bytes | None = None) -> Plan:
    """What must change. Changes no file, and refuses an update that would not fit."""
    board.settle()
    root = {entry.path: entry for entry in board.entries("/")}
    present = {entry.path: entry for entry in _walk(board, root.get(PACKAGE))}
    package = {path: data for path, data in files.items() if path != MAIN}
    folders = _folders_of(package)

    sound = {path for path, data in package.items() if _holds(board, present.get(path), data)}
    sound |= {path for path in folders if path in present and present[path].is_folder}
    remove = [entry for path, entry in present.items() if path not in sound]
    copy = {path: data for path, data in package.items() if path not in sound}

    swap_in = _wiring_changes(board, root.get(WIRING), wiring)
    retire = keep_as = None
    if remove or copy or not _holds(board, root.get(MAIN), files[MAIN]):
        swap_in[MAIN] = files[MAIN]
        retire = root.get(MAIN)
        if retire and not _is_ours(board, retire, present.get(MAIN_DIGEST), files[MAIN]):
            keep_as = name_to_keep("main", root)

    leftovers = (path + _INCOMING for path in (MAIN, WIRING, PREVIOUS_WIRING))
    remove += [root[path] for path in leftovers if path in root]

    steps = Plan(retire, keep_as, remove, sorted(folders - sound), copy, swap_in)
    if steps.files:
        _check_room(steps, board.space())
    return steps


def apply(board: Remote, steps: Plan, advance: Callable[[int], None]) -> None:
    """Carries out a plan, and tells `advance` of each few bytes sent."""
    if steps.keep_as:
        board.rename(MAIN, steps.keep_as)
    elif steps.retire:
        board.remove(steps.retire)
    # Out with the old before in with the new: there may be no room for both.
    for entry in steps.remove:
        board.remove(entry)
    for folder in steps.folders:
        board.make_folder(folder)
    for path, data in steps.copy.items():
        board.write(path, data, advance)
        _verify(board, path, data)
    for path, data in steps.swap_in.items():
        _swap_in(board, path, data, advance)


def name_to_keep(script: str, taken: Container[str]) -> str:
    names = (f"/{script}-kept-{number}.py" for number in itertools.count(1))
    return next(name for name in names if name not in taken)


def has_our_main(board: Remote) -> bool:
    """Whether main.py is the one that pegboard last installed."""
    root = {entry.path: entry for entry in board.entries("/")}
    present = {entry.path: entry for entry in _walk(board, root.get(PACKAGE))}
    return MAIN in root and _is_ours(board, root[MAIN], present.get(MAIN_DIGEST), b"")


def owners_files(board: Remote) -> dict[str, bytes]:
    """Every file that an update would keep, checked against its hash on the board."""
    board.settle()
    ours = (PACKAGE, MAIN) if has_our_main(board) else (PACKAGE,)
    tops = [top for top in board.entries("/") if top.path not in ours]
    entries = [entry for top in tops for entry in _walk(board, top) if not entry.is_folder]
    files = {entry.path: board.read(entry.path, entry.size) for entry in entries}
    for path, data in files.items():
        _verify(board, path, data)
    return files


def restore(board: Remote, files: dict[str, bytes]) -> list[str]:
    """Adds those that the board lacks. Returns those of which it has another version."""
    board.settle()
    present = {entry.path: entry for top in board.entries("/") for entry in _walk(board, top)}
    for folder in sorted(_folders_of(files) - present.keys()):
        board.make_folder(folder)
    for path, data in files.items():
        if path not in present:
            _swap_in(board, path, data, lambda _: None)
    there = sorted(files.keys() & present.keys())
    return [path for path in there if not _holds(board, present[path], files[path])]


def read_saves(board: Remote, names: re.Pattern[str]) -> dict[str, bytes]:
    """The saves and the wiring, by the names that a simulator's folder has for them."""
    board.settle()
    tops = [top for top in board.entries("/") if top.path in (SAVES, WIRING)]
    files = {}
    for entry in (entry for top in tops for entry in _walk(board, top)):
        name = PurePosixPath(entry.path).name
        if names.fullmatch(name) and not entry.is_folder:
            files[name] = board.read(entry.path, entry.size)
            _verify(board, entry.path, files[name])
    return files


def write_save(board: Remote, name: str, data: bytes) -> None:
    if SAVES not in (entry.path for entry in board.entries("/")):
        board.make_folder(SAVES)
    _swap_in(board, path_of_save(name), data, lambda _: None)


def path_of_save(name: str) -> str:
    return WIRING if f"/{name}" == WIRING else f"{SAVES}/{name}"


def _swap_in(board: Remote, path: str, data: bytes, advance: Callable[[int], None]) -> None:
    draft = path + _INCOMING
    try:
        board.write(draft, data, advance)
        _verify(board, draft, data)
    except CommandError:
        with suppress(CommandError):  # the board may be gone; the next try reuses the draft
            board.remove(Entry(draft, is_folder=False, size=0))
        raise
    board.rename(draft, path)


def _folders_of(files: dict[str, bytes]) -> set[str]:
    return {str(folder) for path in files for folder in PurePosixPath(path).parents[:-1]}


def _walk(board: Remote, entry: Entry | None) -> Iterator[Entry]:
    """An entry and all that is in it, each folder after its contents."""
    if entry:
        for inner in board.entries(entry.path) if entry.is_folder else ():
            yield from _walk(board, inner)
        yield entry


def _holds(board: Remote, entry: Entry | None, data: bytes) -> bool:
    if not entry or entry.is_folder or entry.size != len(data):
        return False
    return board.digest(entry.path) == hashlib.sha256(data).digest()


def _is_ours(board: Remote, main: Entry, record: Entry | None, new_main: bytes) -> bool:
    if main.is_folder:
        return False
    digest = board.digest(main.path)
    if digest == hashlib.sha256(new_main).digest():
        return True
    return _holds(board, record, digest.hex().encode())


def _wiring_changes(board: Remote, stored: Entry | None, wiring: bytes | None) -> dict[str, bytes]:
    if wiring is None or _holds(board, stored, wiring):
        return {}
    if stored is None:
        return {WIRING: wiring}
    # It may have been learnt peg by peg, and exist nowhere else.
    return {PREVIOUS_WIRING: board.read(WIRING, SIZE_LIMIT), WIRING: wiring}


def _verify(board: Remote, path: str, data: bytes) -> None:
    if board.digest(path) != hashlib.sha256(data).digest():
        raise CommandError(
            f"{path} was damaged on its way over USB. Run the command again, "
            "with another cable if this happens twice."
        )


def _check_room(steps: Plan, space: Space) -> None:
    def blocks(size: int) -> int:
        if size <= space.block_size // 8:  # littlefs keeps a small file inside its folder
            return 0
        return -(-size // (space.block_size - _POINTER_BYTES))

    needed = sum(blocks(len(data)) for data in steps.files.values())
    needed += _FOLDER_BLOCKS * len(steps.folders) + _SPARE_BLOCKS
    freed = sum(_FOLDER_BLOCKS if old.is_folder else blocks(old.size) for old in steps.remove)
    short = needed - freed - space.free_blocks
    if short > 0:
        raise CommandError(
            f"the board needs {short * space.block_size // 1024} KiB more free flash, so nothing "
            "was changed. Delete files that you do not need (`mpremote ls`, `mpremote rm NAME`) "
            "and try again."
        )
