"""The levels' use of paso, reverse, obligo and calza out of turn."""

import pytest
from msgspec.structs import replace

from dudo import CALZA, DOUBT, OPEN, PASO, REVERSE, Bid, Claim, DudoError, Rules, bots
from dudo.arena.match import Match, play_games
from dudo.bots import characters, obligo
from dudo.bots.odds import claim_chance
from dudo.bots.styles import STYLES
from tests.bots.games import table, views
from tests.engine.games import game_with, play

CACHO, BOXED = Rules.preset("cacho"), Rules.preset("perudo", calza_by="others")
LEVELS = ["easy", "medium", "hard"]
ANY = [2, 3, 4, 5, 6]


def policy(level, view):
    return bots.create(level).policy(view)


@pytest.mark.parametrize("level", LEVELS)
def test_a_paso_is_for_a_tight_spot_and_is_mostly_true(level):
    assert policy(level, table([ANY, ANY, ANY], CACHO, "5x6")) == {PASO: 1}
    assert PASO not in policy(level, table([ANY, ANY, ANY], CACHO, "1x2"))
    assert 0 < policy(level, table([ANY, [2, 2, 3, 4, 6], ANY], CACHO, "5x6"))[PASO] < 0.35


@pytest.mark.parametrize("level", LEVELS)
def test_a_paso_is_doubted_when_a_raise_is_the_greater_risk(level):
    assert DOUBT not in policy(level, table([ANY, ANY, [6] * 5], CACHO, "4x6", "paso"))
    assert policy(level, table([ANY, ANY, ANY], CACHO, "13x6", "paso"))[DOUBT] > 0.9
    assert policy(level, table([ANY] * 4, CACHO, "2x2", "20x1", "paso")) == {DOUBT: 1}


def test_hard_obliges_open_and_turns_play_towards_a_small_cup():
    game = game_with("23 23 23", "cacho")
    play(game, "6x6 doubt")
    assert policy("hard", game.view(0))[OPEN] > 0.9
    game = game_with("234 234 234 234", "cacho")
    play(game, "12x6 doubt 1x2 doubt")
    assert (game.turn, game.position.dice) == (1, (2, 2, 3, 3))
    assert policy("hard", game.view(1))[REVERSE] > 0.9


def test_hard_learns_of_its_own_cup_from_a_bid_in_an_open_round():
    game = game_with("23 23 23", "cacho")
    play(game, "6x6 doubt open 1x5")
    view = game.view(1)
    assert obligo.chance(view, Bid(1, 5)) > float(claim_chance(view)) + 0.25


@pytest.mark.parametrize("level", LEVELS)
def test_characters_play_whole_games_with_five_dice(level):
    seats = [characters.create(level, style, seed=1) for style in STYLES]
    said = {move for _, view in views(CACHO, seats, seed=1) for move in view.legal}
    assert {PASO, REVERSE, OPEN} <= said


@pytest.mark.parametrize("level", LEVELS)
def test_a_call_out_of_turn_needs_a_likely_bid_and_a_die_to_win(level):
    bot, game = bots.create(level), game_with("22 22 22", "perudo", calza_by="others")
    play(game, "2x2")
    assert bot.urge_to_call(game.view(2)) == 0
    with pytest.raises(DudoError, match="seat 1's turn"):
        bot.choose(game.view(2))
    # It holds an ace, and a bid of one is exact if neither of the other dice is another.
    one_ace = Claim(Bid(1, 1), 0, False)
    short = replace(game.view(2), dice=(1, 1, 1), cup=(1,), claim=one_ace)
    assert bot.urge_to_call(short) == pytest.approx(25 / 36)
    assert bot.urge_to_call(replace(short, cup=(2,), claim=Claim(Bid(2, 1), 0, False))) == 0


class Caller:
    def choose(self, view):
        return view.legal[0]

    def interject(self, view):
        assert view.turn != view.seat
        return CALZA


class Meddler(Caller):
    def interject(self, view):
        return "doubt"


def test_the_arena_asks_those_who_may_call():
    names = (f"{__name__}:Caller", "medium", "medium")
    assert not play_games(Match(names, BOXED, 3, 1, 1000), range(3)).faults
    names = (f"{__name__}:Meddler", "medium", "medium")
    (fault, *_) = play_games(Match(names, BOXED, 3, 1, 1000), range(3)).faults
    assert (fault.bot, fault.kind) == (0, "not_your_turn")
