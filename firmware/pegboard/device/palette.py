"""How each cue looks. Looks that can be lit together differ in more than hue."""

from micropython import const

# A rhythm is four beats to the second, bit 0 first: set for full light, clear for a glimmer.
BEAT_MS = 250
STEADY = 0b1111
SLOW = 0b0011
FAST = 0b0101  # twice a second, and nothing is faster
WINK = 0b0111
FLASH = 0b0001
THROUGH = 0b10111  # a wink, at which the finish shows through
RIPPLE = 0  # never dim: the colours of RAINBOW run across the board

# Colours are as the eye should see them, before gamma and brightness. These four send as much light
# as each other, so that a ripple draws a steady current.
RAINBOW = (0xC000A7, 0xC89E00, 0x00FF00, 0x009EC8)

# The twelve looks of a game, each named for its one meaning.
_MAY_MOVE = (0x2060D0, STEADY)
_PUT_IN = (0x30F040, SLOW)
_TAKE_OUT = (0xFF0090, FAST)
FINISH_COLOUR = 0x787878
_AIM = (FINISH_COLOUR, STEADY)
_DO_THIS = (0xFFFFFF, WINK)
_CANNOT_TELL = (0x8850E0, SLOW)
_NO_WIN = (0xF07000, FLASH)
_RED = (0xFF0000, STEADY)
_YELLOW = (0xFFD800, STEADY)
_RED_TO_MOVE = (0xE00000, WINK)
_YELLOW_TO_MOVE = (0xD0B000, WINK)
_VICTORY = (RAINBOW[0], RIPPLE)

LOOKS = {
    "movable": _MAY_MOVE,
    "movable-goal": (_MAY_MOVE[0], THROUGH),
    "fill": _PUT_IN,
    "landing": _PUT_IN,
    "remove": _TAKE_OUT,
    "goal": _AIM,
    "block-behind": _AIM,
    "hint-win": _DO_THIS,
    "hint-draw": _DO_THIS,
    "hint-lost": _DO_THIS,  # the best try, while the other holes show `lost`
    "landing-win": _DO_THIS,
    "block": _DO_THIS,
    "ok": _DO_THIS,
    "hint-unknown": _CANNOT_TELL,
    "landing-unknown": _CANNOT_TELL,
    "thinking": _CANNOT_TELL,
    "fault": _CANNOT_TELL,
    "landing-lost": _NO_WIN,
    "lost": _NO_WIN,
    "left": _NO_WIN,
    "left-one": _NO_WIN,
    "draw": _NO_WIN,
    "player1": _RED,
    "winner1": _RED,
    "score1": _RED,
    "player2": _YELLOW,
    "winner2": _YELLOW,
    "score2": _YELLOW,
    "turn1": _RED_TO_MOVE,
    "turn2": _YELLOW_TO_MOVE,
    "solved": _VICTORY,
    "solved-peg": _VICTORY,
    "winner1-cheer": _VICTORY,
    "winner2-cheer": _VICTORY,
    "best": _VICTORY,
    # The menu and the self-test.
    "menu": (0x2080E0, STEADY),
    "option": (0xC0C0C0, STEADY),
    "cursor": (0xFFFFFF, FAST),  # each of the family's players has a colour
    "cursor-2": (0x2070FF, FAST),
    "cursor-3": (0xFF9000, FAST),
    "cursor-4": (0xC80088, FAST),
    "option-2": (0x2070FF, STEADY),
    "option-3": (0xFF9000, STEADY),
    "option-4": (0xC80088, STEADY),
    "yes": (0x00E000, STEADY),
    "no": (0xE00000, STEADY),
    "record-unsolved": (0x2060D0, STEADY),
    "record-helped": (0xE09000, WINK),
    "record-alone": (0x00FF00, STEADY),
    "record-par": _VICTORY,
    "record-set1": (0x2060D0, STEADY),
    "record-set2": (0x707070, STEADY),
    "record-set3": (0xE00018, STEADY),
    "record-set4": (0x9020E0, STEADY),
    "test-red": (0xFF0000, STEADY),
    "test-green": (0x00FF00, STEADY),
    "test-blue": (0x0000FF, STEADY),
    "test-white": (0xFFFFFF, STEADY),
}

PEAKS = (0, 24, 48, 96, 160, 255)  # the byte sent for full light, by brightness setting
_GLIMMER = const(6)  # times weaker than full light


def lit(colour: int, peak: int) -> tuple[int, int, int]:
    """Bytes for the strip. Gamma is 2: near enough to the eye's, and the same on every machine."""
    red, green, blue = colour >> 16, colour >> 8 & 255, colour & 255
    return _level(red, peak), _level(green, peak), _level(blue, peak)


def _level(seen: int, peak: int) -> int:
    return (seen * seen * peak + 65024) // 65025  # rounded up, so that faint never means dark


def off_beat(look: tuple[int, int], peak: int) -> tuple[int, int]:
    """A look's colour and peak at the beats that its rhythm leaves clear."""
    return (FINISH_COLOUR, peak) if look[1] == THROUGH else (look[0], peak // _GLIMMER or 1)


def shade(player: int) -> str:
    """What gives a cue this player's colour."""
    return f"-{player}" if player > 1 else ""
