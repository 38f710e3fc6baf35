"""Adds a backup's games to a board's list, so that each keeps the order that it had."""

from pegboard.store import keeping, kept
from pegboard.store.games import key_of, player_of
from pegboard_tools.backup.journal import Journal
from pegboard_tools.backup.progress import Progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegboard.store.games import Saved

    Row = tuple[str, bytes]  # a line of the list, after the file that has it, or "" if it is new

USUAL_ROOM = 850  # games, unless one of the two lists is longer already
MOST_ROOM = 1050  # which leaves a Pico the free flash that it needs
_LONGEST_FILE = 2 * keeping.GAMES_A_FILE


def merge(
    flash: Journal, here: Progress, theirs: "list[Saved]", waiting: "list[Saved]"
) -> tuple[int, int]:
    """`waiting` are put aside by the restore. Returns how many games are new, and how many go."""
    old = [(file, line) for file, line, _ in here.lines]
    rows, places = old[:], _places(here, theirs + waiting)
    for game, place in zip(theirs + waiting, places):
        ours = here.lines[place][2] if place is not None and place < len(rows) else None
        if place is not None and ours and len(game["moves"]) > len(ours["moves"]):
            rows[place] = rows[place][0], keeping.line_of(game)  # it was played on over there
    gaps = _gaps(theirs, places[: len(theirs)], len(rows)) + [len(rows)] * len(waiting)
    for game, place, gap in reversed(list(zip(theirs + waiting, places, gaps))):
        if place is None:
            rows.insert(gap, ("", keeping.line_of(game)))
    room = min(max(USUAL_ROOM, len(old), len(theirs + waiting)), MOST_ROOM)
    surplus = max(len(rows) - room, 0) if rows != old else 0
    known = set(old)
    added = len([row for row in rows[surplus:] if row not in known])
    if added:
        _write(flash, rows[surplus:])
    return added, surplus


def _places(here: Progress, theirs: "list[Saved]") -> list[int | None]:
    """Where each is in the list here, or None. The game on the table is just past the end."""
    ours = [game for _, _, game in here.lines] + [here.played.get(here.player)]
    in_use = [key_of(game) for game in here.played.values()]
    unclaimed: dict[str, list[tuple[int, Saved]]] = {}
    for place, game in enumerate(ours):
        if game:
            unclaimed.setdefault(_identity(game), []).append((place, game))

    def is_equal(their: "Saved", our: "Saved") -> bool:
        return key_of(their) == key_of(our)

    def was_played_on(their: "Saved", our: "Saved") -> bool:
        """A player's own game here is never replaced."""
        return _leads_to(their, our) or (_leads_to(our, their) and key_of(our) not in in_use)

    places: list[int | None] = [None] * len(theirs)
    for is_same in (is_equal, was_played_on):
        for at, game in enumerate(theirs):
            alike = unclaimed.get(_identity(game), []) if places[at] is None else []
            for found in [it for it in alike if is_same(game, it[1])][:1]:
                places[at] = found[0]
                alike.remove(found)
    return places


def _identity(game: "Saved") -> str:
    """All that stays the same while a game is played. An own puzzle's number may change."""
    options = game["options"]
    named = [
        f"{key}={options[key]}" for key in options if key != "puzzle" or "layout" not in options
    ]
    return str([player_of(game), game["number"], game["game"]] + sorted(named))


def _leads_to(earlier: "Saved", later: "Saved") -> bool:
    return not earlier["result"] and bool(later["moves"].startswith(earlier["moves"] + " "))


def _gaps(theirs: "list[Saved]", places: list[int | None], end: int) -> list[int]:
    """Where each would go: before the next game that both lists have, or first if none leads it."""
    following = [end]
    for place in reversed(places):
        following.append(following[-1] if place is None else min(following[-1], place))
    gaps, earliest, is_led = [], 0, False
    for game, place in zip(theirs, places):
        next_shared = following.pop()
        gaps.append(max(earliest, next_shared) if is_led else 0)
        if place is not None and place < end:
            is_led = True
            if game["result"]:  # an unfinished one may have been taken up, and so have moved
                earliest = max(earliest, place + 1)
    return gaps


def _write(flash: Journal, rows: "list[Row]") -> None:
    """No game leaves its file, and the last file moves first, so each step leaves a sound list."""
    listed, files = keeping.Keeping({}), _files_for(rows)
    for file in listed.files():
        if file not in [old for old, _ in files]:
            flash.remove(file)
    serial_of, serials = dict(zip(listed.files(), listed.serials)), [0]
    for old, _ in files:
        serials.append(max(serials[-1] + 1, serial_of.get(old, 0)))
    for old, lines in reversed(files):
        name = kept.name_of(serials.pop())
        if old and old != name:
            flash.rename(old, name)
        flash.put(name, b"".join(lines))


def _files_for(rows: "list[Row]") -> list[tuple[str, list[bytes]]]:
    """New games join the file of the game that follows them, or go before it if they are many."""
    groups: list[tuple[str, list[Row]]] = []
    for row in reversed(rows):
        if not groups or row[0] not in ("", groups[0][0]):
            groups.insert(0, (row[0], []))
        groups[0][1].insert(0, row)
    files = []
    for file, group in groups:
        lines = [line for _, line in group]
        if file and len(lines) <= _LONGEST_FILE:
            files.append((file, lines))
            continue
        new = [line for its_file, line in group if not its_file]
        for at in range(0, len(new), keeping.GAMES_A_FILE):
            files.append(("", new[at : at + keeping.GAMES_A_FILE]))
        if file:
            files.append((file, [line for its_file, line in group if its_file]))
    if files[1:] and not files[-1][0] and len(files[-2][1] + files[-1][1]) <= keeping.GAMES_A_FILE:
        _, last = files.pop()  # or many small restores would make many small files
        files[-1][1].extend(last)
    return files
