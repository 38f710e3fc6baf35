"""The window's picture of a simulated board, on a screen or for a file."""

import io
from pathlib import Path

import pygame

from pegboard_tools.output import write_whole
from pegboard_tools.sim.simulator import Simulator
from pegboard_tools.ui.shared import puzzle_map, words
from pegboard_tools.ui.shared.colours import on_screen, shown_colours
from pegboard_tools.ui.shared.picker import Picker
from pegboard_tools.ui.shared.review import Review
from pegboard_tools.ui.shared.shortcuts import status_of
from pegboard_tools.ui.window import board
from pegboard_tools.ui.window.canvas import Canvas
from pegboard_tools.ui.window.geometry import WINDOW
from pegboard_tools.ui.window.scene import Scene

# The lights answer a move before it is recorded. Words that brief would only flicker.
_STEADY_WORDS_MS = 180


class View(Scene):
    def __init__(self, simulator: Simulator) -> None:
        self.picker = Picker(simulator)
        super().__init__(self.picker)
        self._simulator = simulator
        self.status = status_of(simulator)
        self.said = words.describe(self.status, simulator.powered)
        if self.status:
            self.picker.show_game_of(self.status)
        self._latest_words = self.said
        self._steady_ms = 0
        self.look(0)

    def look(self, elapsed_ms: int) -> bool:
        simulator = self._simulator
        before = self.status, self.colours, self.said
        flying = bool(self.pegs.flights)
        self.status = status_of(simulator)
        self.colours = on_screen(simulator.circuit.leds, self.status)
        self.panel.ranks = (
            puzzle_map.ranks(simulator) if self.status and self.status["menu"] else {}
        )
        self.pegs.match(simulator.circuit.pegs, self.status)
        self.pegs.tick(elapsed_ms)

        said = words.describe(self.status, simulator.powered)
        self._steady_ms = self._steady_ms + elapsed_ms if said == self._latest_words else 0
        self._latest_words = said
        if self._steady_ms >= _STEADY_WORDS_MS:
            self.said = said
        return flying or before != (self.status, self.colours, self.said)

    def _draw_controls(self, canvas: Canvas) -> None:
        board.draw_controls(canvas, self._simulator.circuit.held, self._simulator.powered)


def screenshot(simulator: Simulator, review: Review | None = None) -> pygame.Surface:
    """The window after a `show` step, with every blinking light caught at its brightest."""
    shown = simulator.show() if status_of(simulator) else None
    view = View(simulator)
    if shown:
        view.colours = shown_colours(shown, simulator.circuit.leds)
    if review:
        view.panel.review = review
        view.panel.rows_back = view.panel.grid(review.record).rows_back_to_see(review.shown)
    surface = pygame.Surface(WINDOW)
    view.draw(surface)
    return surface


def save_png(picture: pygame.Surface, file: Path) -> None:
    png = io.BytesIO()
    pygame.image.save(picture, png, "png")
    write_whole(file, png.getvalue())
