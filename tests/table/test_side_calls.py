"""True or Lie, said aside."""

import pytest

from dudo.protocol import commands as c
from dudo.protocol.replies import SideCallNoted
from dudo.protocol.state import SideCall
from dudo.table import events, side_calls
from dudo.table.effects import SaveGame
from tests.table.bench import Bench

FOUR = ("Ana", "Ben", "Caro", "Dora")


def read(table, name, true):
    return table.refusal(name, c.MakeSideCall(true, table.state.step))


def with_latecomer(*names, **settings):
    table = Bench(*names, **settings)
    table.submit(events.Joined("Eva", "Eva"))
    table.connect("Eva")
    return table


def test_all_but_the_claimant_and_the_player_on_turn_may_call():
    table = with_latecomer(*FOUR)
    table.connect("TV", watching=True)
    assert read(table, "Caro", True) == "no_claim"
    table.move("Ana", "1x2")
    everyone = (*FOUR, "Eva", "TV")
    assert [name for name in everyone if table.sees(name).can_read] == ["Caro", "Dora", "Eva"]
    refusals = [read(table, name, True) for name in everyone]
    assert refusals == ["not_aside", "not_aside", None, None, None, "not_a_player"]
    assert table.told("Eva", SideCallNoted)
    table.move("Ben", "parry")
    assert table.refusal("Dora", c.MakeSideCall(True, 1)) == "stale_step"
    assert [name for name in everyone if table.sees(name).can_read] == ["Ana", "Dora", "Eva"]
    assert table.sees("Dora").my_read is None


def test_a_player_who_is_out_goes_on_calling():
    table = Bench(*FOUR, rules={"preset": "liars", "dice": 1, "aces": "plain"})
    table.move("Ana", f"4x{table.sees('Ana').cup[0] % 6 + 1}")
    table.move("Ben", "doubt")
    assert table.sees("Ana").places == (4, None, None, None)
    table.move("Ben", "1x2")
    assert read(table, "Ana", False) is None


def test_only_the_last_word_on_the_doubted_claim_is_revealed():
    table = Bench(*FOUR, pace=1, clock=30)
    table.move("Ana", "1x2")
    read(table, "Dora", True)
    table.move("Ben", "5x6")
    heard = {name: len(table.told(name)) for name in FOUR}
    for name, true in [("Ana", True), ("Dora", True), ("Dora", False)]:
        read(table, name, true)
    assert [name for name in FOUR if len(table.told(name)) > heard[name]] == ["Ana", "Dora"]
    assert [table.sees(name).my_read for name in FOUR] == [True, None, None, False]
    assert all(table.sees(name).reads == () for name in FOUR)
    table.move("Caro", "doubt")
    true = table.sees("Ben").last_reveal.true
    assert table.sees("Ben").reads == (SideCall(1, True, true), SideCall(4, False, not true))


def test_the_record_keeps_every_call_even_of_a_latecomer_who_left():
    table = with_latecomer("Ana", "Ben", "Caro")
    table.move("Ana", "1x2")
    read(table, "Eva", False)
    table.say("Eva", c.Leave())
    table.move("Ben", "1x3")
    read(table, "Ana", True)
    [saved] = [each for each in table.say("Ana", c.Stop()).writes if isinstance(each, SaveGame)]
    assert saved.record.extras["side_calls"] == [
        {"name": "Ana", "seat": 0, "true": [2], "lie": []},
        {"name": "Eva", "seat": None, "true": [], "lie": [1]},
    ]


def test_the_host_can_turn_them_off_and_a_passed_phone_has_none():
    table = Bench(*FOUR)
    table.submit(events.Joined("Quin", "Quin", sponsor="Dora"))
    table.connect("Quin")
    table.move("Ana", "1x2")
    assert [read(table, name, True) for name in ("Dora", "Quin")] == ["passed_phone"] * 2
    table.say("Ana", c.Configure(side_calls=False))
    assert (read(table, "Caro", True), table.sees("Caro").can_read) == ("no_side_calls", False)


@pytest.mark.parametrize("limit", ["MAX_SIDE_CALLS", "MAX_SIDE_CALLERS"])
def test_a_game_keeps_only_so_many(monkeypatch, limit):
    monkeypatch.setattr(side_calls, limit, 1)
    table = Bench(*FOUR)
    table.move("Ana", "1x2")
    assert [read(table, name, True) for name in FOUR[2:]] == [None, "too_many_side_calls"]


def test_seats_that_move_to_a_new_phone_no_longer_share_the_old_one():
    table = Bench(*FOUR)
    for name in ("Quin", "Rosa"):
        table.submit(events.Joined(name, name, sponsor="Dora"))
    table.connect("new phone", watching=True)
    table.say("new phone", c.AskSeat(5, [6]))
    table.say("Ana", c.AnswerRequest(1, True))
    dora, quin, rosa = (player.phone for player in table.sees("Ana").players[3:])
    assert dora != quin == rosa
