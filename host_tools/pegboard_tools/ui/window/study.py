"""What the window does with a game's moves: steps through them, opens others, and copies them."""

import os
from pathlib import Path

import pygame

from pegboard.table.status import Played
from pegboard_tools.ui.shared.background import Background
from pegboard_tools.ui.shared.review import Review
from pegboard_tools.ui.shared.verdicts import in_the_background, reviewed
from pegboard_tools.ui.shared.written import Opened, as_text, try_to_open
from pegboard_tools.ui.window.chooser import Chooser
from pegboard_tools.ui.window.geometry import Point
from pegboard_tools.ui.window.scene import Scene

ACTIONS = ("step", "open", "copy", "paste", "close")


class Study:
    """What cannot be done raises ValueError."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._panel = scene.panel
        self._opening: Background[Opened] | None = None
        self._folder = Path()

    def covers_the_board(self) -> bool:
        return bool(self._panel.review or self._scene.chooser)

    def is_busy(self) -> bool:
        return bool(self._opening or (self._panel.review and self._panel.review.judging))

    def act(self, action: str, number: int = 0) -> None:
        if action == "step":
            review = self._panel.review
            self.go_to((review.shown if review else len(self._game()["moves"])) + number)
        elif action == "open":
            self._list(self._folder)
        elif action == "copy":
            pygame.scrap.put_text(as_text(self._game()))
            self._panel.notice = "The moves are on the clipboard."
        elif action == "paste":
            self.open(pygame.scrap.get_text())
        else:
            self.close()

    def go_to(self, moves: int) -> None:
        """Show the position after so many moves."""
        panel = self._panel
        panel.review = review = panel.review or Review(self._game())
        if review.history.result == "solved":  # any other could be played on, if only by UNDO
            review.judge_by(in_the_background)
        review.go_to(moves)
        self._bring_into_view(review)

    def judge(self) -> None:
        if self._panel.review:
            self._panel.review.judge_by(in_the_background)

    def open(self, source: Path | str) -> None:
        """Begin to read a file or a text."""
        self._stop_opening()
        self._scene.chooser = None
        self._opening = Background(try_to_open, source)
        self._panel.notice = "Opening… Esc stops it."

    def show(self, opened: Opened) -> None:
        if opened.record:
            self.close()
            self._panel.review = reviewed(opened.record)
        self._panel.notice = opened.remark

    def click(self, point: Point) -> None:
        """Where the board was: on a file, or else to have the board back."""
        if not self._scene.chooser:
            self.close()
        elif path := self._scene.chooser.path_under(point):
            if os.path.isdir(path):
                self._list(path)
            else:
                self.open(path)

    def catch_up(self) -> bool:
        """Take in what has been read or worked out. Returns whether there is anything new."""
        if self._opening and ((opened := self._opening.latest()) or not self._opening.running):
            self._stop_opening()
            self.show(opened or Opened(None, "It could not be opened: the reader stopped."))
            return True
        review = self._panel.review
        if not (review and review.catch_up()):
            return False
        self._bring_into_view(review)
        return True

    def close(self) -> None:
        self._stop_opening()
        if self._panel.review:
            self._panel.review.close()
        self._panel.review = self._scene.chooser = None
        self._panel.rows_back = 0

    def _bring_into_view(self, review: Review) -> None:
        self._panel.rows_back = self._panel.grid(review.record).rows_back_to_see(review.shown)

    def _game(self) -> Played:
        game = self._scene.game()
        if not game or not (game["moves"] or self._panel.review):
            raise ValueError("no move has been made yet")
        return game

    def _list(self, folder: Path) -> None:
        try:
            self._scene.chooser = Chooser(folder.absolute())
        except OSError as error:
            self._folder = Path()
            raise ValueError(f"cannot list {folder}: {error.strerror}") from error
        self._folder = folder

    def _stop_opening(self) -> None:
        if self._opening:
            self._opening.stop()
        self._opening = None
