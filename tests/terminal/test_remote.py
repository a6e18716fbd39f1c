import json

import pytest

from dudo import DudoError, Rules, read_record
from dudo.protocol.commands import AddBot, Arrange, Configure, HandToBot, React
from dudo.protocol.state import Player, Settings, State
from dudo.terminal.remote.address import parse_link
from dudo.terminal.remote.follower import Follower
from dudo.terminal.remote.orders import is_order, parse_order
from dudo.terminal.remote.ticket import Pledge
from dudo.terminal.remote.witness import Witness
from dudo.terminal.screen import Screen
from tests.cli.samples import HOSTILE, is_harmless
from tests.engine.test_verify import CONTRIBUTIONS, proven_game

RULES = Rules.preset().to_dict()


def state(names=("Ana", "Ben Ali"), **changes):
    players = [Player(10 + n, name, None, True, None, 0) for n, name in enumerate(names)]
    table = {"code": "ABCDE", "phase": "lobby", "step": 0, "game": 0, "players": players}
    table |= {"host": 10, "me": 10, "spectators": 0, "settings": Settings(RULES), "rules": RULES}
    table |= {"paused": False, "can_skip": False, "countdowns": [], "requests": []}
    return State(**table | {"commitment": None, "guided": False, "client": ""} | changes)


@pytest.mark.parametrize(
    ("link", "api"),
    [
        ("http://dudo.test:8000/t/abcde", "http://dudo.test:8000/api/tables/ABCDE"),
        (" dudo.test:8000/t/ABCDE/ ", "http://dudo.test:8000/api/tables/ABCDE"),
        ("https://dudo.test/t/dice/t/ABCDE/tv?x#y", "https://dudo.test/t/dice/api/tables/ABCDE"),
        ("http://[::1]:81/t/ABCDE/games/2", "http://[::1]:81/api/tables/ABCDE"),
    ],
)
def test_links(link, api):
    assert parse_link(link).api == api


@pytest.mark.parametrize("link", ["", "ABCDE", "ftp://a/t/B", "http://a:x/t/B", "http://[/t/B"])
def test_what_is_no_link(link):
    with pytest.raises(DudoError, match="not a table's link"):
        parse_link(link)


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("Add a hard bot", AddBot("hard")),
        ("away", HandToBot(10)),
        ("away ben ali", HandToBot(11)),
        ("order Ben Ali, Ana", Arrange([11, 10])),
        ("react Wow", React("wow")),
        ("set parry-aces may", Configure(rules=RULES | {"parry_aces": "may"})),
        ("set wait off", Configure(wait=None)),
        ("set clock 30", Configure(clock=30)),
    ],
)
def test_orders(line, command):
    assert is_order(line)
    assert parse_order(line, state()) == command


@pytest.mark.parametrize("line", ["set", "set wait on", "remove Zoe", "react", "allow"])
def test_wrong_orders(line):
    with pytest.raises(DudoError):
        parse_order(line, state())


def test_a_servers_names_stay_text(capsys):
    follower = Follower(Screen())
    follower.follow(state(HOSTILE[:1], code=HOSTILE[0]), hurry=True)
    game = {"phase": "playing", "game": 1, "seats": (10, 11), "dice": (5, 5), "won": (0, 0)}
    follower.follow(state(HOSTILE, round=1, turn=1, moves=((0, "2x3"),), **game), hurry=True)
    out = capsys.readouterr().out
    assert "Waiting for [red]Bob[/]" in out
    assert is_harmless(out)


def test_a_sound_record_of_other_dice_than_those_shown_fails():
    game = proven_game()
    record = read_record(json.dumps(game))
    pledge = Pledge(game["proof"]["commitment"], CONTRIBUTIONS[0], confirmed=True)
    witness, cup = Witness(), record.rounds[0].cups[1]
    witness.see(state(game=1, round=1, you=1, cup=cup))
    assert "and your contribution" in witness.check(1, record, pledge)
    witness.see(state(game=1, round=1, you=1, cup=(cup[0] % 6 + 1, *cup[1:])))
    with pytest.raises(DudoError, match="not recorded as it was shown"):
        witness.check(1, record, pledge)


def test_a_contribution_may_be_missing_only_if_it_was_never_confirmed():
    game = proven_game()
    record, commitment = read_record(json.dumps(game)), game["proof"]["commitment"]
    assert "too late" in Witness().check(1, record, Pledge(commitment, "ff"))
    with pytest.raises(DudoError, match="lacks the contribution"):
        Witness().check(1, record, Pledge(commitment, "ff", confirmed=True))
