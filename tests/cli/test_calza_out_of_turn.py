"""Calza as the box has it, in `dudo play` and `dudo join`."""

import asyncio
import json
import sys
from pathlib import Path

import pytest

from dudo.terminal.remote import race
from tests.cli.pseudo_terminal import Terminal
from tests.cli.samples import saved
from tests.cli.test_join_evening import sees, site  # noqa: F401
from tests.cli.test_play import record

BOXED = {"preset": "perudo", "dice": 2, "calza_by": "others"}
BOTS = """
import threading, time
from pathlib import Path

class Raiser:
    def choose(self, view):
        return view.legal[0]

class Caller(Raiser):
    def interject(self, view):
        return "calzo"

class Cheat(Raiser):
    def interject(self, view):
        return "doubt"

class Slow(Raiser):
    def choose(self, view):
        print("thinking", flush=True)
        while not Path("go").exists():
            time.sleep(0.01)
        return view.legal[0]

class Rival(Raiser):
    heard, asked, go = [], [], threading.Semaphore(0)

    def interject(self, view):
        self.asked.append(time.monotonic())
        self.go.acquire(timeout=30)
        return "calza"

    def observe(self, outcome):
        self.heard.append((outcome.seat, str(outcome.move)))
"""


@pytest.fixture(autouse=True)
def racers(home):
    Path("racers.py").write_text(BOTS)
    yield
    sys.modules.pop("racers", None)


def after_a_bid(*people, level="racers:Raiser"):
    """The flags for a game in which Ana has bid and Ben is on turn."""
    rounds = [{"cups": [[2, 3], [4, 5], [6, 6], [1, 1]], "moves": ["2x2"]}]
    saved(rules=BOXED, players=["Ana", "Ben", "A", "Dani Q"], rounds=rounds)
    seats = [word for name in people for word in ("--player", name)]
    return "play", "--resume", "game.json", "--level", level, *seats


def first_round():
    return " ".join(map(str, record().rounds[0].moves))


@pytest.mark.parametrize(
    ("typed", "moves"),
    [
        ("calza dani q", "2x2 calza@3"),
        ("A: calzo", "2x2 calza@2"),
        ("calza A", "2x2 calza@2"),
        ("calza\nDani Q", "2x2 calza@3"),
        ("calza Zoe\nA", "2x2 calza@2"),
        ("calza\n\n2x3", "2x2 2x3"),
        ("calza Ana\ncalza Ben\ncalza@9\n2x3", "2x2 2x3"),
    ],
)
def test_on_one_keyboard_the_caller_says_who_they_are(dudo, typed, moves):
    run = dudo(*after_a_bid("Ana", "Ben", "A", "Dani Q"), typed=typed)
    assert "A or Dani Q may call calza" in run.text
    assert first_round() == moves


@pytest.mark.parametrize(
    ("level", "typed", "moves"),
    [
        ("Raiser", "\ncalza", "2x2 2x3 calza@3"),
        ("Raiser", "doubt", "2x2 2x3 2x4 doubt"),
        ("Raiser", "calza Ana\ncalza", "2x2 calza@3"),
        ("Caller", "calza", "2x2 calza@3"),
        ("Caller", "\n", "2x2 calza@2"),
    ],
)
def test_a_person_is_asked_before_a_bot_bids_or_calls(dudo, level, typed, moves):
    run = dudo(*after_a_bid("Dani Q", level=f"racers:{level}"), typed=typed)
    assert "Exactly 2 twos? Type calza" in run.text
    assert first_round() == moves


def test_a_replay_names_the_caller_and_its_json_keeps_to_the_seat_on_turn(dudo):
    flags = after_a_bid("Dani Q")
    legal = json.loads(dudo("replay", "--json", "game.json").out)["legal"]
    assert [move for move in legal if "x" not in move] == ["doubt"]
    dudo(*flags, typed="calza")
    assert "Dani Q calls calza: exactly 2 twos" in dudo("replay", "game.json").text


def test_a_bots_wrong_call_loses_no_game(dudo):
    run = dudo(*after_a_bid("Ben", level="racers:Cheat"))
    assert "Cheat chose 'doubt', an illegal move" in run.err
    assert first_round() == "2x2"


def test_the_moment_passes_by_itself_and_a_late_call_lands_on_no_newer_bid():
    with Terminal(*after_a_bid("Dani Q", level="racers:Slow"), "--pace", 0, NO_COLOR="1") as run:
        run.expect("Exactly 2 twos?")
        run.expect("thinking")
        run.type("calza")
        Path("go").touch()
        run.expect("Too late: Ben came first, with 2 threes.")
        run.expect("Exactly 2 threes?")
        assert first_round() == "2x2 2x3"
        run.type("calza")
        run.expect("Dani Q called exactly 2 threes")


async def test_a_call_begun_at_one_bid_is_not_sent_at_the_next(site):  # noqa: F811
    code, ana, ben, caro = await site.table("Ana", "Ben", "Caro", start=False, rules=BOXED)
    with Terminal("join", f"{site.url}/t/{code}", "--name", "Eva", NO_COLOR="1") as eva:
        await sees(eva, "Ana is the host")
        await ana.do("start")
        await ana.move("1x2")
        await sees(eva, "Ana, 1 two: calza? true or lie?")
        eva.press("calz")
        await sees(eva, "z")
        step = (await ben.move("1x3"))["step"]
        await sees(eva, "Ben, 1 three: calza?")
        eva.type("a")
        await sees(eva, "Too late: Ben came first, with 1 three.", "›")
        eva.type("lie")
        await sees(eva, "calza? you say lie")
        assert (await caro.sync())["step"] == step
        assert b"You can raise" not in eva.seen

        await caro.move("1x4")
        await sees(eva, "Caro claims 1 four")
        eva.press("2x")
        await sees(eva, "2x")
        await ana.move("calza")
        await sees(eva, "Too late: Ana came first, with calza.", "Round 2")


async def test_a_joined_bot_waits_for_people_loses_a_race_and_wins_one(site, dudo, monkeypatch):  # noqa: F811
    monkeypatch.setattr(race, "FAIR_SECONDS", 0.3)
    code, ana, ben, _ = await site.table("Ana", "Ben", "Caro", start=False, rules=BOXED)
    clock = asyncio.get_running_loop().time

    async def people():
        await ana.until(lambda state: any(each["program"] for each in state["players"]))
        rival = sys.modules["racers"].Rival
        try:
            await ana.do("start")
            bid_at = clock()
            await ana.move("1x2")
            while not rival.asked:  # noqa: ASYNC110 (it is set in another thread)
                await asyncio.sleep(0.01)
            assert rival.asked[0] - bid_at >= race.FAIR_SECONDS
            await ben.move("1x3")
            rival.go.release(2)
            reopened = await ana.until(lambda state: state["last_reveal"] and state["moves"])
            return reopened["last_reveal"], rival
        finally:
            await ana.do("stop")

    playing = asyncio.create_task(people())
    flags = ("--bot", "racers:Rival", "--games", 1)
    run = await asyncio.to_thread(dudo, "join", f"{site.url}/t/{code}", *flags)
    reveal, rival = await playing
    assert (run.status, reveal["caller"], reveal["claim"]["seat"]) == (0, 3, 1)
    assert "Too late: Ben came first, with 1 three." in run.text
    assert rival.heard == [(0, "1x2"), (1, "1x3"), (3, "calza"), (3, "1x2")]
