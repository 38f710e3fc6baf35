"""Finds the positions in a text: seven rows of pegs and holes, or all of them on one line."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from pegboard.rules.board import HOLE_COUNT, SIZE, pegs_of
from pegboard_tools.notation.errors import UnreadableError
from pegboard_tools.notation.phrases import Line
from pegboard_tools.notation.signs import BLANK, SYMBOLS
from pegboard_tools.notation.systems import WIDTHS

_ROW_LABELS = ("1234567", "7654321", "0123456", "abcdefg")
_FEWEST_ROWS = 4  # that make a drawing gone wrong, and not just ornament
_MOST_SIGNS = 7  # with its border and a few slips
_WIDEST = 13  # a row with its border and labels

_FRAME = re.compile(r"""[\s|,;:/()\[\]{}<>"'`\u2500-\u257f\ufe0f]""")
_RULE = re.compile(r"[-+=_*#~]*")
_COLUMN_LABELS = re.compile("abcdefg|cde|1234567|0123456")
_COMMENT = re.compile(r"(?:^|\s)#.*|\s//.*")
_CAPTION = re.compile(r"^(?=[^:=]*?(?:[a-z]{3}|7x7))[^:=]*[:=]", re.IGNORECASE)
_DOT_AFTER_LABEL = re.compile(r"^\s*([1-7])\.\s")
_VALUES = {"-1": "¬", "none": "¬", "null": "¬", "nil": "¬", "true": "1", "false": "0"}
_VALUE = re.compile(rf"(?<![^\s,\[({{])(?:{'|'.join(_VALUES)})(?![^\s,\])}}])")
_EMPTY_CELL = re.compile(r"""(?<=[|│┃║])\s*(?=[|│┃║])|\[\s+\]|\(\s+\)|' '|" \"""")
_ARRAY = re.compile(r"[\[{(]\s*(?:[\[{(][^\[\]{}()]{7,99}[\]})][\s,]*){7,13}[\]})]")
_GAME_ID = re.compile(r"\b([0-9]{1,2}x[0-9]{1,2})[a-z]*[:#]([PHO]{9}|[0-9]{3})")


@dataclass(frozen=True)
class Grid:
    """A drawing before it is known which sign is the peg."""

    rows: list[Line]  # of the 33 cells alone
    first_line: int
    last_line: int

    @property
    def cells(self) -> str:
        return "".join(row for _, row in self.rows)

    def pegs(self, sign: str) -> int:
        return pegs_of("".join("o" if cell == sign else "." for cell in self.cells))


def find_drawings(lines: list[Line]) -> tuple[list[Grid], list[Line]]:
    """The text's drawings in order, and its other lines."""
    drawings: list[Grid] = []
    drawn: set[int] = set()
    for drawing in _candidates(lines):
        span = range(drawing.first_line, drawing.last_line + 1)
        if drawn.isdisjoint(span):
            drawings.append(drawing)
            drawn.update(span)
    others = [line for line in lines if line[0] not in drawn and not _is_margin(_cells(line[1]))]
    _refuse_broken(others)
    if not drawings:
        return [], lines
    if spare := next(filter(_is_like_a_row, others), None):
        raise UnreadableError("a row of pegs and holes outside the drawing", spare[0])
    return sorted(drawings, key=lambda drawing: drawing.first_line), others


def _candidates(lines: list[Line]) -> Iterator[Grid]:
    """What each way of cutting the lines into cells finds, the plainest way first."""
    yield from filter(None, (_layout(line, cut) for cut in (_cells, _all_cells) for line in lines))
    yield from _arrays(lines)
    for cut in (_cells, _all_cells, _boxed_cells, _separated_cells):
        content = [line for line in lines if not _is_margin(cut(line[1]))]
        yield from _drawings(content, cut)
        # A rule such as `---` is skipped only if need be, since it is also three empty holes.
        yield from _drawings([line for line in content if not _RULE.fullmatch(cut(line[1]))], cut)
    yield from filter(None, (_spaced(lines[at : at + SIZE]) for at in range(len(lines) - SIZE + 1)))


def _all_cells(text: str) -> str:
    """One sign for each cell, where # is a sign like any other."""
    return _FRAME.sub("", _VALUE.sub(lambda found: _VALUES[found[0]], text.lower()))


def _cells(text: str) -> str:
    return _all_cells(_COMMENT.sub("", text))


def _boxed_cells(text: str) -> str:
    """Where an empty box is a cell: `| x |   |`, `[x][ ]`."""
    return BLANK.join(map(_all_cells, _EMPTY_CELL.split(text)))


def _separated_cells(text: str) -> str:
    """A spreadsheet's row, whose empty cells count."""
    return "".join(_all_cells(cell) or BLANK for cell in re.split("[,;\t]", text)) if text else ""


def _is_margin(cells: str) -> bool:
    is_border = _RULE.fullmatch(cells) and not (len(cells) == 3 or SIZE <= len(cells) <= _WIDEST)
    return bool(is_border or _COLUMN_LABELS.fullmatch(cells.strip()))


def _drawings(lines: list[Line], cut: Callable[[str], str]) -> Iterator[Grid]:
    cells = [cut(_CAPTION.sub("", text)) for _, text in lines]
    for first in range(len(lines) - SIZE + 1):
        end = first + SIZE
        lengths = [len(row) for row in cells[first:end]]
        if min(lengths) < 3 or lengths[3] < SIZE or max(lengths) > _WIDEST:
            continue
        if len(set("".join(cells[first:end])) - set("".join(_ROW_LABELS))) > _MOST_SIGNS:
            continue
        if rows := _cross(_without_labels(lines[first:end], cut)):
            if len(cells[first]) > SIZE:  # it has a border, which may go above and below too
                border = [cells[first][0] * len(cells[first])]
                while first and cells[first - 1 : first] == border:
                    first -= 1
                while cells[end : end + 1] == border:
                    end += 1
            yield Grid(rows, lines[first][0], lines[end - 1][0])


def _without_labels(lines: list[Line], cut: Callable[[str], str]) -> list[Line]:
    """The cells of each row. Rows labelled from the bottom are turned over, to keep their names."""
    if all(_DOT_AFTER_LABEL.match(text) for _, text in lines[2:5]):
        undotted = [(number, _DOT_AFTER_LABEL.sub(r"\1 ", text)) for number, text in lines]
        lines = undotted if len(cut(undotted[2][1])) > SIZE else lines
    rows = [(number, cut(_CAPTION.sub("", text))) for number, text in lines]
    labels = ""
    for end, rest in ((slice(1), slice(1, None)), (slice(-1, None), slice(-1))):
        ends = "".join(row[end] for _, row in rows)
        if ends in _ROW_LABELS:
            rows, labels = [(number, row[rest]) for number, row in rows], ends
    return rows[::-1] if labels.startswith("7") else rows


def _cross(rows: list[Line]) -> list[Line] | None:
    """The board's cells, out of any corners and border that fill it out to a rectangle."""
    lengths = [len(row) for _, row in rows]
    if lengths != WIDTHS and (len(set(lengths)) > 1 or lengths[0] < SIZE):
        return None
    for margin in range(max(lengths) - SIZE + 1):
        cross, filling = [], ""
        for (number, row), width in zip(rows, WIDTHS, strict=True):
            left = 0 if lengths == WIDTHS else margin + (SIZE - width) // 2
            cross.append((number, row[left : left + width]))
            filling += row[:left] + row[left + width :]
        signs = Counter("".join(row for _, row in cross))
        # Corners may look like holes. A border may not, or nothing would show where the board is.
        is_plain = len(set(filling)) == 1 and lengths[0] == SIZE and signs.keys() != set(filling)
        is_apart = len(set(filling)) <= 2 and signs.keys().isdisjoint(filling)
        if (is_plain or is_apart) and _is_mostly_two(signs):
            return cross
    return None


def _is_mostly_two(signs: Counter[str]) -> bool:
    slips = HOLE_COUNT - sum(number for _, number in signs.most_common(2))
    return slips <= 3 or signs.keys() <= SYMBOLS


def _layout(line: Line, cut: Callable[[str], str]) -> Grid | None:
    number, cells = line[0], cut(_CAPTION.sub("", line[1]))
    side = math.isqrt(len(cells))
    if len(cells) == HOLE_COUNT and _is_mostly_two(Counter(cells)):
        is_ornament = _RULE.fullmatch(cells) and not (
            set(cells) <= SYMBOLS and len(set(cells)) == 2
        )
        is_ornament = is_ornament or (len(set(cells)) == 1 and cells[0] not in SYMBOLS)
        return None if is_ornament else Grid([(number, cells)], number, number)
    if side * side == len(cells) and SIZE <= side <= _WIDEST:
        square = [(number, cells[at : at + side]) for at in range(0, len(cells), side)]
        top = (side - SIZE) // 2
        around = "".join(row for _, row in square[:top] + square[top + SIZE :])
        if set(around) <= {cells[0]} and (rows := _cross(square[top : top + SIZE])):
            return Grid(rows, number, number)
    if cut is _cells and (found := _GAME_ID.search(line[1])):
        cause = f"expected a game ID of the 7x7 cross, with its 49 letters, not '{found[0]}...'"
        raise UnreadableError(cause, number)
    return None


def _arrays(lines: list[Line]) -> Iterator[Grid]:
    """A list of rows in a program, however it is wrapped and whatever code is around it."""
    text = "\n".join(text for _, text in lines)
    for found in _ARRAY.finditer(text):
        first, last = (lines[text.count("\n", 0, end)][0] for end in found.span())
        if drawing := _layout((first, found[0].replace("\n", " ")), _cells):
            yield Grid(drawing.rows, first, last)


def _spaced(lines: list[Line]) -> Grid | None:
    """Pegs of one sign in their columns, with nothing for the holes. They must span the board."""
    texts = [text for _, text in lines]
    if max(map(len, texts)) > 80 or not all(text.strip() for text in texts):
        return None
    if len(set("".join(texts)) - {BLANK}) != 1:
        return None
    columns = sorted({at for text in texts for at, sign in enumerate(text) if sign != BLANK})
    pitch = (columns[-1] - columns[0]) // (SIZE - 1)
    if not pitch or not set(columns) <= set(range(columns[0], columns[0] + SIZE * pitch, pitch)):
        return None
    rows = _cross([(n, text[columns[0] :: pitch].ljust(SIZE)[:SIZE]) for n, text in lines])
    return Grid(rows, lines[0][0], lines[-1][0]) if rows else None


def _bare(line: Line) -> str:
    """A line's cells, without a label that cannot be one of them."""
    return re.sub("^[2-7]|[2-7]$", "", _cells(_CAPTION.sub("", line[1])))


def _is_like_a_row(line: Line) -> bool:
    cells = _bare(line)
    is_move = re.search("[01]-|-[01]|^(o-?x|x-?o|o-?x-?o)$", cells)  # 10-11, or the letters o-x
    is_numbers = cells.isdigit() and len(_cells(line[1])) < SIZE  # [10, 2]
    is_value = _CAPTION.match(line[1]) and len(cells) <= 3 * SIZE  # depth: 10
    is_other = is_move or is_numbers or is_value or _RULE.fullmatch(_cells(line[1]))
    return len(cells) >= 2 and set(cells) <= SYMBOLS and not is_other


def _refuse_broken(lines: list[Line]) -> None:
    """Say what is wrong with lines that were surely meant as a position."""
    rows = [(line[0], _bare(line)) for line in lines if _is_like_a_row(line)]
    for number, cells in rows:
        if len(cells) > 3 * SIZE and len(set(cells)) > 1:
            raise UnreadableError(f"a layout has {HOLE_COUNT} holes, not {len(cells)}", number)
    if len(rows) < _FEWEST_ROWS or all(len(cells) < 3 for _, cells in rows):
        rows = _run_of_few_signs(lines)
    if not rows:
        return
    block = [line for line in lines if rows[0][0] <= line[0] <= rows[-1][0]]
    if len(block) != SIZE:
        raise UnreadableError(f"a drawing has {SIZE} rows, not {len(block)}", block[0][0])
    rows = _without_labels(block, _cells)
    is_square = sum(len(cells) == SIZE for _, cells in rows) > _FEWEST_ROWS
    for (number, cells), width in zip(rows, [SIZE] * SIZE if is_square else WIDTHS, strict=True):
        if len(cells) != width:
            raise UnreadableError(f"this row should have {width} holes, not {len(cells)}", number)
    cause = "expected the 33-hole cross here, with one sign for pegs and one for empty holes"
    raise UnreadableError(cause, block[0][0])


def _run_of_few_signs(lines: list[Line]) -> list[Line]:
    """Rows of signs that we do not know, which no words or moves would make."""
    rows = [(number, _cells(text)) for number, text in lines]
    for first in range(len(rows) - _FEWEST_ROWS):
        end = first
        while end < min(len(rows), first + _WIDEST) and len(rows[end][1]) >= 3:
            if len({sign for _, row in rows[first : end + 1] for sign in row}) > 3:
                break
            end += 1
        run = [row for _, row in rows[first:end]]
        if len(run) > _FEWEST_ROWS and len(set(run)) > 1 and max(map(len, run)) >= SIZE:
            return rows[first:end]
    return []
