"""`dudo join` against a stand-in for a server that is newer, or that closes the connection."""

import asyncio
import sys

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

RULES = {"preset": "dudo", "dice": 2, "supply": "capped", "parry_aces": "must"}
ANA = {"id": 1, "name": "Ana", "bot": None, "present": True, "stand_in": None, "wins": 0}
BEN = ANA | {"id": 2, "name": "Ben"}
# As the first release sends it, with none of the later fields.
LOBBY = {
    **{"type": "state", "code": "ABCDE", "phase": "lobby", "step": 0, "game": 0, "me": 1},
    **{"players": [ANA, BEN], "host": 2, "spectators": 0, "settings": {"rules": RULES}},
    **{"paused": False, "can_skip": False, "countdowns": [], "requests": [], "rules": RULES},
    **{"commitment": None, "guided": False, "client": ""},
}
PLAYING = LOBBY | {
    **{"phase": "playing", "step": 1, "game": 1, "seats": [2, 1], "round": 1, "turn": 0},
    **{"dice": [2, 2], "won": [0, 0], "wild": True, "ceiling": 2, "you": 1, "cup": [2, 5]},
}
MY_TURN = PLAYING | {
    **{"step": 2, "turn": 1, "moves": [[0, "2x6"]], "legal": ["doubt"]},
    "claim": {"bid": {"count": 2, "face": 6}, "seat": 0, "parry": False},
}
OVER = PLAYING | {"phase": "over", "step": 3, "turn": None, "winner": 1}
REVEAL = {
    **{"round": 1, "caller": 1, "call": "doubt", "claim": MY_TURN["claim"], "wild": True},
    **{"cups": [[3, 4], []], "found": 0, "true": False, "right": True, "loser": 0},
    **{"gainer": None, "out": None, "dice": [1, 2]},
}
WHO = pytest.mark.parametrize("bot", [False, True], ids=["person", "bot"])


class StandIn:
    """Says `script` on each socket, and answers a move with the end of the game.

    Its coach and its side calls are always too late.
    """

    def __init__(self, script, summary=None, record=None, close=None):
        self.script, self.record, self.close = script, record, close
        self.summary = {"code": "ABCDE", "phase": "lobby", "rules": RULES} | (summary or {})
        self.joined, self.sockets, self.moves = 0, 0, []

    async def http(self, request):
        if request.method == "POST":
            self.joined += 1
            return web.json_response({"token": "secret", "badge": "new"})
        return web.json_response(self.record if "/games/" in request.path else self.summary)

    async def socket(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.receive()
        self.sockets += 1
        for message in self.script:
            await socket.send_json(message)
        if self.close:
            await socket.close(code=self.close)
        async for message in socket:
            if message.json()["type"] == "move":
                self.moves.append(message.json()["move"])
                await socket.send_json(OVER | {"last_reveal": REVEAL})
            elif message.json()["type"] in ("ask_coach", "read"):
                await socket.send_json(
                    {"type": "error", "code": "stale_step", "message": "That has passed."}
                )
                await socket.send_json(self.script[-1] | {"turn": 1, "legal": ["doubt"]})
            elif message.json()["type"] == "ping":
                await socket.send_json({"type": "pong"})
        return socket

    async def join(self, bot, typed="doubt"):
        """The status and words of the command, whose input stays open so that it cannot quit."""
        app = web.Application()
        app.router.add_get("/api/tables/ABCDE/socket", self.socket)
        app.router.add_route("*", "/api/tables/{rest:.*}", self.http)
        async with TestServer(app, host="127.0.0.1") as server:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "dudo", "join", str(server.make_url("/t/ABCDE"))),
                *("--name", "Ana", "--games", "1", *(("--bot", "easy") if bot else ())),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.STDOUT,
            )
            process.stdin.write(f"{typed}\n".encode())
            try:
                said = (await asyncio.wait_for(process.stdout.read(), 60)).decode()
            except TimeoutError:
                process.kill()
                raise
            finally:
                status = await process.wait()
        assert "Traceback" not in said
        return status, " ".join(said.split())


@pytest.mark.parametrize(
    ("typed", "state"), [("hint", {}), ("true", {"turn": 0, "legal": [], "can_read": True})]
)
async def test_a_question_that_a_calza_overtakes_is_answered_and_play_goes_on(typed, state):
    server = StandIn([MY_TURN | {"rules": {"preset": "perudo", "calza_by": "others"}} | state])
    status, said = await server.join(bot=False, typed=f"{typed}\ndoubt")
    assert (status, server.moves) == (0, ["doubt"])
    assert "That has passed." in said


@WHO
async def test_it_skips_what_it_can_and_plays_on(bot):
    robot = ANA | {"id": 3, "name": "Coco", "bot": "ruthless", "hat": "red"}
    news = {
        "players": [ANA, BEN | {"stand_in": "asleep"}, robot],
        "countdowns": [{"kind": "toast", "until": "dawn"}],
        "settings": {"rules": RULES, "speed": "fast"},
        "lesson": "juggling",
        "weather": {"rain": True},
    }
    script = [
        {"type": "fanfare"},
        ["no", "message"],
        PLAYING,
        {"type": "reaction", "player": 2, "emote": "yawn"},
        {"type": "reaction", "player": 2, "emote": "clap", "loud": True},
        MY_TURN | news,
    ]
    server = StandIn(script, summary={"league": 1})
    status, said = await server.join(bot)
    assert (status, server.moves, server.sockets) == (0, ["doubt"], 1)
    for words in ("Ben claps", "A bot plays for Ben.", "Coco joins: ruthless bot", "wins the game"):
        assert words in said
    assert "upgrade" not in said


@pytest.mark.parametrize(
    ("change", "named", "bot"),
    [
        ({"rules": {"wind": 3, "preset": "mexican"}}, "the preset 'mexican'", False),
        ({"settings": {"rules": RULES | {"jokers": 2}}}, "the option 'jokers' set to 2", True),
        ({"rules": RULES | {"supply": "bag"}}, "the option 'supply' set to 'bag'", False),
        ({"phase": "interval"}, "the phase 'interval'", True),
        ({"moves": [[0, "2x6"], [1, "swap"]]}, "the move 'swap'", False),
        ({"legal": ["doubt", "challenge"]}, "the move 'challenge'", True),
        ({"last_reveal": REVEAL | {"call": "peek"}}, "the move 'peek'", False),
        ({"dice": "many"}, "this server's state message", True),
    ],
)
async def test_otherwise_it_asks_for_an_upgrade_and_keeps_the_seat(change, named, bot, home):
    server = StandIn([PLAYING, MY_TURN | change])
    status, said = await server.join(bot)
    assert f"needs an upgrade: it does not know {named}" in said
    assert (status, server.moves, server.sockets) == (1, [], 1)
    assert list(home.rglob("seats/*"))


async def test_the_first_state_may_be_the_one_that_it_cannot_read():
    status, said = await StandIn([LOBBY | {"phase": "interval"}]).join(bot=False)
    assert status == 1
    assert "needs an upgrade" in said


@pytest.mark.parametrize("summary", [{"phase": "interval"}, {"rules": {"preset": "mexican"}}])
async def test_it_takes_no_seat_at_a_table_that_it_cannot_play_at(summary):
    server = StandIn([], summary)
    status, said = await server.join(bot=True)
    assert (status, server.joined) == (1, 0)
    assert "needs an upgrade" in said


async def test_a_newer_record_leaves_the_dice_unverified():
    server = StandIn([LOBBY | {"commitment": "ab"}, MY_TURN], record={"format": 2})
    status, said = await server.join(bot=True)
    assert status == 0
    assert "NOT verified. This version of dudo needs an upgrade" in said


@WHO
async def test_the_oldest_of_too_many_connections_does_not_come_back(bot, home):
    server = StandIn([LOBBY], close=1013)
    status, said = await server.join(bot)
    assert (status, server.sockets) == (1, 1)
    assert "open in too many places" in said
    assert list(home.rglob("seats/*"))
