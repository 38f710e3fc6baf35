"""The doctor, against the real firmware on simulated boards that are built wrongly."""

import itertools
from pathlib import Path
from types import SimpleNamespace

import pytest

from install.maker import CHAIN, Maker
from pegboard.coach import book
from pegboard.rules.board import NAMES
from pegboard_tools.doctor import report
from pegboard_tools.doctor.terminal import Terminal
from pegboard_tools.errors import CommandError
from pegboard_tools.sim.flash import MemoryFlash
from pegboard_tools.sim.simulator import Simulator

MATRIX = {"scanner": "matrix"}


def swapped(words, one, other):
    return " ".join({one: other, other: one}.get(word, word) for word in words)


def only_fault(maker, *words):
    status, faults = maker.run(*words)
    assert status == 1
    assert len(faults) == 1, faults
    return faults[0]


@pytest.mark.parametrize("wiring", [{}, MATRIX], ids=["chain", "matrix"])
def test_a_sound_board_passes_and_keeps_its_game(wiring):
    maker = Maker(wiring, wiring)
    maker.board.send("new pegity")
    before = maker.board.show()
    assert maker.run() == (0, [])
    assert maker.board.show() == before | {"tune": "undo"}  # the last button that was tested


@pytest.mark.parametrize(
    ("switches", "fault"),
    [
        (lambda pegs: pegs - {"d4"}, "d4 (chip 3, D4, pin 3) does not notice a peg"),
        (lambda pegs: pegs | {"a3"}, "a3 (chip 2, D7, pin 6) reads a peg while empty"),
        (
            lambda pegs: pegs | {"d4", "e4"} if pegs & {"d4", "e4"} else pegs,
            "d4 (chip 3, D4, pin 3) also changes e4 (chip 3, D3, pin 14): look for a solder bridge",
        ),
        (
            lambda pegs: pegs - set(CHAIN[24:32]),
            "Each hole of chip 4 (a5 b5 c5 d5 e5 f5 g5) does not notice a peg",
        ),
        (lambda pegs: set(NAMES) - pegs, "Every hole reads a peg"),
    ],
    ids=["dead", "stuck", "bridged", "dead chip", "polarity"],
)
def test_a_bad_switch_is_named(switches, fault):
    assert only_fault(Maker(switches=switches)).startswith(fault)


def test_a_switch_that_flickers_is_named_and_does_not_confuse_the_rest():
    noise = itertools.cycle([set(), {"g5"}, {"g5"}])
    fault = only_fault(Maker(switches=lambda pegs: pegs | next(noise)))
    assert fault.startswith("g5 (chip 4, D1, pin 12) flickers")


def test_a_switch_that_does_not_let_go_is_named():
    latched = set()
    maker = Maker(switches=lambda pegs: latched.update(pegs & {"c2"}) or pegs | latched)
    assert only_fault(maker).startswith("c2 (chip 1, D4, pin 3) stays on")


def test_swapped_switches_are_named():
    _, faults = Maker({"chain": swapped(CHAIN, "c1", "e7")}).run()
    assert [fault.split(" (")[0] for fault in faults] == [
        "A peg in c1 reads as e7",
        "A peg in e7 reads as c1",
    ]


def test_a_dead_column_of_a_matrix_is_one_fault():
    maker = Maker(MATRIX, MATRIX, switches=lambda pegs: pegs - {"b3", "b4", "b5"})
    assert only_fault(maker).startswith("Each hole of the column on GP17 (b3 b4 b5)")


def test_a_peg_put_in_the_wrong_hole_is_not_blamed_on_the_board():
    maker = Maker()
    maker.slips = {"d3": "d5"}
    assert maker.run() == (0, [])


def test_holes_that_are_skipped_are_counted():
    maker = Maker(switches=lambda pegs: pegs - {"a3"})
    maker.answers = {"Put a peg in a3": "q"}
    assert maker.run() == (0, [])
    assert "Not tried: 27 of the holes." in maker.said


@pytest.mark.parametrize(
    ("leds", "fault"),
    [
        (
            lambda hole, colour: colour if NAMES.index(hole) < 15 else None,
            "The light at c4 (LED 16 of the strip) is dark, and so are the 17 after it. Check its "
            "5 V, its ground, which way round it is, and its data from the LED at b4.",
        ),
        (lambda hole, colour: None, "its data from GP15"),
        (
            lambda hole, colour: None if hole == "d2" else colour,
            "d2 (LED 5 of the strip) is dark, though later ones work",
        ),
        (
            lambda hole, colour: None if (hole, colour) == ("g3", "blue") else colour,
            "g3 (LED 13 of the strip) does not show blue",
        ),
    ],
    ids=["break", "no data", "dead", "one colour"],
)
def test_a_bad_light_is_named(leds, fault):
    assert fault in only_fault(Maker(leds=leds))


@pytest.mark.parametrize(
    ("built", "fault"),
    [
        ({"colour_order": "RGB"}, "The colours are mixed up"),
        ({"leds": swapped(NAMES, "c2", "e2")}, "does not run in the stored order at c2 e2"),
        ({"piezo_pin": 2}, "The piezo (GP14) is silent"),
        ({"button_pins": [10, 11, 2, 13]}, "HINT (GP12) does nothing"),
    ],
)
def test_other_miswiring_is_named(built, fault):
    assert fault in only_fault(Maker(built))


def test_the_lights_that_work_can_be_named_instead_after_an_answer_that_is_not_understood():
    maker = Maker(leds=lambda hole, colour: colour if hole in ("c1", "d1") else None)
    maker.answers = {"Is every light on": "no", "Is every light o": "only c1, d1"}
    assert only_fault(maker).startswith("The light at e1 (LED 3 of the strip) is dark")


def test_swapped_and_stuck_buttons_are_named():
    maker = Maker({"button_pins": [11, 10, 12, 13]})
    maker.board.hold("undo")
    assert [fault.split(":")[0] for fault in maker.run()[1]] == [
        "UNDO (GP13) reads as held down",
        "MENU reads as OK (GP11)",
        "OK reads as MENU (GP10)",
    ]


def one_hole_built(**faults):
    """Chip 1 and the parts of c1, and nothing else."""
    maker = Maker(leds=lambda hole, colour: colour if hole == "c1" else None, **faults)
    maker.board.circuit.sound_chips = 1
    maker.board.wait(500)
    return maker


def test_the_first_hole_can_be_tested_alone():
    assert one_hole_built(switches=lambda pegs: pegs | {"d2"}).run("--hole", "C1") == (0, [])
    fault = only_fault(one_hole_built(switches=lambda pegs: set()), "--hole", "c1")
    assert fault.startswith("c1 (chip 1, D7, pin 6) does not notice a peg")


def test_the_report_names_a_broken_chip_and_asks_nothing():
    maker = Maker()
    maker.board.circuit.sound_chips, maker.board.circuit.broken_level = 3, 0
    maker.board.wait(500)
    assert "broken at chip 4" in only_fault(maker, "--report")
    assert any("WRONG: chip 4, D0, pin 11 should read 1" in line for line in maker.said)
    assert not any(line.endswith("?") for line in maker.said)


def test_the_report_shows_the_crash_log_and_saves_that_were_kept_aside():
    maker = Maker(files={"crash.log": b"MemoryError: [bold]\n", "game.sav": b"junk"})
    assert maker.run("--report") == (0, [])
    assert "Crash log  MemoryError: [bold]" in maker.said
    assert any(line.startswith("Saves") and "game.sav" in line for line in maker.said)


def test_a_crash_log_cannot_steer_the_terminal(capsys):
    simulator = Simulator(MemoryFlash({"crash.log": b"\x1b[2JMemoryError: [bold]\n"}))
    report.records(SimpleNamespace(ask=simulator.send), Terminal())
    assert "Crash log  ?[2JMemoryError: [bold]" in capsys.readouterr().out


def test_damage_to_the_coachs_data_is_a_fault(monkeypatch, tmp_path):
    data = bytearray(Path(book.PATH).read_bytes())
    data[-100] ^= 1
    (tmp_path / book.NAME).write_bytes(data)
    monkeypatch.setattr(book, "PATH", str(tmp_path / book.NAME))
    fault = only_fault(Maker(), "--report")
    assert book.NAME in fault
    assert fault.endswith("`pegboard flash` copies it again.")


@pytest.mark.parametrize("file", [b'{"led_pin": 16}', b"{"])
def test_wiring_that_cannot_be_used_says_how_to_replace_it(file):
    with pytest.raises(CommandError, match=r"wiring.json cannot be used.*flash --wiring FILE"):
        Maker(files={"wiring.json": file}).run()


def test_the_live_map_shows_a_peg_and_lights_its_hole():
    maker = Maker(switches=lambda pegs: {"f3"})
    lit = []
    maker.show = lambda request, picture: lit.append(maker.lit()) or maker.pictures.append(picture)
    assert maker.run("--watch") == (0, [])
    assert "  3  . . . . . o .\n" in maker.pictures[-1]
    assert lit[-1] == {"f3": "green"}


def test_a_hole_that_the_board_has_stopped_trusting_is_named():
    maker = Maker()
    for _ in range(72):
        maker.board.set_pegs(maker.board.circuit.pegs ^ 1)
        maker.board.wait(3000)
    assert only_fault(maker, "--report").startswith("c1 keeps changing by itself")
