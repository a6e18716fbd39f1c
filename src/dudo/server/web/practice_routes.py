"""The HTTP API of practice. A position follows from its address, so nothing is stored."""

import asyncio
from datetime import date

import msgspec
from aiohttp import web

from dudo.coach import practice
from dudo.coach.practice import Drill
from dudo.coach.solved_games import solved_games
from dudo.coach.themes import themes_of
from dudo.engine.errors import DudoError, quote
from dudo.protocol.practice import Offer, SolvedGame
from dudo.server import limits
from dudo.server.live.coaching import Coach
from dudo.server.web.errors import compressed
from dudo.server.web.rate_limits import Callers

_KEPT = 128
_PRACTICE = "/api/practice"


class PracticeRoutes:
    def __init__(self, callers: Callers) -> None:
        self._callers = callers
        # Not that of the tables, so that no stranger's practice holds up a hint.
        self._coach = Coach()
        # Everyone asks for the same five, so they share the work. The latest used comes last.
        self._made: dict[Drill, asyncio.Task[bytes]] = {}
        self._offer: bytes | None = None

    def close(self) -> None:
        self._coach.close()

    def routes(self, prefix: str) -> list[web.RouteDef]:
        root = prefix + _PRACTICE
        return [
            web.get(root, self._on_offer),
            web.get(root + "/daily/{day}/{number:[0-9]{1,9}}", self._daily),
            web.get(root + "/{game}/{theme}/{level:[0-9]{1,9}}/{seed:[0-9]{1,9}}", self._chosen),
        ]

    async def _on_offer(self, request: web.Request) -> web.Response:
        self._callers.allowance(request, limits.PRACTICE).spend("positions")
        self._offer = self._offer or await self._coach.run(_offer)
        return compressed(self._offer)

    async def _daily(self, request: web.Request) -> web.Response:
        text = request.match_info["day"]
        try:
            day = date.fromisoformat(text)
        except ValueError:
            message = f"Give a date such as 2031-12-24, not {quote(text)}."
            raise DudoError("no_such_position", message) from None
        return await self._serve(request, practice.daily(day, int(request.match_info["number"])))

    async def _chosen(self, request: web.Request) -> web.Response:
        asked = request.match_info
        drill = Drill(asked["game"], asked["theme"], int(asked["level"]), int(asked["seed"]))
        return await self._serve(request, drill)

    async def _serve(self, request: web.Request, drill: Drill) -> web.Response:
        self._callers.allowance(request, limits.PRACTICE).spend("positions")
        task = self._made.pop(drill, None)
        if task is None or (task.done() and (task.cancelled() or task.exception())):
            task = asyncio.create_task(self._coach.run(_exercise, drill))
        self._made[drill] = task
        if len(self._made) > _KEPT:
            del self._made[next(iter(self._made))]
        return compressed(await asyncio.shield(task))


def _offer() -> bytes:
    games = [
        SolvedGame(name, rules.to_dict(), themes_of(rules))
        for name, rules in solved_games().items()
    ]
    return msgspec.json.encode(Offer(games, practice.LEVELS))


def _exercise(drill: Drill) -> bytes:
    return msgspec.json.encode(practice.exercise(drill))
