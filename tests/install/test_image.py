import random
from contextlib import suppress
from pathlib import Path

import pytest

from install import sample_uf2
from install.sample_uf2 import PICO, PICO_W, RP2350, SAMD21, pack, program
from pegboard_tools.backup.merging import MOST_ROOM
from pegboard_tools.bench import stored
from pegboard_tools.errors import InputError
from pegboard_tools.install import bundle, filesystem, release, remote, update
from pegboard_tools.install.uf2 import decode
from stores import backup_of, kept_files, restoring, sample


@pytest.fixture
def image(pegboard, tmp_path):
    def make(uf2, *options):
        (tmp_path / "micropython.uf2").write_bytes(uf2)
        return pegboard("image", tmp_path / "micropython.uf2", "-o", tmp_path / "out.uf2", *options)

    return make


def test_a_pico_ws_own_build_is_refused(image):
    status, text = image(pack(program(PICO_W)))
    assert (status, "plain Pico's MicroPython" in text) == (2, True)


def test_an_image_holds_micropython_and_a_filesystem_that_it_mounts(image, pico, tmp_path):
    layout = PICO
    (tmp_path / "wiring.json").write_text('{"peg_level": 1}')
    status, text = image(pack(program(layout)), "--wiring", tmp_path / "wiring.json")
    assert status == 0
    assert "erases every file on the Pico: saved games" in text

    uf2 = (tmp_path / "out.uf2").read_bytes()
    flash = b"".join(uf2[at + 32 : at + 288] for at in range(0, len(uf2), 512))
    assert len(flash) == 2 * 1024 * 1024
    assert uf2 == sample_uf2.pack(flash)  # in order, numbered and without gaps
    assert flash.startswith(program(layout))

    files = bundle.build()
    pico.flash_file.write_bytes(flash[layout[0] :])
    assert pico.files() == files | {"/wiring.json": b'{"peg_level": 1}'}
    with pico.plugged_in() as port, remote.connect(port) as board:
        assert update.plan(board, files).files == {}


@pytest.mark.parametrize(("family", "arch"), [(RP2350, "armv6m"), (RP2350 + 1, "rv32imc")])
def test_a_pico_2s_image_keeps_its_family_and_spares_its_files(image, tmp_path, family, arch):
    first = pack(b"\xef" * 256, 0xE48BFF57)
    layout = (0x100000, 3072 * 1024)
    assert image(first + pack(program(layout), family))[0] == 0
    uf2 = (tmp_path / "out.uf2").read_bytes()
    flash = b"".join(uf2[at + 32 : at + 288] for at in range(512, len(uf2), 512))
    below_the_files = (0x1000_0000 + layout[0] - 256).to_bytes(4, "little")
    assert uf2 == first[:12] + below_the_files + first[16:] + pack(flash, family)
    assert len(flash) == sum(layout)
    assert filesystem.files_in(flash[layout[0] :]) == bundle.build(arch=arch)


def test_an_image_carries_the_notices_of_all_the_code_in_it(image, tmp_path):
    image(pack(program(PICO)))
    uf2 = (tmp_path / "out.uf2").read_bytes()
    flash = b"".join(uf2[at + 32 : at + 288] for at in range(0, len(uf2), 512))
    notices = " ".join(filesystem.files_in(flash[PICO[0] :])[bundle.NOTICES].decode().split())
    _, ours, _, *terms = (Path(__file__).parents[2] / "LICENSE").read_text().split("\n\n")
    for wanted in (
        ours,
        "MicroPython Copyright (c) 2013-2026 Damien P. George",
        "Copyright (c) 2017 Scott Shawcroft for Adafruit Industries",
        "Copyright (c) 2021 Rose Hooper for Adafruit Industries",
        "neopixel.py: 2019 Carter Nelson",
        " ".join(" ".join(terms).split()),
    ):
        assert wanted in notices


def test_the_installation_leaves_32_blocks_free_beside_all_that_a_family_can_store():
    games = kept_files(range(MOST_ROOM + 49))  # the last file fills up before the oldest goes
    saves = stored.full_records() | {f"/saves/{name}": data for name, data in games.items()}
    disk = filesystem.mount(filesystem.build(bundle.build() | saves, PICO[1]))
    assert disk.block_count - disk.used_block_count >= 32


@pytest.mark.parametrize(
    ("uf2", "cause"),
    [
        (pack(program(), SAMD21), "made for another chip"),
        (pack(program(name="Blink")), "not MicroPython"),
        (pack(bytes(1024)), "not MicroPython"),
        (pack(program(version="v1.22.2")), "MicroPython 1.22.2 is too old"),
        (pack(program((0x400, 4096))), "holds files as well"),
        (pack(program())[:-512], "cut short"),
        (pack(program())[:-100], "cut short"),
        (pack(program())[:-1] + b"!", "damaged"),
        (b"<!DOCTYPE html>", "not a UF2 file"),
        (b"", "not a UF2 file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_uf2_is_refused(image, tmp_path, uf2, cause):
    status, text = image(uf2)
    assert status == 2
    assert f"micropython.uf2: {cause}" in text
    assert not (tmp_path / "out.uf2").exists()


def test_a_filesystem_that_is_too_small_is_refused(image):
    status, text = image(pack(program((PICO[0], 32 * 1024))))
    assert status == 1
    assert "does not fit the 32 KiB" in text


def test_an_image_replaces_only_a_uf2(image, tmp_path):
    (tmp_path / "family.json").write_text("a backup")
    status, text = image(pack(program()), "-o", tmp_path / "family.json")
    assert status == 2 and "family.json exists, and is not a UF2 file" in text
    assert (tmp_path / "family.json").read_text() == "a backup"
    assert image(pack(program()), "-o", "-")[0] == 2

    (tmp_path / "out.uf2").write_bytes(pack(b"an older image"))
    assert image(pack(program()))[0] == 0
    assert decode((tmp_path / "out.uf2").read_bytes())[1].startswith(program())


def test_an_image_never_replaces_its_input(image, tmp_path):
    status, text = image(pack(program()), "-o", tmp_path / "micropython.uf2")
    assert status == 2
    assert "is also an input" in text
    assert (tmp_path / "micropython.uf2").read_bytes() == pack(program())


def test_any_damage_to_a_uf2_is_either_harmless_or_a_message(tmp_path):
    dice = random.Random(1)
    refused = 0
    for _ in range(500):
        damaged = bytearray(pack(program()))
        for _ in range(12):
            damaged[dice.randrange(len(damaged))] = dice.randrange(256)
        (tmp_path / "damaged.uf2").write_bytes(damaged)
        refused += 1
        with suppress(InputError):
            assert release.read(str(tmp_path / "damaged.uf2")).chip == "RP2040"
            refused -= 1
    assert 0 < refused < 500


def test_an_image_may_hold_a_backup(image, tmp_path):
    backup = backup_of(sample(4) | {"wiring.json": b'{"peg_level": 1}'})
    (tmp_path / "backup.json").write_text(backup)
    assert image(pack(program(PICO)), "--restore", tmp_path / "backup.json")[0] == 0
    files = filesystem.files_in(decode((tmp_path / "out.uf2").read_bytes())[1][PICO[0] :])
    assert files["/wiring.json"].strip() == b'{"peg_level": 1}'
    saves = {path[7:]: data for path, data in files.items() if path.startswith("/saves/")}
    assert saves == restoring(sample(4), {}).files and {"game3.sav", "kept1.sav"} < saves.keys()
