"""Stepping through games, opening them and copying them."""

import random
from functools import cache

import pygame
import pytest

from pegboard.rules.board import mask_of
from pegboard.rules.game import Position
from pegboard.rules.games import new_game
from pegboard_tools.ui.shared import verdicts
from pegboard_tools.ui.shared.played import history_of
from pegboard_tools.ui.shared.verdicts import reviewed
from pegboard_tools.ui.shared.written import as_text, open_text, try_to_open
from pegboard_tools.ui.window import app, geometry

CTRL = pygame.KMOD_LCTRL
SOLITAIRES = [
    {"puzzle": "cross"},
    {"puzzle": "plus", "finish": "any"},
    {"puzzle": "20"},
    {"puzzle": "30"},
    {"lesson": "2"},
]


def random_game(options, seed):
    chance, history = random.Random(seed), history_of(record_of(options, []))
    while not history.result:
        history.push(chance.choice(history.game.moves(history.position)))
    return history


def record_of(options, moves):
    return {"game": "solitaire", "options": new_game("solitaire", options).options, "moves": moves}


def glow(person, hole):
    x, y = geometry.LEDS[hole]
    return person.sees((x - 7, y + 8))  # near the rim of the light, whose middle is nearly white


def lose_the_cross(person):
    person.click("Puzzles", "Start")
    person.session.do("pace 200")
    person.session.do("jump d3-b3 d5-d3 d3-f3")
    person.wait()


def test_each_jump_is_marked_and_the_game_on_the_board_is_untouched(person):
    lose_the_cross(person)
    before = person.session.status()["moves"], person.session.pegs
    person.click(person.view.panel.grid(person.view.status).cells()[3].center)
    assert person.let_it_work().verdict(3) is None and not person["helped"]
    person.click("judge 0")
    review = person.let_it_work()
    assert person["helped"] and str(review.better) == "e3-c3"
    assert [review.verdict(jump) for jump in (1, 2, 3)] == ["win", "win", "lost"]
    assert review.describe().detail.startswith("This jump lost the game. e3-c3 would have won.")
    red, green, _ = glow(person, "f3")
    assert red > green + 50

    person.press(pygame.K_LEFT)
    assert (review.describe().headline, review.pegs) == (
        "Jump 2 of 3: d5-d3",
        mask_of("d2 b3 d3 e3"),
    )
    red, green, _ = glow(person, "d5")
    assert green > red + 50
    assert sum(person.sees(geometry.HOLES["f3"])) < 60 < sum(person.sees(geometry.HOLES["e3"]))
    person.press(pygame.K_HOME, pygame.K_LEFT)
    assert review.describe().headline == "The start"
    person.click("step 1")
    assert review.shown == 1

    person.type("nu")
    person.click("d2")
    assert person.view.panel.review is None
    assert (person["moves"], person.session.pegs) == before


def test_a_contest_is_stepped_through_without_marks(person):
    person.click("Tit Tat Toe", "Start", "c3", "d4", "e5", "step -1")
    review = person.view.panel.review
    assert (review.pegs, review.verdict(2)) == (mask_of("c3 d4"), None)
    assert review.describe().detail.startswith("Played by yellow.")
    person.click("Copy", "Back to the board")
    assert (pygame.scrap.get_text(), person.view.panel.review) == ("c3 d4 e5\n", None)


@pytest.mark.parametrize("options", SOLITAIRES, ids=str)
def test_the_marks_agree_with_trying_every_way(options):
    game = new_game("solitaire", options)

    @cache
    def can_win(pegs):
        jumps = list(game.moves(Position(pegs)))
        return game.result(Position(pegs)) == "solved" or any(
            can_win(pegs ^ jump.holes) for jump in jumps
        )

    for seed in range(5):
        history = random_game(options, seed)
        *_, known = verdicts.judge(record_of(options, history.texts))
        wins = [can_win(it.pegs) for it in history.positions].count(True)
        assert (known.last_win, known.first_loss) == (wins - 1, wins)


def test_what_is_not_proved_in_time_is_not_marked(monkeypatch):
    monkeypatch.setattr(verdicts, "_PASSES", ((True, 0), (False, 0)))
    *_, known = verdicts.judge(
        record_of({}, ["d2-d4", "d5-d3", "b4-d4", "e4-c4", "g4-e4", "d7-d5"])
    )
    assert (known.first_loss, known.last_win) == (6, -1)


@pytest.mark.parametrize("options", [*SOLITAIRES, {}, {"start": "c1", "finish": "f4"}], ids=str)
def test_what_is_copied_opens_as_the_same_game(options):
    for seed in range(5):
        played = random_game(options, seed)
        opened = history_of(open_text(as_text(record_of(options, played.texts))).record)
        assert (opened.positions, opened.game.goal) == (played.positions, played.game.goal)


def test_moves_go_out_and_come_back_by_the_clipboard(person):
    lose_the_cross(person)
    person.type("cn")
    person.press(pygame.K_v, mod=CTRL)
    assert person.let_it_work().record["moves"] == ["d3-b3", "d5-d3", "d3-f3"]
    assert (person.view.panel.notice, person["moves"]) == ("Opened the clipboard.", [])


def test_a_file_is_chosen_from_a_list(person, tmp_path):
    folder = tmp_path / "my games"
    folder.mkdir()
    for number in range(50):
        (folder / f"{number:02} é.txt").write_text("1. 19-17  2. 30 to 18", encoding="utf-16")

    def choose(name):
        cells = person.view.chooser.cells()
        person.click(next(area.center for label, _, area in cells if label == name))

    person.click("Open")
    choose("my games/")
    person.post(pygame.MOUSEWHEEL, y=-5)
    person.wait(100)
    choose("49 é.txt")
    assert person.let_it_work().record["moves"] == ["f4-d4", "e6-e4"]
    assert (person.view.chooser, person["moves"]) == (None, [])


def test_a_recording_is_dropped_on_the_window(person, tmp_path):
    lose_the_cross(person)
    person.type("rn")
    (file,) = tmp_path.glob("pegboard-*.txt")
    person.post(pygame.DROPFILE, file=str(file))
    assert person.let_it_work().record["moves"] == ["d3-b3", "d5-d3", "d3-f3"]


def test_a_file_that_cannot_be_read_leaves_the_review_as_it_was(person, tmp_path):
    person.click("d2", "d4", "d3", "step -1")
    person.post(pygame.DROPFILE, file=str(tmp_path / "absent\udcff.txt"))
    assert person.let_it_work().record["moves"] == ["d2-d4"]
    assert person.view.panel.notice.startswith("Cannot open absent\udcff.txt: No such file")


@pytest.mark.parametrize(
    ("content", "moves", "remark"),
    [
        (b"d2-d4\nd2-d4", ["d2-d4"], "It stops at line 2, jump 2: d2-d4 starts from an empty"),
        (b"d2-d5", None, "Cannot open game.txt, line 1: jump 1: d2-d5 is too long"),
        (b"", None, "Cannot open game.txt: found no jumps"),
        (bytes(range(9)), None, "Cannot open game.txt: not a plain text file"),
        (b"d2-d4 " * 1_000_000, None, "larger than the limit"),
    ],
    ids=["illegal", "illegal at once", "empty", "binary", "huge"],
)
def test_what_is_wrong_with_a_file_is_said(tmp_path, content, moves, remark):
    (tmp_path / "game.txt").write_bytes(content)
    (opened,) = try_to_open(tmp_path / "game.txt")
    assert remark in opened.remark
    assert (opened.record and opened.record["moves"]) == moves


def test_before_the_first_move_there_is_nothing_to_study(person):
    for label in ("Copy", "step -1"):
        person.click(label)
        assert person.view.panel.notice == "No move has been made yet"


def test_closing_a_review_stops_its_solver():
    review = reviewed(record_of({}, ["d2-d4"]))
    assert review.judging
    review.close()
    assert not review.judging


def test_the_command_opens_a_file_with_assistance_on(sim, tmp_path, monkeypatch):
    seen = []

    def look_and_leave(window, *_, **__):
        seen.append((window.view.panel.review.record["moves"], window.view.panel.assisted))
        window.open = False

    monkeypatch.setattr(app.Window, "frame", look_and_leave)
    (tmp_path / "game.txt").write_text("d2-d4")
    assert sim("--open", "game.txt", "--assist").status == 0
    assert seen == [(["d2-d4"], True)]
    absent = sim("--open", "absent.txt")
    assert (absent.status, "absent.txt: No such file" in absent.err) == (2, True)
