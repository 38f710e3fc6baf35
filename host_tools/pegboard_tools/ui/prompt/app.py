"""The board at a text prompt: type a step, see the board."""

import contextlib
import json
import os
import re
import sys
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

from rich.text import Text

from pegboard.device.wiring import BUTTONS
from pegboard.rules.board import BITS, COLUMNS, NAMES, SIZE, bit_named, hole_at
from pegboard.rules.games import GAMES, new_game
from pegboard.rules.puzzles import LESSONS, NUMBERED
from pegboard.table.status import Status
from pegboard_tools import textfile
from pegboard_tools.screen import Screen
from pegboard_tools.ui.shared import puzzle_map, words
from pegboard_tools.ui.shared.colours import DARK, Colour, shown_colours
from pegboard_tools.ui.shared.desk import DeskSession

LARGEST_INPUT = 4 * 1024 * 1024
_GAME_KEYS = "\n".join(f"    {name:22}{new_game(name, {}).keys}" for name in GAMES)
HELP = f"""\
d2-d4 f3-d3               make jumps; also: jump d2-d4
d4                        take out the peg in a hole, or put one in; also: lift d4, place d4
menu, ok, hint, undo      press a button; also: press ok, hold ok, release ok
show me                   hold HINT: a hint at every turn, until hint is typed
give up                   hold UNDO: set the same game up again; undo brings it back
map                       hold MENU: the numbered puzzles and lessons, and which are solved
long BUTTON               hold any button and let go: long ok picks the menu's usual options
puzzle N, lesson N        stand the pegs for puzzle 1 to {NUMBERED}, or lesson 1 to {LESSONS}
player N                  change to player 1 to 4, who each have their own game and records
resume, resume N          list your unfinished games, go on with one
setup                     stand the pegs for the chosen game, and begin it again
follow                    play the hint, or move the pegs that the lights ask for
new GAME [KEY=VALUE ...]  choose a game and stand its pegs:
{_GAME_KEYS}
set LAYOUT                stand the pegs as 33 characters say: o for a peg, . for a hole
off, on                   cut the power, restore it
pace MS, wait MS          set the time that each peg takes, let time pass
send LINE                 type on the USB console, such as: send set coach=on
store FILE TEXT           write a file to the flash, with the power off
show                      print the status as JSON
record FILE               save all that was done so far as a script
help, quit"""

# Each cue has brackets of its own, so that the board reads without colour too.
_BRACKETS = {
    "movable": "()",
    "landing": "[]",
    "fill": "++",
    "remove": "xx",
    "hint": "**",
    "block": "<>",
    "ok": "==",
    "fault": "??",
    "goal": "''",
    "player1": "RR",
    "player2": "YY",
    "turn1": "::",
    "turn2": "::",
    "winner1": "!!",
    "winner2": "!!",
}
_MENU_SIGNS = {"": ".", "goal": ".", "cursor": "@", "player1": "R", "player2": "Y"}
_RANK_SIGNS = {"helped": "-", "alone": "+", "par": "*"}
_HOLDS = {"show me": "hint", "give up": "undo", "map": "menu"}
_LONG_PRESS_MS = 1000
_BOARD_WIDTH = 3 + 3 * SIZE
_LAST_MOVES = 5
_BEGINS_WITH_A_HOLE = re.compile("[a-z][0-9]")
_JUMP = re.compile("[^a-z0-9,+ \t]")  # a dash of any kind


def run(session: DeskSession) -> None:
    prompt = Prompt(session)
    prompt.draw()
    prompt.say("Type a jump such as `d2-d4`, a hole, a button such as `hint`, or `help`.")
    for line in _typed_lines():
        if line.lower().split() in (["quit"], ["exit"]):
            break
        prompt.obey(line)


def _typed_lines() -> Iterator[str]:
    if not sys.stdin.isatty():
        yield from textfile.read_lines(textfile.STANDARD_INPUT, LARGEST_INPUT)
        return
    with contextlib.suppress(ImportError):
        import readline  # noqa: F401 (importing it gives `input` editing and a history)
    with contextlib.suppress(EOFError):
        while True:
            typed = input("> ").encode(errors="replace")
            try:
                yield from textfile.decode(typed).split("\n")
            except ValueError:
                _complain("that line is not plain text")
    print()


def _complain(message: str) -> None:
    print(f"pegboard: {message}", file=sys.stderr, flush=True)


class Prompt:
    def __init__(self, session: DeskSession) -> None:
        self._session = session
        self._console = Screen(
            sys.stdout, markup=False, emoji=False, highlight=False, soft_wrap=True
        )

    def say(self, text: str | Text) -> None:
        self._console.print(text)

    def obey(self, line: str) -> None:
        """A line that cannot be done gets a message, and changes nothing."""
        line = line.split("#")[0].strip()
        if not line:
            return
        try:
            if self._act(line):
                self.draw()
        except ValueError as error:
            _complain(str(error))

    def draw(self) -> None:
        session = self._session
        shown = session.do("show") if session.status() else None
        leds = session.simulator.circuit.leds
        colours = shown_colours(shown, leds) if shown else [DARK] * len(NAMES)
        if shown and words.is_on_the_map(shown):
            signs, notes = _map_signs(shown), _map_notes()
        else:
            signs = [_signs(hole, session.pegs, shown) for hole in range(len(NAMES))]
            notes = _notes(shown, colours) if shown else []
        board = _board(signs, colours)
        self.say("")
        for left, right in zip_longest(board, notes, fillvalue=Text()):
            row = Text.assemble(left, " " * (_BOARD_WIDTH + 3 - len(left)), right)
            row.rstrip()
            self.say(row)
        said = words.describe(shown, session.simulator.powered, "Type setup")
        headline = said.headline if said.headline.endswith("!") else said.headline + "."
        self.say(Text.assemble("\n", (headline, "bold"), " ", said.detail))
        if news := session.crash_news() or session.trouble:
            _complain(news)

    def _act(self, line: str) -> bool:
        """Returns whether the board may have changed."""
        session = self._session
        word, *rest = line.split(None, 1)
        word = word.lower()
        if word in ("help", "?"):
            self.say(HELP)
            return False
        if word == "record":
            self._record("".join(rest))
            return False
        if word in ("setup", "follow") and rest:
            raise ValueError(f"{word} takes nothing after it, but has '{rest[0]}'")
        if word == "setup":
            session.set_up()
        elif word == "follow":
            session.follow_lights()
        elif word == "resume" and not rest:
            games = [f"resume {at}  {words.summary(game)}" for at, game in session.unfinished()]
            self.say("\n".join(games) or "You have no unfinished game to go on with.")
            return False
        elif word in ("new", "resume"):
            session.command(line)
        elif word in ("puzzle", "lesson", "player"):
            if len("".join(rest).split()) != 1:
                raise ValueError(f"{word} needs one number after it, as in `{word} 1`")
            session.command(f"{'set' if word == 'player' else 'new solitaire'} {word}={rest[0]}")
        else:
            for step in _steps(line, session.pegs):
                if answer := session.do(step):
                    self.say(json.dumps(answer))
        return True

    def _record(self, file: str) -> None:
        if not file:
            raise ValueError("record needs the name of a new file")
        try:
            self._session.save_recording(Path(os.path.expanduser(file)))
        except OSError as error:
            raise ValueError(f"{file}: {error.strerror}") from error
        self.say(f"Recorded in {file}")


def _steps(line: str, pegs: int) -> list[str]:
    """The script steps for a line, in which a jump, a hole or a button may stand bare."""
    bare = " ".join(line.lower().split())
    if bare in _HOLDS:
        return _long_press(_HOLDS[bare])
    if bare.partition(" ")[0] == "long":
        return _long_press(bare.partition(" ")[2])
    if bare.replace(",", " ").partition(" ")[0] in BUTTONS:
        return ["press " + bare]
    if not _BEGINS_WITH_A_HOLE.match(bare):
        return [line]
    if _JUMP.search(bare):
        return ["jump " + bare]
    steps = []
    for hole in re.findall("[a-z0-9]+", bare):
        steps.append(("lift " if pegs & bit_named(hole) else "place ") + hole)
        pegs ^= bit_named(hole)
    return steps


def _long_press(button: str) -> list[str]:
    if button not in BUTTONS:
        raise ValueError(f"long needs one of the buttons after it: {', '.join(BUTTONS)}")
    return [f"hold {button}", f"wait {_LONG_PRESS_MS}", f"release {button}"]


def _board(signs: list[str], colours: list[Colour]) -> list[Text]:
    rows = [Text("    " + "  ".join(COLUMNS), "dim")]
    for row in range(SIZE):
        text = Text.assemble((f" {row + 1} ", "dim"))
        for column in range(SIZE):
            hole = hole_at(column, row)
            if hole is None:
                text.append("   ")
            else:
                text.append(_cell(signs[hole], colours[hole]))
        rows.append(text)
    return rows


def _signs(hole: int, pegs: int, shown: Status | None) -> str:
    cue = shown["cues"].get(NAMES[hole], "") if shown else ""
    if shown and shown["phase"] == "menu":  # the pegs would only hide its picture
        return f" {_MENU_SIGNS.get(cue, '#')} "
    brackets = _BRACKETS.get(cue, "  ")
    return brackets[0] + ("o" if pegs & BITS[hole] else ".") + brackets[1]


def _map_signs(shown: Status) -> list[str]:
    numbers = puzzle_map.numbers(shown)
    marks = {hole: _RANK_SIGNS[rank] for hole, rank in puzzle_map.grades(shown).items()}
    marks |= dict.fromkeys(words.holes_with(shown, "cursor"), "@")
    return [f"{numbers.get(hole, '.'):>2}{marks.get(hole, ' ')}"[-3:] for hole in NAMES]


def _map_notes() -> list[Text]:
    key = [f"{_RANK_SIGNS[rank]} {meaning}" for rank, meaning in words.GRADES.items()]
    return [Text.assemble(("The map", "bold")), Text(), *map(Text, ["@ the one to play", *key])]


def _cell(signs: str, colour: Colour) -> Text:
    """A light is a background, which shows on a dark terminal and on a pale one."""
    red, green, blue = colour
    ink = "black" if 2 * red + 4 * green + blue > 900 else "bright_white"
    style = "" if colour == DARK else f"{ink} on rgb({red},{green},{blue})"
    return Text.assemble((signs, style))


def _notes(shown: Status, colours: list[Colour]) -> list[Text]:
    notes = [Text.assemble((words.title(shown), "bold")), Text(words.subtitle(shown))]
    moves = shown["moves"]
    earlier = "... " if len(moves) > _LAST_MOVES else ""
    notes.append(Text(f"Moves: {earlier}{' '.join(moves[-_LAST_MOVES:])}" if moves else ""))
    if moves and (score := words.standing(shown)):
        notes.append(Text(f"Score: {score}"))
    if player := words.player(shown):
        notes.append(Text(f"Player: {player}"))
    for cue in words.legend(shown):
        if cue in _BRACKETS:
            colour = colours[NAMES.index(words.holes_with(shown, cue)[0])]
            notes.append(_cell(" ".join(_BRACKETS[cue]), colour) + f" {words.MEANINGS[cue]}")
    return notes
