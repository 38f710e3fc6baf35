"""A tour of ordinary use, which loads every part of the code and makes every kind of save."""

from pathlib import Path
from random import Random

from pegboard.rules.board import pegs_of
from pegboard.rules.jumps import JUMPS
from pegboard_tools.bench import hands, stored
from pegboard_tools.bench.rig import Rig
from pegboard_tools.bench.rows import Row

_JUMPS = {str(jump): jump for jump in JUMPS}
_DEAD_END = ["d2-d4", "d5-d3", "b4-d4", "e4-c4", "g4-e4", "d7-d5"]


def measure(uf2: Path, profile: bool) -> list[Row]:
    with Rig(uf2, profile=profile) as rig:
        rig.settle_in()
        load_each_part(rig)
        _browse_the_menu(rig)
        _pick_from_the_map(rig, "puzzle", 132)
        _follow_show_me(rig)
        return rig.finish([rig.longest_gap()])


def use_everything(rig: Rig) -> None:
    dice = Random(4)
    _browse_the_menu(rig)
    for name in ("tittattoe", "456", "pegity"):
        list(hands.play_the_board(rig, f"{name} players=1", dice))
    _pick_from_the_map(rig, "puzzle", 132)
    _follow_show_me(rig)
    hands.press(rig, "ok")  # for the next puzzle
    _pick_from_the_map(rig, "lesson", 5)
    _follow_show_me(rig)
    _go_wrong_and_give_up(rig)
    game = hands.start(rig, "solitaire start=c1")
    for move in hands.random_game(game, dice)[:6]:
        hands.make(rig, move)
    hands.press(rig, "hint")
    hands.wait_for_hint(rig)
    load_each_part(rig)


def load_each_part(rig: Rig) -> None:
    """At the end of a long lesson, which is the game that holds most."""
    rig.send("new solitaire puzzle=random pegs=24")
    hands.start(rig, "pegity players=1")
    game = hands.start(rig, "solitaire lesson=5")
    moves = hands.longest_game(game)
    for move in moves:
        hands.make(rig, move)
    if len(rig.send("status")["moves"]) != len(moves):
        raise rig.failure("the firmware did not follow the game")
    if rig.send("games")["games"] < stored.KEPT_GAMES // 2:
        raise rig.failure("the kept games have gone")
    for line in ("games 1", "records", "scores", "info", "set coach=on"):
        rig.send(line)
    hands.press(rig, "hint")
    hands.wait_for_hint(rig)
    hands.press(rig, "menu", "ok", "undo", "undo")
    hands.hold(rig, "menu")
    hands.press(rig, "undo")
    _change_player_and_games(rig)
    rig.send("set coach=off")


def _change_player_and_games(rig: Rig) -> None:
    """Away and back, then to an old game by Go on, and to the last one again by `resume`."""
    before = rig.send("status")["moves"]
    hands.change_player(rig, 2)
    hands.change_player(rig, 1)
    waited = rig.send("status")["moves"]
    hands.press(rig, "menu", "hint", "ok", "menu", "menu", "ok")
    rig.wait(1000)  # OK acts late, and later still while the heap is being watched
    old = rig.send("status")["moves"]
    if not (old and old != before == waited == rig.send("resume 1")["moves"]):
        raise rig.failure("a game did not wait, or was not taken up")


def _browse_the_menu(rig: Rig) -> None:
    """Into every entry of the first page but the self-test, and out again."""
    hands.press(rig, "menu")
    labels = [rig.send("status")["menu"]]
    while labels[-1] not in labels[:-1]:
        if labels[-1] != "Self-test":
            hands.press(rig, "ok", "menu", "undo")
        hands.press(rig, "menu")
        labels.append(rig.send("status")["menu"])
    if None in labels or "Self-test" not in labels:
        raise rig.failure(f"the menu's first page was not gone through: {labels}")
    hands.press(rig, "undo")


def _pick_from_the_map(rig: Rig, key: str, number: int) -> None:
    """The last of its set. With all solved, the map opens on the first set."""
    steps_back, hole = {5: (2, "f4"), 132: (1, "e7")}[number]
    rig.lift(hole)
    hands.hold(rig, "menu")
    hands.press(rig, *["hint"] * steps_back)
    rig.place(hole)
    rig.wait(hands.PACE_MS)
    hands.hold(rig, "ok")
    status = rig.send("status")
    if status["options"].get(key) != str(number):
        raise rig.failure(f"the map did not lead to {key} {number}")
    rig.set_pegs(pegs_of(status["position"]))
    rig.wait(hands.PACE_MS)


def _follow_show_me(rig: Rig) -> None:
    hands.hold(rig, "hint")
    while not (status := rig.send("status"))["result"]:
        hands.make(rig, _JUMPS[(status["hint"] or hands.wait_for_hint(rig))["move"]])
    if status["result"] != "solved":
        raise rig.failure(f"the hints did not solve {status['options']}")


def _go_wrong_and_give_up(rig: Rig) -> None:
    hands.start(rig, "solitaire")
    for jump in _DEAD_END:
        hands.make(rig, _JUMPS[jump])
    hands.press(rig, "hint")
    hands.wait_for_hint(rig)
    hands.press(rig, "hint")
    rig.wait(2000)
    if rig.send("status")["phase"] != "fix":
        raise rig.failure("HINT did not lead back")
    hands.hold(rig, "undo")
    hands.press(rig, "undo")
