import functools
import random
from pathlib import Path

import pytest

import solitaire_questions
from interpreters import run_on_micropython
from pegboard.coach import LOST, UNKNOWN, WIN, coach_for, solitaire
from pegboard.rules.board import BITS, FULL, NAMES, bit_named, count, layout_of, mask_of
from pegboard.rules.dice import Dice
from pegboard.rules.game import Position
from pegboard.rules.jumps import JUMPS, legal_jumps
from pegboard.rules.puzzles import PUZZLES
from pegboard.rules.random_puzzles import walk_backwards
from pegboard.rules.solitaire import Solitaire
from pegboard_tools.book.score import advice_on, finished, read_labelled
from solitaire_questions import ask

SAMPLE = read_labelled(str(Path(__file__).with_name("solitaire_sample.tsv")))


@functools.cache
def last_holes(pegs):
    """Every hole on which a small position can finish, by trying everything."""
    if count(pegs) == 1:
        return pegs
    holes = 0
    for jump in legal_jumps(pegs):
        holes |= last_holes(pegs ^ jump.holes)
    return holes


def follow_hints(game, pegs):
    """Play hints to the end, each from a new coach, as after a power cut."""
    position = Position(pegs)
    while game.result(position) is None:
        advice, _ = ask(coach_for(game), position.pegs)
        assert advice.verdict == WIN, layout_of(position.pegs)
        assert advice.move in game.moves(position)
        position = game.play(position, advice.move)
    return game.result(position)


@pytest.mark.parametrize("start", NAMES)
def test_hints_solve_every_start(start):
    game = Solitaire({"start": start})
    assert follow_hints(game, game.start.pegs) == "solved"


@pytest.mark.parametrize(
    "options",
    [{"start": start, "finish": "any"} for start in ("d4", "g4", "d6", "c4", "f3", "a5", "e3")]
    + [{"finish": "d7"}, {"start": "c1", "finish": "f4"}, {"start": "d2", "finish": "a5"}]
    + [{"puzzle": name} for name, _ in PUZZLES],
    ids=str,
)
def test_hints_solve_other_finishes_and_the_named_puzzles(options):
    game = Solitaire(options)
    assert follow_hints(game, game.start.pegs) == "solved"


@pytest.mark.parametrize("seed", range(12))
def test_hints_solve_large_random_puzzles(seed):
    finish = NAMES[seed * 7 % 33]
    pegs = walk_backwards(24 - seed % 6, finish, Dice(seed))
    assert follow_hints(Solitaire({"layout": layout_of(pegs), "finish": finish}), pegs) == "solved"


def test_small_layouts_are_decided_as_by_trying_everything():
    chance, verdicts = random.Random(1), set()
    for seed in range(400):
        hole = chance.choice(NAMES)
        pegs = walk_backwards(chance.randint(2, 9), hole, Dice(seed))
        if seed % 2:  # three in a line flipped: the same class, but often lost
            pegs = pegs ^ chance.choice(JUMPS).holes
        finish = chance.choice([hole, hole, "any", chance.choice(NAMES)])
        if count(pegs) < 2:
            continue
        game = Solitaire({"layout": layout_of(pegs), "finish": finish})
        advice, _ = ask(coach_for(game), pegs)
        accepted = game.goal or FULL
        assert advice.verdict == (WIN if last_holes(pegs) & accepted else LOST), game.options
        if advice.verdict == WIN:
            assert last_holes(pegs ^ advice.move.holes) & accepted
        else:
            assert advice.move is None
        verdicts.add(advice.verdict)
    assert verdicts == {WIN, LOST}


def test_the_labelled_sample_has_no_wrong_answer_and_the_central_game_no_unknown():
    answers = [(case, advice_on(case)) for case in SAMPLE]
    assert [str(case) for case, advice in answers if case.contradicts(advice)] == []
    unknown = [case for case, advice in answers if advice.verdict == UNKNOWN]
    assert [case for case in unknown if case.start == "d4"] == []
    for truth, share in ((WIN, 0.005), (LOST, 0.05)):
        asked = [case for case in SAMPLE if case.start != "d4" and case.truth == truth]
        assert sum(case.truth == truth for case in unknown) <= share * len(asked)


def test_the_easy_central_game_is_won_just_when_the_central_game_is():
    coach = coach_for(Solitaire({"finish": "any"}))
    for case in SAMPLE:
        if case.start == "d4" and count(case.pegs) > 1:
            assert ask(coach, case.pegs)[0].verdict == case.truth


@pytest.mark.parametrize(
    ("finish", "pegs", "verdict"),
    [
        ("start", "d4", WIN),
        ("start", "d1", LOST),
        ("any", "d1", WIN),
        ("d1", "d4", LOST),
        ("any", "e2 a3", LOST),
    ],
)
def test_finished_games_have_a_verdict_and_no_move(finish, pegs, verdict):
    advice, _ = ask(coach_for(Solitaire({"finish": finish})), mask_of(pegs))
    assert (advice.verdict, advice.move) == (verdict, None)


def test_a_finish_of_another_class_is_lost_from_the_start():
    game = Solitaire({"finish": "c3"})
    assert ask(coach_for(game), game.start.pegs)[0].verdict == LOST


def test_a_question_dropped_after_any_slice_leaves_no_trace():
    games = [Solitaire({"start": start}) for start in ("c3", "e6")]
    expected = [ask(coach_for(game), game.start.pegs)[0].move for game in games]
    for slices in range(14):
        dropped = coach_for(games[0]).advise(games[0].start, Dice())
        for _ in range(slices):
            next(dropped, None)
        for game, move in zip(games, expected, strict=True):
            assert ask(coach_for(game), game.start.pegs)[0].move is move


def test_two_coaches_can_think_turn_about():
    games = [Solitaire({"start": start}) for start in ("d4", "c2")]
    expected = [ask(coach_for(game), game.start.pegs)[0].move for game in games]
    thinking = [coach_for(game).advise(game.start, Dice()) for game in games]
    for _ in range(4):
        for each in thinking:
            next(each)
    assert [finished(each).move for each in thinking] == expected


@pytest.mark.parametrize("roomy", [1700, 40])
def test_a_win_stays_a_win_along_its_hints_however_little_the_effort(monkeypatch, roomy):
    monkeypatch.setattr("pegboard.coach.solitaire_search._ROOMY", roomy)
    verdicts = set()
    for case in [case for case in SAMPLE if case.start != "d4" and case.truth == WIN][::24]:
        coach, pegs = solitaire.new_coach(Solitaire({"start": case.start})), case.pegs
        verdict, line = finished(coach.solve(pegs, effort=12_000))
        verdicts.add(verdict)
        while verdict == WIN and line:
            pegs ^= line[0].holes
            again, line = finished(coach.solve(pegs, effort=12_000))
            assert again == WIN
        assert verdict == UNKNOWN or pegs == bit_named(case.start)
    assert verdicts == {WIN, UNKNOWN}


def test_a_hard_won_line_is_kept_for_when_the_next_search_fails(monkeypatch):
    monkeypatch.setattr("pegboard.coach.solitaire_search._ROOMY", 0)
    game = Solitaire({"start": "c3"})
    coach, pegs = solitaire.new_coach(game), game.start.pegs
    _, line = finished(coach.solve(pegs))
    for played, jump in enumerate(line):
        assert finished(coach.solve(pegs, effort=0)) == (WIN, line[played:])
        assert finished(solitaire.new_coach(game).solve(pegs, effort=0))[0] == UNKNOWN
        pegs ^= jump.holes


def test_solve_gives_the_whole_line():
    game = Solitaire({"start": "f5"})
    verdict, line = finished(solitaire.new_coach(game).solve(game.start.pegs))
    pegs = game.start.pegs
    for jump in line:
        assert jump in legal_jumps(pegs)
        pegs ^= jump.holes
    assert (verdict, pegs) == (WIN, BITS[NAMES.index("f5")])


def test_micropython_gives_the_same_answers_in_the_same_slices(micropython):
    program = "import solitaire_questions; print(solitaire_questions.transcript())"
    said = run_on_micropython(micropython, ["-c", program])
    assert said.split() == solitaire_questions.transcript().split()
