"""What a board can tell about itself, with nobody's help and without disturbing its game."""

import time

from pegboard.device.wiring import CHECK_BITS, CHIP_INPUTS
from pegboard.rules.board import NAMES
from pegboard_tools.doctor.bench import Bench
from pegboard_tools.doctor.circuit import Circuit
from pegboard_tools.doctor.terminal import Terminal, draw
from pegboard_tools.link.console import Board, Reply, command

_BOOK_PATIENCE_S = 300


def records(board: Board, terminal: Terminal) -> list[str]:
    """The version, the coach's data, the saves and the crash log. Returns the faults."""
    info = command(board, "info")
    deadline = time.monotonic() + _BOOK_PATIENCE_S
    while info["book"] == "checking" and time.monotonic() < deadline:
        terminal.show("Checking the coach's data ...")
        terminal.pause()
        info = command(board, "info")
    book = (
        "The check of the coach's data did not end" if info["book"] == "checking" else info["book"]
    )

    changed = ", ".join(sorted(info["wiring"]))
    _row(terminal, "Firmware", f"pegboard {info['version']}")
    _row(terminal, "Wiring", f"its own {changed}" if changed else "as the reference board")
    _row(terminal, "Coach", book or "its data is sound")
    _row(terminal, "Saves", "\n".join(info["storage"]) or "in order")
    _row(terminal, "Crash log", info["crashes"].strip() or "empty")
    faults = [_sentence(info["fault"])] if info["fault"] else []
    for hole in info.get("suspect", []):  # version 1.0 does not say
        faults.append(f"{hole} keeps changing by itself, so the board has stopped trusting it.")
    return [*faults, f"{_sentence(book)} `pegboard flash` copies it again."] if book else faults


def inputs(bench: Bench, holes: list[str]) -> list[str]:
    """The scanner and the buttons as they read now. Returns the faults that affect `holes`."""
    circuit, probe = bench.circuit, bench.probe()
    levels = probe["inputs"]
    wrong = circuit.wrong_check_bits(levels)
    for start in range(0, len(levels), circuit.width):
        name = f"{'Chip' if circuit.is_chain else 'Row'} {start // circuit.width + 1}"
        verdict = _verdict(circuit, range(start, start + circuit.width), wrong)
        _row(bench.terminal, name, levels[start : start + circuit.width] + verdict)
    _row(bench.terminal, "Buttons", ", ".join(probe["buttons"]).upper() or "none held")
    _row(bench.terminal, "Pegs", str(len(circuit.pegs(levels))))
    bench.terminal.say(draw(dict.fromkeys(circuit.pegs(levels), "o")))
    if holes != NAMES:
        return _chain_faults_before(circuit, holes, probe)
    return [_sentence(probe["fault"])] if probe["fault"] else []


def _verdict(circuit: Circuit, line: range, wrong: list[int]) -> str:
    complaints = [
        f"{circuit.place_of_input(index)} should read {circuit.inputs[index]}"
        for index in line
        if index in wrong
    ]
    if complaints:
        return "  WRONG: " + "; ".join(complaints)
    return "  check bits right" if any(circuit.inputs[at] in CHECK_BITS for at in line) else ""


def _chain_faults_before(circuit: Circuit, holes: list[str], probe: Reply) -> list[str]:
    """Chips beyond these holes' own need not be fitted yet."""
    last_chip = max(circuit.inputs.index(hole) for hole in holes) // CHIP_INPUTS
    wrong = circuit.wrong_check_bits(probe["inputs"])
    if wrong and wrong[0] // CHIP_INPUTS <= last_chip:
        return [_sentence(probe["fault"] or f"{circuit.name_input(wrong[0])} reads wrongly")]
    return []


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:].rstrip('.')}."


def _row(terminal: Terminal, heading: str, text: str) -> None:
    for line in text.splitlines():
        terminal.say(f"{heading:<11}{line}")
        heading = ""
