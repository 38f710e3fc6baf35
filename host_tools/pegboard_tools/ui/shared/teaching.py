"""What a newcomer is told: each game's rules, what par is, and the tricks of the lessons."""

from collections import namedtuple

from pegboard.rules.board import (
    BITS,
    HOLE_COUNT,
    NAMES,
    count,
    hole_named,
    holes_in,
    image,
    names_in,
)
from pegboard.rules.game import Game
from pegboard.rules.lessons import Block

RULES = {
    "solitaire": "A peg jumps up, down, left or right over its neighbour, into the empty hole"
    " beyond, and the neighbour comes out. Leave just one peg, in the finishing hole.",
    "tittattoe": "Red and yellow take turns to put a peg in the square. Three in a line wins:"
    " across, down or slantwise. Against the board, you are red.",
    "456": "Take turns to take as many pegs as you like from one row, and then press OK. Whoever"
    " takes the last peg loses. Against the board, you are red.",
    "pegity": "Red and yellow take turns to put a peg in any free hole. Four in a line wins, or"
    " five if you choose: across, down or slantwise. Against the board, you are red.",
}
BLOCKS = "People solve solitaire by clearing the pegs in blocks."
LESSONS = BLOCKS + " A helper peg, marked H, jumps away, waits, and jumps home again."
PAR = "Par is the fewest moves that can win. Jumps in a row by one peg count as one move."

# docs/solving.md has the same sentences, and a test keeps it so.
Trick = namedtuple("Trick", ("idea", "steps"))
ROW = Trick(
    "The helper jumps over the end of the row. The peg at the far end jumps into the gap. The"
    " helper jumps home over it.",
    ("out", "in", "home"),
)
TWO_BY_THREE = Trick(
    "One peg jumps in beside the helper, and the helper jumps out over it. Two pegs jump up, side"
    " by side.",
    ("in", "out", "two together", "two together", "in", "home"),
)
ELL = Trick(
    "The helper jumps out first, and waits. The other pegs jump until one of them stands"
    " beside it.",
    ("out", "in", "one end", "other end", "in", "home"),
)

Step = namedtuple("Step", ("task", "words", "idea", "helper"))
_OFF_THE_PLAN = Step("", "", "", "")
_latest: dict[tuple[Game, int], Step] = {}


def chant(trick: Trick) -> str:
    return ", ".join(trick.steps).replace("two together, ", "", 1)


def lesson_step(game: Game, pegs: int) -> Step:
    """What to clear and how. The plan may be followed in any image that fits the lesson."""
    if not game.lesson:
        return _OFF_THE_PLAN
    if (game, pegs) not in _latest:  # a front asks at every frame
        _latest.clear()
        _latest[game, pegs] = _best_step(game, pegs)
    return _latest[game, pegs]


def moral(game: Game) -> str:
    """What a finished lesson has shown."""
    block = game.lesson and game.lesson.block_at(game.start.pegs)
    is_the_only_block = block and block.holes | game.goal == game.start.pegs
    return str(_trick(block).idea) if is_the_only_block else BLOCKS


def _best_step(game: Game, pegs: int) -> Step:
    best = _OFF_THE_PLAN
    for way in range(8):
        holes = [image(hole, way) for hole in range(HOLE_COUNT)]  # where the plan's holes are
        start, goal, planned = [_seen(it, holes) for it in (game.start.pegs, game.goal, pegs)]
        block = game.lesson.block_at(planned)
        if block and (start, goal) == (game.start.pegs, game.goal):
            step = _step(block, planned, holes, is_an_image=bool(way))
            if block.jump_from(planned):
                return step
            best = best if best.task else step
    return best


def _seen(pegs: int, holes: list[int]) -> int:
    return sum([BITS[planned] for planned, hole in enumerate(holes) if pegs & BITS[hole]])


def _step(block: Block, pegs: int, holes: list[int], is_an_image: bool) -> Step:
    def there(name: str) -> str:
        return NAMES[holes[hole_named(name)]]

    jumps, trick = block.jumps.split(), _trick(block)
    task = "Clear the block" if is_an_image else "Clear " + block.words  # which may say "left"
    idea = trick.idea if len(jumps) > 1 else ""
    if not (idea and block.jump_from(pegs)):
        left = ", ".join(names_in(sum([BITS[holes[it]] for it in holes_in(block.left_of(pegs))])))
        return Step(task, f"Still to go: {left}. HINT shows the next jump.", idea, "")
    made, helper = count(block.before) - count(pegs), jumps[-1][3:]
    for jump in jumps[:made]:
        helper = jump[3:] if jump[:2] == helper else helper
    now = f"Now “{trick.steps[made]}”: {there(jumps[made][:2])} to {there(jumps[made][3:])}."
    return Step(task, f"Say “{chant(trick)}”. {now} H marks the helper.", idea, there(helper))


def _trick(block: Block) -> Trick:
    is_a_row = len(block.jumps.split()) == len(ROW.steps)
    return ROW if is_a_row else ELL if block.words == "the L" else TWO_BY_THREE
