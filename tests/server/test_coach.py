"""Practice and hints, through the server's workers."""

import asyncio

from dudo.server import limits
from dudo.server.live import coaching
from harness.client import play_out


async def test_practice_is_served_and_wrong_addresses_are_told_why(serve, monkeypatch):
    monkeypatch.setattr(limits, "PRACTICE", limits.Rate(7, 0))
    site = await serve(rate_limits=True)
    _, offer = await site.request("GET", "/api/practice")
    assert (offer["games"][0]["name"], offer["levels"]) == ("dudo", 3)
    status, daily = await site.request("GET", "/api/practice/daily/2031-12-24/1")
    assert status == 200
    assert daily["puzzle"]["answer"]["best"] in daily["puzzle"]["situation"]["legal"]
    path = "/api/practice/{game}/{theme}/{level}/{seed}".format_map(daily["drill"])
    assert await site.request("GET", path) == (200, daily)
    for wrong, cause in {
        "daily/2031-02-30/1": "Give a date",
        "daily/2031-12-24/6": "from 1 to 5",
        "poker/opening/1/1": "no game 'poker'",
        "liars/parrying/1/1": "no theme 'parrying'",
        "dudo/opening/0/1": "from 1 to 3",
        "dudo/opening/4/1": "from 1 to 3",
    }.items():
        status, body = await site.request("GET", f"/api/practice/{wrong}")
        assert (status, body["error"]["code"]) == (404, "no_such_position")
        assert cause in body["error"]["message"]
    assert await site.refusal("GET", path) == "rate_limited"


async def test_the_queue_is_bounded_and_a_refusal_is_not_remembered(serve, monkeypatch):
    monkeypatch.setattr(coaching, "MAX_WAITING_FOR_COACH", 1)
    site = await serve()
    paths = [f"/api/practice/dudo/polite/1/{seed}" for seed in range(2)]
    replies = await asyncio.gather(*(site.request("GET", path) for path in paths))
    assert sorted(status for status, _ in replies) == [200, 429]
    assert [(await site.request("GET", path))[0] for path in paths] == [200, 200]


async def test_a_helped_game_stays_marked_through_a_restart_and_does_not_count(serve):
    site = await serve()
    code, ana = await site.table("Ana", bots=["easy"], rules={"dice": 2})
    await ana.send("ask_coach", step=0)
    hint = await ana.told("coached")
    assert hint["answer"]["exact"]
    assert hint["answer"]["best"] in ana.state["legal"]

    site = await serve()
    ana = await site.connect(code, ana.token)
    assert ana.state["helped"]
    await play_out(ana)
    await ana.do("start")
    await play_out(ana)

    async def get(path):
        return (await site.request("GET", f"/api/tables/{code}/{path}"))[1]

    assert [game["helped"] for game in await get("games")] == [True, False]
    assert (await get("games/1"))["helped"] is True
    assert "helped" not in await get("games/2")
    standings = await get("standings")
    assert (standings["games"], [game["number"] for game in standings["recent"]]) == (1, [2])


async def test_the_lesson_has_no_coach(site):
    code, token = await site.open(name="Ana", guided=True)
    ana = await site.connect(code, token)
    assert not ana.state["has_coach"]
    assert await ana.attempt("ask_coach", step=0) == "no_coach"
