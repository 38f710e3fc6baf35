"""Whether every press counts, and how soon the menu answers."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from pegboard.device.wiring import BUTTONS
from pegboard_tools.bench import hands, stored
from pegboard_tools.bench.rig import Rig
from pegboard_tools.bench.rows import Row, Span, length, timed

_SHORTEST_MS = 80  # of a press, and of the pause after it
_BURST = 6  # presses, which outlast a save or a load
_ERASE_MS = 45
_OFFERED = 8  # games, by Go on


def measure_presses(uf2: Path, profile: bool) -> list[Row]:
    dice, wrong = Random(7), []
    with Rig(uf2, profile=profile) as rig:
        rig.settle_in()
        game = hands.start(rig, "solitaire start=c1")
        rig.send("set coach=on")
        for move in hands.random_game(game, dice)[:4]:
            rig.set_pegs(rig.pegs ^ move.holes)  # which is judged, saved and thought about
            _burst(rig, "hint", dice)
            wrong.append(_miscounted(rig, "hint"))
        rig.send("set coach=off")
        for button in BUTTONS * 2:
            with _in_the_longest_save(rig):
                _burst(rig, button, dice)
            wrong.append(_miscounted(rig, button))
        name, note = "Presses of 80 ms lost or run together", f"of {_BURST * len(wrong)}"
        return rig.finish([Row(name, sum(wrong), "presses", 0, note=note), rig.longest_gap()])


@contextmanager
def _in_the_longest_save(rig: Rig) -> Iterator[None]:
    """Taking up an old game copies its whole file. This begins with the first erase."""
    rig.write(b"resume 100\n")
    if not rig.wait_for_erase(hands.PATIENCE_MS):
        raise rig.failure("taking up a game erased no flash")
    yield
    rig.read_until(b"\r\n", hands.PATIENCE_MS)


def _burst(rig: Rig, button: str, dice: Random) -> None:
    rig.wait(dice.uniform(0, _ERASE_MS))
    for _ in range(_BURST):
        rig.press(button, _SHORTEST_MS)
        rig.wait(_SHORTEST_MS)


def _miscounted(rig: Rig, button: str) -> int:
    return abs(int(rig.send("probe")["pressed"].count(button)) - _BURST)


def measure_menu(uf2: Path, profile: bool) -> list[Row]:
    with Rig(uf2, profile=profile) as rig:
        rig.settle_in()
        trials = [_open_the_menu(rig)]
        for words in ("solitaire", "pegity players=1", "solitaire start=c1"):
            game = hands.start(rig, words)
            hands.make(rig, game.moves(game.start)[0])
            rig.wait(1000)
            trials.append(_open_the_menu(rig))
        sound, picture = (max(spans, key=length) for spans in zip(*trials, strict=True))
        with _in_the_longest_save(rig):
            pressed = rig.now_ms
            rig.press("menu")
        notes = [
            f"longest of {len(trials)}; {length(span):.0f} ms in the longest save"
            for span in _menu_opens(rig, pressed)
        ]
        return rig.finish(
            [
                timed("MENU to its sound", sound, 100, notes[0]),
                timed("MENU to its first picture", picture, 1000, notes[1]),
                rig.longest_gap(),
            ]
        )


def measure_going_on(uf2: Path, profile: bool) -> list[Row]:
    """The player's unfinished games are the oldest, behind all of someone else's."""
    files = stored.kept_games(blues=stored.KEPT_GAMES - _OFFERED)
    with Rig(uf2, files=files, profile=profile) as rig:
        rig.settle_in()
        hands.press(rig, "menu")
        rig.wait(2000)
        pressed = rig.now_ms
        hands.press(rig, "hint", "ok")  # back to the last entry, and into it
        label = rig.send("status")["menu"]
        span = rig.wait_for_picture(pressed)
        hands.press(rig, "ok")
        if not label.endswith(f": {len(rig.send('status')['moves'])} played"):
            raise rig.failure(f"Go on did not take up the game that it showed: {label}")
        note = "from the press that reaches it to the first game's picture"
        return rig.finish([timed("Go on opens", span, 2000, note), rig.longest_gap()])


def _open_the_menu(rig: Rig) -> tuple[Span, Span]:
    pressed = rig.now_ms
    rig.press("menu")
    return _menu_opens(rig, pressed)


def _menu_opens(rig: Rig, pressed: float) -> tuple[Span, Span]:
    """From the press to its sound, and to its picture. It is then closed."""
    status = rig.send("status")
    picture = rig.wait_for_picture(pressed)
    if not (status["menu"] and status["tune"] == "menu" and rig.sounds(pressed)):
        raise rig.failure("the menu did not open with its sound")
    sound = pressed, rig.sounds(pressed)[-1]
    hands.press(rig, "undo")
    return sound, picture
