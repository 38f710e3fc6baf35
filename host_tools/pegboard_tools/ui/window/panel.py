"""The side panel: what the lights ask for, the moves so far, and the choice of game."""

from pygame import FRect

from pegboard.rules.board import NAMES
from pegboard.table.status import Played, Status
from pegboard_tools.ui.shared import puzzle_map, words
from pegboard_tools.ui.shared.colours import Colour
from pegboard_tools.ui.shared.picker import GO_ON, Picker
from pegboard_tools.ui.shared.review import Review
from pegboard_tools.ui.window.canvas import Canvas, Style
from pegboard_tools.ui.window.controls import (
    ACCENT,
    BODY,
    CARD,
    HEADING,
    QUIET,
    WHITE,
    Control,
    draw_control,
    draw_label,
)
from pegboard_tools.ui.window.geometry import PANEL, Point
from pegboard_tools.ui.window.moves import MoveGrid

MESSAGE = FRect(PANEL.left, 74, PANEL.width, 172)
MOVES = FRect(PANEL.left, 324, PANEL.width, 120)
_ACTIONS_TOP = 253
_MOVES_TOP = 290
_PICKER_TOP = 470
_ROW = 34
_LEGEND_ROW = 20
_MOST_CUES = 3
_NOTICE = Style(13, (130, 200, 255))
_HOW_TO_PLAY = (
    "Click a peg to take it out and a hole to put one in, or drag them. "
    "The firmware is the referee, so nothing stops a wrong move."
)


class Panel:
    """Without a `picker` it is for a real board, which the window only watches."""

    def __init__(self, picker: Picker | None) -> None:
        self.picker = picker
        self.notice = ""  # takes the legend's place
        self.rows_back = 0  # how far the moves are scrolled from the newest
        self.hovered: Control | None = None
        self.assisted = False
        self.status: Status | None = None  # of a simulated board, which decides what is offered
        self.review: Review | None = None
        self._moves_area = MOVES if picker else MOVES.union(FRect(PANEL.bottomleft, (0, 0)))

    def controls(self) -> list[Control]:
        if self.review:
            controls = [Control("Back to the board", _cell(0, _ACTIONS_TOP, 2), "close", key="Esc")]
            if self.review.is_withheld:
                ask = "Where did it go wrong? This counts as help"
                controls.append(Control(ask, _cell(1, _ACTIONS_TOP, 2), "judge"))
            elif self.review.is_par and self.picker:
                controls.append(Control("Try it", _cell(1, _ACTIONS_TOP, 2), "set up"))
        elif self.picker:
            controls = [
                Control("Set up", _cell(0, _ACTIONS_TOP), "set up", key="N"),
                Control("Show par", _cell(1, _ACTIONS_TOP), "par", chosen=True)
                if self.status and words.offers_par(self.status)
                else Control("Follow", _cell(1, _ACTIONS_TOP), "follow", key="F"),
                Control("Assist", _cell(2, _ACTIONS_TOP), "assist", key="A", chosen=self.assisted),
                Control("Record", _cell(3, _ACTIONS_TOP), "record", key="R"),
            ]
        else:
            controls = []
        controls += [
            Control("‹", _cell(2, _MOVES_TOP, 8), "step", -1),
            Control("›", _cell(3, _MOVES_TOP, 8), "step", 1),
            Control("Open", _cell(2, _MOVES_TOP), "open", key="L"),
            Control("Copy", _cell(3, _MOVES_TOP), "copy", key="C"),
        ]
        return controls + (_picker_controls(self.picker, self.status) if self.picker else [])

    def control_under(self, point: Point) -> Control | None:
        return next((each for each in self.controls() if each.area.collidepoint(point)), None)

    def grid(self, status: Played | None) -> MoveGrid:
        return MoveGrid(self._moves_area, status["moves"] if status else [], self.rows_back)

    def scroll(self, point: Point, steps: int) -> None:
        """The mouse wheel turns an option, or goes back through the moves."""
        if self._moves_area.collidepoint(point):
            self.rows_back = max(self.rows_back + steps, 0)
        elif self.picker:
            for page in range(1, len(self.picker.choices())):
                if _option_row(page).collidepoint(point):
                    self.picker.turn(page, -steps)

    def draw(
        self, canvas: Canvas, status: Status | None, said: words.Words, colours: list[Colour]
    ) -> None:
        game = self.review.record if self.review else status
        title = words.title(game) if game else "pegboard"
        score = self.review.score if self.review else words.standing(status) if status else ""
        room = PANEL.width - canvas.width(score, BODY) - 12
        canvas.text(title, (PANEL.left, 32), canvas.fitted(title, room, Style(26, WHITE, True)))
        canvas.text(score, (PANEL.right, 36), BODY, "midright")
        canvas.text(words.subtitle(game) if game else "", (PANEL.left, 58), QUIET)
        canvas.text(words.player(status) if status else "", (PANEL.right, 58), QUIET, "midright")

        canvas.box(MESSAGE, CARD, 10)
        inside = MESSAGE.inflate(-28, -16)
        top = canvas.paragraph(said.headline, inside, Style(18, ACCENT, bold=True)) + 2
        top = canvas.paragraph(said.detail, _below(inside, top), BODY) + 4
        if self.notice:
            canvas.paragraph(self.notice, _below(inside, top), _NOTICE)
        elif status:
            _draw_legend(canvas, _below(inside, top), self._legend(status), colours)

        self._draw_moves(canvas, game)
        if self.picker:
            canvas.text("NEW GAME", (PANEL.left, _PICKER_TOP - 11), HEADING)
            for page, choice in enumerate(self.picker.choices()[1:], 1):
                canvas.box(_option_row(page), CARD, 7)
                draw_label(canvas, choice.label, _option_row(page).inflate(-88, 0), BODY)
        for control in self.controls():
            draw_control(canvas, control, control == self.hovered)

    def _legend(self, status: Status) -> dict[str, str]:
        """What each kind of light means, and a hole that shows it."""
        legend = {words.GRADES[grade]: hole for hole, grade in puzzle_map.grades(status).items()}
        for cue in words.legend(status):
            legend[words.MEANINGS[cue]] = words.holes_with(status, cue)[0]
        return legend

    def _draw_moves(self, canvas: Canvas, status: Played | None) -> None:
        grid = self.grid(status)
        self.rows_back = grid.rows_back
        canvas.text("MOVES", (PANEL.left, _MOVES_TOP + (8 if grid.hidden_rows else 15)), HEADING)
        if grid.hidden_rows:
            canvas.text("scroll for more", (PANEL.left, _MOVES_TOP + 22), QUIET._replace(size=11))
        if status and status["moves"]:
            grid.draw(canvas, status, self.review)
        elif self.picker and not self.review:
            canvas.paragraph(_HOW_TO_PLAY, MOVES.move(0, 4), QUIET)


def _picker_controls(picker: Picker, status: Status | None) -> list[Control]:
    controls = []
    columns = (len(picker.entries) + 1) // 2  # in two rows, however many games there are
    for index, entry in enumerate(picker.entries):
        area = _cell(index % columns, _PICKER_TOP + index // columns * _ROW, columns)
        controls.append(Control(entry.label, area, "pick", index, chosen=entry is picker.entry))
    for page in range(1, len(picker.choices())):
        row = _option_row(page)
        arrow = FRect(row.topleft, (40, row.height))
        controls.append(Control("‹", arrow, "previous", page))
        controls.append(Control("›", arrow.move_to(right=row.right), "next", page))
    last_row = [("Go on", "go on"), ("Start", "start")]
    if picker.entry is GO_ON:
        last_row = [("Take it up", "resume")]
    elif picker.entry.words == "set":
        last_row = [("Apply", "apply")]
    elif picker.match_command(status):
        last_row[1:] = [("New match", "start"), ("Keep the score", "match")]
    for column, (label, action) in enumerate(last_row):
        area = _cell(column, PANEL.bottom - 30, len(last_row))
        controls.append(Control(label, area, action, chosen=column == len(last_row) - 1))
    return controls


def _cell(column: int, top: float, columns: int = 4) -> FRect:
    width = (PANEL.width + 6) / columns - 6
    return FRect(PANEL.left + column * (width + 6), top, width, _ROW - 5)


def _option_row(page: int) -> FRect:
    return FRect(PANEL.left, _PICKER_TOP + 2 * _ROW + 2 + (page - 1) * 31, PANEL.width, 28)


def _below(area: FRect, top: float) -> FRect:
    return FRect(area.left, top, area.width, area.bottom - top)


def _draw_legend(
    canvas: Canvas, area: FRect, legend: dict[str, str], colours: list[Colour]
) -> None:
    """Each sample blinks with the light that it stands for."""
    meanings = list(legend)[: min(int(area.height / _LEGEND_ROW), _MOST_CUES)]
    for row, meaning in enumerate(meanings):
        y = area.bottom - (len(meanings) - row - 0.5) * _LEGEND_ROW
        canvas.led((area.left + 7, y), 5, colours[NAMES.index(legend[meaning])], reach=14)
        canvas.text(meaning, (area.left + 24, y), QUIET)
