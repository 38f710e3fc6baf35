"""The Python half of the page: takes its requests, and tells it what to show.

It runs on MicroPython in the browser. Only JSON crosses to JavaScript, which would cut a mask of
33 holes down to 32 bits.
"""

import json

from pegboard.menu.players import COLOURS
from pegboard.rules.board import NAMES, PLACES, names_in, pegs_of
from pegboard.rules.lines import SQUARE
from pegboard.rules.rows import ROWS
from pegboard.table.status import Status
from pegboard_tools.backup import file as backup_file
from pegboard_tools.backup.changes import Changes
from pegboard_tools.backup.progress import Progress, lines_of
from pegboard_tools.ui.page.chooser import Chooser
from pegboard_tools.ui.page.hands import HelpingHands, OwnHands
from pegboard_tools.ui.page.sitting import Sitting
from pegboard_tools.ui.page.study import Study
from pegboard_tools.ui.shared import colours, shortcuts, teaching, words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOST_CUES = 3
_LIVELY_MS = 3000  # after a touch. Then the page dozes, and reads the status only this often
_MARKINGS = {"tittattoe": (SQUARE,), "456": ROWS}


class Player:
    def call(self, request: str) -> str:
        """Takes a method's name, such as `follow` or `study.go_to`, and its arguments."""
        path, *arguments = json.loads(request)
        part, _, name = path.rpartition(".")
        return json.dumps(getattr(getattr(self, part) if part else self, name)(*arguments))

    def start(self, kept: dict[str, str], by_hand: bool) -> "dict[str, Any]":
        """Switch on with these files, in hexadecimal."""
        self._kept = {name: bytes.fromhex(data) for name, data in kept.items()}
        self._sitting = sitting = Sitting(self._kept)
        sitting.simulator.circuit.on_frame.append(self._note_frame)
        self.hands = OwnHands(sitting) if by_hand else HelpingHands(sitting)
        self.chooser, self.study = Chooser(sitting), Study(sitting)
        self._status, self._read_at_ms = sitting.status(), 0
        self._owners: dict[str, int | None] = {}  # no switch can tell a peg's colour
        self._is_repainted = True
        return {
            "places": list(zip(NAMES, PLACES)),
            "players": [COLOURS[number] for number in sorted(COLOURS)],
            "rules": teaching.RULES["solitaire"],
            "largestBackup": backup_file.SIZE_LIMIT,
        }

    def wait(self, milliseconds: int) -> int:
        """Let time pass. Returns the piezo's note."""
        self._sitting.wait(milliseconds)
        return self._sitting.simulator.circuit.tone_hz

    def skip(self, milliseconds: int) -> int:
        """Let time pass as if one tick had taken it all. Blinks and holds then keep real time."""
        self._sitting.skip(milliseconds)
        return self.wait(milliseconds)

    def look(self, elapsed_ms: int) -> "dict[str, Any]":
        """What has changed since the last call. A view is slow to make, and lights are quick."""
        sitting, simulator = self._sitting, self._sitting.simulator
        if not sitting.is_stale:  # or an old chore might undo a new touch
            self.hands.tick(elapsed_ms, self._status)
        now = simulator.now_ms()
        circuit = simulator.circuit
        if circuit.tone_hz or circuit.held or simulator.is_busy():
            sitting.touched_ms = now
        is_lively = now - sitting.touched_ms < _LIVELY_MS
        news: dict[str, Any] = {"lively": is_lively, "files": self._unkept()}
        is_due = now - self._read_at_ms >= _LIVELY_MS or (is_lively and self._is_repainted)
        is_wanted = sitting.is_stale or is_due or news["files"]
        if is_wanted and (status := shortcuts.status_of(simulator)):
            self._status, self._read_at_ms, sitting.is_stale = status, now, False
            news["view"] = self._view(status)
        if self._is_repainted:
            news["colours"] = colours.on_screen(circuit.leds, self._status)
        self._is_repainted = False
        return news

    def move_by_hand(self, wanted: bool) -> None:
        sitting = self._sitting
        self.hands.finish()
        self.hands = OwnHands(sitting) if wanted else HelpingHands(sitting)
        sitting.stand(pegs_of(sitting.status()["position"]))

    def button(self, name: str, down: bool) -> None:
        simulator = self._sitting.simulator
        if down:
            self.hands.finish()
        (simulator.hold if down else simulator.release)(name)
        self._sitting.pause()

    def send(self, line: str) -> None:
        self.hands.finish()
        self._sitting.send(line)

    def settings(self, change: str) -> dict[str, str]:
        """As they stand after a change such as `sound=off`, or none."""
        self.send("set " + change)
        return self._sitting.settled_status()["settings"]

    def set_up(self) -> None:
        sitting = self._sitting
        self.hands.finish()
        if shortcuts.is_in_a_match(sitting.status()):
            self.button("undo", True)
            sitting.wait(shortcuts.HOLD_MS)
            self.button("undo", False)
            sitting.stand(pegs_of(sitting.status()["position"]))
        else:
            sitting.send(shortcuts.same_game_again(sitting.status()))

    def follow(self) -> None:
        sitting = self._sitting
        self.hands.finish()
        status, pegs = sitting.status(), sitting.pegs
        try:
            sitting.stand(shortcuts.pegs_as_lit(status, pegs))
        except ValueError as error:
            sitting.refuse(str(error))
            return
        if shortcuts.hint_needs_ok(status, pegs):
            sitting.simulator.press("ok")

    def save_now(self) -> dict[str, str | None]:
        self.hands.finish()
        self._sitting.saved_files()
        return self._unkept()

    def backup(self) -> str:
        return backup_file.write(Progress(lines_of(self._sitting.saved_files())))

    def restore(self, text: str) -> str:
        """Returns what came of it."""
        self.hands.finish()
        try:
            changes = Changes(self._sitting.saved_files())
            changes.restore(backup_file.read(text))
        except ValueError as error:
            return f"That file cannot be loaded: {error}. Nothing was changed."
        self._sitting.restart_with(changes.writes)
        self.chooser.forget()
        return " ".join(changes.news) or "There was nothing to add."

    def _view(self, status: Status) -> "dict[str, Any]":
        sitting, figures = self._sitting, status["score"]
        owners = self._owners if status["moves"] or status["undone"] else {}
        self._owners = {
            hole: words.peg_owner(status, hole, owners.get(hole)) for hole in names_in(sitting.pegs)
        }
        said, legend = self.hands.describe(status), words.legend(status)
        in_menu = status["phase"] in ("menu", "selftest")
        signs = dict.fromkeys(names_in(words.loss(status).holes), "✕")
        if helper := words.helper(status):
            signs[helper] = "H"
        above_par = figures and figures["par"] and figures["moves"] > figures["par"]
        return {
            "title": words.title(status),
            "subtitle": words.subtitle(status),
            "score": words.standing(status),
            "player": words.player(status),
            "headline": said.headline,
            "detail": sitting.refusal or said.detail,
            "refused": bool(sitting.refusal),
            "crashed": sitting.simulator.crash is not None,
            "pegs": self._owners,
            "holding": self.hands.holding,
            "finish": None if in_menu else status["finish"],
            "signs": signs,
            "markings": [names_in(holes) for holes in _MARKINGS.get(status["game"], ())],
            "meanings": {
                hole: words.MEANINGS[cue] for hole, cue in status["cues"].items() if cue in legend
            },
            "legend": [words.holes_with(status, cue)[0] for cue in legend[:_MOST_CUES]],
            "canFollow": self._can_follow(status),
            "canReview": bool(status["moves"]),
            "offersPar": bool(above_par and status["result"] == "solved")
            and "lesson" not in status["options"],
        }

    def _unkept(self) -> dict[str, str | None]:
        """The files that have changed since the last call. One that is gone is None."""
        files, kept = self._sitting.flash.files, self._kept
        changed: dict[str, str | None] = {name: None for name in kept if name not in files}
        changed.update({name: data.hex() for name, data in files.items() if data != kept.get(name)})
        if changed:
            self._kept = dict(files)
        return changed

    def _can_follow(self, status: Status) -> bool:
        pegs = self._sitting.pegs
        try:
            moves_a_peg = shortcuts.pegs_as_lit(status, pegs) != pegs
        except ValueError:
            return False
        return moves_a_peg or shortcuts.hint_needs_ok(status, pegs)

    def _note_frame(self, frame: bytes) -> None:
        self._is_repainted = True


call = Player().call
