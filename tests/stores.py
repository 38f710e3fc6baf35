"""A board's files: made up, from the samples, and as the firmware tells of them."""

from pegboard.store import keeping
from pegboard_tools.backup import file as backup_file
from pegboard_tools.backup.changes import Changes
from pegboard_tools.backup.progress import Progress
from pegboard_tools.sim.flash import MemoryFlash
from pegboard_tools.sim.simulator import Simulator
from players import DATA

HOLES = ["c3", "d3", "e3", "c4", "d4", "e4", "c5", "d5", "e5"]
OPTIONS = {"first": "1", "level": "hard", "players": "2"}


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.glob("[!.]*")}


def folder_of(files, folder):
    folder.mkdir()
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return folder


def sample(number):
    return files_in(DATA / "saves" / str(number))


def moves_of(number):
    """Four moves of Tit Tat Toe, which differ for each number below 3,024."""
    free, moves = list(HOLES), []
    while len(moves) < 4:
        number, index = divmod(number, len(free))
        moves.append(free.pop(index))
    return moves


def lines(numbers):
    game = {"game": "tittattoe", "options": OPTIONS, "result": None, "player": 1}
    return b"".join(
        keeping.line_of({"number": it, "moves": " ".join(moves_of(it)), **game}) for it in numbers
    )


def kept_files(numbers):
    firsts = range(0, len(numbers), 50)
    return {f"kept{at // 50 + 1}.sav": lines(numbers[at : at + 50]) for at in firsts}


def ring(sizes, unused):
    """As release 1.2 has its games, numbered from 0. The last size is that of games.sav."""
    names = [f"oldgames{(unused + step) % 11 or ''}.sav" for step in range(1, 11)] + ["games.sav"]
    ends = [sum(sizes[:at]) for at in range(len(sizes) + 1)]
    return {name: lines(range(*ends[at : at + 2])) for at, name in enumerate(names)}


def games_of(simulator):
    """Oldest first."""
    return [simulator.send(f"games {n}") for n in range(simulator.send("games")["games"], 0, -1)]


def moves_listed(files):
    return [game["moves"] for game in games_of(Simulator(MemoryFlash(files)))]


def backup_of(files):
    return backup_file.write(Progress(files))


def restoring(there, here):
    changes = Changes(here)
    changes.restore(backup_file.read(backup_of(there)))
    return changes


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]
