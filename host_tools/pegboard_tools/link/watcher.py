"""Keeps asking a board for its status, and finds it again when it has been unplugged."""

import os
import threading
import time
from typing import cast

from pegboard.table.status import Status
from pegboard_tools.errors import CommandError
from pegboard_tools.link import console, ports

_ASK_EVERY_S = 0.15
_RETRY_EVERY_S = 0.5
_SILENCE_S = 3.0
_TRIES_LEFT_OUT = 120  # a minute's worth


class Watcher:
    """Works in a thread of its own. Without a `port`, it looks for the only Pico."""

    def __init__(self, port: str | None) -> None:
        self._port = port
        self._status: Status | None = None
        self._heard_at = 0.0
        self._trouble = "looking for it."
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)
        self._thread.start()

    def news(self) -> Status | str:
        """The latest status, or else why there is none."""
        status = self._status
        if status is None:
            return self._trouble
        is_fresh = time.monotonic() - self._heard_at < _SILENCE_S
        return status if is_fresh else "it has stopped answering. Unplug it and plug it in again."

    def stop(self) -> None:
        """Frees the port, unless the board is keeping the thread waiting."""
        self._stopped.set()
        self._thread.join(1)

    def _watch(self) -> None:
        while not self._stopped.is_set():
            try:
                self._follow(ports.choose(self._port))
            except CommandError as error:
                self._trouble = str(error)
            except ports.FAILURES as error:  # it went while its port was being opened or closed
                self._trouble = f"lost it ({error}). Check its cable."
            self._status = None
            self._stopped.wait(_RETRY_EVERY_S)

    def _follow(self, port: str) -> None:
        try:
            with console.connect(port) as board:
                while not self._stopped.is_set():
                    status = cast(Status, console.command(board, "status"))
                    self._heard_at, self._status = time.monotonic(), status
                    self._stopped.wait(_ASK_EVERY_S)
        except console.AtPromptError as error:
            self._trouble, self._status = str(error), None
            self._leave_alone(port)

    def _leave_alone(self, port: str) -> None:
        """Each try restarts firmware that has stopped, and would keep `pegboard flash` out."""
        for _ in range(_TRIES_LEFT_OUT):
            plugged_in = os.path.exists(port) or port in ports.find()
            if not plugged_in or self._stopped.wait(_RETRY_EVERY_S):
                return
