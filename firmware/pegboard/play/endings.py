"""The shows at the end of a game. A Pico loads them when there is one to give."""

from pegboard.play.cues import Cues
from pegboard.play.history import History
from pegboard.rules.board import FULL, mask_of
from pegboard.rules.game import WINS

_MIDDLE = mask_of("c3 d3 e3 c4 d4 e4 c5 d5 e5")
_STAR = _MIDDLE | mask_of("d1 d2 a4 b4 f4 g4 d6 d7")
_CROWN = mask_of("d2 a3 d3 g3 a4 b4 c4 d4 e4 f4 g4 b5 c5 d5 e5 f5")
_SOLVED = {"helped": _MIDDLE, "alone": FULL, "par": _CROWN}
_SCORE_HOLES = (
    ("score1", "a3 a4 a5 b3 b4 b5 c1 c2 c3 c4 c5 c6 c7"),
    ("score2", "g3 g4 g5 f3 f4 f5 e1 e2 e3 e4 e5 e6 e7"),
    ("draw", "d1 d2 d3 d4 d5 d6 d7"),
)


def ending_cues(history: History) -> Cues:
    """The show that tells how the game ended."""
    game, position, result = history.game, history.position, history.result
    if result in WINS:
        cue, line = f"winner{WINS.index(result)}", game.winning_holes(position)
        if history.board_has_won():
            return Cues((cue, line or FULL))
        return Cues((cue, 0 if line else _MIDDLE), (cue + "-cheer", line or FULL))
    if result == "draw":
        return Cues(("draw", game.area))
    if result == "solved":
        return Cues(("solved-peg", position.pegs), ("solved", _SOLVED[history.rank()]))
    left = "left-one" if result == "one-left" else "left"
    return Cues((left, position.pegs), ("goal", game.goal))


def second_show(history: History, new_best: bool) -> Cues | None:
    """What takes turns with an ending: a star for a new best, or the score of a match."""
    if history.game.shared:
        return Cues(("best", _STAR)) if new_best else None
    cues = Cues()
    for (cue, holes), games in zip(_SCORE_HOLES, history.match()):
        cues.add(cue, mask_of(holes[: 3 * games]))
    return cues
