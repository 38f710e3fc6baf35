"""`flash --uf2`, with a folder for the Pico's drive and the unix port for what it becomes."""

import errno
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from install.sample_uf2 import PICO, PICO_W, RP2350, pack, program
from pegboard_tools.errors import CommandError
from pegboard_tools.install import bootsel, release, remote
from pegboard_tools.link import drives, ports


@pytest.fixture
def usb(monkeypatch, tmp_path, pico):
    """A Pico that is a drive until a UF2 is copied to it, and then has a port."""
    folder = tmp_path / "RPI-RP2"
    folder.mkdir()
    (folder / "INFO_UF2.TXT").write_text("Model: Raspberry Pi RP2\nBoard-ID: RPI-RP2\n")
    copied = folder / "micropython.uf2"

    def in_bootsel():
        return state.bootsel and not copied.exists()

    def install(uf2, port=None):
        (tmp_path / "given.uf2").write_bytes(uf2)
        return bootsel.install(release.read(str(tmp_path / "given.uf2")), port)

    with pico.plugged_in() as port:
        state = SimpleNamespace(bootsel=True, others=[], port=port, copied=copied, install=install)
        monkeypatch.setattr(drives, "_mount_points", lambda: [folder] * in_bootsel())
        monkeypatch.setattr(ports, "find", lambda: state.others + [port] * (not in_bootsel()))
        monkeypatch.setattr(
            remote.Remote, "enter_bootsel", lambda _: vars(state).update(bootsel=True)
        )
        monkeypatch.setattr(bootsel, "PATIENCE_S", 0)
        yield state


def test_a_blank_pico_gets_micropython_while_another_board_is_left_alone(usb):
    usb.others = ["another board"]
    assert usb.install(pack(program())) == usb.port
    assert usb.copied.read_bytes() == pack(program())


def test_a_running_pico_is_sent_to_its_boot_loader_first(usb):
    usb.bootsel = False
    assert usb.install(pack(program(PICO_W)), usb.port) == usb.port
    assert usb.copied.read_bytes() == pack(program(PICO_W))


def test_a_uf2_that_would_shrink_the_filesystem_is_refused(usb, monkeypatch):
    usb.bootsel = False
    monkeypatch.setattr(remote.Remote, "space", lambda _: remote.Space(4096, PICO[1] // 4096, 0))
    with pytest.raises(CommandError, match="they would be lost"):
        usb.install(pack(program(PICO_W)))
    assert not usb.bootsel


def test_a_uf2_for_the_other_chip_is_refused(usb):
    with pytest.raises(CommandError, match="for an RP2350, but this Pico has an RP2040"):
        usb.install(pack(program(), RP2350))
    assert not usb.copied.exists()


def test_a_pico_that_does_not_come_back(usb, monkeypatch):
    monkeypatch.setattr(ports, "find", list)
    with pytest.raises(CommandError, match="did not come back"):
        usb.install(pack(program()))


def fail(_):
    raise OSError(errno.EIO, "Input/output error")


@pytest.mark.parametrize("lingers_s", [0, 1])
def test_an_error_as_the_drive_vanishes_is_no_failure(usb, monkeypatch, lingers_s):
    """As on macOS: github.com/adafruit/tinyuf2/issues/383."""

    def is_gone():
        return usb.copied.exists() and time.time() >= usb.copied.stat().st_mtime + lingers_s

    monkeypatch.setattr(bootsel.os, "fsync", fail)
    monkeypatch.setattr(bootsel, "PATIENCE_S", 30)
    monkeypatch.setattr(drives, "_mount_points", lambda: [usb.copied.parent] * (not is_gone()))
    monkeypatch.setattr(ports, "find", lambda: [usb.port] * is_gone())
    assert usb.install(pack(program())) == usb.port


def test_an_error_after_which_the_drive_stays_is_a_failure(usb, monkeypatch):
    monkeypatch.setattr(bootsel.os, "fsync", fail)
    monkeypatch.setattr(drives, "_mount_points", lambda: [usb.copied.parent])
    monkeypatch.setattr(ports, "find", list)
    with pytest.raises(CommandError, match=r"cannot write to .*: Input/output error"):
        usb.install(pack(program()))


@pytest.fixture
def forbidden(monkeypatch, tmp_path):
    """macOS lists a removable drive, but opens nothing on it without the user's permission."""
    real_open = Path.open

    def guarded(path, *arguments, **options):
        if path.parent.name in ("RPI-RP2", "CAMERA"):
            raise PermissionError(errno.EPERM, "Operation not permitted")
        return real_open(path, *arguments, **options)

    monkeypatch.setattr(Path, "open", guarded)


@pytest.mark.parametrize("options", [[], ["--rescue"], ["--download"]])
def test_a_drive_that_macos_will_not_let_us_read(usb, forbidden, pegboard, options):
    status, text = pegboard("flash", *options)
    assert status == 1 and "Removable Volumes" in text and "cable" not in text


@pytest.mark.parametrize("in_bootsel", [True, False])
def test_that_drive_when_a_uf2_is_given(usb, forbidden, in_bootsel):
    usb.bootsel = in_bootsel
    with pytest.raises(CommandError, match="no permission to read the Pico's drive"):
        usb.install(pack(program(PICO_W)))


def test_another_forbidden_drive_is_not_taken_for_a_pico(forbidden, pegboard, monkeypatch):
    monkeypatch.setattr(drives, "_mount_points", lambda: [Path("CAMERA")])
    assert "no board found" in pegboard("flash")[1]


def test_a_drive_that_is_not_mounted(usb, monkeypatch):
    monkeypatch.setattr(drives, "_mount_points", list)
    monkeypatch.setattr(drives, "unmounted", lambda: "/dev/disk/by-label/RPI-RP2")
    with pytest.raises(CommandError, match="udisksctl mount -b /dev/disk/by-label/RPI-RP2"):
        usb.install(pack(program()))


def test_two_picos_in_bootsel_mode(usb, monkeypatch):
    monkeypatch.setattr(drives, "_mount_points", lambda: [usb.copied.parent] * 2)
    with pytest.raises(CommandError, match="2 Picos are in BOOTSEL mode"):
        usb.install(pack(program()))
