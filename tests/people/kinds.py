"""The rows of the table: which scene is played in which games."""

from functools import partial

from people import beginners, scenes
from people.beginners import wrong_move

JUMPING = ("solitaire", "solitaire start=c1 players=2", "solitaire puzzle=diamond finish=any")
PLACING = tuple(
    f"{game} players={players} first={first} level=easy"
    for game in ("tittattoe", "pegity")
    for players, first in ("21", "11", "12")
)
TAKING = ("456", "456 players=1 level=easy", "456 players=1 first=2 level=medium")
EVERY_GAME = JUMPING + PLACING + TAKING

# Each kind's scene, its games, and whether the lights may ever show `fix` during it.
KINDS = {
    "A move in any order, or all at once": (scenes.any_order, JUMPING + TAKING, False),
    "A seated sweep": (partial(scenes.sweep, seated=True), JUMPING, False),
    "An unseated sweep": (partial(scenes.sweep, seated=False), JUMPING, False),
    "The next jump before the last capture": (scenes.overlap, JUMPING, False),
    "Two hands, four jumps": (scenes.two_hands, JUMPING, False),
    "A peg lifted and put back": (scenes.put_back, EVERY_GAME, True),
    "A peg brushing a hole": (scenes.brush, JUMPING + PLACING, True),
    "A slide": (scenes.slide, JUMPING + PLACING, True),
    "A peg tried in another hole": (scenes.try_a_hole, JUMPING + PLACING, True),
    "A neighbour knocked": (scenes.knock, EVERY_GAME, True),
    "The newest peg of a line game knocked": (scenes.knock_newest, PLACING, True),
    "A peg dropped beside a move": (
        scenes.drop,
        JUMPING + PLACING[:3] + PLACING[4:] + TAKING,
        True,
    ),
    "Moves taken back by hand": (scenes.take_back, EVERY_GAME, False),
    "UNDO": (scenes.undo, EVERY_GAME, True),
    "A slip that ends the game": (scenes.slip_at_the_end, EVERY_GAME, False),
    "The last peg of 4-5-6 knocked": (scenes.knock_the_last_peg, TAKING, True),
    "Tidying up": (scenes.tidy_up, EVERY_GAME, True),
    "A spill": (scenes.spill, EVERY_GAME, True),
    "Pegs moved with the power off": (scenes.moved_in_the_dark, EVERY_GAME, True),
    "Giving up, and thinking better of it": (scenes.give_up_and_relent, EVERY_GAME, True),
    "A move shown by holding HINT": (scenes.show_me, PLACING[:3] + TAKING, False),
    "A look at the map of puzzles": (scenes.look_at_the_map, EVERY_GAME, True),
    "Wrong: a diagonal": (partial(wrong_move, kind="diagonal"), JUMPING, True),
    "Wrong: one step": (partial(wrong_move, kind="one-step"), JUMPING, True),
    "Wrong: over two pegs": (partial(wrong_move, kind="over-two"), JUMPING, True),
    "Wrong: over a gap": (partial(wrong_move, kind="over-gap"), JUMPING, True),
    "Wrong: too far": (partial(wrong_move, kind="too-far"), JUMPING, True),
    "A jump thought better of": (beginners.think_again, JUMPING, False),
    "The last jumper stepped back": (beginners.step_back, JUMPING, True),
    "The wrong peg taken out": (beginners.take_the_wrong_peg, JUMPING, True),
    "A peg with no jump picked up": (beginners.lift_a_peg_with_no_jump, JUMPING, True),
    "Fidgeting": (beginners.fidget, EVERY_GAME, True),
}
