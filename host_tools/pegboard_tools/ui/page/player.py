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
from pegboard_tools.backup.progress import Progress
from pegboard_tools.ui.page.chooser import Chooser
from pegboard_tools.ui.page.hands import HelpingHands, OwnHands
from pegboard_tools.ui.page.study import Study
from pegboard_tools.ui.shared import colours, played, teaching, words
from pegboard_tools.ui.shared.session import LIVE_PACE, Session, following

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOST_CUES = 3
_LIVELY_MS = 3000  # after a touch. Then the page dozes, and reads the status only this often
_LIVELY_READ_MS = 100
_MARKINGS = {"tittattoe": (SQUARE,), "456": ROWS}


class Player:
    def call(self, request: str) -> str:
        """Takes a method's name, such as `follow` or `study.go_to`, and its arguments."""
        return json.dumps(self._run(*json.loads(request)))

    def act(self, *request: object) -> object:
        """A request that may change the board. If it is refused, the next view says why."""
        self._refusal, self._is_stale = "", True
        try:
            return self._run(*request)
        except ValueError as error:
            self._refusal = words.capitalized(f"{error}.")
            return None
        finally:
            self._touched_ms = self._session.simulator.now_ms()

    def start(self, kept: dict[str, str], by_hand: bool) -> "dict[str, Any]":
        """Switch on with these files, in hexadecimal."""
        self._kept = {name: bytes.fromhex(data) for name, data in kept.items()}
        self._session = session = Session(self._kept)
        session.do(LIVE_PACE)
        session.simulator.circuit.on_frame.append(self._note_frame)
        self.hands = OwnHands(session) if by_hand else HelpingHands(session)
        self.chooser, self.study = Chooser(session), Study(session)
        self._status = session.simulator.status()
        self._said = self.hands.describe(self._status)
        self._read_at_ms = self._touched_ms = session.simulator.now_ms()
        self._peg_colours: dict[str, str] = {}
        self._refusal = ""  # why the last thing that was tried did nothing
        self._is_stale = self._is_repainted = True  # the status, and the lights
        return {
            "places": list(zip(NAMES, PLACES)),
            "players": [COLOURS[number] for number in sorted(COLOURS)],
            "rules": teaching.RULES["solitaire"],
            "largestBackup": backup_file.SIZE_LIMIT,
        }

    def wait(self, milliseconds: int, in_one_tick: bool = False) -> int:
        """Let time pass. Returns the piezo's note."""
        (self._session.skip if in_one_tick else self._session.wait)(milliseconds)
        return self._session.simulator.circuit.tone_hz

    def look(self, elapsed_ms: int) -> "dict[str, Any]":
        """What has changed since the last call. A view is slow to make, and lights are quick."""
        session, simulator = self._session, self._session.simulator
        pegs = session.pegs
        if not self._is_stale:  # or an old chore might undo a new touch
            self.hands.assistant.tick(elapsed_ms, self._status)
        now, circuit = simulator.now_ms(), simulator.circuit
        if circuit.tone_hz or circuit.held or simulator.is_busy() or session.pegs != pegs:
            self._touched_ms = now
        is_lively = now - self._touched_ms < _LIVELY_MS
        news: dict[str, Any] = {"lively": is_lively, "files": self._unkept()}
        is_due = now - self._read_at_ms >= (_LIVELY_READ_MS if is_lively else _LIVELY_MS)
        is_changed = self._is_stale or session.pegs != pegs or (is_lively and self._is_repainted)
        if (is_due or is_changed or news["files"]) and (status := session.status()):
            self._status, self._read_at_ms, self._is_stale = status, now, False
            news["view"] = self._view(status)
        if self._is_repainted:
            news["colours"] = colours.on_screen(circuit.leds, self._status)
        self._is_repainted = False
        return news

    def move_by_hand(self, wanted: bool) -> None:
        session = self._session
        self.hands.finish()
        self.hands = OwnHands(session) if wanted else HelpingHands(session)
        session.stand(pegs_of(session.settled_status()["position"]))

    def button(self, name: str, down: bool) -> None:
        if down:
            self.hands.finish()
        self._session.do(("hold " if down else "release ") + name)

    def send(self, line: str) -> "Any":
        self.hands.finish()
        return self._session.command(line)

    def follow(self) -> None:
        self.hands.finish()
        self._session.follow_lights()

    def save_now(self) -> dict[str, str | None]:
        self.send("status")  # the firmware saves all before it answers
        return self._unkept()

    def backup(self) -> str:
        self.send("status")
        return backup_file.write(Progress(self._session.files))

    def restore(self, text: str) -> str:
        """Returns what came of it."""
        self.send("status")
        try:
            changes = Changes(self._session.files)
            changes.restore(backup_file.read(text))
        except ValueError as error:
            return f"That file cannot be loaded: {error}. Nothing was changed."
        self._session.restart_with(changes.files)
        self.chooser.forget()
        return " ".join(changes.news) or "There was nothing to add."

    def _run(self, path: "Any", *arguments: object) -> object:
        part, _, name = path.rpartition(".")
        return getattr(getattr(self, part) if part else self, name)(*arguments)

    def _view(self, status: Status) -> "dict[str, Any]":
        session, figures, history = self._session, status["score"], played.current(status)
        so_far = self._peg_colours if status["moves"] or status["undone"] else {}
        self._peg_colours = played.peg_colours(history.game, history.position, session.pegs, so_far)
        is_tidying = status["phase"] != "computer" and self.hands.assistant.chores(status)
        if not (is_tidying or session.is_passing(status)):
            self._said = self.hands.describe(status)
        legend = words.legend(status)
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
            "headline": self._said.headline,
            "detail": self._refusal or self._said.detail,
            "refused": bool(self._refusal),
            "crashed": session.simulator.crash is not None,
            "pegs": self._peg_colours,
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
        files, kept = self._session.files, self._kept
        changed: dict[str, str | None] = {name: None for name in kept if name not in files}
        changed.update({name: data.hex() for name, data in files.items() if data != kept.get(name)})
        if changed:
            self._kept = dict(files)
        return changed

    def _can_follow(self, status: Status) -> bool:
        try:
            following(status, self._session.pegs)
        except ValueError:
            return False
        return True

    def _note_frame(self, frame: bytes) -> None:
        self._is_repainted = True


call = Player().call
