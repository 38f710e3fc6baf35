import errno
import os
from pathlib import Path
from types import SimpleNamespace

import pytest
import serial

from pegboard_tools.errors import CommandError
from pegboard_tools.install import remote
from pegboard_tools.link import drives, ports
from pegboard_tools.link.drives import _mount_points as real_mount_points

PICO = SimpleNamespace(device="COM3", vid=0x2E8A, pid=0x0005)
OTHER_PICO = SimpleNamespace(device="COM7", vid=0x2E8A, pid=0x0005)
DEBUG_PROBE = SimpleNamespace(device="COM4", vid=0x2E8A, pid=0x000C)
PRINTER = SimpleNamespace(device="COM5", vid=0x1A86, pid=0x7523)
BUILT_IN = SimpleNamespace(device="COM1", vid=None, pid=None)


def plug_in(monkeypatch, *devices):
    monkeypatch.setattr(ports.list_ports, "comports", lambda: devices)


def test_the_pico_is_picked_out_from_other_serial_devices(monkeypatch):
    plug_in(monkeypatch, BUILT_IN, DEBUG_PROBE, PICO, PRINTER)
    assert ports.choose(None) == "COM3"


@pytest.mark.parametrize("command", ["flash", "doctor", "send status"])
def test_no_board(pegboard, monkeypatch, command):
    plug_in(monkeypatch, PRINTER)
    status, text = pegboard(*command.split())
    assert status == 1
    assert "no board found. Plug it in with a USB cable that carries data" in text


@pytest.mark.parametrize("command", ["flash", "flash --download", "flash --rescue", "doctor"])
def test_wsl_sees_no_drive_and_no_port(pegboard, monkeypatch, command):
    """As in github.com/microsoft/WSL/issues/8120."""
    monkeypatch.setattr(drives.platform, "release", lambda: "5.10.60.1-microsoft-standard-WSL2")
    status, text = pegboard(*command.split())
    assert status == 1 and "WSL cannot see the Pico's drive" in text and "cable" not in text
    manual = (Path(__file__).parents[2] / "docs" / "flashing.md").read_text(encoding="utf-8")
    commands = manual.split("```bat")[1].split("```")[0]
    assert commands.split() == text.partition("and run\n")[2].split()


def test_the_download_page_is_named_with_the_tested_file(pegboard, tmp_path):
    (tmp_path / "page.uf2").write_text("<html>")
    for words in (["flash"], ["flash", "--uf2", tmp_path / "page.uf2"]):
        text = pegboard(*words)[1]
        assert "micropython.org/download" in text and "RPI_PICO-20260406-v1.28.0.uf2" in text


def test_two_boards_need_a_choice(monkeypatch):
    plug_in(monkeypatch, PICO, OTHER_PICO)
    with pytest.raises(CommandError, match=r"2 boards are plugged in: COM3, COM7.*--port COM3"):
        ports.choose(None)
    assert ports.choose("COM7") == "COM7"


def test_a_pico_in_bootsel_mode_is_found_among_the_mounts(monkeypatch, tmp_path):
    for name, board in [("my disk", "RPI-RP2"), ("feather", "SAMD21G18A-Feather-v0")]:
        (tmp_path / name).mkdir()
        (tmp_path / name / "INFO_UF2.TXT").write_text(f"UF2 Bootloader v3.0\nBoard-ID: {board}\n")
    lines = [f"/dev/sdb1 {tmp_path}/{name} vfat rw 0 0" for name in (r"my\040disk", "feather", "x")]
    (tmp_path / "mounts").write_text("\n".join(lines))
    monkeypatch.setattr(drives, "_LINUX_MOUNTS", tmp_path / "mounts")
    monkeypatch.setattr(drives, "_mount_points", real_mount_points)

    assert drives.find() == [drives.Drive(tmp_path / "my disk", "RP2040")]
    with pytest.raises(CommandError, match=r"in BOOTSEL mode.*pegboard flash --uf2 FILE"):
        ports.choose(None)


def test_windows_drives_are_searched_but_not_the_floppies(monkeypatch):
    monkeypatch.setattr(drives, "sys", SimpleNamespace(platform="win32"))
    assert real_mount_points()[:2] == [Path("C:/"), Path("D:/")]


@pytest.fixture
def silent_port():
    ends = os.openpty()
    yield os.ttyname(ends[1])
    for end in ends:
        os.close(end)


@pytest.mark.parametrize("command", ["flash", "doctor", "send status"])
def test_a_busy_port(pegboard, silent_port, command):
    with ports.open_port(silent_port):
        status, text = pegboard(*command.split(), "--port", silent_port)
    assert status == 1
    assert f"{silent_port} is in use. Close the program" in text


def test_a_port_without_micropython(pegboard, silent_port, monkeypatch):
    monkeypatch.setattr(remote, "INTERRUPT_S", 0.05)
    status, text = pegboard("flash", "--port", silent_port)
    assert status == 1
    assert text.startswith(f"pegboard: MicroPython does not answer on {silent_port}.")
    assert "--uf2 FILE" in text
    assert "--rescue" in text


def test_a_missing_port_and_a_file_that_is_no_port(pegboard, tmp_path):
    port = tmp_path / "ttyACM9"
    assert f"there is no port {port}" in pegboard("flash", "--port", port)[1]
    port.write_text("notes")
    assert "cannot be opened as a serial port" in pegboard("flash", "--port", port)[1]
    assert port.read_text() == "notes"


# As pyserial 3.5 words them in serialposix.py and serialwin32.py.
@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ((errno.EACCES, "could not open port"), "sudo usermod -aG dialout"),
        ((errno.EBUSY, "could not open port"), "is in use"),
        (("could not open port 'COM3': PermissionError(13, 'Zugriff verweigert')",), "is in use"),
        (("could not open port 'COM3': FileNotFoundError(2, 'Nicht gefunden')",), "is no port"),
        # As in github.com/dzhu/myo-raw/issues/31 and github.com/pyserial/pyserial/issues/684.
        (("Cannot configure port: PermissionError(13, 'Defekt', None, 31)",), "not functioning"),
        (("could not open port 'COM31': PermissionError(13, 'Denied', None, 5)",), "is in use"),
    ],
)
def test_each_system_s_refusal_gets_its_advice(pegboard, monkeypatch, arguments, advice):
    def refuse(*_, **__):
        raise serial.SerialException(*arguments)

    monkeypatch.setattr(serial, "serial_for_url", refuse)
    status, text = pegboard("flash", "--port", "COM3")
    assert status == 1
    assert advice in text
