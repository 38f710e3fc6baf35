"""How the reference board is wired. The circuit in hardware/ is generated from this.

A board that is built another way overrides any of these in its own wiring file.
"""

SCANNER = "chain"  # or "matrix"
PEG_LEVEL = 0  # what a switch reads while its peg is in

DATA_PIN = 16
LOAD_PIN = 17
CLOCK_PIN = 18
# One 74HC165 a line, from the chip nearest the Pico. Inputs are listed as they are shifted
# out, D7 first. "0" and "1" are check bits, tied low and high; "-" would be an unused input.
CHAIN = [
    "d1 e1 e2 d2 c2 c1 1 0",
    "g3 f3 e3 d3 c3 b3 a3 1",
    "g4 f4 e4 d4 c4 b4 a4 0",
    "g5 f5 e5 d5 c5 b5 a5 1",
    "d6 e6 e7 d7 c7 c6 0 1",
]

# The alternative: one row at a time is driven low, and the columns are read with pull-ups.
ROW_PINS = [0, 1, 2, 3, 4, 5, 6]
COLUMN_PINS = [16, 17, 18, 19, 20, 21, 22]
SETTLE_US = 30
MATRIX = [
    "-  -  c1 d1 e1 -  -",
    "-  -  c2 d2 e2 -  -",
    "a3 b3 c3 d3 e3 f3 g3",
    "a4 b4 c4 d4 e4 f4 g4",
    "a5 b5 c5 d5 e5 f5 g5",
    "-  -  c6 d6 e6 -  -",
    "-  -  c7 d7 e7 -  -",
]

LED_PIN = 15
# From the LED nearest the Pico; "-" would be an LED with no hole.
LEDS = [
    "e1 d1 c1",
    "c2 d2 e2",
    "g3 f3 e3 d3 c3 b3 a3",
    "a4 b4 c4 d4 e4 f4 g4",
    "g5 f5 e5 d5 c5 b5 a5",
    "c6 d6 e6",
    "e7 d7 c7",
]
COLOUR_ORDER = "GRB"
# High and low for a 0, then for a 1. The lows are not as asked: see hardware/checks.md.
LED_TIMING_NS = [320, 780, 700, 750]
LED_LATCH_US = 300  # the WS2812B-V5 wants over 280 between frames
FRAME_CAP = 4400  # the most that a frame's bytes may add up to: about 345 mA

BUTTON_PINS = [10, 11, 12, 13]  # MENU, OK, HINT, UNDO, each closing to ground
PIEZO_PIN = 14
