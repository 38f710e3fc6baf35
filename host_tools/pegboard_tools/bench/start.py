"""From power on to the game's cues."""

from pathlib import Path

from pegboard_tools.bench import hands, stored
from pegboard_tools.bench.rig import Rig
from pegboard_tools.bench.rows import Row, timed


def measure(uf2: Path, profile: bool) -> list[Row]:
    """The slowest of the games that take longest to play through again."""
    trials = [_power_on(uf2, profile, words) for words in ("solitaire", "pegity run=5")]
    return [max(rows, key=lambda row: row.value) for rows in zip(*trials, strict=True)]


def _power_on(uf2: Path, profile: bool, words: str) -> list[Row]:
    game = hands.game_of(words)
    moves = hands.longest_game(game)
    pegs, files = hands.layouts_of(game, moves)[-1], stored.saved_game(game, moves)
    with Rig(uf2, pegs=pegs, files=files, profile=profile) as rig:
        rig.settle_in()
        rig.wait(1500)  # past the glimpse of who is playing, which is not the game's cues
        cues = rig.wait_for_picture(0)
        first = next(frame.latched_ms for frame in rig.frames() if any(frame.data))
        if len(rig.send("status")["moves"]) != len(moves) or cues[1] < rig.scans()[0]:
            raise rig.failure("the firmware does not show the saved game")
        note = f"{game.name} at move {len(moves)}"
        return rig.finish(
            [
                timed("Power on to the first light", (0, first), 500),
                timed("Power on to the game's cues", cues, 2000, note),
                rig.longest_gap(),
            ]
        )
