"""Reads the menu's map of puzzles or lessons, so that it can be shown with numbers and words."""

from pegboard.rules.board import NAMES, names_in
from pegboard.table.display import cues_of
from pegboard.table.status import Status
from pegboard_tools.sim.simulator import Simulator
from pegboard_tools.ui.shared import words

RANKS = {"helped": "solved with help", "alone": "solved alone", "par": "solved alone, in par"}


def numbers(status: Status | None) -> dict[str, int]:
    """The number of each hole's puzzle or lesson. They run on from the cursor's."""
    if not status or not words.is_on_the_map(status):
        return {}
    (cursor,) = words.holes_with(status, "cursor")
    first = int(str(status["menu"]).split()[1].rstrip(",")) - NAMES.index(cursor)
    return {hole: first + NAMES.index(hole) for hole in status["cues"]}


def ranks(simulator: Simulator) -> dict[str, str]:
    """How well each lit challenge has been solved. The status leaves out such shades of a cue."""
    loop = simulator.firmware and simulator.firmware.loop
    layers = cues_of(loop.table).layers if loop else []
    shades = [(cue.removeprefix("record-"), holes) for cue, holes in layers]
    return {hole: rank for rank, holes in shades if rank in RANKS for hole in names_in(holes)}
