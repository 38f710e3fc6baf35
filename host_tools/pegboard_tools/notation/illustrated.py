"""Reads a text that has drawings, and perhaps moves before, after or between them."""

from contextlib import suppress
from itertools import pairwise

from pegboard.rules.board import HOLE_COUNT, count, names_in
from pegboard.rules.jumps import legal_jumps
from pegboard_tools.notation import signs
from pegboard_tools.notation.drawings import Grid
from pegboard_tools.notation.errors import UnreadableError
from pegboard_tools.notation.games import View, best_reading, doubts, likeness, note_on
from pegboard_tools.notation.phrases import Line
from pegboard_tools.notation.replay import Record


def read_illustrated(drawings: list[Grid], views: list[View], lines: list[Line]) -> Record:
    """Where either sign could be the peg, it is the one that makes the jumps legal."""
    top = drawings[0].first_line
    rows = [row for drawing in drawings for row in drawing.rows]
    drawn = dict(rows)
    words = [line for line in lines if line[0] not in drawn]
    likelier, *others = signs.readings(rows, words, is_layout=len(drawings[0].rows) == 1)
    for reading in [likelier, *others] if others else []:
        with suppress(UnreadableError):
            record = _read(drawings, reading.peg, views)
            if record.jumps and not record.illegal:
                # Boards alone prove nothing: with the signs swapped, they are a game backwards.
                is_proved = reading is likelier and not record.is_drawing
                return record if is_proved else record.noting((top, reading.note))
    if likelier.is_a_guess:
        one, other = likelier.peg, others[0].peg
        cause = f"which of '{one}' and '{other}' is the peg? Add a line such as '{one} = peg'"
        raise UnreadableError(cause, top)
    return _read(drawings, likelier.peg, views).noting((top, likelier.note))


def _read(drawings: list[Grid], peg: str, views: list[View]) -> Record:
    """A drawing is the start of the moves below it, or where the moves above it lead."""
    drawn = [drawing.pegs(peg) for drawing in drawings]
    top = drawings[0].first_line
    above = [[row for row in rows if row.line < top] for rows in views]
    below = [[row for row in rows if row.line > top] for rows in views]
    if not all(row.is_prose for row in above[0]) and any(map(likeness, above)):
        record = best_reading(views, None, drawn)
        assert record
        if len(drawn) > 1 and (record.illegal or drawn[0] not in record.positions()):
            record = best_reading(views, drawn[0], drawn) or record  # a move above each board
    elif record := best_reading(below, drawn[0], drawn):
        record.noting(*map(note_on, doubts(above)))
    elif count(drawn[0]) < count(drawn[-1]) == HOLE_COUNT - 1:
        return _read(drawings[::-1], peg, views).noting((top, "took the last board for the start"))
    else:
        record = _from_boards(drawings, drawn).noting(*map(note_on, doubts(views)))
    if not record.illegal:
        _match(record, drawings, drawn)
    return record


def _from_boards(drawings: list[Grid], drawn: list[int]) -> Record:
    """With no moves written, each board must be one jump on from the last."""
    record = Record(drawn[0], is_drawing=True)
    for drawing, (before, after) in zip(drawings[1:], pairwise(drawn), strict=True):
        jump = next((jump for jump in legal_jumps(before) if before ^ jump.holes == after), None)
        if jump:
            record.jumps.append(jump)
            record.lines.append(drawing.first_line)
        elif count(after) > 1 or drawing is not drawings[-1]:
            cause = "a second position begins here: expected one that is a jump on from the last"
            raise UnreadableError(cause, drawing.first_line)
    return record


def _match(record: Record, drawings: list[Grid], drawn: list[int]) -> None:
    positions = record.positions()
    for drawing, pegs in zip(drawings, drawn, strict=True):
        played = sum(line < drawing.first_line for line in record.lines)
        if count(pegs) == 1 and drawing is not drawings[0] and pegs not in positions:
            record.finish = names_in(pegs)[0]  # a picture of the goal
        elif pegs not in (positions if len(drawn) > 1 else positions[played : played + 1]):
            raise UnreadableError("the moves above do not lead to this drawing", drawing.first_line)
