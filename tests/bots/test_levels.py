from math import exp, log

import pytest
from msgspec.structs import replace

from dudo import CALZA, DOUBT, PARRY, Bid, DudoError, Game, Rules, Tally, bots
from dudo.bots.odds import claim_chance
from tests.bots.games import every_rules, table, views

PRESETS = ["dudo", "perudo", "liars"]


@pytest.mark.parametrize("dice", [1, 3, 10])
@pytest.mark.parametrize("level", bots.LEVELS)
def test_a_policy_is_a_distribution_over_legal_moves_that_follows_from_the_view(level, dice):
    for seed, rules in enumerate(every_rules(dice)):
        bot = bots.create(level, seed)
        # The random player brings claims that no sane player would make.
        for _, view in views(rules, [bot, bots.create("random", seed), bot], seed):
            policy = bot.policy(view)
            assert set(policy) <= set(view.legal)
            assert min(policy.values()) > 0
            assert sum(policy.values()) == pytest.approx(1)
        assert bots.create(level).policy(view) == policy


@pytest.mark.parametrize("level", bots.LEVELS)
def test_a_seed_repeats_a_game(level):
    def record(seed):
        *_, (game, _) = views(Rules.preset("perudo"), [bots.create(level, seed)] * 3, seed=1)
        return game.record()

    assert record(5) == record(5) != record(6)


@pytest.mark.parametrize("supply", ["capped", "box", "unlimited"])
@pytest.mark.parametrize("level", bots.LEVELS)
def test_a_crowd_of_bots_does_not_parry_for_ever(level, supply):
    *_, (game, _) = views(Rules.preset(supply=supply), [bots.create(level, 1)] * 12, 1, limit=1500)
    assert game.winner is not None


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(
    ("weaker", "stronger"), [("random", "easy"), ("easy", "medium"), ("medium", "hard")]
)
def test_each_level_beats_the_one_below(preset, weaker, stronger):
    # Wald's sequential test: it plays until the wins are `lead` above or below the mark. A bot
    # at `rate`, a little under those in training/README.md, gets below under one set of seeds in
    # 10^9, and a bot as far on the other side of the mark gets above about as seldom.
    mark, (rate, lead) = 0.55, (0.59, 64) if stronger == "hard" else (0.75, 13)
    tilt = log(1e9) / lead
    assert rate * exp(tilt * (mark - 1)) + (1 - rate) * exp(tilt * mark) <= 1
    wins = games = 0
    while abs(wins - mark * games) < lead:
        seats = [bots.create(weaker, 2 * games)]
        seats.insert(games % 2, bots.create(stronger, 2 * games + 1))
        *_, (game, _) = views(Rules.preset(preset), seats, games)
        wins, games = wins + (game.winner == games % 2), games + 1
    assert wins > mark * games


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_impossible_is_doubted_and_the_certain_is_not(level):
    for seed, rules in enumerate(every_rules(3)):
        bot = bots.create(level, seed)
        for _, view in views(rules, [bot, bots.create("random", seed), bot, bot], seed):
            if view.claim and claim_chance(view) == 0:
                assert set(bot.policy(view)) <= {DOUBT, PARRY}
            elif view.claim and claim_chance(view) == 1 and isinstance(view.legal[0], Bid):
                assert DOUBT not in bot.policy(view)


def test_a_crowd_of_medium_bots_does_not_talk_a_bid_far_past_the_odds():
    game = Game(map(str, range(60)), Rules.preset("liars"), seed=1)
    bot = bots.create("medium", 1)
    while game.position.round < 6:
        game.play(bot.choose(view := game.view(game.turn)))
        assert view.claim is None or view.claim.bid.count < sum(view.dice) / 3 + 20


def test_medium_parries_for_a_die():
    view = table([[2] * 5, [1, 3, 3, 4, 5]], Rules.preset(supply="unlimited"), "3x3")
    assert bots.create("medium").policy(view) == {PARRY: 1}


def test_medium_bluffs_now_and_then():
    policy = bots.create("medium").policy(table([[2, 3, 3, 5, 6]] * 2, Rules.preset()))
    assert policy.pop(Bid(2, 3)) > 0.8
    assert [bid.count for bid in policy] == [1]


def with_tally(view, seat, tally):
    return replace(view, round=7, tallies=(*view.tallies[:seat], tally, *view.tallies[seat + 1 :]))


@pytest.mark.parametrize("preset", ["dudo", "perudo"])
def test_medium_doubts_a_player_who_was_caught_lying_more_than_one_who_never_was(preset):
    bot = bots.create("medium", 1)
    games = (views(Rules.preset(preset), [bot] * 4, seed) for seed in range(5))
    faced = [view for game in games for _, view in game if view.claim]

    def doubts(tally):
        return sum(bot.policy(with_tally(v, v.claim.seat, tally)).get(DOUBT, 0) for v in faced)

    assert doubts(Tally(0, 3)) > 1.5 * doubts(Tally(3, 0))


def test_medium_bluffs_less_into_a_player_who_doubts_a_lot():
    view, policy = table([[2, 3, 3, 5, 6]] * 3, Rules.preset()), bots.create("medium").policy
    keen, slow = (policy(with_tally(view, 1, each)) for each in (Tally(0, 0, 3, 3), Tally()))
    assert keen[Bid(2, 3)] > slow[Bid(2, 3)]


def test_medium_stops_a_parry_for_a_die_by_someone_who_keeps_winning_them_back():
    cups = [[2] * 5, [2] * 5, [3, 3, 3, 3, 6]]
    view = table(cups, Rules.preset(supply="unlimited"), "2x2", "parry")
    fresh, greedy = Tally(true_claims=1), Tally(true_claims=1, wrong_doubts=3)
    policy = bots.create("medium").policy
    assert DOUBT not in policy(with_tally(view, 1, fresh))
    assert policy(with_tally(view, 1, greedy)) == {DOUBT: 1}


def test_medium_calls_calza():
    seats = [bots.create("medium", 1)] * 4
    assert any(
        CALZA in seats[0].policy(view)
        for seed in range(5)
        for _, view in views(Rules.preset("perudo"), seats, seed)
    )


@pytest.mark.parametrize("level", bots.LEVELS)
def test_choosing_out_of_turn_is_refused(level):
    with pytest.raises(DudoError, match="it is seat 0's turn") as refusal:
        bots.create(level).choose(Game(["Ana", "Ben"], seed=1).view(1))
    assert refusal.value.code == "not_on_turn"


@pytest.mark.parametrize("level", ["expert", "", None, ["easy"]])
def test_an_unknown_level_is_told_the_levels(level):
    with pytest.raises(DudoError, match="random, easy, medium, hard"):
        bots.create(level)
