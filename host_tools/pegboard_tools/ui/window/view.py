"""The window's picture of a simulated board, on a screen or for a file."""

import io
from pathlib import Path

import pygame

from pegboard_tools.output import write_whole
from pegboard_tools.sim.simulator import Simulator
from pegboard_tools.ui.shared import ending, words
from pegboard_tools.ui.shared.colours import of_cues, on_screen, shown_colours
from pegboard_tools.ui.shared.picker import Picker
from pegboard_tools.ui.shared.review import Review
from pegboard_tools.ui.shared.session import status_of
from pegboard_tools.ui.window import board
from pegboard_tools.ui.window.canvas import Canvas
from pegboard_tools.ui.window.geometry import WINDOW
from pegboard_tools.ui.window.scene import Scene


class View(Scene):
    def __init__(self, simulator: Simulator) -> None:
        self.picker = Picker(simulator)
        super().__init__(self.picker)
        self._simulator = simulator
        self.holds_words = False  # while what they would tell of is about to pass
        self.look(0)
        if self.status:
            self.picker.show_game_of(self.status)

    def look(self, elapsed_ms: int) -> bool:
        simulator = self._simulator
        before = self.status, self.colours, self.said
        flying = bool(self.pegs.flights)
        status = status_of(simulator)
        self.status = self.panel.status = ending.held(status) or status
        self.colours = on_screen(simulator.circuit.leds, status)
        if self.status and self.status is not status:
            self.colours = of_cues(self.status, simulator.now_ms())
        self.pegs.match(simulator.pegs, self.status)
        self.pegs.tick(elapsed_ms)
        if not self.holds_words:
            self.said = words.describe(self.status, simulator.powered, "Click Set up")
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
