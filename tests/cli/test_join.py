import json
import socket
import sys
from pathlib import Path
from urllib.request import Request, urlopen

import pytest

from dudo import read_record, replay
from harness.served import Served
from tests.cli.samples import STUBBORN, Running

FAIR = "follow from the commitment and your contribution"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("tables")) as served:
        yield served


def open_table(server, **rules):
    body = json.dumps({"rules": {"preset": "dudo", "dice": 2} | rules}).encode()
    request = Request(f"{server.url}/api/tables", body, {"Content-Type": "application/json"})
    with urlopen(request) as reply:
        return f"{server.url}/t/{json.load(reply)['code']}"


def names_at(link):
    with urlopen(link.replace("/t/", "/api/tables/")) as reply:
        return json.load(reply)["names"]


def test_a_host_sets_up_and_plays_a_whole_game(server, dudo):
    typed = "set rules liars\nset dice 2\nset clock 0\nadd easy zorro\nhelp\n"
    typed += "set roll off\nstart\n9x4\n" + STUBBORN
    run = dudo("join", open_table(server).lower(), "--name", "Ana", typed=typed)
    assert run.status == 0
    assert "liars: bid on the whole table · 2 dice each" in run.text
    assert "Zorro joins: easy bot that bluffs more than most." in run.text
    assert "remove NAME" in run.text
    assert "Lowest" in run.text
    assert "wins the game!" in run.text
    assert FAIR in run.text


def test_a_piped_hint_is_answered_before_the_next_move(server, dudo):
    typed = "add easy\nset roll off\nstart\nhint\n" + STUBBORN
    run = dudo("join", open_table(server), "--name", "Ana", typed=typed)
    assert "The coach says" in run.text
    assert "It does not count for the standings." in run.text


def test_running_it_again_returns_to_the_seat_and_cup(server, dudo, home):
    link = open_table(server)
    first = dudo("join", link, "--name", "Ana", typed="add\nset roll off\nstart\n9x4\n").text
    again = dudo("join", link, typed="9x4\nleave\n").text
    cup = first[first.rindex("Your cup") :].partition("Bid on")[0]
    assert cup in again
    assert "You have left" in again
    assert not list(home.rglob("seats/*"))


def test_someone_who_was_removed_can_join_anew(server, dudo):
    link = open_table(server)
    for name in ("Ana", "Ben"):
        dudo("join", link, "--name", name)
    dudo("join", link, "--name", "Ana", typed="remove ben\n")
    assert names_at(link) == ["Ana"]
    assert dudo("join", link, "--name", "Ben").status == 0
    assert names_at(link) == ["Ana", "Ben"]


def test_an_outside_bot_plays_and_checks_the_dice(server, dudo):
    Path("timid.py").write_text("class Timid:\n def choose(self, view): return view.legal[-1]")
    link = open_table(server)
    run = dudo("join", link, "--bot", "timid:Timid", "--games", 2, typed="add\nstart\nstart\n")
    assert run.status == 0
    assert run.text.count(FAIR) == 2
    assert names_at(link)[0] == "Timid"


LISTENER = """
from dudo import Game

class Listener:
    heard = []

    def choose(self, view):
        Game.from_view(view, [view.cup if seat == view.seat else [6] * held
                              for seat, held in enumerate(view.dice)]).play(view.legal[-1])
        return view.legal[-1]

    def observe(self, outcome):
        self.heard.append(outcome)

class Deaf(Listener):
    def observe(self, outcome):
        raise KeyError("what")
"""


def test_an_outside_bot_observes_every_move_of_every_game(server, dudo):
    Path("listener.py").write_text(LISTENER)
    link, typed = open_table(server), "add\nadd\nadd\nstart\nstart\n"
    assert dudo("join", link, "--bot", "listener:Listener", "--games", 2, typed=typed).status == 0
    outcomes = []
    for number in (1, 2):
        with urlopen(f"{link.replace('/t/', '/api/tables/')}/games/{number}") as reply:
            outcomes += [step.outcome for step in replay(read_record(reply.read()))]
    assert sys.modules["listener"].Listener.heard == outcomes

    run = dudo("join", open_table(server), "--bot", "listener:Deaf", typed="add\nstart\n")
    assert (run.status, "Deaf failed in observe(): KeyError" in run.err) == (1, True)


def test_a_lost_token_is_asked_back_from_the_host(server, dudo, home):
    link = open_table(server)
    with Running("join", link, "--name", "Ana") as host:
        host.expect("You are the host")
        dudo("join", link, "--name", "Ben")
        host.expect("Ben lost the connection")
        for saved in home.rglob("seats/*"):
            saved.unlink()
        with Running("join", link, "--name", "Ben") as ben:
            host.expect("let back in as Ben")
            host.type("allow")
            ben.expect("Ana is the host")
            host.type("remove Ben")
            assert ben.process.wait(30) == 1
        assert "--name" in dudo("join", link, "--name", "ANA ", "--bot", "easy").err


def test_it_reconnects_to_a_server_that_was_killed(tmp_path):
    with Served(tmp_path / "tables") as server:
        link = open_table(server)
        with Running("join", link, "--name", "Ana") as ana:
            ana.type("add\nset roll off\nstart")
            ana.expect("Your opening bid")
            server.kill()
            ana.expect("connection is lost")
            server.start()
            ana.expect("Connected again")
            ana.type(STUBBORN)
            ana.expect(FAIR)


def test_bad_links_name_the_cause(server, dudo):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for link, cause in [
            (server.url, "not a table's link"),
            (f"{server.url}/t/ZZZZZ", "no table"),
            (f"127.0.0.1:{deaf.getsockname()[1]}/t/ZZZZZ", "cannot be reached"),
        ]:
            run = dudo("join", link)
            assert run.status
            assert cause in run.err


def test_the_host_role_is_handed_to_people_and_a_hostless_pause_ends(server):
    link = open_table(server)
    with Running("join", link, "--name", "Ana") as ana:
        ana.expect("You are the host")
        with Running("join", link, "--bot", "easy", "--name", "Robo"):
            ana.expect("Robo joins")
            with Running("join", link, "--name", "Ben") as ben:
                ben.expect("Ana is the host")
                ana.type("host robo\nwho\nhost ben")
                ben.expect("You are the host now")
                assert b"Robo is the host" not in ben.seen
                ben.type("start\npause")
                ana.expect("The game is paused")
            ana.expect("Type resume")
            ana.type("resume")
            ana.expect("The game goes on")


def test_asking_for_a_seat_with_nobody_there_says_so_and_ends(server, dudo, home, monkeypatch):
    link = open_table(server)
    dudo("join", link, "--name", "Ana")
    for saved in home.rglob("seats/*"):
        saved.unlink()
    monkeypatch.setattr("dudo.terminal.remote.joining._PATIENCE_SECONDS", 1.5)
    run = dudo("join", link, "--name", "Ana")
    assert "Nobody who could let you in is connected" in run.text
    assert (run.status, "Nobody at the table answered" in run.err) == (1, True)


def test_news_leaves_a_half_typed_line_whole(server, dudo):
    from tests.cli.pseudo_terminal import LEFT, UP, Terminal

    link = open_table(server)
    with Terminal("join", link, "--name", "Ana", NO_COLOR="1") as ana:
        ana.expect("›")
        ana.press("add esy")
        ana.expect("y")
        dudo("join", link, "--name", "Ben")
        ana.expect("Ben lost the connection")
        ana.type(f"{LEFT}{LEFT}a")
        ana.expect("joins: easy bot")
        ana.expect("›")
        ana.press(UP)
        ana.expect("add easy")
        ana.type("")
        ana.expect("joins: easy bot")
        assert ana.everything().count("› add easy") == 2
