"""Console commands for makers: what `pegboard doctor` needs to test and learn a board."""

import json

from micropython import const

from pegboard import VERSION, events
from pegboard.coach import book_check
from pegboard.console.reach import Reach, expect_nothing, keys_of
from pegboard.device import files
from pegboard.device.panel import Panel
from pegboard.device.wiring import KEYS, WIRING_FILE, Wiring, stored_overrides
from pegboard.rules.board import layout_of, names_in
from pegboard.rules.game import choose, number_in, refuse_unknown
from pegboard.store import crashlog
from pegboard.table.selftest import COLOURS, SelfTest
from pegboard.table.table import GAME, SELFTEST

_TONE_MS = const(300)


def tell_info(reach: Reach, rest: str) -> object:
    expect_nothing("info", rest)
    table = reach.table
    return {
        "version": VERSION,
        "wiring": _readable_overrides(),
        "fault": table.fault and table.fault.cause,
        "suspect": names_in(table.sensors.suspect),
        "crashes": crashlog.text(),
        "storage": sorted(table.storage.troubles.values()),
        "book": _book_fault(reach),
    }


def probe(reach: Reach, rest: str) -> object:
    expect_nothing("probe", rest)
    panel, pressed = _panel(reach), reach.pressed[:]
    reach.pressed.clear()
    fault = panel.switches.fault()
    return {
        "inputs": "".join([str(level) for level in panel.switches.raw]),
        "pegs": layout_of(panel.switches.pegs_in(panel.switches.raw)),
        "buttons": panel.buttons.held(),
        "pressed": pressed,
        "fault": fault and fault.cause,
    }


def tell_crashes(reach: Reach, rest: str) -> object:
    if rest.lower() not in ("", "clear"):
        raise ValueError("crashes takes nothing after it, or 'clear'")
    if rest:
        try:
            crashlog.clear()
        except OSError as error:
            raise ValueError(f"the log cannot be removed: {files.describe(error)}")
    return {"crashes": crashlog.text()}


def run_selftest(reach: Reach, rest: str) -> object:
    table, rest = reach.table, rest.lower()
    table.wake()
    if rest == "end":
        if table.selftest:
            table.enter(GAME)
        return None
    panel, keys = _panel(reach), keys_of(rest.split())
    refuse_unknown(keys, ["led", "colour", "tone"])
    hertz = number_in("tone", keys["tone"], 100, 10000) if "tone" in keys else 0
    pixels = _pixels(keys, panel.lights.length) if "led" in keys or "colour" in keys else None
    selftest = table.selftest
    if not (keys and selftest):
        selftest = SelfTest(bool(crashlog.text()), lambda: bool(_book_fault(reach)))
        table.enter(SELFTEST, selftest=selftest)
    if pixels is not None:
        selftest.pixels = pixels
    if hertz:
        panel.piezo.play((hertz, _TONE_MS))
    return None


def change_wiring(reach: Reach, rest: str) -> object:
    if rest.lower() == "save":
        _save_wiring(reach)
    elif rest:
        key, _, value = rest.partition("=")
        key = key.strip().lower()
        refuse_unknown({key: value}, KEYS)
        try:
            reach.staged_wiring[key] = json.loads(value)
        except (ValueError, RuntimeError):
            raise ValueError(f"the value of {key} is not JSON")
    return {"wiring": _readable_overrides()}


def _save_wiring(reach: Reach) -> None:
    overrides = dict(_readable_overrides(), **reach.staged_wiring)
    reach.staged_wiring.clear()
    Wiring(overrides)
    try:
        files.write(WIRING_FILE, json.dumps(overrides).encode())
    except OSError as error:
        raise ValueError(f"{WIRING_FILE} cannot be written: {files.describe(error)}")
    if reach.table.selftest:
        reach.table.selftest.pixels = None
    reach.table.announce(events.NEW_WIRING)


def _panel(reach: Reach) -> Panel:
    if not reach.panel:
        raise ValueError(reach.table.fault and reach.table.fault.cause)
    return reach.panel


def _book_fault(reach: Reach) -> str | None:
    if reach.book_fault == "":
        reach.book_fault = book_check.check()
    return reach.book_fault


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
