"""The script language: one step a line, acting on pegs, buttons, power and the console."""

from pegboard.rules.board import (
    NAMES,
    PLACES,
    bit_named,
    hole_at,
    hole_named,
    names_in,
    pegs_of,
)
from pegboard_tools.sim.simulator import checked_button

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    from pegboard.table.status import Status

    class Playable(Protocol):
        """The simulator, or a board on an emulated Pico."""

        powered: bool

        @property
        def pegs(self) -> int: ...
        def set_pegs(self, pegs: int) -> None: ...
        def hold(self, button: str) -> None: ...
        def release(self, button: str) -> None: ...
        def press(self, button: str) -> None: ...
        def wait(self, __milliseconds: int) -> None: ...
        def power_off(self) -> None: ...
        def power_on(self) -> None: ...
        def store(self, name: str, data: bytes) -> None: ...
        def send(self, line: str) -> Any: ...
        def show(self) -> Status: ...


FIRST_PACE_MS = 300
LONGEST_WAIT_MS = 24 * 60 * 60 * 1000
STEPS = (
    "lift",
    "place",
    "jump",
    "set",
    "press",
    "hold",
    "release",
    "pace",
    "wait",
    "off",
    "on",
    "send",
    "show",
    "store",
)
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212"
_TWO_APART = ((2, 0), (0, 2), (2, 2))
_RELEASE_MS = 20
_FILE_NAME_CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789._-"
_LONGEST_FILE_NAME = 32
_LONGEST_SENT = 1000  # the board refuses far less, but only once it has read to the end


class Script:
    """Runs steps on a simulator. `show` gets each status, and `answer` each console reply."""

    def __init__(
        self,
        simulator: "Playable",
        show: "Callable[[Status], None]",
        answer: "Callable[[dict[str, Any]], None]",
    ) -> None:
        self.simulator = simulator
        self.pace_ms = FIRST_PACE_MS
        self._show = show
        self._answer = answer

    def run(self, line: str) -> None:
        """Do one line. One that cannot be done raises ValueError, and none of it is done."""
        words = line.split("#")[0].split(None, 1)
        if not words:
            return
        step = words[0].lower()
        if step not in STEPS:
            raise ValueError(f"unknown step '{words[0]}': the steps are {', '.join(STEPS)}")
        rest = words[1].strip() if len(words) > 1 else ""
        if step in ("off", "on", "show"):
            if rest:
                raise ValueError(f"{step} takes nothing after it, but has '{rest}'")
            getattr(self, "_do_" + step)()
        elif not rest:
            raise ValueError(f"{step} needs something after it")
        else:
            getattr(self, "_do_" + step)(rest if step in ("send", "store") else rest.lower())

    def _do_lift(self, holes: str) -> None:
        self._move_pegs([(name, False) for name in _listed(holes)])

    def _do_place(self, holes: str) -> None:
        self._move_pegs([(name, True) for name in _listed(holes)])

    def _do_jump(self, jumps: str) -> None:
        for dash in _DASHES:
            jumps = jumps.replace(dash, "-")
        changes = []
        for jump in _listed("-".join([part.strip() for part in jumps.split("-")])):
            holes = jump.split("-")
            if len(holes) < 2:
                raise ValueError(f"a jump is written like d2-d4, not '{jump}'")
            for origin, landing in zip(holes, holes[1:]):
                changes += [(origin, False), (landing, True), (_between(origin, landing), False)]
        self._move_pegs(changes)

    def _do_set(self, layout: str) -> None:
        wanted, pegs = pegs_of("".join(layout.split())), self.simulator.pegs
        surplus = [(name, False) for name in names_in(pegs & ~wanted)]
        self._move_pegs(surplus + [(name, True) for name in names_in(wanted & ~pegs)])

    def _do_press(self, buttons: str) -> None:
        for button in _buttons(buttons):
            self.simulator.press(button)
            # Even the quickest finger is off the button for a moment.
            self.simulator.wait(max(self.pace_ms, _RELEASE_MS))

    def _do_hold(self, buttons: str) -> None:
        for button in _buttons(buttons):
            self.simulator.hold(button)
            self.simulator.wait(self.pace_ms)

    def _do_release(self, buttons: str) -> None:
        for button in _buttons(buttons):
            self.simulator.release(button)
            self.simulator.wait(self.pace_ms)

    def _do_pace(self, milliseconds: str) -> None:
        self.pace_ms = _duration(milliseconds)

    def _do_wait(self, milliseconds: str) -> None:
        self.simulator.wait(_duration(milliseconds))

    def _do_off(self) -> None:
        self.simulator.power_off()

    def _do_on(self) -> None:
        self.simulator.power_on()

    def _do_send(self, line: str) -> None:
        reply = self.simulator.send(line[:_LONGEST_SENT])
        if reply:
            self._answer(reply)
        self.simulator.wait(self.pace_ms)

    def _do_show(self) -> None:
        self._show(self.simulator.show())

    def _do_store(self, file: str) -> None:
        name, *text = file.split(None, 1)
        name, data = _file_name(name.lower()), _unescaped("".join(text))
        if self.simulator.powered:
            raise ValueError("store needs the power off")
        self.simulator.store(name, data)

    def _move_pegs(self, changes: list[tuple[str, bool]]) -> None:
        """Each change is a hole, and whether a peg goes in."""
        boards = [self.simulator.pegs]
        for name, placing in changes:
            bit = bit_named(name)
            if placing and boards[-1] & bit:
                raise ValueError(f"{name} already has a peg")
            if not placing and not boards[-1] & bit:
                raise ValueError(f"{name} has no peg to lift")
            boards.append(boards[-1] ^ bit)
        for pegs in boards[1:]:
            self.simulator.set_pegs(pegs)
            self.simulator.wait(self.pace_ms)


def stored_file(line: str) -> tuple[str, bytes] | None:
    """The name and the contents that this line stores, if it is a sound `store` step."""
    step, name, text = (line.split("#")[0].strip().split(None, 2) + ["", "", ""])[:3]
    if step.lower() != "store" or not name:
        return None
    try:
        return _file_name(name.lower()), _unescaped(text)
    except ValueError:
        return None


def _listed(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _between(origin: str, landing: str) -> str:
    """Diagonals too: a script moves pegs, and it is for the firmware to object."""
    (column, row), (to_column, to_row) = PLACES[hole_named(origin)], PLACES[hole_named(landing)]
    middle = hole_at((column + to_column) // 2, (row + to_row) // 2)
    if middle is None or (abs(to_column - column), abs(to_row - row)) not in _TWO_APART:
        raise ValueError(f"{origin}-{landing} does not pass over exactly one hole")
    return NAMES[middle]


def _buttons(text: str) -> list[str]:
    return [checked_button(button) for button in _listed(text)]


def _duration(text: str) -> int:
    digits = len(text) < 10 and all(character in "0123456789" for character in text)
    if not digits or int(text) > LONGEST_WAIT_MS:
        raise ValueError(f"expected milliseconds from 0 to {LONGEST_WAIT_MS}, not '{text}'")
    return int(text)


def _file_name(name: str) -> str:
    """The flash may be a folder of the computer's, so a name must not lead out of it."""
    plain = all(character in _FILE_NAME_CHARACTERS for character in name)
    if not plain or name[0] == "." or len(name) > _LONGEST_FILE_NAME:
        raise ValueError(f"expected a plain file name such as game.sav, not '{name}'")
    return name


def _unescaped(text: str) -> bytes:
    """%0A stands for the byte 0x0A, as in a web address."""
    first, *pieces = text.split("%")
    data = bytearray(first.encode())
    for piece in pieces:
        digits = piece[:2].lower()
        if len(digits) < 2 or not all(digit in "0123456789abcdef" for digit in digits):
            raise ValueError(f"expected two hexadecimal digits after %, not '{piece[:2]}'")
        data.append(int(digits, 16))
        data.extend(piece[2:].encode())
    return bytes(data)
