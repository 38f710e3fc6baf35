"""Every player keeps their own game, and no game is out of reach."""

import pytest

from players import ALL_PEGS, CENTRAL, DATA, EMPTY, Board, layout

FOUR_JUMPS = ["d2-d4", "f3-d3", "e1-e3", "e4-e2"]
GIVE_UP = "hold undo; wait 900; release undo"
GO_ON = "press menu hint ok"
SCRIPTS = {
    "a-turn-for-another": {"phase": "fix", "moves": FOUR_JUMPS, "helped": False},
    "changed-too-late": {"phase": "setup", "moves": [], "position": layout("d1 d2 d4")},
    "classic-after-a-contest": {"game": "solitaire", "moves": ["d2-d4"]},
    "classic-after-a-stray-ok": {"finish": "d4", "moves": ["d2-d4"], "phase": "play"},
    "hint-with-no-choice": {"result": "solved", "helped": False},
    "map-cleared": {"options": {"players": "1", "puzzle": "1", "finish": "start"}},
    "menu-brushed": {"menu": None, "moves": FOUR_JUMPS[:3]},
    "own-number": {"menu": "Player 2, Blue"},
    "stored-in-every-hole": {"phase": "fix", "moves": ["d3-b3"]},
}


def told(board, line):
    return board(f"send {line}").replies[-1]


@pytest.mark.parametrize("name", SCRIPTS)
def test_scripts_of_a_family(name):
    script = (DATA / "family" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    board = Board(pegs=EMPTY)(";".join(line for line in script if not line.startswith("#")))
    assert {field: getattr(board, field) for field in SCRIPTS[name]} == SCRIPTS[name]


def test_a_game_waits_for_its_player_however_many_others_are_played():
    board = Board()("jump d2-d4; send set player=2")
    for _ in range(560):
        board(f"send new solitaire layout={layout('d2 d3')}").stand(board.position)("jump d2-d4")
    assert board("off; on; send set player=1; wait 1000").obey().moves == ["d2-d4"]
    assert board.position.count("o") == 31 and board.phase == "play"


def test_the_players_number_is_glimpsed_once_anyone_has_changed_player():
    board = Board()

    def colours_at_power_on():
        board.sim.power_off()
        board.sim.power_on(200)
        return set(board.cues.values())

    assert "option" not in colours_at_power_on()
    board("send set player=2")
    blue = list(board.circuit.leds)
    assert set(board.cues.values()) == {"option"} and board("wait 1000").lit("movable")
    assert colours_at_power_on() == {"option"} and board.circuit.leds == blue
    assert board("lift d2").lit("landing") == {"d4"}
    board("place d2; send set player=1")
    assert colours_at_power_on() == {"option"} and board.circuit.leds != blue


@pytest.mark.parametrize("way_back", ["press undo", f"{GO_ON} ok", "send resume 1"])
@pytest.mark.parametrize(
    "replacing", ["send new 456", GIVE_UP, "send again", f"set {ALL_PEGS}; lift c1"]
)
def test_each_way_back_takes_a_game_up_as_it_was(replacing, way_back):
    board = Board()(f"jump {' '.join(FOUR_JUMPS)}")
    for _ in range(2):
        assert board(f"{replacing}; off; on").moves == [] and told(board, "games") == {"games": 1}
        board(f"{way_back}; off; on").obey()
        assert (board.moves, board.phase, board.helped) == (FOUR_JUMPS, "play", False)
        assert told(board, "games") == {"games": 0}


def test_help_and_the_match_go_aside_with_their_game():
    board = Board("tittattoe")(f"place c3 c4 d3 d4 e3; set {EMPTY}; place d4; press hint").think()
    board("send new solitaire; send new 456; wait 601000; off; on")
    score = {"player1": 1, "player2": 0, "draw": 0}
    assert (told(board, "games 1")["helped"], told(board, "games 1")["match"]) == (True, score)
    assert (board(f"{GO_ON} ok").helped, board.match, board.turn) == (True, score, 1)


def test_go_on_draws_the_players_own_last_eight_and_is_left_out_if_there_are_none():
    board, positions = Board(pegs=EMPTY), []
    for hole in ["c1", "d1", "e1", "c2", "d2", "e2", "a3", "b3", "c3", "d3"]:
        board(f"send new pegity; set {EMPTY}; place {hole}")
        positions.insert(0, {hole: "player1"})
    board("send set player=2; send new 456; press menu hint")
    assert board.menu == "Numbered puzzles and lessons"
    board(f"press undo; send set player=1; send new 456; {GO_ON}")
    assert [board.cues] + [board("press menu").cues for _ in range(8)] == [
        *positions[:8],
        positions[0],
    ]
    assert board("press hint ok").moves == ["e1"]


def test_the_boards_own_opening_move_does_not_bar_the_way_back():
    board = Board()("jump d2-d4; send new tittattoe players=1 first=2").stand(EMPTY).think().obey()
    assert len(board.moves) == 1
    assert (board("press undo").moves, told(board, "games")) == (["d2-d4"], {"games": 0})


def test_resume_makes_the_games_owner_the_player_and_puts_their_other_game_aside():
    board = Board()("jump d2-d4; send new 456").obey()("lift b3; press ok; send set player=3")
    status = told(board, "resume 2")
    assert (status["settings"]["player"], status["moves"]) == ("1", ["d2-d4"])
    assert [told(board, "games"), told(board, "games 1")["moves"]] == [{"games": 1}, ["b3"]]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("resume 1", "has ended"),
        ("resume 3", "from 1 to 2"),
        ("resume", "from 1 to 2"),
        ("play", "the moves"),
        ("play d2-d4 d2-d4", "not a legal move"),
    ],
)
def test_what_cannot_be_gone_on_with_is_refused(line, cause):
    board = Board()("jump d2-d4; send new solitaire puzzle=1").obey()("jump d1-d3")
    before = board("send new solitaire").sim.status()
    assert cause in told(board, line)["error"] and board.sim.status() == before


def test_a_front_can_mark_a_game_as_helped_or_play_moves_for_the_player():
    board = Board()("jump d2-d4; send set player=2; send help 1; send set player=1")
    assert board.helped and not board("send again").helped
    assert (board("send play d2-d4 f3-d3; off; on").obey().moves, board.helped) == (
        FOUR_JUMPS[:2],
        True,
    )


def test_holding_undo_in_a_fresh_game_does_not_go_back_to_the_last():
    board = Board()(f"jump d2-d4; send new 456; {GIVE_UP}")
    assert (board.game, told(board, "games"), board.given_up) == ("456", {"games": 1}, True)


@pytest.mark.parametrize("new", ["456", "pegity", "solitaire puzzle=40", "solitaire lesson=2"])
def test_the_classic_layout_begins_solitaire_once_it_has_been_stood(new):
    board = Board()(f"send new {new}; wait 5000")
    picked = board.options
    assert board.phase == "setup"  # they stood there before the game was picked
    board.stand(ALL_PEGS)("wait 5000; lift d4; wait 2000")
    assert board.options == picked
    assert (board("wait 1000").phase, board.position) == ("play", CENTRAL)


@pytest.mark.parametrize(
    ("steps", "helped"),
    [
        ("press hint", True),
        ("lift {hinted}; press hint", False),  # that peg has one landing
        ("lift {other}; press hint", False),
        ("lift {other}; press hint; wait 1000; place {other}", True),  # now the hint is lit
        ("lift {other}; send set coach=on; wait 1000; send set coach=off; place {other}", True),
        ("send set coach=on; lift {other}; wait 1000; place {other}; send set coach=off", True),
    ],
)
def test_only_what_tells_something_is_help(steps, helped):
    hinted = Board()("press hint").think().hint["move"][:2]
    other = min({"d2", "f4"} - {hinted})
    assert Board()(steps.format(hinted=hinted, other=other)).think().helped == helped


def test_a_move_on_a_later_page_of_the_menu_does_not_count():
    board = Board()("press menu ok; jump d2-d4")
    assert (board.phase, board.moves) == ("menu", [])


def test_a_brushed_menu_closes_at_a_placement_too():
    assert Board("tittattoe")("place d4; press menu; place c3 e5").moves == ["d4", "c3", "e5"]


def test_holding_undo_leaves_the_self_test():
    board = Board()(f"jump d2-d4; send selftest; {GIVE_UP}")
    assert (board.phase, board.moves) == ("play", ["d2-d4"])


def test_a_solution_keeps_its_grade_when_it_is_undone_or_looked_into():
    helped = Board("solitaire puzzle=cross").follow_hints()
    helped("wait 5000; press" + " undo" * 5 + "; send again")
    alone = Board("solitaire puzzle=1")("jump d1-d3; send help; send help 1")
    assert [told(board, "games 1")["helped"] for board in (helped, alone)] == [True, False]


def test_the_classic_layout_that_was_stood_behind_the_menu_begins_when_that_closes():
    board = Board("tittattoe")("place d4; press menu").stand(CENTRAL)("wait 61000")
    assert (board.game, board.phase) == ("solitaire", "play")


def test_a_plain_result_stays_in_the_list_when_its_game_is_brought_back():
    board = Board("456")
    rows = board.position
    board("lift b3 c3 d3 e3; press ok; lift b4 c4 d4 e4 f4; press ok")
    board("lift b5 c5 d5 e5 f5; press ok")
    board.stand(rows)(GIVE_UP)
    assert (told(board, "games 1")["result"], board.match["player1"]) == ("player1", 1)
