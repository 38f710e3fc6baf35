"""Playing on the emulated board, through its pins."""

from pegboard.rules.jumps import JUMPS

_JUMPS = {str(jump): jump for jump in JUMPS}


def jump(board, *jumps, pace_ms=200):
    """Works on the simulator too."""
    pegs = board.pegs
    for text in jumps:
        move = _JUMPS[text]
        for hole in (move.origin, move.landing, move.taken):
            pegs ^= hole
            board.set_pegs(pegs)
            board.wait(pace_ms)


def settle_in(board):
    board.wait_until_scanning()
    board.send("status")  # which is answered once the saves are read
    board.wait(600)
