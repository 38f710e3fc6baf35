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
from pegboard_tools.ui.page.hands import HelpingHands, OwnHands
from pegboard_tools.ui.shared import colours, ending, played, teaching, words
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
        self._is_stale = True
        if request[-1] is not False or request[0] != "button":  # letting go changes nothing
            self._refusal = ""
        try:
            if not str(request[0]).startswith("hands.") and request[0] != "button":
                self.hands.finish()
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
        self._parts: dict[str, Any] = {}
        self._choose_hands(by_hand)
        self._status = session.simulator.status()
        self._said = self.hands.describe(self._status)
        self._read_at_ms = self._touched_ms = session.simulator.now_ms()
        self._peg_colours: dict[str, str] = {}
        self._ending: Status | None = None  # while the page keeps it lit
        self._was_unfinished = True  # the last game that anyone moved in
        self._refusal = ""  # why the last thing that was tried did nothing
        self._is_stale = self._is_repainted = True  # the status, and the lights
        return {
            "places": list(zip(NAMES, PLACES)),
            "players": [COLOURS[number] for number in sorted(COLOURS)],
            "rules": teaching.RULES["solitaire"],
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
            self._is_repainted = self._is_repainted or bool(self._ending)
            self._ending = ending.held(status)
            news["view"] = self._view(self._ending or status)
        if self._ending and (self._is_repainted or not is_lively):
            news["colours"] = colours.of_cues(self._ending, now)
        elif self._is_repainted:
            news["colours"] = colours.on_screen(circuit.leds, self._status)
        self._is_repainted = False
        return news

    def move_by_hand(self, wanted: bool) -> None:
        session = self._session
        self._choose_hands(wanted)
        session.stand(pegs_of(session.settled_status()["position"]))

    def button(self, name: str, down: bool) -> None:
        if down:
            self.hands.finish()
            self._session.hold(name)
        else:
            self._session.do("release " + name)

    def send(self, line: str) -> "Any":
        return self._session.command(line)

    def follow(self) -> None:
        self._session.follow_lights()

    def go_back(self) -> None:
        self._session.command("set")  # or UNDO might only wake the lights
        self._session.do("press undo")

    def save_now(self) -> dict[str, str | None]:
        self.hands.finish()
        self._session.saved_files()
        return self._unkept()

    def _choose_hands(self, by_hand: bool) -> None:
        self.hands = self._parts["hands"] = (OwnHands if by_hand else HelpingHands)(self._session)

    def _run(self, path: "Any", *arguments: object) -> object:
        """Each dialog has a module and a class, loaded late so that the page opens sooner."""
        part, _, name = path.rpartition(".")
        if part and part not in self._parts:
            module = __import__("pegboard_tools.ui.page." + part, None, None, ["*"])
            self._parts[part] = getattr(module, words.capitalized(part))(self._session)
        return getattr(self._parts[part] if part else self, name)(*arguments)

    def _view(self, status: Status) -> "dict[str, Any]":
        session, history = self._session, played.current(status)
        if status["moves"] and not status["given_up"]:
            self._was_unfinished = not status["result"]
        is_contested = status["match"] and (status["moves"] or status["undone"])
        so_far = self._peg_colours if is_contested else {}
        self._peg_colours = played.peg_colours(history.game, history.position, session.pegs, so_far)
        is_tidying = status["phase"] != "computer" and self.hands.assistant.chores(status)
        if not (is_tidying or session.is_passing(status)):
            self._said = self.hands.describe(status)
        legend = words.legend(status)
        in_menu = status["phase"] in ("menu", "selftest")
        signs = dict.fromkeys(names_in(words.loss(status).holes), "✕")
        if helper := words.helper(status):
            signs[helper] = "H"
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
            "offersPar": words.offers_par(status),
            "canGoBack": status["given_up"] and self._was_unfinished and status["phase"] == "play",
            "sound": status["settings"]["sound"] == "on",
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
