"""Carries a board's files over to a MicroPython that keeps its filesystem elsewhere.

They wait on the computer, in a zip file named after the board, until every one has been verified
on the board. So a move that is cut off is finished by the next `pegboard flash`.
"""

import io
import itertools
import zipfile
from pathlib import Path

import platformdirs

from pegboard_tools.errors import CommandError
from pegboard_tools.install import update
from pegboard_tools.install.remote import Remote
from pegboard_tools.output import write_whole

FOLDER = platformdirs.user_data_path("pegboard", appauthor=False) / "moving"


def pack_up(board: Remote) -> Path:
    """Copies all but the firmware to the computer, and returns where it is."""
    files = update.owners_files(board)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = _home(board)
        for name, data in files.items():
            archive.writestr(name.removeprefix("/"), data)
    FOLDER.mkdir(parents=True, exist_ok=True)
    write_whole(path := _path_for(board), packed.getvalue())
    return path


def unpack(board: Remote) -> str | None:
    """Puts back what is waiting for this board, if anything is. Returns a sentence about it."""
    if not any(FOLDER.glob("*.zip")) or not (path := _path_for(board)).exists():
        return None
    try:
        with zipfile.ZipFile(path) as archive:
            if archive.comment == _home(board):
                return None  # the board has not moved yet, and still has its files
            files = {f"/{name}": archive.read(name) for name in archive.namelist()}
    except zipfile.BadZipFile as error:
        raise CommandError(
            f"{path} holds this board's earlier files, but is damaged ({error}). Move it away, "
            "and run `pegboard flash` again."
        ) from error
    if newer := update.restore(board, files):
        names = (path.with_stem(f"{path.stem}-kept-{number}") for number in itertools.count(1))
        kept = path.rename(next(name for name in names if not name.exists()))
        return f"The board has a newer {', '.join(newer)}. Its earlier files stay in {kept}."
    path.unlink()
    return f"Put back and verified the board's own files: {len(files)} in all."


def _path_for(board: Remote) -> Path:
    return FOLDER / f"{board.unique_id().hex()}.zip"


def _home(board: Remote) -> bytes:
    """Tells one filesystem of a board from the other."""
    return b"From a filesystem of %d blocks" % board.space().blocks
