import random
from pathlib import Path

import pytest

from pegboard.coach import UNKNOWN, WIN, book, book_check, coach_for
from pegboard.rules.board import count
from pegboard.rules.solitaire import Solitaire
from pegboard_tools.book.__main__ import main
from pegboard_tools.book.score import advice_on, read_labelled
from solitaire_questions import ask

SOUND = Path(book.PATH).read_bytes()
SAMPLE = read_labelled(str(Path(__file__).with_name("solitaire_sample.tsv")))
FILTER = len(SOUND) - 256 * book.BLOCKS


def peppered(data, every):
    damaged, chance = bytearray(data), random.Random(1)
    for at in range(len(book.HEADER), len(data), every):
        damaged[at] ^= 1 << chance.randrange(8)
    return bytes(damaged)


DAMAGE = {
    "missing": None,
    "empty": b"",
    "cut short in a guide": SOUND[:9000],
    "cut short in the filter": SOUND[: FILTER + 1000],
    "another version": b"PEGBOOK\xff" + SOUND[8:],
    "erased flash": SOUND[:8] + b"\xff" * (len(SOUND) - 8),
    "filter zeroed": SOUND[:FILTER] + bytes(len(SOUND) - FILTER),
    "blocks out of place": SOUND[:FILTER] + SOUND[FILTER + 256 :] + SOUND[FILTER : FILTER + 256],
    "flipped bits": peppered(SOUND, 300),
}


@pytest.fixture
def install(tmp_path, monkeypatch):
    def install(data):
        if data is not None:
            (tmp_path / book.NAME).write_bytes(data)
        monkeypatch.setattr(book, "PATH", str(tmp_path / book.NAME))

    return install


def test_the_shipped_book_is_sound_and_fits_its_share_of_the_flash():
    assert book_check.check() is None
    assert len(SOUND) <= 116 * (4096 - 8)  # littlefs spends 8 bytes a block, on average, on links


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_is_named_and_never_gives_a_wrong_answer(install, damage):
    install(DAMAGE[damage])
    assert book.NAME in book_check.check()
    for case in [case for case in SAMPLE if 6 <= count(case.pegs) <= 13][::10]:
        advice = advice_on(case)
        assert advice.verdict != UNKNOWN
        assert not case.contradicts(advice)


@pytest.mark.parametrize("at", [0, 7, 8, 5000, FILTER - 1, FILTER, len(SOUND) - 1])
def test_one_flipped_bit_anywhere_is_found(install, at):
    install(SOUND[:at] + bytes([SOUND[at] ^ 4]) + SOUND[at + 1 :])
    assert "damaged" in book_check.check()


def test_without_a_book_the_search_still_solves_the_central_game(install):
    install(None)
    game = Solitaire({})
    assert ask(coach_for(game), game.start.pegs)[0].verdict == WIN


def score(tmp_path, text):
    (tmp_path / "labels.tsv").write_text(text)
    return main(["score", str(tmp_path / "labels.tsv")])


TWO_PEGS = ".................oo.............."


def test_score_counts_what_was_decided(tmp_path, capsys):
    assert score(tmp_path, f"# note\nstart\tlayout\twinning_jumps\nd4\t{TWO_PEGS}\tf4-d4\n") == 0
    assert capsys.readouterr().out.split() == (
        "d4 wins found 1 of 1 100.00% wrong verdicts or hints: 0".split()  # noqa: SIM905
    )


@pytest.mark.parametrize("label", ["-", "e4-g4"])
def test_score_fails_on_a_verdict_or_hint_against_the_label(tmp_path, capsys, label):
    assert score(tmp_path, f"d4\t{TWO_PEGS}\t{label}\n") == 1
    assert TWO_PEGS in capsys.readouterr().err


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "no positions"),
        (f"d4 {TWO_PEGS} -", "line 1: expected start, layout"),
        (f"\nz9\t{TWO_PEGS}\t-", "line 2: there is no hole 'z9'"),
        ("d4\too\t-", "33 characters"),
        (f"c3\t{TWO_PEGS}\t-", "cannot reach"),
        (f"d4\t{TWO_PEGS}\td2-d4", "d2-d4 is not a legal jump"),
    ],
)
def test_score_names_what_is_wrong_with_a_file(tmp_path, capsys, text, complaint):
    assert score(tmp_path, text) == 2
    assert complaint in capsys.readouterr().err
