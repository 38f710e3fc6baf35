"""The real mpremote, against real MicroPython and littlefs."""

import hashlib
import itertools
import random
from contextlib import suppress

import pytest

from install.unix_board import POWER_CUT
from pegboard_tools.errors import CommandError
from pegboard_tools.install import remote, update

OWNERS = {
    "/wiring.json": b'{"peg_level": 1}',
    "/saves/game.sav": b"a game in progress" * 40,
    "/saves/game.sav.1": b"kept aside",
    "/crash.log": b"Traceback",
    "/lib/mine.py": b"# the owner's",
}


def noise(size):
    return random.Random(size).randbytes(size)


def firmware(main, files):
    record = hashlib.sha256(main).hexdigest().encode()
    package = {f"/pegboard/{name}": data for name, data in files.items()}
    return {"/main.py": main, "/pegboard/main.sha256": record} | package


OLD = firmware(
    b"version = 1",
    {"same.mpy": noise(700), "changed.mpy": noise(600), "old/gone.mpy": b"1", "shape": b"a file"},
)
NEW = firmware(
    b"version = 2",
    {"same.mpy": noise(700), "changed.mpy": noise(601), "new/book": noise(4200), "shape/x": b""},
)


def install(pico, files, wiring=None, **power):
    with pico.plugged_in(**power) as port, remote.connect(port) as board:
        steps = update.plan(board, files, wiring)
        update.apply(board, steps, lambda count: None)
    return steps


def test_a_save_that_does_not_fit_leaves_the_old_one_and_no_draft(pico):
    pico.format(OWNERS, blocks=16)
    full = pytest.raises(CommandError, match="flash is full")
    with pico.plugged_in() as port, remote.connect(port) as board, full:
        update.write_save(board, "game.sav", noise(16 * 4096))
    assert pico.files() == OWNERS


def test_a_blank_board_gets_every_file(pico):
    install(pico, NEW)
    assert pico.files() == NEW


def test_an_update_copies_only_what_changed_and_spares_the_owners_files(pico):
    pico.format(OLD | OWNERS)
    steps = install(pico, NEW)
    assert pico.files() == NEW | OWNERS
    assert steps.files.keys() == NEW.keys() - {"/pegboard/same.mpy"}


def test_a_board_that_is_up_to_date_is_not_written_to(pico):
    pico.format(NEW | OWNERS)
    install(pico, NEW)  # littlefs brings an image's format up to date
    before = pico.flash_file.read_bytes()
    install(pico, NEW, OWNERS["/wiring.json"])
    assert pico.flash_file.read_bytes() == before


def test_damage_that_keeps_the_size_and_source_that_would_shadow_a_module_are_repaired(pico):
    pico.format(NEW | {"/pegboard/same.mpy": bytes(700), "/pegboard/same.py": b"1 / 0"})
    install(pico, NEW)
    assert pico.files() == NEW


def test_a_power_cut_at_every_write_leaves_no_mix_and_the_next_update_repairs_it(pico):
    wiring = b'{"peg_level": 0}'
    rewired = {"/wiring.json": wiring, "/wiring-previous.json": OWNERS["/wiring.json"]}
    seen = set()
    for writes in itertools.count():
        pico.format(OLD | OWNERS, blocks=40)
        try:
            install(pico, NEW, wiring, cut_after_writes=writes)
            break
        except CommandError as error:
            assert "run the command again" in str(error)
        assert pico.process.returncode == POWER_CUT

        left = pico.files()
        ours = {path: data for path, data in left.items() if path not in OWNERS | rewired}
        assert "/main.py" not in left or ours in (OLD, NEW), writes
        assert all(left[path] in (data, rewired.get(path)) for path, data in OWNERS.items())
        seen.add(left.get("/main.py"))

        install(pico, NEW, wiring)
        assert pico.files() == NEW | OWNERS | rewired, writes
    assert seen >= {b"version = 1", None}


def test_a_rename_left_half_done_by_another_program_cannot_hide_a_file(pico):
    for writes in itertools.count():
        pico.format(NEW | {"/pegboard/a": b"moved"})
        with pico.plugged_in(writes) as port, remote.connect(port) as board, suppress(CommandError):
            board.rename("/pegboard/a", "/a")
            break
        assert install(pico, NEW).copy == {}
    assert writes > 1


def test_an_update_stopped_at_every_command_is_repaired_without_a_restart(pico, monkeypatch):
    """The computer gives up, as on Ctrl-C, and leaves the board in its raw REPL."""
    run = remote.Remote._run

    def run_until_stopped(board, code):
        if next(commands) == last:
            raise KeyboardInterrupt
        return run(board, code)

    def attempt(port):
        with remote.connect(port) as board:
            update.apply(board, update.plan(board, NEW), lambda count: None)

    monkeypatch.setattr(remote.Remote, "_run", run_until_stopped)
    for last in itertools.count():  # noqa: B007 (read above)
        commands = itertools.count()
        pico.format(OLD | OWNERS, blocks=40)
        with pico.plugged_in() as port:
            try:
                attempt(port)
                break
            except KeyboardInterrupt:
                left = pico.files()
                assert "/main.py" not in left or left in (OLD | OWNERS, NEW | OWNERS)
                attempt(port)
        assert pico.files() == NEW | OWNERS
    assert last > 2 * len(NEW)


@pytest.mark.parametrize("there", [{}, OLD], ids=["a stranger's", "ours, edited"])
def test_another_main_py_is_kept_under_a_free_name(pico, there):
    pico.format(there | {"/main.py": b"# mine", "/main-kept-1.py": b"# earlier"})
    install(pico, NEW)
    assert pico.files() == NEW | {"/main-kept-1.py": b"# earlier", "/main-kept-2.py": b"# mine"}


def test_names_on_the_board_are_never_taken_for_code(pico):
    names = ['it\'s "odd"', "back\\slash", "é\n€", "'); os.remove('crash.log"]
    pico.format(NEW | OWNERS | {f"/pegboard/{name}": b"stray" for name in names})
    install(pico, NEW)
    assert pico.files() == NEW | OWNERS


def test_a_copy_that_arrives_damaged_is_noticed_and_does_not_run(pico, monkeypatch):
    write = remote.Remote.write
    monkeypatch.setattr(
        remote.Remote, "write", lambda board, path, data, tell: write(board, path, data[::-1], tell)
    )
    pico.format(OLD)
    with pytest.raises(CommandError, match="was damaged on its way"):
        install(pico, NEW)
    assert "/main.py" not in pico.files()


def test_however_full_the_flash_an_update_either_fits_or_changes_nothing(pico):
    old, new = (firmware(b"", {"book": noise(size)}) for size in (40_000, 60_000))
    outcomes = set()
    for blocks in range(16, 32):
        pico.format(old, blocks)
        try:
            install(pico, new)
            assert pico.files() == new
            outcomes.add("fits")
        except CommandError as error:
            assert "KiB more free flash, so nothing was changed" in str(error)
            assert pico.files() == old
            outcomes.add("refused")
    assert outcomes == {"fits", "refused"}
