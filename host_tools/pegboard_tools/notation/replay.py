"""Plays written steps by the firmware's rules, and says why one is illegal."""

from dataclasses import dataclass, field

from pegboard.rules.board import BITS, FULL, NAMES, PLACES, count, layout_of, names_in
from pegboard.rules.game import Move
from pegboard.rules.jumps import legal_jumps
from pegboard.rules.solitaire import Solitaire
from pegboard_tools.notation.errors import UnreadableError
from pegboard_tools.notation.rows import Step
from pegboard_tools.notation.systems import NOTATIONS, Notation, Shape


@dataclass
class Record:
    """What a file holds: a starting layout and the legal jumps from it, if any."""

    start: int
    jumps: list[Move] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)  # where each jump was written
    notation: Notation = NOTATIONS["a1-g7"]
    is_drawing: bool = False  # and no move is written
    illegal: tuple[int, str] | None = None  # the line of the step that ended the replay, and why
    notes: list[tuple[int, str]] = field(default_factory=list)  # what was passed over, by line
    finish: str = "start"  # where the file says that the last peg belongs

    def positions(self) -> list[int]:
        """The pegs at the start and after each jump."""
        positions = [self.start]
        for jump in self.jumps:
            positions.append(positions[-1] ^ jump.holes)
        return positions

    def noting(self, *notes: tuple[int, str]) -> "Record":
        self.notes = sorted([*self.notes, *(note for note in notes if note[1])])
        return self

    def is_ended(self) -> bool:
        return not legal_jumps(self.positions()[-1])

    def game(self, finish: str = "start") -> Solitaire:
        finish = self.finish if finish == "start" else finish
        if count(FULL ^ self.start) == 1:
            return Solitaire({"start": names_in(FULL ^ self.start)[0], "finish": finish})
        if self.start == FULL or count(self.start) == 1:
            return Solitaire({"finish": finish})  # over before it began: only the goal matters
        return Solitaire({"layout": layout_of(self.start), "finish": finish})


def book_moves(jumps: list[Move]) -> list[list[Move]]:
    """The jumps grouped as the books count them: a move is a run of jumps by one peg."""
    moves: list[list[Move]] = []
    for jump in jumps:
        if not moves or jump.origin != moves[-1][-1].landing:
            moves.append([])
        moves[-1].append(jump)
    return moves


def replay(steps: list[Step], notation: Notation, start: int | None) -> Record:
    """Without a `start`, the game begins with every hole full but its first landing."""
    if start is None:
        landing = notation.hole(steps[0].landing)
        start = FULL if landing is None else FULL ^ BITS[landing]
    record = Record(start, notation=notation)
    pegs = start
    played = None
    for index, step in enumerate(steps):
        jump = notation.jump(step.origin, step.landing)
        follows_list = played is not None and not played.may_be_remark
        if jump and jump in legal_jumps(pegs):
            if step.is_a_guess or (step.may_be_remark and follows_list):
                record.notes.append((step.line, f"took '{step}' for a move, not a remark"))
            record.jumps.append(jump)
            record.lines.append(step.line)
            pegs, played = pegs ^ jump.holes, step
        elif not (step.is_optional and played is steps[index - 1]):
            is_over = follows_list or jump in record.jumps or not legal_jumps(pegs)
            if played and is_over and all(later.may_be_remark for later in steps[index:]):
                record.notes += [remark(later.line, str(later)) for later in steps[index:]]
            elif (
                2 < index < len(steps) - 1
                and not replay(steps[index:][:3], notation, start).illegal
            ):
                raise UnreadableError("a second game begins here: give each a file", step.line)
            else:
                cause = _why_not(step, notation, pegs)
                record.illegal = step.line, f"jump {len(record.jumps) + 1}: {cause}"
            break
    return record


def remark(line: int, text: str) -> tuple[int, str]:
    return line, f"took '{text}' for a title or remark, not a move"


def _why_not(step: Step, notation: Notation, pegs: int) -> str:
    origin, landing = notation.hole(step.origin), notation.hole(step.landing)
    if origin is None or landing is None:
        missing = step.origin if origin is None else step.landing
        return f"{step} is off the board: there is no hole {missing}"
    written = f"{NAMES[origin]}-{NAMES[landing]}"
    if notation.shape is not Shape.NAME:
        written = f"{step} ({written}, read as {notation.name})"
    jump = notation.jump(step.origin, step.landing)
    if jump is None:
        return f"{written} {_wrong_shape(origin, landing)}"
    if not legal_jumps(pegs):
        return f"{written} comes after the end of the game"
    if not pegs & jump.origin:
        return f"{written} starts from an empty hole"
    if pegs & jump.landing:
        return f"{written} lands on a peg"
    return f"{written} has no peg to jump over in {names_in(jump.taken)[0]}"


def _wrong_shape(origin: int, landing: int) -> str:
    across, down = (abs(a - b) for a, b in zip(PLACES[origin], PLACES[landing], strict=True))
    if across and down:
        return "is diagonal" if across == down else "is not along a row or column"
    if across + down > 2:
        return "is too long: a jump goes over one peg"
    return "is too short: a jump goes over one peg" if across + down else "goes nowhere"
