"""The doctor's side of the conversation: words, a picture that updates, and typed answers."""

import os
import select
import sys
import time
from collections.abc import Mapping

import rich.live
import rich.text

from pegboard.rules.board import COLUMNS, NAMES, SIZE, hole_at
from pegboard_tools.errors import CommandError
from pegboard_tools.screen import Screen

POLL_S = 0.05


def draw(marks: Mapping[str, str]) -> str:
    """The board, with a character for each marked hole and a dot for the rest."""
    lines = ["     " + " ".join(COLUMNS)]
    for row in range(SIZE):
        holes = (hole_at(column, row) for column in range(SIZE))
        cells = (" " if hole is None else marks.get(NAMES[hole], ".") for hole in holes)
        lines.append(f"  {row + 1}  {' '.join(cells)}".rstrip())
    return "\n".join(lines)


class Terminal:
    def __init__(self) -> None:
        self._screen = Screen(sys.stdout, markup=False, highlight=False, emoji=False)
        self._live: rich.live.Live | None = None
        self._shown = ("", "")

    def say(self, text: str = "", style: str = "") -> None:
        self.clear()
        self._screen.print(text, style=style, soft_wrap=not self._screen.is_terminal)

    def show(self, request: str, picture: str = "") -> None:
        """Replaces what was last shown. Without a terminal, only a new request is printed."""
        before, self._shown = self._shown, (request, picture)
        if request != before[0]:
            _forget_typing()
        if not self._screen.is_terminal:
            if request != before[0]:
                self._screen.print(request, soft_wrap=True)
        elif self._shown != before:
            if self._live is None:
                self._live = rich.live.Live(
                    console=self._screen, auto_refresh=False, transient=True
                )
                self._live.start()
            view = rich.text.Text.assemble(picture and f"\n{picture}\n\n", (request, "bold"))
            self._live.update(view, refresh=True)

    def clear(self) -> None:
        if self._live:
            self._live.stop()
        self._live, self._shown = None, ("", "")

    def ask(self, question: str) -> str:
        self.clear()
        _forget_typing()
        self._screen.print(question, style="bold", end=" " if self._screen.is_terminal else "\n")
        while (answer := self.typed()) is None:
            pass
        return answer

    def confirm(self, question: str) -> bool:
        while (answer := self.ask(f"{question} [Y/n]")) not in ("", "y", "yes", "n", "no"):
            pass
        return not answer.startswith("n")

    def pause(self) -> None:
        time.sleep(POLL_S)

    def typed(self) -> str | None:
        """A line in lower case, if one is entered within a moment."""
        line = _line_within(POLL_S)
        if line == "":
            raise CommandError("the input ended before the test did")
        if line and self._live:
            self._screen.file.write("\x1b[A")  # Enter took the cursor below the picture
        return line and line.strip().lower()


# What was typed before a question was put must not answer it: Enter is easily pressed twice.
if sys.platform == "win32":
    import msvcrt

    def _forget_typing() -> None:
        while msvcrt.kbhit():
            msvcrt.getwch()

    def _line_within(seconds: float) -> str | None:
        time.sleep(seconds)  # select() takes only sockets here
        return sys.stdin.readline() if msvcrt.kbhit() else None

else:
    import termios

    def _forget_typing() -> None:
        if sys.stdin.isatty():
            termios.tcflush(sys.stdin, termios.TCIFLUSH)

    def _line_within(seconds: float) -> str | None:
        if not select.select([sys.stdin], [], [], seconds)[0]:
            return None
        # Unbuffered, or select() would not see a second line that had been read ahead.
        line = b""
        while not line.endswith(b"\n") and (byte := os.read(sys.stdin.fileno(), 1)):
            line += byte
        return line.decode(errors="replace")
