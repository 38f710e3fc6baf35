"""Redraws the manual's pictures by playing on the simulated board.

python -m pegboard_tools.generate.pictures FOLDER
"""

import argparse
import time
from pathlib import Path

from pegboard_tools.generate.leaflet import leaflet
from pegboard_tools.generate.sheet import Tile, sheet
from pegboard_tools.sim.simulator import Simulator
from pegboard_tools.ui.shared.colours import shown_colours
from pegboard_tools.ui.shared.review import Review
from pegboard_tools.ui.shared.session import Session
from pegboard_tools.ui.shared.verdicts import reviewed
from pegboard_tools.ui.window.pegs import Pegs
from pegboard_tools.ui.window.view import save_png, screenshot

# Steps are separated by semicolons, and `new` also stands the pegs.
WINDOW = "jump d2-d4 f3-d3 e1-e3 e4-e2 c1-e1 e1-e3 e6-e4 g5-e5 d5-f5 g3-g5; press hint"
MAP = (
    "new solitaire puzzle=1; jump d1-d3; new solitaire puzzle=2; hold hint; wait 800; release hint;"
    " follow; follow; hold menu; wait 800; release menu"
)
REVIEW = (
    "jump d2-d4 f3-d3 e1-e3 e4-e2 c1-e1 e1-e3 e6-e4 g5-e5 d5-f5 g3-g5 c3-c1 a3-c3 d3-b3 c5-c3 c3-a3"
    " a5-c5 c6-c4 e4-e2"
)
_CROSS = "new solitaire puzzle=cross"
LIGHTS = {
    "Blue: these pegs can jump": "",
    "Blinking green: put a peg here": "lift d2",
    "Blinking pink: take this peg out": "lift d2; place d4",
    "Winking white: do this": f"{_CROSS}; press hint",
    "Flashing orange: it cannot be won": f"{_CROSS}; jump d3-d1; press hint",
    "Red and yellow; winking for the turn": "new tittattoe; place d4 c3 e3",
    "A rainbow: you have won": "new solitaire layout=....o....o" + "." * 23 + "; jump d2-d4",
}
# The steps that lead to a page of the menu, and how many of its choices to show.
_PUT_ASIDE = "jump d2-d4 f3-d3 e1-e3; new solitaire"
GAMES = (f"{_PUT_ASIDE}; press menu", 9)
OPTIONS = [
    ("press menu ok", 1),
    ("press menu ok ok", 2),
    ("press menu ok ok ok", 2),
    ("press menu menu ok menu menu menu menu menu menu", 2),
    ("press menu menu menu ok menu", 3),
    ("press menu menu menu ok ok", 2),
    ("press menu menu menu menu menu ok ok ok", 2),
    ("press menu menu menu menu menu menu ok", 3),
    ("press menu menu menu menu menu menu ok ok", 2),
    ("press menu menu menu menu menu menu ok menu ok", 2),
    (f"{_PUT_ASIDE}; press menu hint ok", 1),
    ("send set player=4; press menu; hold hint; wait 800; release hint", 4),
]


def draw_all(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    pictures = {
        "window": screenshot(_played(WINDOW).simulator),
        "map": screenshot(_played(MAP).simulator),
        "review": screenshot(*_reviewed(REVIEW, jump=15)),
        "lights": sheet([_lights(caption, steps) for caption, steps in LIGHTS.items()]),
        "menu": sheet(_menu_page(*GAMES)),
        "options": sheet([tile for page in OPTIONS for tile in _menu_page(*page)]),
    }
    for name, picture in pictures.items():
        save_png(picture, folder / f"{name}.png")
    (folder / "leaflet.html").write_text(leaflet(), encoding="utf-8")


def _played(steps: str) -> Session:
    session = Session()
    for step in map(str.strip, steps.split(";")):
        if step.startswith("new"):
            session.command(step)
            session.do("show")
        elif step == "follow":
            session.follow_lights()
            session.do("show")
        else:
            session.do(step)
    return session


def _reviewed(steps: str, jump: int) -> tuple[Simulator, Review]:
    simulator = _played(steps).simulator
    review = reviewed(simulator.show())
    review.go_to(jump)
    while review.judging:
        time.sleep(0.05)
        review.catch_up()
    return simulator, review


def _lights(caption: str, steps: str) -> Tile:
    session, pegs = _played(steps), Pegs()
    shown = session.do("show")
    assert shown
    pegs.match(session.pegs, shown)
    return Tile(caption, shown_colours(shown, session.simulator.circuit.leds), pegs.standing)


def _menu_page(steps: str, choices: int) -> list[Tile]:
    session, tiles = _played(steps), []
    for _ in range(choices):
        shown = session.do("show")
        assert shown
        tiles.append(Tile(shown["menu"], shown_colours(shown), {}))
        session.do("press menu")
    return tiles


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Redraw the manual's pictures.")
    parser.add_argument("folder", type=Path)
    draw_all(parser.parse_args().folder)
