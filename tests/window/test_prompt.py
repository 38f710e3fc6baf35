import io
import re
import sys

import pytest

from pegboard_tools import cli
from pegboard_tools.sim.script import STEPS
from pegboard_tools.ui.prompt import app as prompt

AFTER_LIFTING_D2 = """
    a  b  c  d  e  f  g    Solitaire
 1        o  o  o          Start on d4
 2        o  .  o
 3  o  o  o  o  o  o  o    [ ] the peg may land here
 4  o  o  o [.] o  o  o
 5  o  o  o  o  o  o  o
 6        o  o  o
 7        o  o  o

Land on d4. Or put the peg back.
"""


def test_without_a_display_it_draws_the_board_after_each_step(sim, monkeypatch):
    monkeypatch.delenv("SDL_VIDEODRIVER")
    monkeypatch.setattr(sys, "platform", "linux")
    outcome = sim(typed="lift d2\n")
    assert (outcome.status, outcome.err) == (0, "")
    assert outcome.out.endswith(AFTER_LIFTING_D2)
    assert outcome.out.count("a  b  c") == 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "unknown step 'dance'"),
        ("lift d2 d4", "d4 has no peg to lift"),
        ("d2 d9", "d9"),
        ("d2-d4 d5-d4", "d5-d4 does not pass over exactly one hole"),
        ("hint please", "not 'please'"),
        ("new chess", "not 'chess'"),
        ("setup now", "setup takes nothing after it"),
        ("follow", "the lights ask for no peg"),
        ("record", "record needs the name of a new file"),
        ("record .", ".: "),
        ("record ~no-such-user/run.txt", "run.txt: No such file"),
        ("[bold]", "unknown step '[bold]'"),
    ],
)
def test_it_carries_on_after_a_bad_line(sim, line, cause):
    outcome = sim("--text", typed=f"{line}\njump d2-d4\nshow\n")
    assert cause in outcome.err
    assert (outcome.status, outcome.shown[0]["moves"]) == (0, ["d2-d4"])


def test_help_names_every_step(sim):
    out = sim("--text", typed="help\n").out
    assert prompt.HELP in out
    assert {*STEPS, "setup", "follow", "new", "record", "quit"} <= set(re.findall(r"\w+", out))


def test_words_choose_a_game_and_set_it_up_again(sim):
    typed = "NEW 456 players=1\nlift b3\npress ok\nfollow\nshow\nSetup\nshow\nquit\nshow\n"
    played, again = sim("--text", typed=typed).shown
    assert (played["phase"], len(played["moves"])) == ("play", 2)
    assert (again["phase"], again["moves"], again["options"]) == ("play", [], played["options"])


def test_a_random_puzzle_is_set_up_again_as_it_was(sim):
    typed = "new solitaire puzzle=random pegs=12\nshow\nset " + "." * 33 + "\nsetup\nshow\n"
    first, again = sim("--text", typed=typed).shown
    assert first == again
    assert (first["phase"], first["position"].count("o")) == ("play", 12)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("lift d2\nplace d4", "Finish the move. Empty d3."),
        ("lift d3", "Finish the move, or go back. Put a peg in d3."),
        ("send set coach=on\nlift d2", "Land on d4. The coach says: d4 wins."),
        ("set " + "." * 33, "The pegs differ from the game. Put a peg in each of 32 blinking"),
        ("new solitaire puzzle=cross\njump d3-d1\npress hint", "This game cannot be won."),
        (
            "new solitaire layout=oo" + "." * 31 + " finish=e4\njump c1-e1",
            "One peg left, in another hole.",
        ),
        ("new solitaire layout=oo.o" + "." * 29 + "\njump c1-e1", "No jumps left, with 2 pegs."),
        ("new tittattoe\nplace c3 d3 e3 d4 c4 e4 d5 c5 e5", "A draw."),
        ("new solitaire players=2\njump d2-d4", "Yellow to move."),
        ("send selftest", "Self-test."),
        ("wait 600000", "The lights are asleep."),
        ("off\nhold ok\non", "The firmware is not running."),
        ("off\nstore wiring.json [\non", "A fault. wiring.json cannot be used: it is not JSON"),
    ],
)
def test_what_the_lights_ask_for_is_put_in_words(sim, typed, said):
    assert sim("--text", typed=typed).out.splitlines()[-1].startswith(said)


def test_it_reads_what_windows_pipes_in(sim):
    typed = "jump d2–d4\r\nshow\r\n".encode("utf-16")
    assert sim("--text", typed=typed).shown[0]["moves"] == ["d2-d4"]


@pytest.mark.parametrize("no_colour", [False, True])
def test_a_terminal_gets_colour_unless_it_declines(monkeypatch, no_colour):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("NO_COLOR", "1" if no_colour else "")
    monkeypatch.setattr(sys, "stdin", Terminal("\x1b[A\nlift d2\n"))
    monkeypatch.setattr(sys, "stdout", Terminal())
    assert cli.main(["sim", "--text"]) == 0
    out = sys.stdout.getvalue()
    assert "Land on d4" in out
    assert bool(re.search(r"\x1b\[[\d;]*48;[25];", out)) != no_colour


@pytest.mark.parametrize(
    ("typed", "moves"),
    [
        ("d2-d4", ["d2-d4"]),
        ("D2 – D4, f3-d3", ["d2-d4", "f3-d3"]),
        ("d2\nd4\nd3", ["d2-d4"]),
        ("d2 d4 d3", ["d2-d4"]),
        ("d2-d4\nUndo\nfollow", []),
        ("new tittattoe\nd4\nc3", ["d4", "c3"]),
        ("new 456\nb3+c3\nok", ["b3+c3"]),
    ],
)
def test_jumps_holes_and_buttons_may_stand_bare(sim, typed, moves):
    outcome = sim("--text", typed=typed + "\nshow\n")
    assert (outcome.err, outcome.shown[0]["phase"], outcome.shown[0]["moves"]) == (
        "",
        "play",
        moves,
    )


@pytest.mark.parametrize("game", ["solitaire", "tittattoe", "456", "pegity"])
def test_follow_plays_a_hint(sim, game):
    hinted, played = sim("--text", typed=f"new {game}\nhint\nshow\nfollow\nshow\n").shown
    assert (played["phase"], played["moves"]) == ("play", [hinted["hint"]["move"]])


def test_follow_finishes_the_players_own_move_though_a_hint_is_on_show(sim):
    typed = "new solitaire puzzle=cross\nhint\nd3\nd1\nfollow\nshow\n"
    assert sim("--text", typed=typed).shown[0]["moves"] == ["d3-d1"]


def test_follow_leaves_a_finished_game_standing(sim):
    typed = "new tittattoe\nc3 d3 d4 e4 e5\nwait 5000\nfollow\nshow\n"
    outcome = sim("--text", typed=typed)
    assert "the game is over" in outcome.err
    assert (outcome.shown[0]["result"], len(outcome.shown[0]["moves"])) == ("player1", 5)


def test_a_board_with_no_light_on_is_not_called_asleep(sim):
    outcome = sim("--text", typed="send selftest\nsend selftest led=none\nshow\n")
    assert outcome.shown[-1]["leds"] == {}
    assert "asleep." not in outcome.out
