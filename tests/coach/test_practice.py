"""Positions to practise. No figure of a strategy is pinned, since they are retrained."""

import json
import os
import subprocess
import sys
from datetime import date, timedelta

import msgspec
import pytest

from dudo import DudoError, Game, Rules
from dudo.coach import practice
from dudo.coach.practice import Drill, daily, exercise, find
from dudo.coach.puzzle import puzzle_of
from dudo.coach.solved_games import solved_games
from dudo.coach.temptation import temptation
from dudo.coach.themes import themes_of
from dudo.coach.worth import weigh
from dudo.engine.move import DOUBT, PARRY
from dudo.engine.rules import PRESETS

DAY = date(2031, 12, 24)


def test_each_solved_duel_is_offered_once_with_the_themes_that_it_has():
    games = solved_games()
    assert next(iter(games.values())) == Rules.preset()
    assert {rules.name for rules in games.values()} == set(PRESETS)
    assert len({(r.supply, r.parry_aces) for r in games.values() if r.name == "dudo"}) == 6
    assert [name for name in games if name.startswith(("perudo", "liars"))] == [
        *("perudo", "liars", "liars-high", "liars-plain")
    ]
    assert themes_of(games["dudo"]) == ("opening", "doubting", "parrying", "bluffing", "polite")
    assert themes_of(games["perudo"]) == ("opening", "doubting", "bluffing")


@pytest.mark.parametrize(
    ("game", "theme"),
    [
        *((game, "doubting") for game in solved_games()),
        *(("dudo", theme) for theme in ("opening", "parrying", "bluffing", "polite")),
        *((game, "opening") for game in ("liars", "liars-plain")),
    ],
)
def test_a_position_has_a_sound_answer_and_a_tempting_move_that_is_clearly_wrong(game, theme):
    view, found = find(Drill(game, theme, 1, 0))
    worth = weigh(view)
    assert found == worth
    assert worth.exact
    assert view.rules == solved_games()[game]
    assert any(worth.loss(move) >= 3 for move, share in temptation(view).items() if share > 0.1)
    assert sum(share for move, share in worth.mix.items() if worth.loss(move) <= 1) > 0.8
    assert view.polite == (theme == "polite")
    assert view.polite or (view.claim is None) == (theme == "opening")


@pytest.mark.parametrize(("theme", "call"), [("doubting", DOUBT), ("parrying", PARRY)])
def test_a_theme_does_not_give_the_answer_away(theme, call):
    answers = [find(Drill("dudo", theme, 1, seed))[1].best for seed in range(12)]
    assert 3 <= answers.count(call) <= 9


def test_a_higher_level_is_a_closer_call():
    def margin(level, seed):
        view, worth = find(Drill("dudo", "doubting", level, seed))
        return min(loss for move in temptation(view) if (loss := worth.loss(move)) >= 3)

    easy, hard = (sum(margin(level, seed) for seed in range(5)) for level in (1, 3))
    assert easy > 1.5 * hard


def test_a_day_has_one_of_each_theme_and_the_next_day_others():
    days = [[daily(DAY + timedelta(later), n) for n in range(1, 6)] for later in (0, 1)]
    for five in days:
        assert {drill.theme for drill in five} == set(themes_of(Rules.preset()))
        assert [drill.level for drill in five] == [1, 1, 2, 2, 3]
    assert not set(days[0]) & set(days[1])


def test_another_process_finds_the_same_position():
    drill = Drill("dudo", "parrying", 2, 7)
    script = (
        "import msgspec; from dudo.coach.practice import *; "
        f"print(msgspec.json.encode(exercise({drill!r})).decode())"
    )
    for hashing in "12":
        environment = os.environ | {"PYTHONHASHSEED": hashing}
        printed = subprocess.check_output([sys.executable, "-c", script], env=environment)
        assert json.loads(printed) == json.loads(msgspec.json.encode(exercise(drill)))


def test_a_search_in_vain_ends(monkeypatch):
    monkeypatch.setattr(practice, "CLEARLY_WRONG", 101)
    monkeypatch.setattr(practice, "_GIVE_UP_AFTER", 50)
    with pytest.raises(DudoError, match="Try another"):
        find(Drill("dudo", "doubting", 1, 0))


def test_a_puzzle_marks_all_within_a_point_as_right_and_counts_the_other_cup():
    view, worth = find(Drill("dudo", "doubting", 1, 0))
    puzzle = puzzle_of(view, worth)
    answer, bid = puzzle.answer, view.claim.bid
    assert {each.move for each in answer.moves} == set(puzzle.situation.legal)
    assert {each.move for each in answer.moves if each.right} == {
        str(move) for move in view.legal if worth.win - worth.chances[move] <= 0.01
    }
    enough = answer.other_counts[bid.count : bid.count + 1 if view.claim.parry else None]
    assert sum(enough) == pytest.approx(answer.claim_true, abs=0.005)


def test_a_crowd_is_offered_only_the_moves_that_were_weighed():
    view = Game(map(str, range(30)), Rules.preset("liars"), seed=1, roll_seats=False).view(0)
    puzzle = puzzle_of(view, weigh(view))
    assert not puzzle.answer.exact
    assert set(puzzle.situation.legal) == {each.move for each in puzzle.answer.moves}
