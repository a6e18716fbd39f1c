from pathlib import Path

import pytest
from msgspec import msgpack
from msgspec.structs import replace

from dudo import DudoError, Rules, bots
from dudo.bots import duels
from dudo.bots.binomial import hands
from dudo.bots.duels.leaning import leaning_policy
from dudo.bots.duels.whole_table.file import WholeTableStrategy, encode, pack_round
from dudo.bots.duels.whole_table.round import CODES, DOUBTS, DuelRules, by_the_odds
from dudo.engine.move import DOUBT, Bid
from tests.bots.games import every_rules, table, views

SAMPLE = Path(__file__).parents[1] / "fixtures" / "table-strategy-1.bin"
PERUDO = Rules.preset("perudo")
FORM = DuelRules.of(PERUDO)


SOLVED = [rules for rules in every_rules(4) if not rules.own_cup and rules.to_aces == "half"]


@pytest.mark.parametrize("rules", SOLVED, ids=str)
def test_hard_plays_it_once_two_are_left_whatever_the_others_do(rules):
    hard, turns = bots.create("hard", 1), 0
    for _, view in views(rules, [hard, bots.create("easy", 1), bots.create("random", 1)], seed=1):
        assert bool(duels.find(view)) == (view.dice.count(0) == 1)
        if bool(duels.find(view)):
            turns += 1
            policy = duels.policy(view)
            assert hard.policy(view) in (policy, leaning_policy(view))
            assert set(policy) <= set(view.legal)
            assert sum(policy.values()) == pytest.approx(1)
    assert turns


def test_a_cup_of_six_or_more_is_left_to_the_network():
    full = table([[2] * 5] * 2, PERUDO)
    assert bots.create("hard").policy(full) == duels.policy(full)
    assert duels.policy(table([[2] * 6] * 2, Rules.preset("perudo", dice=6))) is None


def test_every_cup_has_a_legal_move_after_the_longest_history():
    bids = [f"{count}x{face}" for count in range(1, 11) for face in range(1, 7)]
    for length in (1, 2, 7, 20, 41, 60):
        view = table([[2] * 5] * 2, Rules.preset("liars"), *bids[:length])
        for cup in hands(5):
            assert set(duels.policy(replace(view, cup=cup))) <= set(view.legal)


def test_the_fallback_doubts_long_odds_and_never_its_own_cup():
    assert by_the_odds(FORM, Bid(6, 4), (2, 2, 3, 5, 6), 5) == DOUBT
    assert by_the_odds(FORM, Bid(2, 4), (1, 3, 3, 3, 6), 5) == Bid(4, 3)
    assert by_the_odds(FORM, Bid(2, 6), (6, 6), 1) != DOUBT


def test_more_dice_win_more_often():
    chances = [duels.shipped(PERUDO).win_chance((dice, 3)) for dice in range(1, 6)]
    assert chances == sorted(chances)
    assert 0 < chances[0] < 0.2 < 0.45 < chances[2] < 0.55 < 0.8 < chances[4] < 1


def test_a_round_is_unpacked_only_when_it_is_played():
    broken = replace(pack_round((2, 2), 0.5, {}), histories=b"no round at all")
    strategy = WholeTableStrategy(
        encode(FORM, 1, {(1, 1): pack_round((1, 1), 0.5, {}), (2, 2): broken})
    )
    assert strategy.round((1, 1)).chances(b"", (4,)) == {Bid(1, 4): 1}
    with pytest.raises(DudoError, match="not a usable strategy"):
        strategy.round((2, 2))


def test_the_sample_of_the_first_format_reads_as_it_did():
    strategy = WholeTableStrategy(SAMPLE.read_bytes())
    assert strategy.form == FORM
    parts = {2: 10, 3: 8, 4: 43, 5: 2, 6: 1}
    assert strategy.round((1, 1)).chances(b"", (4,)) == {
        Bid(1, face): n / 64 for face, n in parts.items()
    }


@pytest.mark.parametrize(
    "data", [b"", b"text", msgpack.encode({"format": 1}), SAMPLE.read_bytes()[:-9]]
)
def test_other_files_are_refused(data):
    with pytest.raises(DudoError, match="not a usable strategy"):
        WholeTableStrategy(data)


@pytest.mark.parametrize("mixes", [[DOUBTS] * 6, [CODES[Bid(1, 1)]] * 6, [200] * 6, [1] * 5])
def test_an_illegal_opening_or_a_missing_hand_is_refused(mixes):
    opening = {b"": b"\xff".join(bytes([code]) for code in mixes)}
    strategy = WholeTableStrategy(encode(FORM, 1, {(1, 1): pack_round((1, 1), 0.5, opening)}))
    with pytest.raises(DudoError, match="wrong hand or move"):
        strategy.round((1, 1)).chances(b"", (4,))
