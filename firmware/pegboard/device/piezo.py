"""Plays short tunes without holding up the loop. The panel's timer starts and ends each note."""

from micropython import const

from pegboard import events
from pegboard.device import port

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pegboard.device.wiring import Wiring

# Pairs of hertz and milliseconds. The piezo is loudest at 4 kHz and faint below 2, so every tune
# lies between C7 and E8. What is wrong is told by rhythm, and by falling.
_FANFARE = (2637, 110, 3136, 110, 3520, 110, 4186, 330)
_REFUSAL = (2217, 90, 0, 40, 2217, 90)
TUNES = {
    events.BEGIN: (3136, 70, 4186, 110),
    events.MOVE: (4186, 35),
    events.BACK: (4186, 45, 3136, 65),
    events.WRONG: (2960, 60, 2093, 100),
    events.MISTAKE: (2960, 70, 2093, 70, 2960, 70, 2093, 200),
    events.MENDED: (3520, 50),
    events.RELEASED: (3520, 50),
    events.REFUSE: _REFUSAL,
    events.HINT: (4699, 45),
    events.LOST: (4186, 130, 3136, 130, 2093, 220),
    events.HOLD: (3520, 45, 0, 30, 4699, 45),
    events.REMIND: (3951, 45, 0, 120, 3951, 45, 0, 120, 3951, 45),  # OK's own note
    events.PRAISE: (4186, 70, 4699, 70, 5274, 70, 4699, 70, 5274, 280),
    # Results. Only a win has the fanfare.
    events.BEATEN: (3520, 200, 3322, 200, 3136, 200, 2960, 420),
    "solved-helped": _FANFARE,
    "solved": _FANFARE + (0, 60, 4186, 110, 5274, 440),
    "solved-par": _FANFARE + (0, 60, 3136, 90, 3520, 90, 4186, 90, 4699, 90, 4186, 90, 5274, 600),
    "one-left": (3520, 140, 3136, 140, 3520, 260),
    "stuck": (3136, 180, 2637, 180, 2093, 320),
    "draw": (3136, 160, 0, 60, 3136, 160),
    "player1": _FANFARE,
    "player2": _FANFARE,
    # Buttons.
    "menu": (3520, 25),
    "ok": (3951, 45),
    "undo": (2637, 45),
}
_HALF = const(32768)


class Piezo:
    def __init__(self, wiring: "Wiring") -> None:
        self._pwm = port.PWM(port.Pin(wiring.piezo_pin), freq=1000, duty_u16=0)
        self._tune: tuple[int, ...] = ()
        self._next = 0
        self._left_ms = 0

    def play(self, tune: tuple[int, ...]) -> None:
        self._tune, self._next, self._left_ms = tune, 0, 0

    def silence(self) -> None:
        self._tune = ()
        self._pwm.duty_u16(0)

    def is_starting(self) -> bool:
        return bool(self._tune) and not self._next

    def tick(self, elapsed_ms: int) -> None:
        if self._tune:
            self._left_ms -= elapsed_ms
            if self._left_ms <= 0:
                self._advance()

    def _advance(self) -> None:
        hertz = 0
        if self._next < len(self._tune):
            hertz, self._left_ms = self._tune[self._next], self._tune[self._next + 1]
            self._next += 2
        else:
            self._tune = ()
        if hertz:
            self._pwm.freq(hertz)
        self._pwm.duty_u16(_HALF if hertz else 0)
