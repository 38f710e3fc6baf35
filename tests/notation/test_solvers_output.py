"""Games as solvers print them: among their own statistics, or last board first."""

import pytest

from pegboard.rules.board import layout_of
from pegboard_tools.notation import UnreadableError, read_file, read_record
from players import DATA

GAME = read_file(str(DATA / "games" / "bergholt.txt"))


def boards(positions, signs="o."):
    table = str.maketrans("o.", signs)
    return "".join(layout_of(pegs).translate(table) + "\n" for pegs in positions)


def notes(record):
    return " ".join(note for _, note in record.notes)


@pytest.mark.parametrize(
    "game",
    [
        "19 -> 17\n30 -> 18\n",
        "f4-d4\ne6-e4\n",
        "(3,5) (3,3)\n(5,4) (3,4)\n",
        boards(read_record("f4-d4 e6-e4").positions()),
    ],
)
@pytest.mark.parametrize(
    "report",
    [
        "Time: 0.01",
        "Time taken: 12 ms.",
        "TIME: 1.5E-05",
        "nodes: 1,234,567",
        "nodes: 1000000",
        "depth: 10\ndepth: 11\nnodes: 100\nnodes: 1000\nnodes: 10000",
        "memory: 12MB",
        "speed: 1200 nodes/s",
        "progress: 100%",
        "Searching: ......",
    ],
)
def test_a_labelled_value_is_neither_a_move_nor_a_row(game, report):
    for text in (f"{report}\n{game}", game + report):
        record = read_record(text, "1-33" if game.startswith("19") else None)
        assert (list(map(str, record.jumps)), record.illegal) == (["f4-d4", "e6-e4"], None)


@pytest.mark.parametrize("text", ["Solution: 19 17", "Solution: 19,17", "Solution: 1. 19-17"])
def test_a_labelled_move_is_still_a_move(text):
    assert list(map(str, read_record(text, "1-33").jumps)) == ["f4-d4"]


@pytest.mark.parametrize("signs", ["o.", "10", "x.", "●○"])
@pytest.mark.parametrize("jumps", [5, 31])
def test_boards_may_end_with_the_start(signs, jumps):
    positions = GAME.positions()[: jumps + 1]
    forwards, backwards = (read_record(boards(it, signs)) for it in (positions, positions[::-1]))
    assert forwards.jumps == backwards.jumps == GAME.jumps[:jumps]
    assert not forwards.notes and "took the last board for the start" in notes(backwards)


def test_signs_that_are_used_both_ways_get_a_note_and_a_key_settles_them():
    text = boards(GAME.positions()[::-1], "xo")
    assert "if not, add the line 'x = peg'" in notes(read_record(text))
    assert read_record("x = peg\n" + text).jumps == GAME.jumps


def test_an_ending_printed_backwards_is_never_silently_an_opening():
    text = boards(GAME.positions()[:-6:-1], "10")
    assert "took '0' for a peg" in notes(read_record(text))
    with pytest.raises(UnreadableError, match="a second position"):
        read_record("1 = peg\n" + text)


def test_written_jumps_overrule_the_custom_for_signs():
    steps = zip(GAME.jumps, GAME.positions()[1:], strict=True)
    text = "".join(f"{jump}\n{boards([pegs], '01')}" for jump, pegs in steps)
    assert read_record(boards([GAME.start], "01") + text).jumps == GAME.jumps
