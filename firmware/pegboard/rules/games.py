"""The games by name."""

import sys

from micropython import const

from pegboard.rules.dice import Dice
from pegboard.rules.game import Game, check_options

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

FIRST_GAME = "solitaire"
GAMES: list[str] = []  # in the menu's order
MODULES: dict[str, dict[str, str]] = {}


def register(name: str, rules: str, coach: str = "", menu: str = "") -> None:
    """Name a game's modules: `rules` has `new_game`, `coach` has `new_coach`, and `menu` ENTRIES.

    A name without a dot is looked for in pegboard.rules, pegboard.coach or pegboard.menu.
    """
    GAMES.append(name)
    MODULES[name] = {"rules": rules, "coach": coach, "menu": menu}


register("solitaire", rules="solitaire", coach="solitaire", menu="solitaire")
register("tittattoe", rules="lines", coach="lines", menu="contests")
register("456", rules="rows", coach="rows", menu="contests")
register("pegity", rules="lines", coach="lines", menu="contests")


def new_game(name: str, options: dict[str, str], dice: Dice | None = None) -> Game:
    """Raises ValueError, with the cause, for an unknown game or option."""
    check_options(options)
    check_options({"name": name})
    if name not in MODULES:
        raise ValueError(f"the games are {', '.join(sorted(MODULES))}, not '{name}'")
    game: Game = module_of(name, "rules").new_game(name, options, dice or Dice())
    if "level" in game.options and not MODULES[name]["coach"]:  # the board plays any legal move
        game.options["level"], game.level = "easy", game.level and "easy"
    return game


def make_game(name: str, options: dict[str, str], dice: Dice) -> Game:
    """`new_game` for a game that is about to be played, whose finish must be possible."""
    game = new_game(name, options, dice)
    game.check_finish()
    return game


def module_of(game: str, part: str) -> "Any":
    """A game's "rules", "coach" or "menu" module, or None if it has none."""
    name = MODULES[game][part]
    if not name:
        return None
    name = name if "." in name else f"pegboard.{part}.{name}"
    return sys.modules.get(name) or __import__(name, None, None, ["*"])  # the first is quicker
