"""The window of `pegboard watch`, which knows a real board by its status alone."""

from pegboard.rules.board import NAMES, pegs_of
from pegboard.table.status import Status
from pegboard_tools.link.watcher import Watcher
from pegboard_tools.ui.shared import words
from pegboard_tools.ui.shared.colours import DARK, of_cues
from pegboard_tools.ui.shared.played import history_of
from pegboard_tools.ui.shared.words import Words
from pegboard_tools.ui.window.base import BaseWindow
from pegboard_tools.ui.window.scene import Scene

_STRANGE = Words(
    "The board is not understood",
    "Its firmware is not of this version. `pegboard flash` installs the one that is.",
)


class WatchWindow(BaseWindow):
    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher
        self.view = WatchView(watcher)
        super().__init__(self.view, "pegboard watch")

    def close(self) -> None:
        self._watcher.stop()
        super().close()


class WatchView(Scene):
    def __init__(self, watcher: Watcher) -> None:
        super().__init__(None)
        self._watcher = watcher
        self._news: Status | str = ""
        self._shown_ms = 0

    def look(self, elapsed_ms: int) -> bool:
        news, before = self._watcher.news(), (self._news, self.colours)
        self._shown_ms += elapsed_ms
        if news != self._news:
            self._news, self._shown_ms = news, 0
            if isinstance(news, str):  # the last game stays in view, to be studied or copied
                self.said = Words("Waiting for the board", words.capitalized(news))
                if self.status:
                    self.status = self.status | {"cues": {}, "shades": {}, "choice": None}
            else:
                self._take_in(news)
        self.colours = of_cues(self.status, self._shown_ms) if self.status else [DARK] * len(NAMES)
        return before != (self._news, self.colours)

    def _take_in(self, status: Status) -> None:
        try:
            history_of(status)  # refuses a game that this version does not know
            of_cues(status, 0)  # and a cue
            self.said = words.describe(status)
            pegs = pegs_of(status["pegs"])
        except (ValueError, KeyError, TypeError):
            self.status, self.said = None, _STRANGE
            return
        self.status = status
        self.pegs.standing.clear()  # each takes its colour afresh
        self.pegs.match(pegs, status)
