"""What no switch can tell: each peg's colour, the one in the hand, and those in the air."""

import math
from dataclasses import dataclass

from pegboard.rules.board import names_in
from pegboard.table.status import Played
from pegboard_tools.ui.shared import played
from pegboard_tools.ui.window.geometry import DISHES, HOLES, Point

_FLIGHT_MS = 220
_DRAG_DISTANCE = 12  # a mouse that has moved less has only clicked


@dataclass
class Held:
    colour: str
    origin: str | None  # a hole, or None for the tray
    grabbed_at: Point
    at: Point
    dragged: bool = False

    def move_to(self, point: Point) -> None:
        self.at = point
        self.dragged = self.dragged or math.dist(point, self.grabbed_at) > _DRAG_DISTANCE


@dataclass
class Flight:
    """A peg on its way to the tray."""

    colour: str
    start: Point
    flown_ms: int = 0

    def position(self) -> Point:
        (x, y), (to_x, to_y) = self.start, DISHES[self.colour].center
        part = 1 - (1 - self.flown_ms / _FLIGHT_MS) ** 2
        return x + (to_x - x) * part, y + (to_y - y) * part


class Pegs:
    def __init__(self) -> None:
        self.standing: dict[str, str] = {}  # the colour in each hole
        self.held: Held | None = None
        self.flights: list[Flight] = []

    def match(self, pegs: int, status: Played | None) -> None:
        """Agree with the board. A peg that has gone flies to the tray."""
        if status:
            position = played.current(status).position
            standing = played.peg_colours(played.game_of(status), position, pegs, self.standing)
        else:
            standing = {hole: self.standing.get(hole, "plain") for hole in names_in(pegs)}
        gone = self.standing.keys() - standing.keys()
        self.flights += [Flight(self.standing[hole], HOLES[hole]) for hole in sorted(gone)]
        self.standing = standing

    def take(self, hole: str, point: Point) -> None:
        self.held = Held(self.standing.pop(hole), hole, point, HOLES[hole])

    def take_from_tray(self, colour: str, point: Point) -> None:
        self.held = Held(colour, None, point, point)

    def let_go(self, hole: str | None) -> None:
        """Put the peg in hand into a hole, or back in the tray."""
        assert self.held
        if hole:
            self.standing[hole] = self.held.colour
        else:
            self.flights.append(Flight(self.held.colour, self.held.at))
        self.held = None

    def out_of_tray(self, colour: str) -> int:
        moving = [peg.colour for peg in (self.held, *self.flights) if peg]
        return [*self.standing.values(), *moving].count(colour)

    def tick(self, elapsed_ms: int) -> None:
        for flight in self.flights:
            flight.flown_ms += elapsed_ms
        self.flights = [flight for flight in self.flights if flight.flown_ms < _FLIGHT_MS]
