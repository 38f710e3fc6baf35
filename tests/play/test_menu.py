import pytest

from players import Board, layout


@pytest.mark.parametrize(
    ("buttons", "game", "options"),
    [
        ("ok ok ok ok", "solitaire", {"start": "d4", "finish": "start", "players": "1"}),
        (
            "ok menu ok menu ok menu ok",
            "solitaire",
            {"start": "e4", "finish": "any", "players": "2"},
        ),
        ("ok ok menu menu ok ok", "solitaire", {"finish": "d1"}),
        ("menu ok menu ok menu ok menu ok", "solitaire", {"puzzle": "plus", "players": "2"}),
        ("menu menu ok ok menu ok", "tittattoe", {"players": "2", "first": "2"}),
        ("menu menu menu ok menu ok ok", "456", {"players": "1", "level": "easy"}),
        ("menu " * 4 + "ok menu menu menu ok ok menu ok", "pegity", {"level": "hard", "run": "5"}),
    ],
)
def test_games_and_options_are_reached_with_buttons(buttons, game, options):
    board = Board()(f"press menu {buttons}")
    assert (board.game, board.menu) == (game, None)
    assert options.items() <= board.options.items()


def test_a_random_puzzle_of_a_chosen_size():
    board = Board()("press menu menu ok" + " menu" * 6 + " ok ok ok menu ok")
    assert (board.phase, board.position.count("o")) == ("setup", 9)


def test_a_layout_of_ones_own_is_arranged_in_the_menu():
    board = Board()("press menu menu ok" + " menu" * 7).stand(layout("d2"))
    assert board("press ok ok ok").phase == "menu"
    board("press undo undo; place d3")
    assert (board("press ok ok ok").phase, board.position) == ("play", layout("d2 d3"))


@pytest.mark.parametrize(
    ("buttons", "key", "value"),
    [
        ("ok menu ok", "brightness", "4"),
        ("menu ok menu ok", "sound", "off"),
        ("menu menu ok menu ok", "coach", "on"),
    ],
)
def test_settings_are_reached_with_buttons_and_kept(buttons, key, value):
    board = Board()("jump d2-d4; press" + " menu" * 6 + f" ok {buttons}; off; on")
    assert (board.settings[key], board.phase, board.moves) == (value, "play", ["d2-d4"])


def test_undo_steps_back_and_out_with_the_game_intact():
    board = Board()("jump d2-d4; press menu menu menu ok ok")
    labels = [board.menu, board("press undo").menu, board("press undo").menu]
    assert labels == ["Red starts", "Two players", "Tit Tat Toe"]
    assert (board("press undo").phase, board.moves) == ("play", ["d2-d4"])


def pictures(board):
    """The lights for each choice of the page that is open."""
    seen = {}
    while board.menu not in seen:
        seen[board.menu] = tuple(sorted(board.show()["leds"].items()))
        board("press menu")
    return list(seen.values())


@pytest.mark.parametrize("entry", range(6))
@pytest.mark.parametrize("depth", range(3))
def test_the_choices_of_a_page_all_look_different(entry, depth):
    board = Board()("press menu" + " menu" * entry + " ok" * depth)
    page = pictures(board)
    assert len(set(page)) == len(page) > 1


def cross_as_shown(board):
    colour = board("press menu menu ok").show()["leds"]["d2"]
    board("press undo undo")
    return colour


def test_solved_puzzles_are_remembered_with_and_without_help():
    board = Board("solitaire puzzle=cross")
    start, solution = board.position, "jump d3-f3 d5-d3 c3-e3 f3-d3 d2-d4"
    looks = [cross_as_shown(board)]
    for steps, grade in [("press hint", "helped"), ("", "alone"), ("press hint", "alone")]:
        board.stand(start)(f"{steps}; off; on; {solution}; off; on; send records")
        assert board.replies[-1] == {"records": {"cross": [grade, 1]}}
        looks.append(cross_as_shown(board))
    assert len(set(looks)) == 3


def test_the_best_result_of_each_start_is_kept():
    board = Board()("jump d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5; send records")
    assert board.replies[-1] == {"records": {"d4": ["unsolved", 26]}}


@pytest.mark.parametrize("touch", ["lift f3", "press undo"])
def test_the_lights_sleep_and_any_touch_only_wakes_them(touch):
    board = Board()("jump d2-d4; wait 595000")
    assert board.show()["leds"]
    assert board("wait 5000").show()["leds"] == {}
    assert board(touch).show()["leds"]
    assert board.moves == ["d2-d4"]


@pytest.mark.parametrize(("sound", "heard"), [("on", True), ("off", False)])
def test_sounds_are_short_and_can_be_muted(sound, heard):
    board = Board()(f"send set sound={sound}; lift d2; place d4; pace 0; lift d3")
    tones = [board("wait 10").circuit.tone_hz for _ in range(50)]
    assert (any(tones), tones[-1]) == (heard, 0)
