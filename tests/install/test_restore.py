"""`pegboard restore` over a serial port."""

from stores import backup_of, kept_files, moves_listed, moves_of, sample


def on_a_board(files):
    return {f"/saves/{name}": data for name, data in files.items()}


def test_files_are_written_renamed_and_removed_on_a_board(pegboard, pico, installation, tmp_path):
    here = {"kept1.sav": kept_files([900])["kept1.sav"], "records.sav.1": sample(2)["records.sav"]}
    pico.format(installation | on_a_board(here))
    (tmp_path / "b.json").write_text(backup_of(kept_files(range(110))))
    with pico.plugged_in() as port:
        assert "Added 110 kept games" in pegboard("restore", tmp_path / "b.json", "--port", port)[1]
    saves = {path[7:]: data for path, data in pico.files().items() if path.startswith("/saves/")}
    assert moves_listed(saves) == [moves_of(number) for number in [*range(110), 900]]
    assert "records.sav.1" not in saves and "records.sav" in saves


def test_a_board_with_an_earlier_release_is_left_alone(pegboard, pico, tmp_path):
    pico.format(on_a_board(sample(3)))
    (tmp_path / "b.json").write_text(backup_of(sample(4)))
    with pico.plugged_in() as port:
        status, printed = pegboard("restore", tmp_path / "b.json", "--port", port)
    assert status == 1 and "pegboard flash" in printed and pico.files() == on_a_board(sample(3))
