"""Firmware for the peg board. It runs unchanged in MicroPython and CPython."""

VERSION = "1.3.0"

if __file__.endswith(".mpy"):  # installed on a board, where the other modules are packed
    from pegboard import archive

    __path__ = archive.mount(__file__[: -len("/__init__.mpy")])  # type: ignore[assignment]
