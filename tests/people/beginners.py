"""Wrong moves, false starts and fidgeting. Each scene leaves the game as it was meant."""

import model
from pegboard.rules.board import BITS, FULL, bit_named, mask_of, names_in
from people.board import SLOWEST_SAVE_MS
from people.player import bits, lit
from people.scenes import SURELY_GONE_MS, any_move, neighbours, plain_move, reverse, sweeps

CALLED_MS = 1000 + 2 * 75 + SLOWEST_SAVE_MS  # the board's second, with the slowest sensor
FIDGETS = (5, 30)
FIDGET_MS = ((90, 200), (200, 700), (700, 2500))  # in a hole or out of it: frantic to dreamy

_STRAIGHT = ((1, 0), (-1, 0), (0, 1), (0, -1))
_SLANTWISE = ((1, 1), (-1, 1), (1, -1), (-1, -1))
# The directions of each, and what it passes over.
WRONG_MOVES = {
    "diagonal": (_SLANTWISE, "o"),
    "one-step": (_STRAIGHT + _SLANTWISE, ""),
    "over-two": (_STRAIGHT, "oo"),
    "over-gap": (_STRAIGHT, "."),
    "too-far": (_STRAIGHT, "o."),
}


def wrong_moves(kind, pegs):
    """Each as its origin, its landing and the pegs that it takes, by name."""
    directions, between = WRONG_MOVES[kind]
    for origin in sorted(pegs):
        for across, down in directions:
            steps = range(1, len(between) + 2)
            *over, landing = path = [model.step(origin, across * n, down * n) for n in steps]
            passed = "".join("o" if hole in pegs else "." for hole in path)
            if set(path) <= set(model.HOLES) and passed == between + ".":
                yield origin, landing, [hole for hole in over if hole in pegs]


def looks_honest(origin, landing, taken, pegs, played):
    """Whether it has just the changes of an unseated sweep, or of a take-back under way."""
    if played and {origin, landing, *taken} <= set(played[-1]):
        return True
    homes, peg = set(), origin
    for start, _, end in reversed(played):
        if end != peg:
            break
        homes.add(peg := start)
    ends = {sweep[-1][2] for sweep in model.sweeps(pegs, origin)}
    return not taken and landing in homes | ends


def make_a_wrong_move(player, kind):
    """Returns its origin, or None if there is no such move to make."""
    pegs = set(names_in(player.position.pegs))
    played = [model.read(str(move)) for move in player.moves]
    found = [move for move in wrong_moves(kind, pegs) if not looks_honest(*move, pegs, played)]
    if player.result() or not found:
        return None
    origin, landing, taken = player.rng.choice(found)
    player.pause()
    player.flip(bit_named(origin))
    player.carry()
    player.flip(bit_named(landing))
    for hole in player.shuffled(bits(mask_of(" ".join(taken)))):
        player.reach()
        player.flip(hole)
    return origin


def wrong_move(player, kind):
    """The player hears it called, and then obeys the lights, one peg at a time in any order."""
    if not make_a_wrong_move(player, kind):
        return False
    player.misjudged = player.rest(CALLED_MS)["mistake"] != kind
    return obey_at_random(player)


def obey_at_random(player):
    """Whatever the lights ask, in any order. The game must then be as it was meant."""
    for _ in range(12):
        status = player.rest()
        if not (asked := bits(lit(status, "fill", "remove", "landing"))):
            break
        player.reach()
        player.flip(player.rng.choice(asked))
    return True


def slip(player, *holes):
    player.pause()
    for hole in holes:
        player.flip(hole)
        player.carry()
    player.rest(player.span(0, 2000))
    return obey_at_random(player)


def pegs_with_no_jump(pegs):
    names = set(names_in(pegs))
    return bits(pegs & ~mask_of(" ".join(origin for origin, _, _ in model.jumps(names))))


def step_back(player):
    """The peg that has just jumped steps back into the gap. The lights may take the jump back."""
    if not player.moves or player.result():
        return False
    last = player.moves[-1]
    player.at += 75 + 200  # a jump that has not stood this long was only tried
    slip(player, last.landing, last.taken)
    if player.board.pegs == player.positions[-2].pegs:
        player.unmean()
    return True


def take_the_wrong_peg(player):
    """A neighbour of the captured one, but none that would be sound play.

    A peg that can jump begins the next move, and one on a longer route to the landing is a sweep.
    """
    move = any_move(player)
    if not move:
        return False
    pegs = player.position.pegs
    holes = neighbours(move.taken) & ~move.holes
    for route in sweeps(player.game, pegs, move.origin):
        if route[-1].landing == move.landing:
            holes &= ~sum(jump.taken for jump in route)
    wrong = [peg for peg in pegs_with_no_jump(pegs ^ move.holes) if peg & holes]
    if not wrong:
        return False
    player.mean(move)
    return slip(player, move.origin, move.landing, player.rng.choice(wrong))


def lift_a_peg_with_no_jump(player):
    pegs = [] if player.result() else pegs_with_no_jump(player.position.pegs)
    return bool(pegs) and slip(player, player.rng.choice(pegs))


def think_again(player):
    """A peg tries a jump, and goes home before the captured peg is touched."""
    move = any_move(player)
    return bool(move) and slip(player, move.origin, move.landing, move.landing, move.origin)


def fidget(player):
    """One peg goes in and out of any hole, or one move is made and unmade. Then comes a move."""
    move = any_move(player)
    if not move:
        return False
    times = player.rng.choice((player.span(*FIDGETS), FIDGETS[1]))
    player.pause()
    if player.rng.random() < 0.3:
        for _ in range(times):
            player.make(move)
            player.end_turn(move)
            player.reach()
            reverse(player)
            player.reach()
    else:
        hole, pace = player.rng.choice(_fidgeted_holes(player, move)), player.rng.choice(FIDGET_MS)
        for _ in range(2 * times):
            player.flip(hole)
            player.at += player.span(*pace)
        player.not_before[hole] = player.at + SURELY_GONE_MS
    return plain_move(player) or True


def _fidgeted_holes(player, move):
    """Mostly those that matter: of the last move, or of one that could come next."""
    near = move.holes | (player.moves[-1].holes if player.moves else 0)
    holes = bits(near) * 10 + BITS
    if len(latest := {hole for _, hole, _ in player.board.log[-4:]}) == 1:
        holes = [hole for hole in holes if hole not in latest]  # that would be sixty times running
    if player.moves and not move.origin and not move.landing:
        holes = [hole for hole in holes if hole != player.moves[-1].taken]  # it takes the turn back
    # A full board asks for a new start.
    return [hole for hole in holes if player.position.pegs | hole != FULL or not move.origin]
