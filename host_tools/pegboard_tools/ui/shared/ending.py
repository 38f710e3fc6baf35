"""Keeps a finished game's show lit, for as long as its pegs stand.

A board goes on to light the score of the match, and then the next set-up. A screen has words for
the one and a control for the other.
"""

from pegboard.play.cues import with_ok_sign
from pegboard.play.endings import ending_cues
from pegboard.table.status import Status, shades_of
from pegboard_tools.ui.shared import played


def held(status: Status | None) -> Status | None:
    """The status with the ending's cues, or None if the board's own lights will do."""
    if not status or status["phase"] != "over" or status["pegs"] != status["position"]:
        return None
    cues = status["cues"].values()
    is_showing = status["score"] and "fill" not in cues and "remove" not in cues
    if is_showing or status["asleep"] or not status["moves"]:
        return None
    history = played.current(status)
    history.helped = status["helped"]
    show = with_ok_sign(ending_cues(history)) if status["awaits_ok"] else ending_cues(history)
    ended = status.copy()
    ended["cues"], ended["shades"] = show.by_hole(), shades_of(show)
    return ended
