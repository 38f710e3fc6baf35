"""How long the board has been left alone, and the timeouts that this sets off."""

# Each timeout is its number of milliseconds.
PRAISE = 2000  # a new best is praised, once the ending has had its tune
CLASSIC = 3000  # 32 pegs round the centre begin solitaire
REMIND = 6000  # a sound asks for OK, if the game is waiting for it
CLOSE = 60_000  # the menu closes
SLEEP = 600_000  # the lights go out
_TIMEOUTS = (PRAISE, CLASSIC, REMIND, CLOSE, SLEEP)

_SHOW_TURN_MS = PRAISE  # an ending and its second show take turns this long


class Idleness:
    def __init__(self) -> None:
        self.restart()

    def restart(self) -> None:
        self._idle_ms = 0
        self._timeouts_run_out = 0

    def wait(self, elapsed_ms: int) -> None:
        if self._idle_ms < SLEEP:
            self._idle_ms += elapsed_ms

    def next_timeout(self) -> int | None:
        """One that has run out, and has not been told of yet."""
        done = self._timeouts_run_out
        if done == len(_TIMEOUTS) or self._idle_ms < _TIMEOUTS[done]:
            return None
        self._timeouts_run_out += 1
        return _TIMEOUTS[done]

    def has_lasted(self, timeout: int) -> bool:
        return self._idle_ms >= timeout

    def is_second_show(self) -> bool:
        return self._idle_ms // _SHOW_TURN_MS % 2 == 1
