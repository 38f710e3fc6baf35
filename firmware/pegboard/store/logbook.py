"""The latest games on flash.

Each game is a save's line, padded to one length and added to the end of a file. A full file is
renamed to the next of a ring of names. One name of the ring is always unused, and marks its end.
littlefs makes each of these changes in one step.
"""

from micropython import const

from pegboard.device import files, port
from pegboard.store import storage

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

GAMES_A_FILE = const(50)
LINE_BYTES = const(400)  # the longest game of solitaire takes 385
NEWER = "games.sav"
_RING = const(11)


def keep(unkept: list[dict[str, object]], troubles: dict[str, str]) -> None:
    """Write these games, and take them off the list. If that fails, they wait for next time."""
    try:
        while unkept:
            _add(unkept[0])
            unkept.pop(0)
        troubles.pop(NEWER, None)
    except OSError as error:
        troubles[NEWER] = f"{NEWER} cannot be written: {files.describe(error)}"
        del unkept[:-3]  # the heap has no room for more
    except ValueError as error:
        troubles[NEWER] = f"a game was not kept: {error}"
        unkept.pop(0)


def listed(number: object) -> list[tuple[str, int]]:
    """The files and their counts of games, without the game of this number if it is the last."""
    newer = _count(NEWER)
    if newer and _number_at(newer - 1) == number:
        newer -= 1  # that game has come back to the table
    return ring_of(_count) + [(NEWER, newer)]


def _add(game: dict[str, object]) -> None:
    line = storage.wrap(game)[:-1]
    if len(line) >= LINE_BYTES:
        raise ValueError(f"it takes more than {LINE_BYTES} bytes")
    port.make_save_folder()
    index = _count(NEWER)
    if index and _number_at(index - 1) == game["number"]:
        index -= 1
    elif index >= GAMES_A_FILE:
        (oldest, games), *_, (unused, _) = ring_of(_count)
        if games:
            port.remove(port.SAVE_FOLDER + oldest)
        port.rename(port.SAVE_FOLDER + NEWER, port.SAVE_FOLDER + unused)
        index = 0
    with port.open_file(port.SAVE_FOLDER + NEWER, "r+b" if index else "wb") as stream:
        stream.seek(index * LINE_BYTES)
        stream.write(line + b" " * (LINE_BYTES - 1 - len(line)) + b"\n")


def ring_of(games_in: "Callable[[str], int]") -> list[tuple[str, int]]:
    """The ring's names with their numbers of games: the oldest first, and last the next to use."""
    ring = []
    for place in range(_RING):
        file = f"oldgames{place or ''}.sav"
        ring.append((file, games_in(file)))
    ends = [place for place in range(_RING) if ring[place - 1][1] and not ring[place][1]]
    first = ends[0] + 1 if ends else 1
    return ring[first:] + ring[:first]


def _count(file: str) -> int:
    try:
        size: int = port.stat(port.SAVE_FOLDER + file)[6]
    except OSError:
        return 0
    return size // LINE_BYTES


def _number_at(index: int) -> object:
    try:
        return read(NEWER, index)["number"]
    except ValueError:
        return None


def read(file: str, index: int) -> "dict[str, Any]":
    try:
        with port.open_file(port.SAVE_FOLDER + file, "rb") as stream:
            stream.seek(index * LINE_BYTES)
            game = storage.unwrap(stream.read(LINE_BYTES))
        kept = {key: game[key] for key in ("number", "game", "options", "moves", "result")}
        return dict(kept, player=game.get("player", 1))
    except (OSError, ValueError, KeyError, TypeError):
        raise ValueError(f"game {index + 1} of {file} is damaged")
