"""The page's Python half, in CPython."""

import json
from random import Random

import pytest

from pegboard.device.wiring import BUTTONS
from pegboard.rules.board import NAMES
from pegboard_tools.ui.page.player import Player


@pytest.mark.parametrize("by_hand", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_touched_there_is_a_view_and_the_kept_files_open_again(seed, by_hand):
    dice, player, kept, titles, view = Random(seed), Player(), {}, set(), {}

    def call(*request):
        return json.loads(player.call(json.dumps(request)))

    def act(*request):
        return call("act", *request)

    def frames(*lengths):
        for milliseconds in lengths:
            call("wait", milliseconds, dice.random() < 0.5)
            news = call("look", milliseconds)
            kept.update(news["files"])
            view.update(news.get("view", {}))

    def choose():
        offer, page = call("chooser.pick", dice.randrange(len(call("chooser.games")))), 1
        lists = offer["lists"]
        while page <= len(lists):
            index = dice.randrange(len(lists[page - 1]["labels"]))
            lists, page = call("chooser.choose", page, index), page + 1
        tiles = [tile["command"] for grid in offer["grids"] for tile in grid["tiles"]]
        act("send", dice.choice(tiles) if tiles else call("chooser.command"))

    def touch():
        lit = list(view["meanings"]) if dice.random() < 0.8 else []
        hole, dragged = dice.choice(lit or NAMES), dice.random() < 0.2
        if act("hands.touch", hole):
            act("hands.let_go", dice.choice([*NAMES, None]) if dragged else hole, dragged)

    def review():
        act("study.open", 0)
        if dice.random() < 0.5:
            act("study.judge")
        for _ in range(50):
            call("study.think") if call("study.go_to", None)["judging"] else None
        if call("study.go_to", dice.randrange(4))["way"]:
            act("study.play")

    def press():
        button = dice.choice(BUTTONS)
        act("button", button, True)
        frames(dice.choice([50, 50, 250]))
        act("button", button, False)

    actions = [touch, press, lambda: act("follow"), lambda: act("send", "again"), choose, review]
    call("start", kept, by_hand)
    frames(2)
    for _ in range(250):
        dice.choices(actions, [30, 6, 3, 1, 2, 1])[0]()
        frames(dice.choice([2, 50, 250]))
        assert view["headline"] not in ("", "A fault") and not view["crashed"]
        titles.add(view["title"])
    assert len(titles) > 1
    act("send", "again")
    frames(*[50] * 100)
    kept |= call("save_now")
    before = dict(view)
    call("start", {name: data for name, data in kept.items() if data is not None}, by_hand)
    frames(2)
    for part in ("title", "subtitle", "score", "pegs"):
        assert view[part] == before[part]


@pytest.mark.parametrize("seed", range(60))
def test_a_jump_counts_however_soon_after_a_set_up_and_however_slow_the_frames(seed):
    dice, player = Random(seed), Player()
    player.start({}, by_hand=False)

    def frames(count):
        for milliseconds in dice.choices([2, 16, 16, 50, 250], k=count):
            player.wait(milliseconds, dice.random() < 0.5)
            player.look(milliseconds)

    player.act("send", "new solitaire puzzle=1")
    frames(dice.randrange(20))
    for hole in ("d1", "d3"):
        if player.act("hands.touch", hole):
            player.act("hands.let_go", hole, False)
        frames(dice.randrange(3))
    frames(30)
    assert player._session.status()["result"] == "solved"


def test_the_lights_stay_on_when_the_page_saves():
    player = Player()
    player.start({}, by_hand=False)
    player.save_now()
    player.wait(1000)
    assert any(player._session.simulator.circuit.leds)


def test_a_makers_game_has_its_sides_colours(fifth_game):
    player = Player()
    player.start({}, by_hand=False)
    player.act("send", "new downhill")
    for hole in ("a3", "a4"):
        player.act("hands.touch", hole)
    player.wait(500)
    view = player.look(500)["view"]
    assert view["headline"] == "Yellow to move"
    assert [view["pegs"][hole] for hole in ("a4", "c2", "b3")] == ["red", "red", "yellow"]


def test_play_goes_on_from_the_end_of_the_longest_game():
    player = Player()
    player.start({}, by_hand=False)
    player.act("study.open_par")
    moves = [move for move, *_ in player.act("study.go_to", 0)["moves"]][:30]
    player.act("links.read", "start=d4&moves=" + "".join(moves).replace("-", ""))
    player.act("links.open")
    status = player.act("send", "status")
    assert (status["phase"], status["moves"], status["helped"]) == ("play", moves, True)
