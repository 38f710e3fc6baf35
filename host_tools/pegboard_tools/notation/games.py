"""Reads a written game, and works out its notation from which reading is legal."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from pegboard.rules.board import FULL, bit_named
from pegboard_tools.notation.errors import UnreadableError
from pegboard_tools.notation.moves import Transcript
from pegboard_tools.notation.phrases import Line, Phrase, rows_of_phrases
from pegboard_tools.notation.replay import Record, remark, replay
from pegboard_tools.notation.rows import Row
from pegboard_tools.notation.systems import Notation, Shape

View = list[Row]  # a text as one notation sees it
_DIGITS = {"digits": "column-row-1", "row-digits": "row-column-1"}


def views_of(lines: list[Line], notations: Sequence[Notation]) -> list[View]:
    texts = {with_pairs: rows_of_phrases(lines, with_pairs) for with_pairs in (False, True)}
    firsts = [str(row[0].words[0]) for row in texts[False]]
    numbers = [int(word) for word in firsts if Shape.NUMBER.fits(word)]
    counts_up = 2 * sum(b == a + 1 for a, b in pairwise(numbers)) >= len(numbers) > 1
    is_numbered = counts_up and min(numbers) <= 1
    has_pairs = any(Shape.PAIR.fits(part.words[0]) for row in texts[True] for part in row)
    return [
        [Row(row, notation, is_numbered) for row in texts[notation.shape is Shape.PAIR]]
        for notation in notations
        if notation.shape is not Shape.PAIR or has_pairs or len(notations) == 1
    ]


def best_reading(
    views: list[View], start: int | None = None, drawn: Sequence[int] = ()
) -> Record | None:
    """The best reading of the text, legal or not. None if it holds nothing like a move.

    A reading that passes through the `drawn` positions is better than one that does not.
    """
    views = sorted(views, key=likeness, reverse=True)
    if not likeness(views[0]):
        return None
    # The look of the holes settles all but which numbering is meant.
    shape = views[0][0].notation.shape
    readings: list[Record] = []
    for rows in views:
        if rows[0].notation.shape is shape and likeness(rows):
            try:
                record = _read(rows, start)
            except UnreadableError:
                if not readings:
                    raise  # a poorer reading would only get by through overlooking moves
                continue
            is_poorer = likeness(rows) < likeness(views[0])
            if not (is_poorer and len(record.notes) > len(readings[0].notes)):
                readings.append(record)
    legal = [record for record in readings if not record.illegal]
    legal = [record for record in legal if set(drawn) <= set(record.positions())] or legal
    if not legal:
        return max(readings, key=lambda record: len(record.jumps))
    if len(twins := [it for it in legal if it.notation.name in _DIGITS]) > 1:  # mirror images
        legal = [record for record in legal if record not in twins] + [_assume(twins)]
    if shape is Shape.PAIR and len(views) > 1:
        return _assume(legal)
    return _settle(legal) if len(legal) > 1 else legal[0]


def doubts(views: list[View]) -> list[Phrase]:
    """For each line, something that one of the notations might take for a move."""
    found: dict[int, Phrase] = {}
    for look in (Row.doubtful, Row.mention):
        for row in (row for rows in views for row in rows):
            if phrase := look(row):
                found.setdefault(row.line, phrase)
    return [found[line] for line in sorted(found)]


def likeness(rows: list[Row]) -> int:
    return sum(row.likeness for row in rows)


def _read(rows: list[Row], start: int | None) -> Record:
    """A jump in a title opens the game, unless the game is legal without it and repeats it."""
    titles = list(takewhile(lambda row: row.is_prose, rows))
    mentioned = [step for row in titles for step in row.jumps]
    if mentioned and likeness(rows[len(titles) :]):
        record = _replay(titles, rows[len(titles) :], start)
        jump = rows[0].notation.jump
        is_repeated = all(jump(step.origin, step.landing) in record.jumps for step in mentioned)
        if is_repeated and not record.illegal:
            return record
    return _replay([], rows, start)


def _replay(titles: list[Row], rows: list[Row], start: int | None) -> Record:
    transcript, notation = Transcript(), rows[0].notation
    for row in titles:
        transcript.add_title(row)
    for row in rows:
        try:
            transcript.add(row)
        except UnreadableError:
            steps = transcript.steps
            if not (row.is_prose and steps and replay(steps, notation, start).is_ended()):
                raise
            transcript.add_title(row)  # anything may be said once the game is over
    return replay(transcript.steps, notation, start).noting(*map(note_on, transcript.passed_over))


def note_on(phrase: Phrase) -> tuple[int, str]:
    return remark(phrase.lines[0], phrase.excerpt())


def _assume(records: list[Record]) -> Record:
    """Pairs are mostly legal either way round, so one reading is taken, and named."""
    central = FULL ^ bit_named("d4")
    record = max(records, key=lambda record: (record.is_ended(), record.start == central))
    first, second, base = _DIGITS.get(record.notation.name, record.notation.name).split("-")
    note = f"took each pair for ({first}, {second}), counting from {base}"
    if others := [it.notation.name for it in records if it is not record]:
        note += f"; if not, give --notation {' or '.join(others)}"
    return record.noting((record.lines[0], note))


def _settle(records: list[Record]) -> Record:
    """Of several legal readings, the only one that plays the game to its end."""
    ended = [record for record in records if record.is_ended()]
    if len(ended) == 1:
        return ended[0]
    ways = [f"--notation {it.notation.name} (it begins {it.jumps[0]})" for it in records]
    cause = f"the game is legal in more than one notation: choose {' or '.join(ways)}"
    raise UnreadableError(cause, records[0].lines[0])
