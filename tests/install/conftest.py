import pytest

from install.unix_board import UnixBoard
from pegboard_tools.install import bundle, remote
from pegboard_tools.link import drives, ports


@pytest.fixture(autouse=True)
def no_real_boards(monkeypatch):
    """A Pico that is plugged into the developer's computer must be left alone."""
    monkeypatch.setattr(ports.list_ports, "comports", list)
    monkeypatch.setattr(drives, "_mount_points", list)
    monkeypatch.setattr(drives, "unmounted", lambda: None)
    monkeypatch.setattr(drives.platform, "release", lambda: "6.1.0")  # and not WSL


@pytest.fixture
def pico(micropython, tmp_path):
    return UnixBoard(micropython, tmp_path / "flash.bin")


@pytest.fixture(scope="session")
def installation(micropython, tmp_path_factory):
    """The real firmware's files, compiled for the unix port."""
    pico = UnixBoard(micropython, tmp_path_factory.mktemp("installation") / "flash.bin")
    with pico.plugged_in() as port, remote.connect(port) as board:
        runtime = board.runtime()
    return bundle.build(runtime.mpy_version, runtime.arch)


@pytest.fixture
def port(pico, installation):
    """A Pico that runs the firmware, with nothing wired to it."""
    pico.format(installation)
    with pico.plugged_in() as port:
        yield port
