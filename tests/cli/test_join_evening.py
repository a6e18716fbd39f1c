"""Side calls, standings and passes in `dudo join`."""

import asyncio

import aiohttp
import pytest

from harness.client import Site, play_out
from harness.served import Served
from tests.cli.pseudo_terminal import Terminal
from tests.cli.samples import Running


@pytest.fixture
async def site(tmp_path):
    with Served(tmp_path / "tables", seed=1) as served:
        async with aiohttp.ClientSession() as session:
            yield Site(session, served.url)


async def sees(terminal, *phrases):
    for words in phrases:
        await asyncio.wait_for(asyncio.to_thread(terminal.expect, words), 30)


async def test_a_side_call_is_told_and_is_never_played_as_a_doubt(site):
    code, ana, ben = await site.table("Ana", "Ben", start=False, rules={"preset": "dudo"})
    with Terminal("join", f"{site.url}/t/{code}", "--name", "Eva", NO_COLOR="1") as eva:
        await sees(eva, "Ana is the host")
        await ana.do("start")
        await ana.move("1x2")
        await sees(eva, "Ana, 1 two: true or lie?")
        eva.type("Lüge!")
        await sees(eva, "you say lie")
        eva.press("verda")
        await sees(eva, "verda")
        step = (await ben.move("1x3"))["step"]
        await sees(eva, "You can raise", "›")
        eva.type("d")
        await sees(eva, "the end of a side call", "›")
        for word in ("lie", "it's a lie", "mentira"):
            eva.type(word)
            await sees(eva, "too late for a side call", "›")
        assert (await ana.sync())["step"] == step
        eva.type("1x4")
        await ana.move("5x6")
        await sees(eva, "Ana, 5 sixes: true or lie?")
        eva.type("lie")
        await sees(eva, "you say lie")
        await ben.move("doubt")
        await sees(eva, "Ana claimed 5 sixes", "Read it right: Eva said lie.")


async def test_a_latecomer_calls_through_a_pipe_and_sees_the_result(site):
    code, ana, ben = await site.table("Ana", "Ben", rules={"preset": "dudo", "dice": 2})
    with Running("join", f"{site.url}/t/{code}", "--name", "Eva") as eva:
        await sees(eva, "You are watching")
        await ana.move("2x6")
        await sees(eva, "bids 2 sixes")
        eva.type("false\nwho")
        await sees(eva, "Table " + code)
        await ben.move("doubt")
        await sees(eva, "Read it right: Eva")
        state = await ana.until(lambda state: state["legal"])  # With one die, she tells the truth.
        await ana.move(f"1x{state['cup'][0]}")
        await play_out(ana, ben)
        await sees(eva, "Game over", " 1. ", "rating 1,", " +", " 2. ", " -", "Best nose: Eva")
        eva.type("standings\nreview")
        await sees(eva, "All time: 1 game", "Best nose: Eva", "Eva: 1 of 1 side call right")
        await sees(eva, "Type review all")
        eva.type("review all")
        await sees(eva, "odds  verdict")


async def test_a_pass_gives_the_seat_and_the_same_command_returns_to_it(site):
    code, token = await site.open(name="Ana")
    _, moved = await site.request("POST", f"/api/tables/{code}/passes", json={"token": token})
    with Running("join", moved["url"]) as ana:
        ana.type("set name Los Jueves\nset speed fast\nset side calls off")
        await sees(ana, "Ana  you, host", "now called Los Jueves", "fast speed · no side calls")
    with Running("join", moved["url"]) as again:
        await sees(again, f"Table {code}: Los Jueves", "Ana  you, host")
    with Running("join", moved["url"][:-1]) as cut:
        await sees(cut, "has been used, or is not whole")
