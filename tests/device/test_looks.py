"""What the eye has to learn and tell apart, judged from the bytes that are sent to the strip."""

from itertools import combinations

import pytest
from coloraide import Color

from pegboard.device.palette import BEAT_MS, LOOKS, PEAKS
from pegboard.table.display import cues_of
from people.kinds import EVERY_GAME
from players import EMPTY, Board, layout
from soak.monkey import Monkey

MENU_ONLY = ("menu", "option", "cursor", "yes", "no", "record", "test")
CURSORS = ("cursor", "cursor-2", "cursor-3", "cursor-4")
EYES = (None, "protan", "deutan")
# In Oklab, where 0.02 can just be seen (CSS Color 4). Five times that is plain at a glance.
CLEARLY_DIFFERENT = 0.1


def beats_of(cue):
    """A hole's colour at each beat, at the usual brightness."""
    board = Board()
    lights = board.sim.firmware.loop.panel.lights
    lights.show([(cue, 1)], PEAKS[int(board.settings["brightness"])])
    board("wait 100")
    return tuple((board.circuit.leds[0], board(f"wait {BEAT_MS}"))[0] for _ in range(4))


@pytest.fixture(scope="module")
def looks():
    return {cue: beats_of(cue) for cue in LOOKS}


@pytest.fixture(scope="module")
def lit_together():
    """The pairs of cues that share a frame in random play, and in scenes that it seldom meets."""
    pairs = set()

    def note(sim):
        cues = sorted({cue for cue, _ in cues_of(sim.firmware.loop.table).layers})
        pairs.update(combinations(cues, 2))

    monkey = Monkey(3)
    for game in (*EVERY_GAME, "solitaire lesson=2", "solitaire lesson=5 players=2"):
        monkey.sim.send(f"new {game}")
        for _ in range(250):
            monkey.run(1)
            note(monkey.sim)
    for new, steps in [
        (f"solitaire layout={layout('d3 c3 e3 d2 d4 d5')}", "send set coach=on; lift d3"),
        ("solitaire lesson=2", "press hint"),
        ("solitaire", "send set coach=on; jump d2-d4 d5-d3 b4-d4 d3-d5; press hint; lift f4"),
        ("solitaire", "jump d2-d4 d5-d3 b4-d4 d3-d5; press hint"),
        ("pegity", "place d4 c3; press hint"),
        ("tittattoe", "place d4 c3; press hint"),
        ("tittattoe", "place c3 c4 d3 d4 e3"),
        ("456", "lift b3"),
        ("solitaire puzzle=1", "press hint; jump d1-d3"),
    ]:
        note(Board(new)(steps).think().sim)
    note(Board(pegs=EMPTY)("hold menu; wait 600; release menu").sim)
    ranks = ("record-alone", "record-helped", "record-par")
    for unsolved in ("record-unsolved", *(f"record-set{number}" for number in (1, 2, 3, 4))):
        for cursor in CURSORS:
            pairs.update(combinations((cursor, *ranks, unsolved), 2))
    return pairs


def channels(colour):
    return colour >> 16, colour >> 8 & 255, colour & 255


def rhythm(beats):
    """Which beats are lit; or for a ripple, how many colours it has."""
    light = [sum(channels(colour)) for colour in beats]
    if min(light) * 3 > max(light) and len(set(beats)) == 2:
        return "two colours in turn"
    return [2 * each > max(light) for each in light] if len(set(beats)) < 3 else len(set(beats))


def as_seen(beats, eye, white):
    """An LED's light is in proportion to its bytes."""
    brightest = max(beats, key=lambda colour: sum(channels(colour)))
    colour = Color("srgb-linear", [byte / white for byte in channels(brightest)])
    return colour.filter(eye) if eye else colour


def test_a_player_learns_twelve_looks(looks):
    cues = {cue for cue in looks if cue.split("-")[0] not in MENU_ONLY} - {"movable-goal"}
    assert len({looks[cue] for cue in cues}) == 12


def test_the_finish_under_a_peg_that_can_move_shows_those_two_looks_in_turn(looks):
    assert set(looks["movable-goal"]) == {*looks["movable"], *looks["goal"]}


def test_every_look_doubles_the_light_of_a_window_in_a_bright_room(looks):
    """By the lower estimate in hardware/checks.md, at 500 lux. The self-test is no game."""
    for cue, beats in looks.items():
        if cue.startswith("test-"):
            continue
        millicandelas = [(400 * r + 1000 * g + 250 * b) / 255 for r, g, b in map(channels, beats)]
        assert max(millicandelas) >= 115, cue


@pytest.mark.parametrize("eye", EYES)
def test_looks_that_are_lit_together_can_be_told_apart(looks, lit_together, eye):
    white = max(channels(looks["test-white"][0]))
    assert len(lit_together) > 50
    too_close = {}
    for one, other in sorted(lit_together):
        if looks[one] != looks[other] and rhythm(looks[one]) == rhythm(looks[other]):
            seen = [as_seen(looks[cue], eye, white) for cue in (one, other)]
            if (distance := seen[0].delta_e(seen[1], method="ok")) < CLEARLY_DIFFERENT:
                too_close[one, other] = round(distance, 3)
    assert not too_close


def test_cues_that_share_a_look_and_a_frame_ask_for_the_same(looks, lit_together):
    alike = {pair for pair in lit_together if looks[pair[0]] == looks[pair[1]]}
    # The sign for OK meets a hint only in 4-5-6, where it lies outside the rows.
    assert alike <= {
        ("fill", "landing"),
        ("solved", "solved-peg"),
        ("block-behind", "goal"),
        ("hint-win", "ok"),
    }


@pytest.mark.parametrize(
    "rivals",
    [
        ("hint-win", "lost", "hint-unknown"),
        ("landing-win", "landing-lost", "landing-unknown"),
        ("turn1", "turn2"),
        CURSORS,
        ("winner1", "winner2"),
    ],
)
@pytest.mark.parametrize("eye", EYES)
def test_so_can_the_answers_to_one_question(looks, rivals, eye):
    white = max(channels(looks["test-white"][0]))
    for one, other in combinations([looks[cue] for cue in rivals], 2):
        distance = as_seen(one, eye, white).delta_e(as_seen(other, eye, white), method="ok")
        assert rhythm(one) != rhythm(other) or distance >= CLEARLY_DIFFERENT


def test_only_a_victory_has_the_rainbow(looks):
    rainbows = {cue for cue, beats in looks.items() if len(set(beats)) > 2}
    assert rainbows == {
        "solved",
        "solved-peg",
        "winner1-cheer",
        "winner2-cheer",
        "best",
        "record-par",
    }
