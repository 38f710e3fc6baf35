"""Every kind of play and slip. A scene acts, and leaves the player's game as it was meant.

One that the position does not allow returns False, having done nothing.

Where the rules of play read a slip as a move, the player does not make it: a peg in a free hole of
a line game is a move, a move reversed is taken back, and a full board asks for a new start.
"""

from pegboard.rules.board import BITS, FULL, PLACES, holes_in
from people.board import ERASE_MS
from people.player import bits, lit

KNOCK_MS = (100, 1000)
TRY_MS = (200, 2000)
LAG_MS = (0, 1000)
SWAP_MS = 100  # the least time in which one peg can leave a hole and another enter it
# A line game's peg that has stood 300 ms, and is back within 1.2 s, was knocked. With the slowest
# sensor, a peg must keep this far from those limits to be on one side of them for certain.
SURELY_PLACED_MS = 300 + 75
SURELY_PASSING_MS = 300 - 80
SURELY_GONE_MS = 1200 + 2 * 75 + ERASE_MS


def neighbours(holes):
    places = [PLACES[hole] for hole in holes_in(holes)]
    return sum(
        bit
        for bit, (column, row) in zip(BITS, PLACES, strict=True)
        if any(max(abs(column - c), abs(row - r)) == 1 for c, r in places) and not bit & holes
    )


def sweeps(game, pegs, origin):
    for jump in game.moves_from(pegs, origin):
        yield [jump]
        for rest in sweeps(game, pegs ^ jump.holes, jump.landing):
            yield [jump, *rest]


def any_move(player):
    choices = player.choices()
    return player.rng.choice(choices) if choices else None


def spare_holes(player, move):
    """Empty holes in which a peg is neither a move nor a take-back, and does not fill the board."""
    game, position = player.game, player.position
    holes = FULL & ~position.pegs & ~move.holes
    if move.landing and not move.origin and not game.board_plays(position):
        holes &= ~game.area
    if player.moves and not move.origin and len(bits(player.moves[-1].taken)) == 1:
        holes &= ~player.moves[-1].taken
    return 0 if game.any_start and len(bits(FULL ^ position.pegs)) <= 2 else holes


def plain_move(player):
    move = any_move(player)
    if not move:
        return False
    player.play(move)
    return True


def any_order(player):
    """A jump's three changes in any order, or all at once."""
    move = any_move(player)
    if not move:
        return False
    holes, together = player.shuffled(bits(move.holes)), player.rng.random() < 0.2
    if player.position.pegs | move.landing == FULL and holes[0] == move.landing:
        holes.reverse()
    player.pause()
    for hole in holes:
        if not together:
            player.reach()
        player.flip(hole)
    player.end_turn(move)
    return True


def sweep(player, seated):
    pegs = player.position.pegs
    found = [run for peg in bits(pegs) for run in sweeps(player.game, pegs, peg) if run[1:]]
    if not found:
        return False
    jumps = player.rng.choices(found, [3 ** len(run) for run in found])[0]
    player.pause()
    play_sweep(player, jumps, seated, player.shuffled([jump.taken for jump in jumps]))
    return True


def play_sweep(player, jumps, seated, captures):
    player.flip(jumps[0].origin)
    for jump in jumps[:-1]:
        player.carry()
        if seated:
            player.flip(jump.landing)
            player.at += player.span(30, 500)  # the briefest may fall between two samples
            player.flip(jump.landing)
    player.carry()
    player.flip(jumps[-1].landing)
    for hole in captures:
        player.reach()
        player.flip(hole)
    player.mean(*jumps)


def overlap(player):
    """The next jump is begun, or finished, before the last captured peg is off."""
    first = any_move(player)
    after = first and player.game.play(player.position, first)
    seconds = [m for m in player.game.moves(after) if m.landing != first.taken] if first else []
    if not seconds:
        return False
    second = player.rng.choice(seconds)
    player.pause()
    late = player.rng.choice(
        (
            [first.taken, second.landing, second.taken],
            [second.landing, first.taken, second.taken],
            [second.landing, second.taken, first.taken],
        )
    )
    for hole in [first.origin, first.landing, second.origin, *late]:
        player.carry() if hole in (first.landing, second.landing) else player.reach()
        player.flip(hole)
    player.mean(first, second)
    return True


def two_hands(player):
    """Four jumps by one hand, while the other collects up to a second behind."""
    if not any_move(player):
        return False
    player.pause()
    collected, free_at = {}, 0
    for _ in range(4):
        move = any_move(player)
        if not move:
            break
        player.reach()
        player.flip(move.origin)
        player.carry()
        player.at = max(player.at, collected.get(move.landing, 0) + SWAP_MS)
        player.flip(move.landing)
        free_at = max(player.at + player.span(*LAG_MS), free_at + SWAP_MS)
        collected[move.taken] = free_at
        player.board.flip(free_at, move.taken)
        player.mean(move)
    player.at = max(player.at, free_at)
    return True


def slip_beside(player, holes_for, lasting, move=None):
    """One hole changes and changes back, beginning at any time during a move."""
    move = move or any_move(player)
    holes = bits(holes_for(move)) if move else []
    if not holes:
        return False
    hole, last_change = player.rng.choice(holes), player.at
    player.pause()
    began = player.at
    player.make(move)
    if player.moves and hole == player.moves[-1].landing and not move.origin:
        began = max(began, last_change + SURELY_PLACED_MS)
    start = player.span(min(began, player.at + 100) - 100 * bool(move.taken), player.at + 100)
    start = max(start, began if move.landing else 0)
    end = start + player.span(*lasting)
    player.board.flip(start, hole)
    player.board.flip(end, hole)
    player.at = max(player.at, end)
    player.end_turn(move)
    return True


def knock(player):
    return slip_beside(player, lambda move: neighbours(move.holes) & player.position.pegs, KNOCK_MS)


def knock_newest(player):
    newest = player.moves[-1].landing if player.moves else 0
    return slip_beside(player, lambda move: newest, KNOCK_MS)


def drop(player):
    return slip_beside(player, lambda move: spare_holes(player, move), TRY_MS)


def put_back(player):
    """A peg is lifted and put back, and then comes a move."""
    if not player.position.pegs or not any_move(player):
        return False
    hole = player.rng.choice(bits(player.position.pegs))
    player.pause()
    player.flip(hole)
    player.at += player.span(*TRY_MS)
    player.flip(hole)
    return plain_move(player)


def touch_down(player, lasting, onward):
    """The peg in hand enters another hole on its way."""
    move = any_move(player)
    holes = FULL & ~player.position.pegs & ~move.holes if move else 0
    if not holes or not move.landing:
        return False
    rivals = sum({other.landing for other in player.game.moves(player.position)}) & holes
    hole = player.rng.choice(bits(rivals if rivals and player.rng.random() < 0.7 else holes))
    player.pause()
    if move.origin:
        player.flip(move.origin)
    player.carry()
    player.at = max(player.at, player.not_before.get(hole, 0))
    player.flip(hole)
    stay = player.span(*lasting)
    player.at += stay
    player.flip(hole)
    if stay > SURELY_PASSING_MS:
        player.not_before[hole] = player.at + SURELY_GONE_MS
    player.at = max(player.at + player.span(*onward), player.not_before.get(move.landing, 0))
    player.flip(move.landing)
    for taken in bits(move.taken):
        player.reach()
        player.flip(taken)
    player.end_turn(move)
    return True


def brush(player):
    return touch_down(player, (5, 119), player.pace[0])


def slide(player):
    return touch_down(player, (20, 299), (20, 200))


def try_a_hole(player):
    return touch_down(player, TRY_MS, player.pace[0])


def reverse(player):
    move = player.moves[-1]
    first = [hole for hole in (move.landing, move.origin) if hole]
    holes = first + bits(move.taken)
    if len(bits(FULL ^ player.position.pegs)) > 2:
        holes = player.shuffled(holes)
    for hole in holes:
        player.carry()
        player.flip(hole)
    if not move.origin:
        player.not_before[move.landing] = player.at + SURELY_GONE_MS
    player.unmean()


def take_back(player):
    """One to three moves are reversed by hand."""
    if not player.moves or player.result():
        return False
    for _ in range(min(player.span(1, 3), len(player.moves))):
        player.pause()
        reverse(player)
    return True


def turns_of_people(player):
    return [n for n, old in enumerate(player.positions[:-1]) if not player.game.board_plays(old)]


def undo(player):
    turns = turns_of_people(player)
    if not turns:
        return False
    player.pause()
    player.press("undo")
    player.unmean(len(player.moves) - turns[-1])
    return rebuild(player)


def rebuild(player):
    """By the lights, but not through a layout that would begin another game."""
    for _ in range(40):
        status = player.rest()
        asked = bits(lit(status, "fill", "remove")) if status["phase"] == "fix" else []
        if not asked:
            break
        pegs, start = player.board.pegs, player.game.start.pegs
        safe = [hole for hole in asked if pegs ^ hole not in (FULL, start)]
        player.flip(player.rng.choice(safe or asked))
    return True


def spill(player):
    """The board is tipped, and its pegs fall within half a second."""
    pegs = player.shuffled(bits(player.position.pegs))
    # If the board is to take pegs, and those fall first, it has simply had its move.
    to_take = player.game.board_plays(player.position) and player.game.start.pegs
    # A contest whose result is plain ends when it is cleared.
    if len(pegs) < 7 or player.game.only_result(player.position) or to_take:
        return False
    player.rest()
    for hole in pegs[: player.span(7, len(pegs))] if player.game.pegs_travel else pegs:
        player.board.flip(player.at + player.span(0, 500), hole)
    player.at += 500
    return rebuild(player)


def moved_in_the_dark(player):
    """The power is cut, and any holes change."""
    if player.result():
        return False
    player.rest(1000)
    pegs = player.board.pegs ^ sum(player.rng.sample(BITS, player.span(7, 20)))
    player.board.cut_power(player.board.pegs if pegs in (FULL, player.game.start.pegs) else pegs)
    player.at = player.board.now()
    return rebuild(player)


def last_move(player):
    """Make a move that ends the game, if there is one."""
    game = player.game
    moves = [m for m in player.choices() if game.result(game.play(player.position, m))]
    if not moves or not player.moves:
        return False
    player.play(player.rng.choice(moves))
    return True


def slip_at_the_end(player):
    if not last_move(player):
        return False
    player.at += player.span(*TRY_MS)
    reverse(player)
    return True


def knock_the_last_peg(player):
    """In 4-5-6, the one peg that is meant to stay is out for a moment too."""
    moves = [m for m in player.choices() if len(bits(player.position.pegs ^ m.holes)) == 1]
    if not moves or player.game.board_plays(player.position):
        return False
    return slip_beside(player, lambda move: player.position.pegs ^ move.holes, KNOCK_MS, moves[0])


def tidy_up(player):
    """The game ends, and the pegs are set up again in any order, all but the last."""
    if not last_move(player):
        return False
    wrong = player.shuffled(bits(player.position.pegs ^ player.game.start.pegs))
    if player.rng.random() < 0.5:
        wrong.sort(key=lambda hole: not hole & player.moves[-1].holes)
    player.pause()
    more_than_the_last_move = len(bits(player.moves[-1].holes)) + player.span(1, 5)
    for hole in wrong[: min(len(wrong) - 1, max(4, more_than_the_last_move))]:
        player.carry()
        player.flip(hole)
    return True


def give_up_and_relent(player):
    if not turns_of_people(player) or player.result():
        return False
    player.pause()
    player.hold("undo")
    player.pause()
    player.press("undo")
    return True


def show_me(player):
    """HINT is held, its move is made, and a press of HINT ends the help."""
    if player.result() or player.game.board_plays(player.position):
        return False
    player.pause()
    player.hold("hint")
    while not (status := player.rest(200))["hint"]:
        assert status["show_me"]
    player.play(player.game.read_move(player.position, status["hint"]["move"]))
    player.pause()
    player.press("hint")
    return True


def look_at_the_map(player):
    """MENU is held, a peg points at a puzzle and goes back, and UNDO leaves the menu."""
    if player.result():
        return False
    hole = player.rng.choice(bits(FULL ^ player.position.pegs))
    player.pause()
    player.hold("menu")
    player.flip(hole)
    assert lit(player.rest(), "cursor") == hole
    player.flip(hole)
    player.reach()
    player.press("undo")
    plain_move(player)
    return True
