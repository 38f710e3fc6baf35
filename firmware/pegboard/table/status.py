"""The status: all that a computer can learn of a table. docs/console.md explains each field."""

from micropython import const

from pegboard.coach import UNKNOWN
from pegboard.play.cues import Cues
from pegboard.play.history import MATCH_RESULTS
from pegboard.play.states import UNDONE
from pegboard.rules.board import layout_of, names_in
from pegboard.table.display import cues_of
from pegboard.table.table import GAME, Table

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import NotRequired, TypedDict

    class Hint(TypedDict):
        verdict: str
        move: str | None

    class Score(TypedDict):
        moves: int
        par: int | None
        best: int | None

    class Played(TypedDict):
        """A game, as far as it has gone."""

        game: str
        options: dict[str, str]
        moves: list[str]

    class Status(Played):
        phase: str
        position: str
        pegs: str
        turn: int
        result: str | None
        hint: Hint | None
        cues: dict[str, str]
        shades: dict[str, str]
        landings: dict[str, str]
        finish: str | None
        score: Score | None
        match: dict[str, int] | None
        helped: bool
        grade: str | None
        new_best: bool
        awaits_ok: bool
        show_me: bool
        given_up: bool
        mistake: str | None
        undone: bool
        lost_at: int | None
        tune: str | None
        settings: dict[str, str]
        family: bool
        menu: str | None
        choice: str | None
        fault: str | None
        asleep: bool
        suspect: list[str]
        storage: list[str]
        leds: NotRequired[dict[str, str]]  # the simulator adds these
else:
    Played = Status = dict


def status_of(table: Table) -> Status:
    referee, history, hint = table.referee, table.referee.history, table.adviser.hint
    game = history.game
    best = table.records.moves(game.challenge) if game.challenge else None
    hinted = str(hint.move) if hint and hint.move else None
    if hint and not history.helped and referee.choices() not in ([], [hint.move]):
        hinted = None  # the lights do not show it either, until the peg in hand is put back
    cues, choice = cues_of(table), table.menu.choice() if table.menu else None
    return {
        "game": game.name,
        "phase": table.phase(),
        "position": layout_of(history.position.pegs),
        "moves": history.texts,
        "turn": history.position.turn,
        "result": history.result if referee.begun else None,
        "hint": {"verdict": hint.verdict, "move": hinted} if hint else None,
        "cues": cues.by_hole(),
        "shades": shades_of(cues),
        "landings": _landing_verdicts(table),
        "options": dict(game.options),
        "settings": dict(table.settings.values),
        "family": table.is_shared,
        "menu": choice.label if choice else None,
        "choice": choice.words if choice else None,
        "fault": table.fault.cause if table.fault else None,
        "asleep": table.is_asleep(),
        "suspect": names_in(table.sensors.suspect),
        "storage": sorted(table.storage.troubles.values()),
        "awaits_ok": table.mode == GAME and referee.awaits_ok(),
        "finish": names_in(game.goal)[0] if game.goal else None,
        "score": {"moves": history.runs(), "par": game.par, "best": best} if game.shared else None,
        "match": None if game.shared else dict(zip(MATCH_RESULTS, history.match())),
        "pegs": layout_of(table.sensors.pegs),
        "given_up": table.keeper.follows_a_game and not table.keeper.set_up_left,
        "mistake": referee.mistake.mistake if referee.mistake else None,
        "undone": referee.state == UNDONE,
        "lost_at": table.adviser.lost_at,
        "tune": table.tune,
        "show_me": table.adviser.showing,
        "helped": history.helped,
        "grade": history.rank() if history.result == "solved" else None,
        "new_best": table.new_best and history.result is not None,
    }


def shades_of(cues: Cues) -> dict[str, str]:
    return {cue: layout_of(holes) for cue, holes in cues.layers if "-" in cue}


def _landing_verdicts(table: Table) -> dict[str, str]:
    reading = table.referee.reading
    if not (reading and table.adviser.coaching and table.mode == GAME):
        return {}
    return {
        name: table.adviser.verdicts.get(move, UNKNOWN)
        for move in table.referee.choices()
        for name in names_in(move.landing & reading.landing)
    }
