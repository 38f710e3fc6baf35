"""The MicroPython that the project is tested with."""

from typing import NamedTuple


class Build(NamedTuple):
    file: str
    sha256: str


VERSION = "1.28.0"
OLDEST = (1, 23)
TOO_OLD = "is too old: {}.{} or later is needed".format(*OLDEST)
# By chip. The plain Pico's build also serves a Pico W, whose radio the board does not use.
BUILDS = {
    "RP2040": Build(
        "RPI_PICO-20260406-v1.28.0.uf2",
        "00aedb8431ebea83b470ef909509f16432c5b1b43e8f6eaf015f6f9560bc8152",
    ),
    "RP2350": Build(
        "RPI_PICO2-20260406-v1.28.0.uf2",
        "e65ad62ae886a4f56da8ef2c07904fe504b92de69e5ae6489acf881bcf30b6ae",
    ),
}
FILES = (
    f"{BUILDS['RP2040'].file} (for a Pico 2, {BUILDS['RP2350'].file}) "
    "from https://micropython.org/download/"
)
