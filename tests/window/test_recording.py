import random

import pygame
import pytest

from pegboard.rules.board import NAMES
from pegboard_tools.sim.script import LONGEST_WAIT_MS, Script
from pegboard_tools.sim.simulator import Simulator
from pegboard_tools.textfile import read_lines
from pegboard_tools.ui.shared.desk import DeskSession
from pegboard_tools.ui.shared.kept import LOCK_FILE
from pegboard_tools.ui.shared.recording import Recording, store_step


def watch(simulator):
    frames = []
    circuit = simulator.circuit
    circuit.on_frame.append(lambda frame: frames.append((circuit.now_us, frame)))
    return frames


def replay(simulator, file):
    shown = []
    script = Script(simulator, shown.append, lambda reply: None)
    for line in read_lines(str(file), 1 << 20):
        script.run(line)
    return shown


def fidget(person, chance):
    """Anything that a mouse and a keyboard can do, at uneven times."""
    labels = [control.label for control in person.view.panel.controls()]
    target = chance.choice(chance.choice([NAMES, NAMES, labels, [labels[-1], "ok", "hint", "red"]]))
    if chance.random() < 0.25:
        key = ord(chance.choice("mohunffp"))
        person.post(pygame.KEYDOWN, key=key, mod=0)
        person.post(pygame.KEYUP, key=key, mod=0)
    elif target not in ("Record", "Open"):
        person.mouse(pygame.MOUSEBUTTONDOWN, target)
        if chance.random() < 0.8:
            person.mouse(pygame.MOUSEBUTTONUP, chance.choice([target, target, *NAMES[15:17]]))
    for _ in range(chance.randrange(4)):
        person.window.frame(chance.randrange(101))


@pytest.mark.parametrize("seed", range(3))
def test_a_run_from_saved_flash_replays_frame_for_frame(sit_down, tmp_path, seed):
    earlier = DeskSession(tmp_path / "flash")
    earlier.command("set brightness=5")
    earlier.command("new tittattoe players=1 level=easy")
    earlier.do("wait 300")
    earlier.do("place d4")
    earlier.close()
    (tmp_path / "flash/records.sav").write_bytes(b"damaged # \xff\x00 ")

    person = sit_down(folder=tmp_path / "flash", record=tmp_path / "run.txt")
    assert person["moves"] == ["d4"]
    live, chance = person.session.simulator, random.Random(seed)
    opened_us, frames = live.circuit.now_us, watch(live)
    for _ in range(80):
        fidget(person, chance)
    person.wait(100)
    for step in ("release menu ok hint undo", "off", "on"):
        person.session.do(step)
    person.leave()
    status = live.show()

    again = Simulator()
    frames_again = watch(again)
    assert replay(again, tmp_path / "run.txt") == [status]
    assert len(frames) > 20
    assert [frame for frame in frames_again if frame[0] > opened_us] == frames
    assert again.flash.files == live.flash.files


def test_the_key_saves_all_since_the_window_opened(person, tmp_path, sim):
    person.click("d2", "d4", "d3")
    person.type("r")
    (file,) = tmp_path.glob("pegboard-*.txt")
    assert file.name in person.view.panel.notice
    assert [shown["moves"] for shown in sim("--script", file).shown] == [["d2-d4"]]


def test_a_recording_carries_the_wiring(sim, tmp_path):
    (tmp_path / "wiring.json").write_text('{"scanner": "matrix", "colour_order": "RGB"}')
    typed = "jump d2-d4\nsend wiring\nshow\n"
    live = sim("--text", "--wiring", "wiring.json", "--record", "run.txt", typed=typed)
    assert "matrix" in str(live.shown[0])
    assert live.shown[1]["moves"] == ["d2-d4"]
    assert sim("--script", "run.txt").shown[-1] == live.shown[1]


def test_a_recording_takes_only_the_firmwares_files(tmp_path):
    (tmp_path / "diary.txt").write_text("private")
    DeskSession(tmp_path, record=tmp_path / "run.txt").close()
    assert "diary" not in (tmp_path / "run.txt").read_text()
    assert (tmp_path / "diary.txt").read_text() == "private"


def test_any_bytes_survive_a_store_step(tmp_path):
    chance = random.Random(1)
    contents = [b"", b" ", b" a  b ", b"%41#", bytes(range(256)), "é ".encode()]
    contents += [bytes(chance.choices(b" \t\r\n%#0aF\xff", k=8)) for _ in range(100)]
    files = {f"{number}.sav": data for number, data in enumerate(contents)}
    recording = Recording(tmp_path / "run.txt")
    for step in ["off"] + [store_step(name, data) for name, data in files.items()]:
        recording.note(step)
    simulator = Simulator()
    replay(simulator, tmp_path / "run.txt")
    assert simulator.flash.files == files


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("store game.sav x", "line 1: store needs the power off"),
        ("off\nstore ../game.sav x", "line 2: expected a plain file name"),
        ("off\nstore .. x", "line 2: expected a plain file name"),
        ("off\nstore game.sav 50% more", "line 2: expected two hexadecimal digits after %"),
    ],
)
def test_a_bad_store_step_writes_nothing(sim, tmp_path, script, cause):
    outcome = sim("--script", "-", "--flash", "flash", typed=script)
    assert outcome.status == 2
    assert cause in outcome.err
    assert [path.name for path in tmp_path.rglob("*")] == ["flash", LOCK_FILE]


def test_a_wait_too_long_for_one_step_is_split(tmp_path):
    recording = Recording(tmp_path / "run.txt")
    recording.note_wait(LONGEST_WAIT_MS)
    recording.note_wait(5)
    recording.finish(show=False)
    lines = (tmp_path / "run.txt").read_text().splitlines()
    assert lines[1:] == [f"wait {LONGEST_WAIT_MS}", "wait 5"]


def test_a_recording_is_never_written_over_a_file(sim, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    outcome = sim("--text", "--record", "notes.txt", typed="d2-d4\n")
    assert (outcome.status, (tmp_path / "notes.txt").read_text()) == (2, "mine")
    assert "notes.txt exists already" in outcome.err


@pytest.mark.parametrize("how", [["--script", "run.txt"], ["--script", "-"], ["--text"]])
def test_replaying_a_recording_replaces_no_records(sim, tmp_path, how):
    sim("--text", "--flash", "flash", typed="puzzle 1\nd1-d3\n")
    sim("--text", "--flash", "flash", "--record", "run.txt", typed="puzzle 2\nhint\n")
    sim("--text", "--flash", "flash", typed="follow\nhint\nfollow\n")
    records = (tmp_path / "flash" / "records.sav").read_bytes()
    outcome = sim(*how, "--flash", "flash", typed=(tmp_path / "run.txt").read_text())
    assert "this would replace" in outcome.err
    assert (tmp_path / "flash" / "records.sav").read_bytes() == records
    assert sim("--script", "run.txt", "--flash", "empty").status == 0
