"""Whom a table's group knows, and whose line in the standings is whose."""

import pytest

from dudo.protocol import commands as c
from dudo.protocol.replies import Error
from dudo.protocol.state import Settings
from dudo.standings.entry import places_in
from dudo.standings.report import standings
from dudo.table import events
from dudo.table.opening import hostless_table
from dudo.table.stored import hash_token
from tests.table.bench import Bench

ONE_DIE = {"dice": 1}


def play_out(table):
    while table.state.running:
        if table.questions:
            table.bot_answers()
            continue
        table.wait(0)
        for name in table.sockets:
            if legal := table.sees(name).legal:
                table.move(name, "doubt" if "doubt" in legal else legal[-1])


def rematch(table):
    table.say("Ana", c.Start())
    play_out(table)


def comes(table, name):
    table.submit(events.Joined(name, name))
    table.connect(name)


def leaves(table, name):
    table.say(name, c.Leave())
    del table.sockets[name]


def games(table):
    return sorted((each.name, each.games) for each in standings(table.state.ledger, 0).players)


@pytest.mark.parametrize("when", ["lobby", "paused", "over"])
def test_a_newcomer_alone_at_a_groups_table_can_change_nothing(when):
    table = Bench("Ana", "Ben", start=when != "lobby", rules=ONE_DIE)
    if when == "paused":
        table.say("Ana", c.Pause())
    if when == "over":
        play_out(table)
    table.disconnect("Ana")
    table.disconnect("Ben")
    comes(table, "Eva")
    table.wait(3600)
    table.connect("Tab", watching=True)
    table.say("Tab", c.AskSeat(1))
    [request] = table.sees("Eva").requests
    assert (table.sees("Eva").host, request.answerers) == (1, ())
    for command in (c.AnswerRequest(request.id, True), c.Start(), c.Resume(), c.Remove(1)):
        assert table.refusal("Eva", command) == "not_host"


def test_a_newcomer_is_known_once_dealt_in():
    table = Bench("Ana", "Ben", rules=ONE_DIE)
    comes(table, "Eva")
    play_out(table)
    table.disconnect("Ana")
    table.disconnect("Ben")
    table.wait(90)
    assert table.sees("Eva").host == 1
    table.connect("Ana")
    table.say("Ana", c.Start())
    table.disconnect("Ana")
    table.wait(90)
    assert table.sees("Eva").host == 3


@pytest.mark.parametrize(
    ("allow", "lines"),
    [(True, [("O’Neil", 2)]), *((no, [("O'Neil", 1), ("O’Neil", 1)]) for no in (False, None))],
)
def test_a_line_goes_to_a_newcomer_only_if_the_group_says_so(allow, lines):
    table = Bench("Ana", "O'Neil", rules=ONE_DIE)
    play_out(table)
    leaves(table, "O'Neil")
    comes(table, "O’Neil")
    [request] = table.sees("Ana").requests
    assert (request.line, request.player, request.answerers) == (True, 3, (1,))
    assert table.refusal("O’Neil", c.AnswerRequest(request.id, True)) == "not_host"
    if allow is not None:
        table.say("Ana", c.AnswerRequest(request.id, allow))
    rematch(table)
    assert (games(table), table.sees("Ana").requests) == ([("Ana", 2), *lines], [])


def test_different_people_with_like_names_stay_apart():
    table = Bench("Ana", "Iara", rules=ONE_DIE)
    play_out(table)
    comes(table, "Lara")
    leaves(table, "Iara")
    assert table.sees("Ana").requests == []
    rematch(table)
    assert games(table) == [("Ana", 2), ("Iara", 1), ("Lara", 1)]


def test_a_new_name_keeps_the_seat_the_game_and_the_line():
    table = Bench("Ana", "Guest", rules=ONE_DIE)
    play_out(table)
    table.say("Ana", c.Start())
    cup = table.sees("Guest").cup
    assert table.refusal("Guest", c.Rename("ANA")) == "name_taken"
    table.say("Guest", c.Rename(" Ben "))
    assert (table.sees("Guest").cup, games(table)) == (cup, [("Ana", 1), ("Ben", 1)])
    play_out(table)
    assert games(table) == [("Ana", 2), ("Ben", 2)]
    assert table.state.match.record(table.state.table).players == ("Ana", "Ben")


def test_the_lobbys_wins_are_those_of_the_standings():
    table = Bench("Ana", "Ben", rules=ONE_DIE)
    for _ in range(6):
        table.say("Ben", c.HandToBot(2))
        table.move("Ana", "1x6")  # It is nearly always false, so Ben's bot wins.
        table.wait(0)
        table.submit(events.BotMoved(table.state.step, table.questions.pop().view.legal[-1]))
        play_out(table)
        table.say("Ana", c.Start())
    assert [each.wins for each in table.sees("Ana").players] == [6, 0]
    assert [each.wins for each in standings(table.state.ledger, 0).players] == [6, 0]


def test_the_host_sends_spectators_away():
    table = Bench("Ana", "Ben")
    table.connect("TV", watching=True)
    assert table.refusal("Ben", c.ClearSpectators()) == "not_host"
    table.say("Ana", c.ClearSpectators())
    assert (table.sees("Ana").spectators, table.told("TV", Error)[0].code) == (0, "removed")


def test_a_table_without_a_host_starts_once_all_are_there_and_obeys_its_owner():
    table = Bench("Nobody", start=False)
    people = {name: hash_token(name) for name in ("Ana", "Ben")}
    table.state = hostless_table("TABLE", Settings(ONE_DIE), people, table.seed())
    phases = []
    for name in people:
        table.connect(name)
        table.wait(600 if name == "Ana" else 0)
        phases.append(table.sees("Ana").phase)
    assert (phases, table.sees("Ana").host) == (["lobby", "playing"], None)
    assert table.refusal("Ana", c.Stop()) == "not_host"
    assert table.refusal("Ana", c.Rename("Organiser")) == "fixed_seats"
    table.submit(events.Ordered(c.Stop()))
    table.wait(600)
    assert table.sees("Ana").phase == "over"


def test_after_its_time_limit_a_game_ends_with_the_round_and_dice_decide():
    table = Bench("Nobody", start=False)
    people = {name: hash_token(name) for name in ("Ana", "Ben", "Caro")}
    settings = Settings({"dice": 3}, roll_seats=False)
    table.state = hostless_table("TABLE", settings, people, table.seed(), table.world.date + 60)
    for name in people:
        table.connect(name)
    table.wait(61)
    table.move("Ana", "1x2")
    assert table.state.running
    table.move("Ben", "doubt")
    places = places_in(table.state.match.record(table.state.table))
    assert table.sees("Ana").phase == "over"
    assert places == [1 if dice == 3 else 3 for dice in table.sees("Ana").dice]
    assert sorted(places) == [1, 1, 3]


def test_bots_leave_time_for_a_side_call_at_any_speed():
    table = Bench("Ana", "Ben", start=False, pace=1, speed="fast")
    table.say("Ana", c.AddBot())
    table.say("Ana", c.Start())
    table.move("Ana", "1x2")
    table.move("Ben", "1x3")
    table.wait(0)
    table.bot_answers()
    table.wait(1.4)
    assert table.refusal("Ana", c.MakeSideCall(True, 2)) is None
    table.wait(0.2)
    assert table.state.step == 3
