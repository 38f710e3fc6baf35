"""The firmware in the real MicroPython interpreter."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from interpreters import run_on_micropython
from pegboard_tools.paths import FIRMWARE_PACKAGE
from pegboard_tools.sim.flash import MemoryFlash
from people.trial import play_a_whole_game
from players import CENTRAL, EMPTY, Board, layout, published
from stores import folder_of, kept_files, ring, sample

HERE = Path(__file__).parent
BERGHOLT = published("bergholt")
CROSS = layout("d2 c3 d3 e3 d4 d5")
CROSS_JUMPS = ["d3-f3", "d5-d3", "c3-e3", "f3-d3", "d2-d4"]
ERASE_CYCLES = 100_000  # the least that a sector of the Pico's W25Q16JV stands, by its datasheet
ROWS = layout("b3 c3 d3 e3 b4 c4 d4 e4 f4 b5 c5 d5 e5 f5 g5")


def clumsy_game(new):
    steps = play_a_whole_game(new, 1, save_ms=[0]).script()
    return "; ".join(steps) + "; show; wait 5000; show"


SCENARIOS = {
    "bergholt": lambda: f"set {CENTRAL}; jump {' '.join(BERGHOLT)}; show; send records",
    "wrong moves": lambda: (
        f"set {CENTRAL}; lift d1; place d4; lift d2 d3; show; off; on; show; set {CENTRAL}; "
        "jump d2-d4; hold undo; wait 900; release undo; off; on; press undo; show"
    ),
    "menu": lambda: "; ".join(["press menu; show; press ok; show; press undo"] * 7),
    "console": lambda: "send new solitaire puzzle=random pegs=20; send new x; send probe; send é",
    "coach": lambda: (
        f"set {CENTRAL}; send set coach=on; jump d2-d4 d5-d3 b4-d4; lift d3; show; "
        "place d5; lift d4; press hint; show; press hint; show; "
        "send new solitaire start=c3; press ok hint; show"
    ),
    "teaching": lambda: (
        "pace 0; hold menu; wait 900; release menu; pace 300; show; press hint ok; "
        f"set {layout('d3 e3 f3 d4')}; show; hold hint; wait 600; release hint; show; "
        "jump d4-d2; show; hold undo; wait 600; release undo; show; press undo; "
        "jump f3-d3 d2-d4; show; wait 7000; press ok; show; "
        "press menu ok; lift d4; show; hold ok; wait 600; release ok; show; "
        "send new solitaire puzzle=99; send games 1; send records; send scores"
    ),
    **{
        new: lambda new=new: clumsy_game(new)
        for new in (
            "solitaire start=c2",
            "tittattoe players=1",
            "456 players=1",
            "pegity players=1",
        )
    },
}


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_same_scenario_gives_the_same_frames(micropython, tmp_path, name):
    script = tmp_path / "steps.txt"
    script.write_text(SCENARIOS[name]().replace(";", "\n"), encoding="utf-8")
    arguments = [str(HERE / "frames.py"), str(script)]
    cpython = subprocess.run([sys.executable, *arguments], capture_output=True, check=True).stdout
    expected = [json.loads(line) for line in cpython.splitlines()]
    found = [json.loads(line) for line in run_on_micropython(micropython, arguments).splitlines()]
    assert len(expected) > 5
    assert "crash.log" not in expected[-1]
    assert found == expected


@pytest.mark.parametrize(
    "source", sorted(FIRMWARE_PACKAGE.parent.rglob("*.py")), ids=lambda p: p.stem
)
def test_every_firmware_file_compiles_for_the_pico(source, tmp_path):
    compiled = tmp_path / "out.mpy"
    command = [sys.executable, "-m", "mpy_cross", "-march=armv6m", "-o", compiled, source]
    subprocess.run(command, check=True)
    assert compiled.read_bytes().startswith(b"M")


def after(steps, files=None):
    board = Board(flash=MemoryFlash(files))(steps + "; wait 1000")
    return board.sim.flash.files, board.sim.pegs


MOVED = {"game": 2, "waiting": 2, "games": 2, "order": 2}
PUT_ASIDE = {"game": 2, "waiting": 2}
TWO_GAMES = f"jump d2-d4; send new solitaire; set {CENTRAL}; jump b4-d4"
NEW_CROSS = f"send new solitaire puzzle=cross; set {CROSS}"
# The saves and pegs, the steps, and how many states each thing passes through if more than one.
CUTS = {
    # Enough moves to fill littlefs's metadata block, so that cuts fall inside a compaction.
    "moves": (lambda: after(""), f"jump {' '.join(BERGHOLT[:9])}", dict.fromkeys(MOVED, 10)),
    "a setting": (
        lambda: after(f"send new pegity; set {EMPTY}; place d4"),
        "place c1; send set sound=off",
        MOVED | {"settings": 2},
    ),
    "a turn": (lambda: after(f"send new 456; set {ROWS}"), "lift b4 c4; press ok", MOVED),
    "a record": (
        lambda: after(f"{NEW_CROSS}; jump d3-f3 d5-d3 c3-e3 f3-d3"),
        "jump d2-d4",
        MOVED | {"records": 2},
    ),
    "putting aside": (lambda: after(TWO_GAMES), "send new 456", PUT_ASIDE),
    "taking up": (lambda: after(TWO_GAMES), "send resume 1", PUT_ASIDE | {"order": 2}),
    "changing player": (
        lambda: (sample(4), 0),
        "send set player=2",
        {"game": 2, "settings": 2, "records": 2},
    ),
    "a new player": (lambda: after(TWO_GAMES), "send set player=3", {"game": 2, "settings": 2}),
    "another player's game": (
        lambda: (sample(4), 0),
        "send resume 5",
        {"game": 3, "settings": 2, "waiting": 2, "order": 2},
    ),
    "a new file": (lambda: after("jump d2-d4", kept_files(range(50))), "send new 456", PUT_ASIDE),
    "the oldest go": (
        lambda: after("jump d2-d4", kept_files(range(550))),
        "send new 456",
        PUT_ASIDE,
    ),
    "an upgrade": (lambda: (sample(3) | {"settings.sav": sample(1)["settings.sav"]}, 0), "", {}),
    "an upgrade of a full ring": (lambda: (ring([50] * 10 + [49], 4) | sample(1), 0), "", {}),
}


@pytest.mark.parametrize("name", CUTS)
def test_a_power_cut_at_every_write_leaves_the_old_saves_or_the_new(micropython, tmp_path, name):
    prepare, steps, states = CUTS[name]
    files, pegs = prepare()
    folder = folder_of(files, tmp_path / "saves")
    arguments = [str(HERE / "power_cuts.py"), str(folder), str(pegs), steps]
    output = run_on_micropython(micropython, arguments, heap="16M")
    boots = [json.loads(line) for line in output.splitlines()]
    assert len(boots) > 1  # a cut, and none
    assert not any(boot["troubles"] for boot in boots)
    for key in boots[0]:
        values = [boot[key] for boot in boots]
        changes = [value for index, value in enumerate(values) if value not in values[:index]]
        assert len(changes) == states.get(key, 1), key
        assert values == sorted(values, key=changes.index)  # an old save never comes back
    if len(files) > 10:
        assert boots[-1]["games"][0] == (501 if steps else 550)


@pytest.mark.parametrize(
    "games",
    [["150", "start=d4", *BERGHOLT], ["600", "puzzle=cross", *CROSS_JUMPS]],
    ids=["long games", "short games"],
)
def test_the_flash_outlasts_a_million_moves(micropython, games):
    output = run_on_micropython(micropython, [str(HERE / "wear.py"), *games], heap="4M")
    wear = json.loads(output)
    print(wear)
    assert wear["moves"] / max(wear["erases"]) * ERASE_CYCLES > 1_000_000
