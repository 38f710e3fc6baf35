"""The whole command: the real mpremote installs the real firmware, which then runs."""

import codecs
import dataclasses
import json
import struct
import zlib

import pytest

from pegboard import VERSION
from pegboard.device.files import LARGEST_FILE
from pegboard_tools import paths
from pegboard_tools.errors import CommandError, InputError
from pegboard_tools.install import bundle, remote, wiring_file

MATRIX = '{\n  "scanner": "matrix",\n  "led_pin": 9\n}\n'


def test_a_blank_board_is_flashed_and_then_updated_while_it_plays(
    pico, pegboard, installation, tmp_path
):
    (tmp_path / "matrix.json").write_text(MATRIX)
    pico.format({"/main.py": b"print('blink')"})
    with pico.plugged_in() as port:
        status, text = pegboard("flash", "--port", port)
        assert status == 0, text
        assert "kept as /main-kept-1.py" in text
        assert f"pegboard {VERSION} is running" in text
        assert "the switch chain is broken at chip 1" in text  # as nothing is wired to it
        assert pico.files().items() >= installation.items()

        assert pegboard("send", "new", "pegity", "--port", port)[0] == 0
        status, text = pegboard("flash", "--port", port, "--wiring", tmp_path / "matrix.json")
        assert status == 0, text
        assert "Copied and verified 1 file," in text
        assert "fault" not in text

        assert "Every file is up to date" in pegboard("flash", "--port", port)[1]
        assert json.loads(pegboard("send", "status", "--port", port)[1])["game"] == "pegity"
        wiring = json.loads(pegboard("send", "wiring", "--port", port)[1])["wiring"]
        assert wiring == json.loads(MATRIX)


@pytest.mark.parametrize(
    ("change", "advice"),
    [
        ({"version": (1, 22, 2)}, "MicroPython 1.22.2 is too old: 1.23 or later"),
        ({"mpy_version": (7, 0)}, "takes .mpy version 7.0, but pegboard compiles for 6.3"),
        ({"name": "circuitpython"}, "runs circuitpython, not MicroPython"),
        ({"arch": None}, "cannot run machine code"),
    ],
)
def test_an_unsuitable_interpreter_is_left_as_it_was(pico, pegboard, monkeypatch, change, advice):
    runtime = remote.Remote.runtime
    monkeypatch.setattr(
        remote.Remote, "runtime", lambda board: dataclasses.replace(runtime(board), **change)
    )
    with pico.plugged_in() as port:
        status, text = pegboard("flash", "--port", port)
    assert status == 1
    assert advice in text
    assert "--uf2 FILE" in text
    assert pico.files() == {}


def test_a_board_that_stores_keys_of_the_other_scanner_starts_and_is_told(pico, pegboard):
    pico.format({"/wiring.json": b'{"row_pins": [0, 1, 2, 3, 4, 5, 6]}'})
    with pico.plugged_in() as port:
        status, text = pegboard("flash", "--port", port)
    assert status == 0
    assert "only the matrix reads row_pins, but the scanner is the chain" in text


def test_a_file_that_names_its_scanner_may_keep_the_others_keys(tmp_path, capsys):
    (tmp_path / "both.json").write_text('{"scanner": "Matrix", "data_pin": 3}')
    assert json.loads(wiring_file.read(str(tmp_path / "both.json")))["data_pin"] == 3
    assert "only the chain reads data_pin" in capsys.readouterr().err


def test_a_button_that_is_shorted_is_reported(pico, pegboard, installation):
    pico.format(installation | {"/ground-11": b""})
    with pico.plugged_in() as port:
        status, text = pegboard("flash", "--port", port)
    assert status == 1
    assert "OK (GP11) is held" in text
    assert "solder bridge" in text


def packed(files, path):
    """The archive, from that module on."""
    archive = files[bundle.ARCHIVE]
    end = 4 + int.from_bytes(archive[:4], "little")
    starts = dict(struct.iter_unpack("<II", archive[4:end]))
    return archive[starts[zlib.crc32(path.encode())] :]


def test_the_bundle_has_adafruits_driver_and_no_source_but_main():
    files = bundle.build()
    assert [path for path in files if path.endswith(".py")] == ["/main.py"]
    for name in ("neopixel", "adafruit_pixelbuf", "neopixel_write"):
        assert packed(files, f"/device/circuitpython/{name}.mpy").startswith(b"M\x06")


def test_an_mpy_cross_that_writes_another_format_is_refused(monkeypatch):
    monkeypatch.setattr(bundle, "MPY_VERSION", (6, 2))
    with pytest.raises(CommandError, match=r"did not write \.mpy version 6\.2 .* begins 4d 06 13"):
        bundle.build((6, 2))


def test_the_bundle_takes_data_as_it_is_and_leaves_litter(monkeypatch, tmp_path):
    for name in ("book.bin", ".DS_Store", "game.py~", "__pycache__/game.pyc"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(b"\r\n\0")
    monkeypatch.setattr(paths, "FIRMWARE_PACKAGE", tmp_path)
    assert [path for path, data in bundle.build().items() if data == b"\r\n\0"] == [
        "/pegboard/book.bin"
    ]

    (tmp_path / "game.py").write_text("\ndef broken(:\n")
    with pytest.raises(CommandError, match=r'(?s)does not compile.*"game.py", line 2'):
        bundle.build()


@pytest.mark.parametrize(
    "saved",
    [
        MATRIX.encode(),
        codecs.BOM_UTF8 + MATRIX.replace("\n", "\r\n").encode(),
        MATRIX.encode("utf-16"),
        MATRIX.replace(" ", "\xa0").encode("cp1252"),
    ],
)
def test_a_wiring_file_is_stored_plainly_however_it_was_saved(tmp_path, saved):
    (tmp_path / "wiring.json").write_bytes(saved)
    assert wiring_file.read(str(tmp_path / "wiring.json")) == b'{"scanner": "matrix", "led_pin": 9}'


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{\n"led_pin": 9\n"peg_level": 1}', "line 3: not JSON"),
        ("", "the file is empty"),
        ('{"led_pin": 9,\n}', "comma"),
        ('{"led_pin": 9 // mine\n}', "remove the comment"),
        ("{“led_pin”: 9}", "plain double quotes"),
        ("My board\n{}", "must begin with {"),
        ("[9]", "a JSON object"),
        ('{"led_pin": 9, "led_pin": 8}', "'led_pin' is given twice"),
        ('{"led_pin": 16}', "GP16 is already taken by data_pin"),
        ('{"row_pins": [0, 1], "settle_us": 9}', "only the matrix reads row_pins, settle_us"),
        ('{"ledpin": 9}', "unknown key 'ledpin'"),
        ('{"settle_us": NaN}', "NaN is not a number"),
        (json.dumps({"matrix": " " * LARGEST_FILE}), f"of {LARGEST_FILE} bytes"),
        ("[" * 16000, "nested too deeply"),
        (" " * 20000, "limit of 16 KiB"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_wiring_file_is_refused_before_a_board_is_sought(pegboard, tmp_path, text, cause):
    (tmp_path / "mine.json").write_text(text, encoding="utf-8")
    status, printed = pegboard("flash", "--wiring", tmp_path / "mine.json")
    assert status == InputError.status
    assert "mine.json" in printed
    assert cause in printed


@pytest.mark.parametrize(("version", "is_told"), [((1, 28, 0), False), ((1, 29, 0), True)])
def test_an_untried_micropython_is_named_and_used(port, pegboard, monkeypatch, version, is_told):
    runtime = remote.Remote.runtime
    monkeypatch.setattr(
        remote.Remote, "runtime", lambda board: dataclasses.replace(runtime(board), version=version)
    )
    status, text = pegboard("flash", "--port", port)
    assert (status, "newer than any" in text) == (0, is_told)
