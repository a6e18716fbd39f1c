"""What holds in every game of every variant."""

import copy
import pickle
import random

import pytest
from msgspec.structs import replace

from dudo import Bid, Call, Game, IllegalMove, InvalidGame, Rules, read_record, scripted
from harness.auditor import may_see
from tests.engine.games import EVERY_VARIANT


def redrawn(game, seat, rng):
    """The same game, but for the cups of this round that the rules hide from `seat`."""
    record = game.record()
    *earlier, last = record.rounds
    cups = tuple(
        cup if may_see(game, seat, other) else tuple(sorted(rng.randint(1, 6) for _ in cup))
        for other, cup in enumerate(last.cups)
    )
    return Game.resume(replace(record, rounds=(*earlier, replace(last, cups=cups))))


def may_call_out_of_turn(view):
    rules, left = view.rules, len(view.dice) - view.dice.count(0)
    allowed = rules.calza and rules.calza_by == "others" and not view.polite and left > 2
    return bool(allowed and view.claim and view.claim.seat != view.seat and view.dice[view.seat])


def check_position(game, rng):
    view, rules, seats = game.view(game.turn), game.rules, range(len(game.players))
    total = sum(view.dice) + sum(view.won) + view.box
    start = rules.dice * len(seats)
    assert total >= start if rules.supply == "unlimited" else total == start
    if rules.supply in ("capped", None):
        assert all(view.dice[seat] + view.won[seat] <= rules.dice for seat in seats)
    assert [len(game.cup(seat)) for seat in seats] == list(view.dice)
    assert view.legal == game.legal_moves()
    assert len(set(view.legal)) == len(view.legal) > 0

    before = game.record()
    bids = [Bid(count, face) for count in range(1, view.ceiling + 2) for face in range(1, 7)]
    for move in {*bids, *Call} - set(view.legal):
        with pytest.raises(IllegalMove):
            game.play(move)
    assert (game.record(), game.view(game.turn)) == (before, view)

    seat = rng.choice(seats)
    assert redrawn(game, seat, rng).view(seat) == game.view(seat)
    view = game.view(seat)
    shown = [game.cup(other) if may_see(game, seat, other) else () for other in seats]
    assert (view.cup, view.seen) == (shown[seat], (*shown[:seat], (), *shown[seat + 1 :]))
    assert bool(view.legal) == (seat == game.turn or may_call_out_of_turn(view))
    for move in {*game.legal_moves(), *Call} - set(view.legal):
        with pytest.raises(IllegalMove):
            game.play(move, seat=seat)
    supposed = Game.from_view(view, [game.cup(other) for other in seats])
    assert supposed.position == game.position


@pytest.mark.parametrize("rules", EVERY_VARIANT, ids=repr)
def test_invariants(rules):
    rng = random.Random(repr(rules))
    for players in (2, 3, 5):
        game = Game([f"P{n}" for n in range(players)], rules, seed=rng.getrandbits(32))
        while game.turn is not None:
            if rng.random() < 0.4:
                check_position(game, rng)
            aside = game.view(rng.randrange(players))
            if aside.seat != game.turn and aside.legal and rng.random() < 0.3:
                game.play("calza", seat=aside.seat)
                continue
            legal = game.legal_moves()
            game.play(str(rng.choice(rng.choice([legal, legal[:4], legal[-3:]]))))
        assert [seat for seat, dice in enumerate(game.view(0).dice) if dice] == [game.winner]
        record = read_record(game.record().to_json())
        assert record == game.record()
        assert Game.resume(record).view(0) == game.view(0)


def test_a_seed_gives_the_same_game_everywhere():
    game = Game(["Ana", "Ben", "Caro"], Rules.preset(dice=7), seed=7)
    assert game.players == ("Caro", "Ana", "Ben")
    assert game.cup(0) == (1, 2, 3, 4, 4, 4, 6)


def test_without_a_seed_games_differ():
    rules = Rules.preset(dice=10)
    assert Game(list("ABCDEF"), rules).record() != Game(list("ABCDEF"), rules).record()


def test_a_copy_of_a_game_goes_its_own_way():
    game = Game(["Ana", "Ben"], seed=1)
    copies = [copy.deepcopy(game), pickle.loads(pickle.dumps(game)), game]
    for each in copies:
        each.play("5x6")
        each.play("doubt")
    assert copies[0].record() == copies[1].record() == game.record()


def test_a_large_table_plays_to_its_end():
    rng = random.Random(1)
    game = Game([f"P{n}" for n in range(1000)], Rules.preset(dice=1), seed=1)
    while game.turn is not None:
        game.play(rng.choice(game.legal_moves()))
    assert sum(game.view(game.winner).dice) == 1


def test_dice_that_run_out_leave_the_game_unchanged():
    game = Game(["Ana", "Ben"], roll_seats=False, roll=scripted([2] * 10))
    game.play("1x2")
    before = game.record()
    with pytest.raises(InvalidGame, match="Asked for 5 dice"):
        game.play("doubt")
    assert game.record() == before


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: Game(["Ana"]), "too_few_players"),
        (lambda: Game(["Ana", "Ben"], "perudo"), "bad_option"),
        (lambda: Game("Ana"), "too_few_players"),
        (lambda: Game(["Ana", 2]), "bad_name"),
        (lambda: Game(["Ana", "Ben"], roll=lambda count: [7] * count), "bad_dice"),
        (lambda: Game(["Ana", "Ben"]).view(-1), "no_such_seat"),
        (lambda: Rules.preset("poker"), "unknown_preset"),
        (lambda: Rules.preset("liars", supply="box"), "unknown_option"),
        (lambda: Rules.preset("dudo", dice=11), "bad_option"),
        (lambda: Rules.preset("dudo", dice=True), "bad_option"),
        (lambda: Rules.preset("perudo", calza=1), "bad_option"),
    ],
)
def test_a_game_that_cannot_be_is_refused(make, code):
    with pytest.raises(InvalidGame) as caught:
        make()
    assert caught.value.code == code
