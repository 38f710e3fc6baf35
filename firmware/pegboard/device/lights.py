"""Shows cues on the strip, within the current cap.

Adafruit's driver turns each colour into bytes and sends the frame. It takes the Pico half a
millisecond to set one pixel, so it sets the first of each colour and a kernel copies the rest.
"""

import sys

from micropython import const

from pegboard.device import palette
from pegboard.device.palette import BEAT_MS, LOOKS, RIPPLE, STEADY
from pegboard.rules.board import NAMES, bit_named, count

if sys.implementation.name != "micropython":
    from pegboard.viper import micropython, ptr8

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from pegboard.device.wiring import Wiring

REFRESH_MS = 1000  # an unchanged frame is sent again, in case noise has garbled it

# Our stand-ins for CircuitPython's modules, and on the Pico the driver itself. The folder must
# come first, or MicroPython's own `neopixel` (and at the desktop, Blinka) would be found instead.
_LIBRARY = __file__[: __file__.rindex("lights.")] + "circuitpython"
_MOST_INKS = const(7)
_STRIPE = 0x111111111  # every fourth hole, which makes diagonals


@micropython.viper
def _paint(frame: ptr8, chosen: ptr8, pixels: ptr8, count: int, ink: ptr8, width: int) -> int:
    """Copy `ink` to `pixels[n]` for each bit n of `chosen`. Returns the sum of the bytes set."""
    total = 0
    while count:
        count -= 1
        if chosen[count >> 3] >> (count & 7) & 1:
            part = 0
            while part < width:
                frame[pixels[count] * width + part] = ink[part]
                total += ink[part]
                part += 1
    return total


class Lights:
    def __init__(self, wiring: "Wiring") -> None:
        self.length = len(wiring.leds)
        self.busy = True  # the strip does not yet show what it should
        self._strip = _open_strip(wiring)
        self._frame: bytearray = self._strip._post_brightness_buffer  # the version is pinned
        self._dark = bytes(len(self._frame))
        self._sent = bytearray()
        self._frame_cap = wiring.frame_cap
        self._by_hole = bytes([wiring.leds.index(name) for name in NAMES])
        self._by_position = bytes(range(self.length))
        self._inks: dict[tuple[int, int], list[bytes]] = {}  # by look
        self._inked_peak = 0
        self._pixels = self._by_hole  # the pixel that each bit of a layer stands for
        self._layers: list[tuple[str, int]] = []
        self._peak = 0
        # For each layer that blinks: its bits, and its ink at each beat.
        self._blinking: list[tuple[bytes, list[bytes]]] = []
        self._beat = 0
        self._beat_ms = 0
        self._unsent_ms = 0

    def show(self, layers: list[tuple[str, int]], peak: int) -> None:
        """Show cues on holes. `peak` is the byte for full light, if the cap allows as much."""
        self._show(layers, self._by_hole, peak)

    def show_pixels(self, groups: list[tuple[str, list[int]]], peak: int) -> None:
        """Show cues on positions along the strip."""
        layers = [(cue, sum([1 << pixel for pixel in set(pixels)])) for cue, pixels in groups]
        self._show(layers, self._by_position, peak)

    def show_sign_of_life(self) -> None:
        """Light the centre at once, while the rest of the firmware loads."""
        self.show([("menu", bit_named("d4"))], palette.PEAKS[1])
        self._send()

    def go_dark(self) -> None:
        """The LEDs would hold their last frame for as long as they have power."""
        self.show([], 0)
        self._send()

    def tick(self, elapsed_ms: int) -> None:
        if self._blinking and not self.busy:
            self._beat_ms += elapsed_ms
            if self._beat_ms >= BEAT_MS:
                self._beat_ms %= BEAT_MS
                self._next_beat()
        self._unsent_ms += elapsed_ms
        if self.busy or self._unsent_ms >= REFRESH_MS:
            self._send()

    def _show(self, layers: list[tuple[str, int]], pixels: bytes, peak: int) -> None:
        if peak == self._peak and pixels is self._pixels and layers == self._layers:
            return
        self._layers, self._pixels, self._peak = list(layers), pixels, peak
        # The cap is judged with every cue lit, so that steady ones do not waver as others blink.
        while (total := self._compose(peak)) > self._frame_cap:
            peak = peak * self._frame_cap // total
        self._beat = self._beat_ms = 0  # every rhythm starts lit, so a new cue is seen at once
        self.busy = True

    def _compose(self, peak: int) -> int:
        """Fill the frame with every cue lit. Returns the sum of its bytes."""
        if peak != self._inked_peak:
            self._inks, self._inked_peak = {}, peak
        frame, pixels = self._frame, self._pixels
        frame[:] = self._dark
        self._blinking = []
        total = 0
        for cue, mask in self._layers:
            look = LOOKS[cue]
            inks = self._inks.get(look) or self._mix_inks(look, peak)
            if look[1] == RIPPLE:
                total += self._ripple(mask, inks)
                continue
            chosen = mask.to_bytes(len(pixels) // 8 + 1, "little")
            total += _paint(frame, chosen, pixels, len(pixels), inks[0], len(inks[0]))
            if look[1] != STEADY:
                self._blinking.append((chosen, inks))
        return total

    def _ripple(self, mask: int, inks: list[bytes]) -> int:
        """Returns the most that its bytes can sum to."""
        for stripe in range(4):
            chosen = (mask & _STRIPE << stripe).to_bytes(5, "little")
            self._fill(chosen, inks[stripe])
            self._blinking.append((chosen, inks[stripe:] + inks[:stripe]))
        return count(mask) * max([sum(ink) for ink in inks])

    def _mix_inks(self, look: tuple[int, int], peak: int) -> list[bytes]:
        """A look's ink at each beat."""
        colour, rhythm = look
        if rhythm == RIPPLE:
            inks = [self._ink(each, peak) for each in palette.RAINBOW]
        else:
            full = self._ink(colour, peak)
            dim = full if rhythm == STEADY else self._ink(*palette.off_beat(look, peak))
            inks = [full if rhythm >> beat & 1 else dim for beat in range(4)]
        if len(self._inks) == _MOST_INKS:
            self._inks.clear()
        self._inks[look] = inks
        return inks

    def _ink(self, colour: int, peak: int) -> bytes:
        """The bytes of one pixel, as the driver writes them."""
        frame, width = self._frame, self._strip.bpp
        first = frame[:width]
        self._strip[0] = palette.lit(colour, peak)
        ink = bytes(frame[:width])
        frame[:width] = first
        return ink

    def _fill(self, chosen: bytes, ink: bytes) -> int:
        return _paint(self._frame, chosen, self._pixels, len(self._pixels), ink, len(ink))

    def _next_beat(self) -> None:
        self._beat = (self._beat + 1) % 4
        for chosen, inks in self._blinking:
            self._fill(chosen, inks[self._beat])
        self.busy = self._frame != self._sent

    def _send(self) -> None:
        self._strip.show()
        if self.busy:  # the slice allocates, which a still board must not
            self._sent[:] = self._frame
        self.busy, self._unsent_ms = False, 0


def _open_strip(wiring: "Wiring") -> "Any":
    """Adafruit's NeoPixel driver."""
    sys.path.insert(0, _LIBRARY)
    try:
        board, neopixel = __import__("board"), __import__("neopixel")
    finally:
        sys.path.remove(_LIBRARY)
    line = board.DataLine(wiring.led_pin, tuple(wiring.led_timing_ns), wiring.led_latch_us)
    order = wiring.colour_order
    return neopixel.NeoPixel(line, len(wiring.leds), auto_write=False, pixel_order=order)
