"""Which cue each hole shows during a game.

A cue's name may carry a shade after a dash, as `landing-win` does. The status leaves it out.
"""

from pegboard.coach import LOST, UNKNOWN, WIN
from pegboard.play.adviser import Adviser
from pegboard.play.reading import Reading
from pegboard.play.referee import Referee
from pegboard.rules.board import FULL, NAMES, count, holes_in
from pegboard.rules.game import Game, Position

# The ends of the board's four arms, the one beside the buttons first.
_ENDS = (0b111 << 30, 0b111, 0b100000010000001 << 6, 0b100000010000001 << 12)


class Cues:
    """Masks of holes, each with its cue. What is added first covers what is added later."""

    _lit = 0

    def __init__(self, *layers: tuple[str, int]) -> None:
        self.layers: list[tuple[str, int]] = []
        for layer in layers:
            self.add(*layer)

    def add(self, cue: str, holes: int) -> None:
        if holes and self._lit:
            holes ^= holes & self._lit
        if holes:
            self.layers.append((cue, holes))
            self._lit |= holes

    def by_hole(self) -> dict[str, str]:
        plain = [(cue.split("-")[0], holes) for cue, holes in self.layers]
        return {NAMES[hole]: cue for cue, holes in plain for hole in holes_in(holes)}


def game_cues(referee: Referee, adviser: Adviser) -> Cues:
    history, pegs, reading = referee.history, referee.hands.pegs, referee.reading
    game, position = history.game, history.position
    if reading and not history.result:
        # Answer at once, though a move is recorded only when its holes have settled.
        position = reading.position or position
        if reading.whole:
            return _at_rest(Cues(), game, position)
        return _under_way(referee, reading, adviser, position)

    phase = referee.phase()
    if phase in ("setup", "over"):
        backdrop = _backdrop(adviser)
        untouched = backdrop and pegs == position.pegs
        cues = Cues() if untouched else _differences(referee.wanted_pegs(), pegs)
        cues.add(backdrop, FULL if backdrop else 0)
        return cues
    if phase == "fix":
        return _owners(_differences(referee.wanted_pegs(), pegs), game, position)
    if phase == "computer":
        move = referee.board_move
        cues = _differences(pegs ^ move.holes, pegs) if move else Cues()
        _owners(cues, game, position).add("thinking", 0 if move else game.area & ~pegs)
        return cues
    return _at_rest(_advice(adviser, game, position), game, position)


def with_ok_sign(cues: Cues) -> Cues:
    """Three lights in a row say that OK is awaited. They never hide what a peg is to do."""
    needed = sum([holes for cue, holes in cues.layers if cue in ("fill", "remove")])
    free = [end for end in _ENDS if not end & needed]
    return Cues(("ok", free[0] if free else FULL ^ needed), *cues.layers)


def _differences(wanted: int, pegs: int) -> Cues:
    differing = wanted ^ pegs
    return Cues(("fill", differing & wanted), ("remove", differing & pegs))


def _owners(cues: Cues, game: Game, position: Position) -> Cues:
    if game.players > 1:
        cues.add("player1", game.owned(position, 1))
        cues.add("player2", game.owned(position, 2))
    return cues


def _at_rest(cues: Cues, game: Game, position: Position) -> Cues:
    _owners(cues, game, position)
    if not game.board_plays(position):
        if game.lesson:
            cues.add("block", _block(game, position))
        _movable(cues, game.movable(position), game.goal)
        _turn(cues, game, position)
    cues.add("goal", game.goal)
    return cues


def _movable(cues: Cues, pegs: int, goal: int) -> None:
    cues.add("movable-goal", pegs & goal)
    cues.add("movable", pegs)


def _block(game: Game, position: Position) -> int:
    """In a lesson, the pegs that are to go next."""
    block = game.lesson and game.lesson.block_at(position.pegs)
    return block.left_of(position.pegs) if block else 0


def _turn(cues: Cues, game: Game, position: Position) -> None:
    """The empty holes glow in the colour of the player to move."""
    if game.players > 1:
        empty = game.area ^ game.area & position.pegs
        if game.goal & empty and game.goal != empty:
            empty ^= game.goal
        cues.add("turn1" if position.turn == 1 else "turn2", empty)


def _advice(adviser: Adviser, game: Game, position: Position) -> Cues:
    cues = Cues()
    hint = adviser.hint
    if hint and hint.move:
        move = hint.move
        cues.add("hint-" + hint.verdict, move.origin | move.landing or move.taken)
        cues.add("block-behind", _block(game, position))
    if _backdrop(adviser):
        _movable(_owners(cues, game, position), game.movable(position), game.goal)
        cues.add(_backdrop(adviser), FULL)
    return cues


def _backdrop(adviser: Adviser) -> str:
    """The cue, if any, with which all the other holes answer HINT."""
    if adviser.hint:
        return "lost" if adviser.hint.verdict == LOST else ""
    return "thinking" if adviser.asked else ""


def _under_way(referee: Referee, reading: Reading, adviser: Adviser, position: Position) -> Cues:
    game, hint = referee.history.game, adviser.hint
    cues = Cues()
    if reading.remove or reading.fill:
        cues.add("remove", reading.remove)
        cues.add("fill", reading.fill)
    hinted = False
    if hint and hint.move:
        changed = referee.hands.pegs ^ referee.history.position.pegs
        options = reading.landing | reading.movable
        hinted = changed & hint.move.holes == changed and count(options) > 1
        if hinted:
            cues.add("hint-" + hint.verdict, hint.move.holes & options)
    if adviser.coaching:
        for move in referee.choices():
            verdict = adviser.verdicts.get(move, UNKNOWN)
            plain = hinted and verdict == WIN  # or it would look just like the hint
            cues.add("landing" if plain else "landing-" + verdict, move.landing & reading.landing)
        cues.add("landing-" + UNKNOWN, reading.landing)
    if reading.landing or reading.movable:
        cues.add("landing", reading.landing)
        _movable(cues, reading.movable, game.goal)
    if reading.offer:
        _turn(cues, game, position)
    _owners(cues, game, position)
    judged = adviser.coaching and reading.landing  # such landings look as the backdrop does
    if adviser.asked and _backdrop(adviser) and not judged:
        cues.add(_backdrop(adviser), FULL)
    cues.add("goal", game.goal)
    return cues
