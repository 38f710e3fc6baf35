"""A simulated board with a person at it: the middle layer of the window, the prompt and the page.

Script steps and console commands go in, and the status comes out. Nothing else reaches the board,
which is why a recording replays exactly.
"""

from pegboard.device.console import LONGEST_LINE
from pegboard.rules.board import bit_named, layout_of, pegs_of
from pegboard.store import own_puzzles
from pegboard.table.status import Played, Status
from pegboard_tools.sim.flash import MemoryFlash
from pegboard_tools.sim.script import Script
from pegboard_tools.sim.simulator import Simulator
from pegboard_tools.ui.shared import played, troubles
from pegboard_tools.ui.shared.words import holes_with

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LIVE_PACE = "pace 20"  # so that even the quickest tap outlasts the debounce
_RECORDED_MS = 320  # from the last peg of a move
_CHANGE_THE_GAME = ("new", "again", "resume", "play")


class Session:
    """Opens with these files in its flash. What cannot be done raises ValueError."""

    def __init__(self, files: dict[str, bytes] | None = None) -> None:
        self._flash = MemoryFlash()
        self.simulator = Simulator(self._flash, recovers=True)
        self._answers: list[Any] = []
        self._script = Script(self.simulator, self._answers.append, self._answers.append)
        self._settled_at_ms = 0
        self.restart_with(files or {})

    @property
    def pegs(self) -> int:
        return self.simulator.pegs

    @property
    def files(self) -> dict[str, bytes]:
        return self._flash.files

    def restart_with(self, files: dict[str, bytes]) -> None:
        """Switch on with only these files, and the pegs standing as their game has them."""
        self.do("off")
        self.files.clear()
        for name, data in files.items():
            self._store(name, data)
        status = status_of(_Glance(MemoryFlash(files), recovers=True))
        self.stand(pegs_of(status["position"]) if status else 0)
        self.do("on")

    def saved_files(self) -> dict[str, bytes]:
        self.command("status")  # the firmware saves all before it answers
        return self.files

    def status(self) -> Status | None:
        return status_of(self.simulator)

    def settled_status(self) -> Status:
        """Once the firmware has had time to record the last pegs that were moved."""
        self.wait(max(self._settled_at_ms - self.simulator.now_ms(), 0))
        return self._running_status()

    def is_passing(self, status: Status) -> bool:
        """Whether the pegs have only just moved, so that words about them would flicker."""
        is_fresh = self.simulator.now_ms() < self._settled_at_ms
        is_between = status["phase"] in ("moving", "fix", "setup")
        return is_fresh and is_between and "landing" not in status["cues"].values()

    def do(self, step: str) -> "Any":
        """A script's step. Returns what `show` or `send` answered."""
        pegs, began_ms = self.pegs, self.simulator.now_ms()
        self._script.run(step)
        if self.pegs != pegs:
            self._settled_at_ms = began_ms + _RECORDED_MS
        return self._answers.pop() if self._answers else None

    def wait(self, milliseconds: int) -> None:
        self.simulator.wait(milliseconds)

    def skip(self, milliseconds: int) -> None:
        """Let time pass as if one tick had taken it all. Blinks and holds then keep real time."""
        self.simulator.circuit.now_us += milliseconds * 1000
        self._settled_at_ms += milliseconds
        self.wait(milliseconds)

    def command(self, line: str) -> "Any":
        """Returns the console's answer. If the line has changed the game, its pegs are stood."""
        reply = self.do("send " + line)
        if reply and "error" in reply:
            raise ValueError(reply["error"])
        verb = line.lower().split()[0]
        if reply and (verb in _CHANGE_THE_GAME or (verb == "set" and "player=" in line)):
            self.stand(pegs_of(reply["position"]))
        return reply

    def game(self, place: int = 0) -> "Any":
        """The one on the board, or a kept one. A puzzle of the family's comes with its par."""
        game = self.command(f"games {place}") if place else self.settled_status()
        return dict(game, options=own_puzzles.with_its_par(game["options"]))

    def unfinished(self) -> "list[tuple[int, Any]]":
        """The player's games that can be gone on with, each with its place among those kept."""
        places = self.command("games unfinished")["unfinished"]
        return [(place, self.game(place)) for place in places]

    def play_out(self, record: Played, moves: list[str]) -> None:
        """Begin this game afresh, with these moves made. It counts as helped if there are any."""
        options = dict(record["options"])
        if "layout" in options and not options.pop("line", ""):
            options.pop("puzzle", "")  # one of the family's, which has since been removed
        keys = sorted([f"{key}={value}" for key, value in options.items()])
        self.command(" ".join(["new", record["game"]] + keys))
        while moves:
            fitting = len(("play " + " ".join(moves) + " ")[:LONGEST_LINE].split(" ")) - 2
            self.settled_status()
            self.command("play " + " ".join(moves[:fitting]))
            moves = moves[fitting:]

    def stand(self, pegs: int) -> None:
        """All in one instant, so that no layout on the way is taken for a move."""
        pace_ms = self._script.pace_ms
        for step in ("pace 0", "set " + layout_of(pegs), f"pace {pace_ms}"):
            self.do(step)

    def flip(self, hole: str) -> None:
        self.do(("lift " if self.pegs & bit_named(hole) else "place ") + hole)

    def point_at(self, hole: str) -> None:
        """Move the menu's cursor, and leave the pegs as they were."""
        self.flip(hole)
        self.flip(hole)

    def hold(self, button: str) -> None:
        """The board refuses some presses with only a sound, and this gives the reason."""
        status = self.status() if button == "ok" else None
        self.do("hold " + button)
        if status and status["phase"] == "play" and played.game_of(status).until_ok:
            is_untouched = status["position"] == layout_of(self.pegs)
            if is_untouched and not status["asleep"]:
                raise ValueError(troubles.NO_PASSING)

    def set_up(self) -> None:
        self._running_status()
        self.command("again")

    def follow_lights(self) -> None:
        pegs, needs_ok = following(self._running_status(), self.pegs)
        self.stand(pegs)
        if needs_ok:
            self.do("press ok")

    def _store(self, name: str, data: bytes) -> None:
        self.simulator.store(name, data)

    def _running_status(self) -> Status:
        status = self.status()
        if status is None:
            raise ValueError("the board is not running")
        return status


class _Glance(Simulator):
    """A spare board that runs long enough to load its game, but not to judge its empty holes."""

    def power_on(self, wait_ms: int = 1) -> None:
        super().power_on(wait_ms)


def status_of(simulator: Simulator) -> Status | None:
    """None while the firmware is not running."""
    return simulator.status() if simulator.firmware else None


def following(status: Status, pegs: int) -> tuple[int, bool]:
    """Follow: the pegs once the hint is played or the lights are obeyed, and whether OK is due."""
    if status["phase"] == "over":  # its lights ask for the next game's pegs
        again = "OK sets up the next" if status["awaits_ok"] else "Set up begins another"
        raise ValueError("the game is over, and Follow leaves it standing: " + again)
    if status["hint"] and status["hint"]["move"] and status["phase"] in ("play", "moving"):
        game, position = played.game_of(status), played.current(status).position
        move = game.read_move(position, status["hint"]["move"])
        if not (pegs ^ position.pegs) & ~move.holes:  # or the player has begun some other move
            return position.pegs ^ move.holes, game.needs_ok(position, move)
    if as_lit(status, pegs) == pegs:
        raise ValueError("the lights ask for no peg to be moved: HINT gives a move to follow")
    return as_lit(status, pegs), False


def as_lit(status: Status, pegs: int) -> int:
    fill, remove = [sum(map(bit_named, holes_with(status, cue))) for cue in ("fill", "remove")]
    return pegs & ~remove | fill
