"""The panel's list of moves."""

from pygame import FRect

from pegboard.coach import LOST, WIN
from pegboard.table.status import Played
from pegboard_tools.ui.shared import words
from pegboard_tools.ui.shared.review import Review
from pegboard_tools.ui.window.canvas import Canvas, Style
from pegboard_tools.ui.window.controls import ACCENT, BODY, CONTROL, GREY, WHITE
from pegboard_tools.ui.window.geometry import Point

VERDICT_COLOURS = {WIN: (70, 220, 110), LOST: (255, 130, 40)}
_MOVERS = {None: WHITE, 1: (255, 128, 118), 2: (250, 212, 90)}
_ROW = 20
_MOST_COLUMNS = 4


class MoveGrid:
    """The moves in rows, scrolled `rows_back` from the newest."""

    def __init__(self, area: FRect, moves: list[str], rows_back: int) -> None:
        self._area, self._moves = area, moves
        widest = 9 * max(map(len, moves), default=0) + 50
        self._columns = min(max(int(area.width / widest), 1), _MOST_COLUMNS)
        self._rows = int(area.height / _ROW)
        self.hidden_rows = max(-(-len(moves) // self._columns) - self._rows, 0)
        self.rows_back = min(max(rows_back, 0), self.hidden_rows)

    def cells(self) -> dict[int, FRect]:
        """Where each move in view is, by its number from 1."""
        area, columns = self._area, self._columns
        first, width = (self.hidden_rows - self.rows_back) * columns, area.width / columns
        return {
            first + place + 1: FRect(
                area.left + place % columns * width, area.top + place // columns * _ROW, width, _ROW
            )
            for place in range(min(len(self._moves) - first, columns * self._rows))
        }

    def move_under(self, point: Point) -> int | None:
        return next((move for move, cell in self.cells().items() if cell.collidepoint(point)), None)

    def rows_back_to_see(self, move: int) -> int:
        furthest = self.hidden_rows - max(move - 1, 0) // self._columns
        return min(max(self.rows_back, furthest), furthest + self._rows - 1)

    def draw(self, canvas: Canvas, status: Played, review: Review | None) -> None:
        for move, cell in self.cells().items():
            if review and move == review.shown:
                canvas.box(cell, CONTROL, 5)
                canvas.box(cell, ACCENT, 5, line=1)
            text, colour = self._moves[move - 1], _MOVERS[words.mover(status, move - 1)]
            canvas.text(str(move), (cell.left + 20, cell.centery), Style(11, GREY), "midright")
            canvas.text(text, (cell.left + 26, cell.centery), BODY._replace(colour=colour))
            if review and (verdict := review.verdict(move)):
                _draw_mark(canvas, (cell.right - 16, cell.centery), verdict)


def _draw_mark(canvas: Canvas, centre: Point, verdict: str) -> None:
    """Drawn with lines, since not every typeface has a tick."""
    x, y = centre
    if verdict == WIN:
        strokes = [((x - 5, y), (x - 1, y + 4)), ((x - 1, y + 4), (x + 5, y - 4))]
    elif verdict == LOST:
        strokes = [((x - 4, y - 4), (x + 4, y + 4)), ((x - 4, y + 4), (x + 4, y - 4))]
    else:
        strokes = []
        canvas.text("?", centre, Style(13, GREY, bold=True), "center")
    for start, end in strokes:
        canvas.stroke(start, end, 2, VERDICT_COLOURS[verdict])
