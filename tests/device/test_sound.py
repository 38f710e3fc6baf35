"""The piezo: where its notes lie, and that the flash does not stretch them."""

from itertools import groupby

import pytest

from pegboard import events
from pegboard.device.piezo import TUNES
from pegboard.table.saves import SAVED_AFTER
from people.board import SlowFlash
from players import Board, layout

ERASE_MS = 142


def test_every_note_is_where_the_piezo_is_loud():
    """It is rated at 4 kHz."""
    assert all(2000 <= hertz <= 5500 for tune in TUNES.values() for hertz in tune[::2] if hertz)


def test_every_event_of_play_is_sounded_or_saved():
    named = {value for name, value in vars(events).items() if name.isupper()} - {events.NEW_WIRING}
    assert named <= TUNES.keys() | SAVED_AFTER.keys()


@pytest.mark.parametrize(("pegs", "event"), [("d2 d3 d5", events.MOVE), ("d2 d3", "solved")])
def test_a_slow_save_stretches_no_note(pegs, event):
    flash = SlowFlash(lambda: None)
    board = Board(f"solitaire layout={layout(pegs)}", flash=flash)("lift d2; place d4")

    def stall():
        board.circuit.now_us += ERASE_MS * 1000

    flash.stall = stall
    board("pace 0; lift d3")
    heard = [board("wait 1").circuit.tone_hz for _ in range(2500)]
    notes = [(hertz, len(list(run))) for hertz, run in groupby(heard) if hertz]
    written = [note for note in zip(TUNES[event][::2], TUNES[event][1::2], strict=True) if note[0]]
    assert [hertz for hertz, _ in notes] == [hertz for hertz, _ in written]
    # The simulator's ticks are up to 20 ms apart.
    assert all(0 <= a[1] - b[1] <= 22 for a, b in zip(notes, written, strict=True)), notes
