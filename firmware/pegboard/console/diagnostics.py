"""Console commands for makers: what `pegboard doctor` needs to test and learn a board."""

import json

from micropython import const

from pegboard import VERSION
from pegboard.coach import book_check
from pegboard.console.commands import expect_nothing, keys_of
from pegboard.device import files
from pegboard.device.wiring import KEYS, WIRING_FILE, Wiring, stored_overrides
from pegboard.rules.board import layout_of, names_in
from pegboard.rules.game import choose, number_in, refuse_unknown
from pegboard.store import crashlog
from pegboard.table.selftest import COLOURS, SelfTest
from pegboard.table.table import GAME, SELFTEST

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pegboard.app.loop import Loop
    from pegboard.console.commands import Answer
    from pegboard.device.panel import Panel

_CHECKING = "checking"
_NOT_DAMAGED = (None, _CHECKING)
_TONE_MS = const(300)


def tell_info(loop: "Loop", rest: str) -> "Answer":
    expect_nothing("info", rest)
    table = loop.table
    yield
    return {
        "version": VERSION,
        "wiring": _readable_overrides(),
        "fault": table.fault and table.fault.cause,
        "suspect": names_in(table.sensors.suspect),
        "crashes": crashlog.text(),
        "storage": sorted(table.saves.storage.troubles.values()),
        "book": _book_fault(loop),
    }


def probe(loop: "Loop", rest: str) -> "Answer":
    expect_nothing("probe", rest)
    yield
    panel, pressed = _panel(loop), loop.pressed[:]
    loop.pressed.clear()
    return {
        "inputs": "".join([str(level) for level in panel.switches.raw]),
        "pegs": layout_of(panel.switches.pegs_in(panel.switches.raw)),
        "buttons": panel.buttons.held(),
        "pressed": pressed,
        "fault": panel.switches.fault and panel.switches.fault.cause,
    }


def tell_crashes(loop: "Loop", rest: str) -> "Answer":
    if rest.lower() not in ("", "clear"):
        raise ValueError("crashes takes nothing after it, or 'clear'")
    if rest:
        try:
            crashlog.clear()
        except OSError as error:
            raise ValueError(f"the log cannot be removed: {files.describe(error)}")
    yield
    return {"crashes": crashlog.text()}


def run_selftest(loop: "Loop", rest: str) -> "Answer":
    table, rest = loop.table, rest.lower()
    yield
    table.wake()
    if rest == "end":
        if table.selftest:
            table.enter(GAME)
        return None
    panel, keys = _panel(loop), keys_of(rest.split())
    refuse_unknown(keys, ["led", "colour", "tone"])
    hertz = number_in("tone", keys["tone"], 100, 10000) if "tone" in keys else 0
    pixels = _pixels(keys, panel.lights.length) if "led" in keys or "colour" in keys else None
    selftest = table.selftest
    if not (keys and selftest):
        selftest = SelfTest(bool(crashlog.text()), lambda: _book_fault(loop) not in _NOT_DAMAGED)
        table.enter(SELFTEST, selftest=selftest)
        _book_fault(loop)
    if pixels is not None:
        selftest.show_pixels(pixels)
    if hertz:
        panel.piezo.play((hertz, _TONE_MS))
    return None


def change_wiring(loop: "Loop", rest: str) -> "Answer":
    if rest.lower() == "save":
        _save_wiring(loop)
    elif rest:
        key, _, value = rest.partition("=")
        key = key.strip().lower()
        refuse_unknown({key: value}, KEYS)
        try:
            loop.staged_wiring[key] = json.loads(value)
        except (ValueError, RuntimeError):
            raise ValueError(f"the value of {key} is not JSON")
    yield
    return {"wiring": _readable_overrides()}


def _save_wiring(loop: "Loop") -> None:
    overrides = dict(_readable_overrides(), **loop.staged_wiring)
    loop.staged_wiring.clear()
    Wiring(overrides)
    try:
        files.write(WIRING_FILE, json.dumps(overrides).encode())
    except OSError as error:
        raise ValueError(f"{WIRING_FILE} cannot be written: {files.describe(error)}")
    if loop.table.selftest:
        loop.table.selftest.show_pixels(None)
    loop.rewire()


def _panel(loop: "Loop") -> "Panel":
    if not loop.panel:
        raise ValueError(loop.table.fault and loop.table.fault.cause)
    return loop.panel


def _book_fault(loop: "Loop") -> str | None:
    """The first call begins a check of the coach's data, which goes on in the background."""
    if loop.book_fault == _CHECKING:
        loop.check_book(book_check.check())
    return loop.book_fault


def _readable_overrides() -> dict[str, object]:
    try:
        return stored_overrides()
    except ValueError:
        return {}


def _pixels(keys: dict[str, str], length: int) -> list[tuple[str, list[int]]]:
    colour = choose({"colour": keys.get("colour", "white")}, {"colour": COLOURS})["colour"]
    which = keys.get("led", "all")
    if which in ("all", "none"):
        return [("test-" + colour, list(range(length if which == "all" else 0)))]
    return [("test-" + colour, [number_in("led", which, 0, length - 1)])]
