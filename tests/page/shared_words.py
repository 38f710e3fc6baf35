"""Plays each entry of the picker, and prints all that the window and the page would say of it."""

import json

from pegboard_tools.ui.shared import colours, played, words
from pegboard_tools.ui.shared.picker import Picker
from pegboard_tools.ui.shared.session import Session, as_lit

session = Session()
simulator = session.simulator
picker = Picker(simulator)


def report():
    simulator.wait(300)
    simulator.finish_thinking()
    status = simulator.status()
    history = played.current(status)
    said = [words.title(status), words.subtitle(status), list(words.describe(status))]
    lit = [words.legend(status), colours.on_screen(simulator.circuit.leds, status)]
    pegs = played.peg_colours(history.game, history.position, session.pegs, {})
    print(json.dumps(said + lit + [pegs]))
    return status


def play(line):
    session.command(line)
    status = report()
    picker.show_game_of(status)
    print(json.dumps([choice.label for choice in picker.choices()]))
    for hole in (words.holes_with(status, "movable") + ["d4"])[0], "c1", "e7":
        session.flip(hole)
        status = report()
    session.stand(as_lit(status, session.pegs))
    report()
    session.set_up()
    report()


simulator.send("set coach=on")
for entry in picker.entries:
    picker.pick(entry)
    if picker.command().startswith("new"):
        play(picker.command())
for button in ("hint", "menu"):
    simulator.press(button)
    report()
print(Session(session.files).pegs)
