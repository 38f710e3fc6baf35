"""Says in plain words what the board is asking for, from its status record alone."""

from collections import namedtuple

from pegboard.menu.players import COLOURS
from pegboard.play.history import History
from pegboard.rules.board import NAMES, count, names_in, pegs_of
from pegboard.rules.puzzles import LESSONS
from pegboard.table.status import Played, Status
from pegboard_tools.ui.shared import teaching, troubles
from pegboard_tools.ui.shared.losses import Reason, why_lost
from pegboard_tools.ui.shared.played import game_of, history_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pegboard.table.status import Score

PLAYERS = {1: "Red", 2: "Yellow"}
GRADES = {"helped": "solved with help", "alone": "solved alone", "par": "solved alone, in par"}
_MOST_PRESSING_FIRST = (
    ("fault", "something is wrong here"),
    ("ok", "press OK"),
    ("remove", "take this peg out"),
    ("fill", "put a peg here"),
    ("landing", "the peg may land here"),
    ("hint", "the suggested move"),
    ("block", "these pegs are the next to go"),
    ("best", "a new best"),
    ("solved", "the game is solved"),
    ("draw", "nobody has won"),
    ("winner1", "red has won"),
    ("winner2", "yellow has won"),
    ("movable", "this peg may be picked up"),
    ("player1", "red's peg"),
    ("player2", "yellow's peg"),
    ("score1", "a game that red has won"),
    ("score2", "a game that yellow has won"),
    ("turn1", "red's turn"),
    ("turn2", "yellow's turn"),
    ("left", "a peg left over"),
    ("goal", "the last peg belongs here"),
    ("lost", "this game cannot be won"),
    ("thinking", "the board is thinking"),
)
MEANINGS = dict(_MOST_PRESSING_FIRST)
_VERDICTS = {
    "win": "It keeps a win in reach.",
    "draw": "It holds the draw.",
    "lost": "Best play would beat you, but your opponent may slip.",
    "unknown": "The coach cannot prove how it ends.",
}
_LANDINGS = {"win": "wins", "lost": "loses", "unknown": "is not known"}
_SHOWING = "A hint comes at every turn, until you press HINT."
_MENU_HOLDS = " Hold OK for the usual options, or HINT to change player."
_WAY_BACK = "UNDO brings back the last game."
_SET_UP = "Set the pegs up"
_MOST_HOLES_NAMED = 6

Words = namedtuple("Words", ("headline", "detail"))


def title(status: Played) -> str:
    return game_of(status).title or str(status["game"])


def subtitle(status: Played) -> str:
    """The options of the game."""
    options, parts = status["options"], game_of(status).variation()
    if _against_the_board(status):
        parts.append(f"against the board, {options['level']}")
    elif options.get("players") == "2":
        parts.append("two players")
    return capitalized(", ".join(parts))


def score(figures: "Score | None") -> str:
    """Such as "3 moves, par 5, best 6". Only solitaire has one."""
    if not figures:
        return ""
    known = [f"{name} {figures[name]}" for name in ("par", "best") if figures[name]]
    return ", ".join([_counted(figures["moves"], "move")] + known)


def standing(status: Status) -> str:
    """The score of solitaire, or of a match. A lesson is not played against par."""
    match, figures = status["match"], status["score"]
    if match and any(match.values()):
        red, yellow = ("You", "the board") if _against_the_board(status) else ("Red", "yellow")
        drawn = f", drawn {match['draw']}" if match["draw"] else ""
        return f"{red} {match['player1']}, {yellow} {match['player2']}{drawn}"
    return "" if "lesson" in status["options"] else score(figures)


def offers_par(status: Status) -> bool:
    """After a win above par. A lesson is not played against par."""
    figures = status["score"]
    is_above = figures and figures["par"] and figures["moves"] > figures["par"]
    return bool(is_above) and status["result"] == "solved" and "lesson" not in status["options"]


def player(status: Status) -> str:
    """Whose game and records these are. A family that never picks a player is not told."""
    return COLOURS[int(status["settings"]["player"])] if status["family"] else ""


def name(record: Played) -> str:
    return ", ".join([title(record)] + game_of(record).variation())


def length(history: History) -> str:
    """Moves are counted as the score counts them."""
    jumps = _counted(len(history.moves), "jump") + " in " if history.game.shared else ""
    return jumps + _counted(history.runs() if jumps else len(history.moves), "move")


def summary(kept: "Any") -> str:
    """A game as the console's `games N` tells of it, in one line."""
    try:
        history = history_of(kept)
    except ValueError:  # as from a board that has other games
        return f"{name(kept)}: {kept['result'] or 'unfinished'}"
    history.helped = bool(kept.get("helped"))
    outcomes = {
        None: "unfinished",
        "solved": "solved" if kept.get("helped") is None else GRADES[history.rank()],
        "one-left": "one peg left",
        "stuck": f"stuck with {count(history.position.pegs)} pegs",
        "draw": "drawn",
        "player1": "beat the board" if _against_the_board(kept) else "red won",
        "player2": "lost to the board" if _against_the_board(kept) else "yellow won",
    }
    outcome = outcomes[kept["result"]]
    return f"{name(kept)}: {outcome}{',' * (',' in outcome)} after {length(history)}"


def helper(status: Status | None) -> str:
    """In a lesson, the hole of the helper peg."""
    return str(_lesson_step(status).helper) if status else ""


def pegs_only_point(status: Status | None) -> bool:
    """Whether the menu is open, on a page that does not ask how the pegs stand."""
    choice = status["choice"] if status else None
    return choice is not None and choice.split("=")[0].split(" ")[0] not in ("layout", "records")


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def holes_with(status: Status, cue: str) -> list[str]:
    return [hole for hole in NAMES if status["cues"].get(hole) == cue]


def shaded_cues(status: Status) -> dict[str, str]:
    """Each lit hole's cue, with its shade if it has one."""
    cues = dict(status["cues"])
    for cue, layout in status["shades"].items():
        cues.update(dict.fromkeys(names_in(pegs_of(layout)), cue))
    return cues


def is_on_the_map(status: Status) -> bool:
    """Whether the menu shows the map of a set of puzzles, or that of the lessons."""
    key, _, value = (status["choice"] or "").partition("=")
    return key in ("puzzle", "lesson") and value.isdigit()


def legend(status: Status) -> list[str]:
    """The cues on show that have a meaning, the most pressing first."""
    if status["phase"] in ("menu", "selftest"):
        return []  # their pictures only borrow the colours
    return [cue for cue, _ in _MOST_PRESSING_FIRST if holes_with(status, cue)]


def loss(status: Status | None) -> Reason:
    """Why solitaire is lost, once HINT has said that it is."""
    if not (status and status["score"] and status["hint"] and status["hint"]["verdict"] == "lost"):
        return Reason("", 0)
    return why_lost(pegs_of(status["position"]), game_of(status).goal)


def mover(status: Played, index: int) -> int | None:
    """Who made the move with this index, in a game that has two sides."""
    first = status["options"].get("first")
    return None if first is None else (int(first) - 1 + index) % 2 + 1


def describe(status: Status | None, powered: bool = True, set_up: str = _SET_UP) -> Words:
    """`set_up` is how to begin again, on a screen that has a control for it."""
    if not powered:
        return Words("The power is off", "The game is kept, and pegs can still be moved.")
    if not status:
        return Words("The firmware is not running", "Let go of the buttons, and switch off and on.")
    if status["asleep"]:
        return Words("The lights are asleep", "Any peg or button wakes them.")
    headline, detail = _PHASES[status["phase"]](status)
    return Words(headline, _joined(detail.replace(_SET_UP, set_up), *_troubles(status)))


def _troubles(status: Status) -> list[str]:
    said = [troubles.of_a_save(trouble) for trouble in status["storage"]]
    if suspects := status["suspect"]:
        holes = _listed(suspects, "and")
        said.insert(0, f"The sensor under {holes} is flickering, and is ignored for now.")
    return said


def _setup(status: Status) -> Words:
    way_back = _WAY_BACK if status["given_up"] else ""
    return Words("Set up the pegs", _joined(_chores(status), way_back))


def _play(status: Status) -> Words:
    if advice := _advice(status):
        return advice
    step = _lesson_step(status)
    if step.task:
        return Words(step.task, _joined(step.words, step.idea))
    if "lesson" in status["options"] and status["moves"]:
        return Words(_whose_turn(status), "You have left the plan. Play on, or press UNDO.")
    figures, is_new = status["score"], not status["moves"]
    par = teaching.PAR if is_new and figures and figures["par"] and not figures["best"] else ""
    way_back = _WAY_BACK if status["given_up"] else ""
    return Words(_whose_turn(status), _joined(way_back, game_of(status).how_to_move, par))


def _advice(status: Status) -> Words | None:
    """The answer to HINT, if it has been asked."""
    hint = status["hint"]
    if not hint:
        return Words("The coach is thinking", "") if holes_with(status, "thinking") else None
    if hint["move"]:
        step, showing = _lesson_step(status), _SHOWING if status["show_me"] else ""
        lost = f"Jump {status['lost_at']} lost the game." if status["lost_at"] else ""
        task = step.task and step.task + "."
        detail = _joined(lost, task, _VERDICTS[hint["verdict"]], showing, step.idea)
        return Words(f"Try {hint['move']}", detail)
    if hint["verdict"] != "lost":
        return Words("No advice", "The coach found nothing that it could prove.")
    then = "Press HINT again to go back to where it could be won."
    if not status["moves"]:
        then = "It has no solution from its very start."
    return Words("This game cannot be won", _joined(loss(status).words, then))


def _lesson_step(status: Status) -> teaching.Step:
    return teaching.lesson_step(game_of(status), pegs_of(status["position"]))


def _moving(status: Status) -> Words:
    if landings := holes_with(status, "landing"):
        said = status["landings"]
        verdicts = [f"{hole} {_LANDINGS[said[hole]]}" for hole in NAMES if hole in said]
        coach = f"The coach says: {', '.join(verdicts)}." if verdicts else ""
        detail = _joined(_chores(status), coach) or "Or put the peg back."
        idea = _lesson_step(status).idea
        return Words(f"Land on {_listed(landings, 'or')}", _joined(detail, idea))
    if chores := _chores(status):
        asked = [status["cues"].get(hole) in ("fill", "remove") for hole in NAMES]
        is_way_back = asked == [a != b for a, b in zip(status["pegs"], status["position"])]
        return Words("Finish the move" + ", or go back" * is_way_back, chores)
    if until_ok := game_of(status).until_ok:
        return Words("Press OK to end the turn", until_ok)
    if holes_with(status, "movable"):
        return Words("Finish the move", "Pick up the peg that jumps.")
    return Words("Checking the move", "")


def _fix(status: Status) -> Words:
    chores, hint = _chores(status), status["hint"]
    if mistake := status["mistake"]:
        return Words(troubles.MISTAKES[mistake], chores)
    if status["awaits_ok"]:
        emptied = "o" not in status["pegs"]
        ok = "Press OK to start again" if emptied else "Press OK to accept the move"
        return Words(ok, "Or go on with the game as it was. " + chores)
    # So ends the way back from a lost game.
    wins = hint and hint["move"] and hint["verdict"] == "win"
    then = "From there the game can be won, and the lights will show how." if wins else ""
    if status["lost_at"]:
        return Words(f"Jump {status['lost_at']} lost the game", _joined(chores, then))
    if status["undone"]:
        return Words("Going back", _joined(chores, then))
    rule = troubles.broken_rule(
        game_of(status), pegs_of(status["position"]), pegs_of(status["pegs"])
    )
    return Words(rule or "The pegs differ from the game", _joined(chores, then))


def _computer(status: Status) -> Words:
    if holes_with(status, "thinking"):
        return Words("The board is thinking", "")
    return Words("Make the board's move for it", _chores(status))


def _over(status: Status) -> Words:
    if advice := _advice(status):
        return advice
    rival = "The board" if _against_the_board(status) else PLAYERS[2]
    headlines = {
        "solved": capitalized(_grade(status)) + "!",
        "one-left": "One peg left, in another hole",
        "stuck": f"No jumps left, with {status['position'].count('o')} pegs",
        "draw": "A draw",
        "player1": "You win!" if _against_the_board(status) else f"{PLAYERS[1]} wins!",
        "player2": f"{rival} wins!",
    }
    return Words(headlines[str(status["result"])], _joined(_praise(status), _what_next(status)))


def _grade(status: Status) -> str:
    """A lesson is not played against par."""
    is_learnt = "lesson" in status["options"] and status["grade"] == "par"
    return GRADES.get("alone" if is_learnt else str(status["grade"]), "")


def _praise(status: Status) -> str:
    figures, best = status["score"], "A new best!" if status["new_best"] else ""
    if not figures or status["result"] != "solved":
        return best
    if "lesson" in status["options"]:
        return _joined("Well done: that is the lesson learnt.", teaching.moral(game_of(status)))
    moves, par = figures["moves"], figures["par"]
    against_par = "" if not par else ", which is par" if moves <= par else f", and par is {par}"
    return _joined(f"You took {_counted(moves, 'move')}{against_par}.", best)


def _what_next(status: Status) -> str:
    options = status["options"]
    if status["awaits_ok"]:
        if int(options.get("lesson", LESSONS)) < LESSONS:
            return f"Press OK for lesson {int(options['lesson']) + 1}."
        if "puzzle" not in options and "layout" in options:
            return "Press OK for another random puzzle."
        return "Press OK for the next puzzle that you have not solved."
    if status["result"] in ("stuck", "one-left") and status["moves"]:
        return f"Press HINT to find where it went wrong. {_SET_UP} to play again."
    if status["match"]:
        return f"{standing(status)}. {_SET_UP} for a rematch, which the other player begins."
    return f"{_SET_UP} to play again, or press UNDO."


def _menu(status: Status) -> Words:
    if is_on_the_map(status):
        keys = "OK plays it. Move a peg to point at another. MENU shows the next set, UNDO leaves."
        whose = f"This is {player(status)}’s map." if player(status) else ""
        return Words(status["menu"], _joined(whose, keys))
    if str(status["choice"]).startswith("layout=") and not 1 < status["pegs"].count("o") < 33:
        return Words(f"Menu: {status['menu']}", troubles.NO_PUZZLE)
    keys = "MENU shows the next and HINT the one before. OK picks this, and UNDO goes back."
    return Words(f"Menu: {status['menu']}", keys + _MENU_HOLDS)


def _selftest(status: Status) -> Words:
    return Words("Self-test", "Try each peg and button. MENU three times leaves.")


def _fault(status: Status) -> Words:
    return Words("A fault", status["fault"])


_PHASES = {
    "setup": _setup,
    "play": _play,
    "moving": _moving,
    "fix": _fix,
    "computer": _computer,
    "over": _over,
    "menu": _menu,
    "selftest": _selftest,
    "fault": _fault,
}


def _against_the_board(status: Played) -> bool:
    return "level" in status["options"] and status["options"]["players"] == "1"


def _whose_turn(status: Status) -> str:
    alone = status["options"].get("players") == "1"
    return "Your move" if alone else f"{PLAYERS[status['turn']]} to move"


def _chores(status: Status) -> str:
    chores = []
    if remove := holes_with(status, "remove"):
        chores.append(f"Empty {_listed(remove, 'and')}.")
    if fill := holes_with(status, "fill"):
        chores.append(f"Put a peg in {_listed(fill, 'and')}.")
    return " ".join(chores)


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _listed(holes: list[str], conjunction: str) -> str:
    if len(holes) > _MOST_HOLES_NAMED:
        return f"each of {len(holes)} blinking holes"
    *others, last = holes
    return f"{', '.join(others)} {conjunction} {last}" if others else last
