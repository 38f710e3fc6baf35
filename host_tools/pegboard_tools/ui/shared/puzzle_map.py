"""Reads the menu's map of puzzles or lessons, so that it can be shown with numbers and words."""

from pegboard.rules.board import NAMES
from pegboard.table.status import Status
from pegboard_tools.ui.shared import words


def numbers(status: Status | None) -> dict[str, int]:
    """The number of each hole's puzzle or lesson. They run on from the cursor's."""
    if not status or not words.is_on_the_map(status):
        return {}
    (cursor,) = words.holes_with(status, "cursor")
    first = int(str(status["choice"]).partition("=")[2]) - NAMES.index(cursor)
    return {hole: first + NAMES.index(hole) for hole in status["cues"]}


def grades(status: Status) -> dict[str, str]:
    """How well each lit challenge has been solved."""
    shades = {hole: cue.removeprefix("record-") for hole, cue in words.shaded_cues(status).items()}
    return {hole: grade for hole, grade in shades.items() if grade in words.GRADES}
