"""Draws the whole window, for a board that is simulated or real."""

import pygame

from pegboard.coach import WIN
from pegboard.rules.board import BITS, NAMES
from pegboard.table.status import Played, Status
from pegboard_tools.ui.shared import puzzle_map, words
from pegboard_tools.ui.shared.colours import DARK, Colour
from pegboard_tools.ui.shared.picker import Picker
from pegboard_tools.ui.shared.review import Review
from pegboard_tools.ui.shared.words import Words
from pegboard_tools.ui.window import board
from pegboard_tools.ui.window.canvas import Canvas
from pegboard_tools.ui.window.chooser import Chooser
from pegboard_tools.ui.window.controls import WHITE
from pegboard_tools.ui.window.geometry import WINDOW
from pegboard_tools.ui.window.moves import VERDICT_COLOURS
from pegboard_tools.ui.window.panel import Panel
from pegboard_tools.ui.window.pegs import Pegs

_HOW = "Step with the arrow keys, or click a move."


class Scene:
    def __init__(self, picker: Picker | None) -> None:
        self.status: Status | None = None
        self.said = Words("", "")
        self.colours: list[Colour] = [DARK] * len(NAMES)
        self.pegs = Pegs()
        self.panel = Panel(picker)
        self.chooser: Chooser | None = None

    def look(self, elapsed_ms: int) -> bool:
        """Catch up with the board. Returns whether there is anything new to draw."""
        raise NotImplementedError

    def game(self) -> Played | None:
        """The one whose moves are listed."""
        return self.panel.review.record if self.panel.review else self.status

    def draw(self, surface: pygame.Surface) -> None:
        canvas, status = Canvas(surface, WINDOW), self.status
        surface.blit(board.backdrop(surface.get_size()), (0, 0))
        if review := self.panel.review:
            self._draw_review(canvas, review)
        else:
            brightness = int(status["settings"]["brightness"]) if status else 0
            board.draw_lights(canvas, self.colours, brightness)
            self._draw_controls(canvas)
            self.panel.draw(canvas, status, self.said, self.colours)
            board.draw_pegs(canvas, self.pegs)
            board.draw_stranded(canvas, words.loss(status).holes)
            if status and status["choice"] is None:
                board.draw_marks(canvas, status["finish"], words.helper(status))
            board.draw_numbers(canvas, puzzle_map.numbers(status))
        if self.chooser:
            self.chooser.draw(canvas)

    def _draw_controls(self, canvas: Canvas) -> None:
        board.draw_bare_buttons(canvas)

    def _draw_review(self, canvas: Canvas, review: Review) -> None:
        """The holes of the latest move are lit, in the colour of its mark."""
        colour = VERDICT_COLOURS.get(review.verdict(review.shown) or "", WHITE)
        lit = review.move.holes if review.move else 0
        colours = [colour if bit & lit else DARK for bit in BITS]
        pegs = Pegs()
        pegs.standing = review.peg_colours()
        board.draw_lights(canvas, colours, 1)
        board.draw_bare_buttons(canvas)
        headline, detail = review.describe()
        self.panel.draw(canvas, None, Words(headline, f"{detail} {_HOW}".strip()), colours)
        board.draw_pegs(canvas, pegs)
        board.draw_stranded(canvas, review.loss().holes & review.pegs)
        if review.move and review.better:
            board.draw_jump(canvas, review.move, colour)
            board.draw_jump(canvas, review.better, VERDICT_COLOURS[WIN])
