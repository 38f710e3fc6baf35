"""What a simulated board does for its player: standing many pegs at once, where they belong."""

from pegboard.play.history import History
from pegboard.rules.board import mask_of, pegs_of
from pegboard.rules.game import Move
from pegboard.rules.games import new_game
from pegboard.table.status import Played, Status
from pegboard_tools.sim.simulator import Simulator
from pegboard_tools.ui.shared.words import holes_with

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

HOLD_MS = 900


def status_of(simulator: Simulator) -> Status | None:
    """None while the firmware is not running."""
    return simulator.status() if simulator.firmware and simulator.firmware.loop else None


def is_in_a_match(status: Status) -> bool:
    """If so, Set up holds UNDO, since picking the game again would begin a new match."""
    is_listening = status["phase"] not in ("menu", "selftest", "fault") and not status["asleep"]
    return is_listening and any((status["match"] or {}).values())


def same_game_again(status: Status) -> str:
    """The console line of Set up."""
    options = [f"{key}={value}" for key, value in status["options"].items()]
    return " ".join(["new", status["game"]] + options)


def pegs_after(line: str, reply: "Any") -> int | None:
    """How the pegs should stand, if this console line began a game. A refusal raises ValueError."""
    if reply and "error" in reply:
        raise ValueError(reply["error"])
    return pegs_of(reply["position"]) if reply and line.lower().split()[0] == "new" else None


def pegs_as_lit(status: Status, pegs: int) -> int:
    """Follow: the pegs, once the hint is played or the lights have had what they ask for."""
    if status["phase"] == "over":  # its lights ask for the next game's pegs
        again = "OK sets up the next" if status["awaits_ok"] else "Set up begins another"
        raise ValueError("the game is over, and Follow leaves it standing: " + again)
    if hinted := _hinted(status, pegs):
        history, move = hinted
        return history.position.pegs ^ move.holes
    fill, remove = (mask_of(" ".join(holes_with(status, cue))) for cue in ("fill", "remove"))
    if not fill | remove:
        raise ValueError("the lights ask for no peg to be moved: HINT gives a move to follow")
    return pegs & ~remove | fill


def hint_needs_ok(status: Status, pegs: int) -> bool:
    """Whether Follow is to play a hint, and that turn ends with OK."""
    if hinted := _hinted(status, pegs):
        history, move = hinted
        return history.game.needs_ok(history.position, move)
    return False


def history_of(record: Played) -> History:
    history = History(new_game(record["game"], dict(record["options"])))
    history.replay(record["moves"])
    return history


def _hinted(status: Status, pegs: int) -> "tuple[History, Move] | None":
    """The game and its hint, unless the player has begun some other move."""
    if not (status["hint"] and status["hint"]["move"] and status["phase"] in ("play", "moving")):
        return None
    history = history_of(status)
    move = history.game.read_move(history.position, status["hint"]["move"])
    return None if (pegs ^ history.position.pegs) & ~move.holes else (history, move)


def saved_pegs(files: dict[str, bytes]) -> int:
    """Ask a spare board that has these files, before it has had time to judge its empty holes."""
    spare = Simulator(recovers=True)
    spare.power_off()
    for name, data in files.items():
        spare.store(name, data)
    spare.power_on(wait_ms=1)
    status = status_of(spare)
    return pegs_of(status["position"]) if status else 0
