"""Each player's records on flash. Only the current player's stay in the heap."""

from pegboard.device import files, port
from pegboard.store import opening
from pegboard.store.records import RECORD_LIMIT, Records, entry_of
from pegboard.store.storage import Storage, path_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def load(storage: Storage, player: int) -> Records:
    """From both copies, and from any file that was kept aside but can now be read."""
    records = Records(player)

    def take_up(saved: "Any") -> None:
        merge(records, saved)

    names, found = records.file_names(), []
    first = opening.load(storage, names[0], take_up)
    copy = opening.load(storage, names[1], take_up, known=first)
    path = path_of(names[0])
    for number in range(1, opening.MOST_KEPT_ASIDE + 1):
        file = f"{path}.{number}"
        try:
            if opening.read(files.read(file), names[0], take_up):
                found.append(file)
        except (OSError, ValueError):
            pass  # it stays where it is
    if found or first != copy:
        save(storage, records)
    try:
        for file in found if storage.is_written() else ():
            port.remove(file)
    except OSError:
        pass  # they will only be read again
    return records


def save(storage: Storage, records: Records) -> None:
    for name in records.file_names():
        storage.save(name, records.snapshot())


def merge(records: Records, saved: "Any") -> None:
    """From a save of any format. Bad data raises ValueError or TypeError, and changes nothing."""
    other = Records()
    if not isinstance(saved, list):  # format 1
        for challenge, (grade, pegs_left) in saved.items():
            other.improve(challenge, grade, pegs_left)
    elif isinstance(saved[0], dict):  # format 2
        other.named = b"".join([entry_of(name, record) for name, record in saved[0].items()])
        other.numbered = saved[1]
    else:
        other.named, other.numbered = saved[0].encode(), saved[1]
    _check(other)
    if records.named or records.numbered:
        keep_the_better(records, other)
    else:
        records.named, records.numbered = other.named, other.numbered


def _check(records: Records) -> None:
    """One record at a time, since a Pico has no room to cut up all the named ones."""
    named, at = records.named + b" ", 0
    while at := named.find(b":", at) + 1:
        _check_record(int(named[at : named.find(b" ", at)]))
    for record in records.numbered:
        _check_record(record)


def _check_record(record: int) -> None:
    if type(record) is not int or not 0 <= record < RECORD_LIMIT:
        raise ValueError("it holds something that is no record")


def keep_the_better(ours: Records, theirs: Records) -> int:
    """Returns how many of ours have improved."""
    return sum(
        ours.improve(str(it), theirs.rank(it), theirs.pegs_left(it), theirs.moves(it) or 0)
        for it in theirs.challenges()
    )
