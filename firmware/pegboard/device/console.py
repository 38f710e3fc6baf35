"""Lines in and JSON out over USB, a little each tick, whatever the host does."""

import json

from micropython import const

from pegboard.device import port

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

LONGEST_LINE = 200
_BYTES_A_TICK = const(32)
_MOST_WAITING = const(4)  # replies kept for a host that is not reading
_BACKSPACES = (8, 127)
_LINE_ENDS = (10, 13)
_TAB = const(9)
_SPACE = const(32)


class Console:
    def __init__(self) -> None:
        self.busy = False  # bytes moved in the last tick
        self._usb = port.Usb()
        self._line = bytearray(LONGEST_LINE)
        self._length = 0
        self._flaw: str | None = None
        self._replies: list[list[bytes]] = []  # each in pieces
        self._sent = 0

    def poll(self) -> str | None:
        """Move some bytes. Returns a line when one is complete."""
        self.busy = False
        if self._replies:
            self._write()
        # Always drain the input: Ctrl-C waits in line behind whatever is there.
        for _ in range(_BYTES_A_TICK):
            byte = self._usb.read()
            if byte < 0:
                break
            self.busy = True
            if byte in _LINE_ENDS:
                return self._take_line()
            self._take_byte(byte)
        return None

    def reply(self, answer: object) -> None:
        """A list of bytes is taken for pieces of JSON, too long to be made in one."""
        if len(self._replies) == _MOST_WAITING:
            del self._replies[1]  # the first may be half sent
        ready = isinstance(answer, list) and answer and isinstance(answer[0], bytes)
        pieces: Any = answer if ready else [json.dumps(answer).encode()]
        self._replies.append(pieces + [b"\r\n"])
        self.busy = True

    def _take_byte(self, byte: int) -> None:
        if byte in _BACKSPACES:
            self._length = max(self._length - 1, 0)
        elif byte > 127 or (byte < _SPACE and byte != _TAB):
            self._flaw = "the line is not plain ASCII text"
        elif self._length == LONGEST_LINE:
            self._flaw = f"the line is longer than {LONGEST_LINE} characters"
        else:
            self._line[self._length] = byte
            self._length += 1

    def _take_line(self) -> str | None:
        line, flaw = bytes(self._line[: self._length]).decode().strip(), self._flaw
        self._length, self._flaw = 0, None
        if flaw:
            self.reply({"error": flaw})
            return None
        return line or None

    def _write(self) -> None:
        pieces = self._replies[0]
        for _ in range(_BYTES_A_TICK):
            if not self._usb.write(pieces[0][self._sent]):
                return
            self.busy = True
            self._sent += 1
            if self._sent == len(pieces[0]):
                self._sent = 0
                pieces.pop(0)
                if not pieces:
                    self._replies.pop(0)
                    return
