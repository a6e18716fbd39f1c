"""The HTTP API of finished games and of practice: books, records, reviews and positions."""

import asyncio
from contextlib import nullcontext

import msgspec
from aiohttp import web

from dudo.coach.practice import Drill
from dudo.host.host import Host
from dudo.host.refusals import MAX_MESSAGE_BYTES, decode
from dudo.protocol.books import BookOrderGiven
from dudo.server import limits
from dudo.server.web.bodies import compressed, csv_file, json_response, read_body, while_wanted
from dudo.server.web.lookup import TABLE, table_code
from dudo.server.web.rate_limits import Callers

_GAME = TABLE + "/games/{number:[0-9]{1,9}}"
_PRACTICE = "/api/practice"
_DRILL = "/{game}/{theme}/{level:[0-9]{1,9}}/{seed:[0-9]{1,9}}"
_LARGE_UPLOAD = 2 * 1024 * 1024


class GameRoutes:
    def __init__(self, host: Host, callers: Callers, limits: limits.Limits) -> None:
        self._host = host
        self._callers = callers
        self._limits = limits
        self._large_upload = asyncio.Lock()

    def routes(self, prefix: str) -> list[web.RouteDef]:
        practice = prefix + _PRACTICE
        return [
            web.get(prefix + TABLE + "/standings", self._standings),
            web.get(prefix + TABLE + "/{sheet:standings|games}.csv", self._sheet),
            web.get(prefix + TABLE + "/books", self._books),
            web.post(prefix + TABLE + "/books", self._keep_books),
            web.get(prefix + TABLE + "/games", self._past_games),
            web.get(prefix + _GAME, self._record),
            web.get(prefix + _GAME + "/review", self._review_game),
            web.post(prefix + "/api/review", self._review_upload),
            web.get(practice, self._offer),
            web.get(practice + "/daily/{day}/{number:[0-9]{1,9}}", self._daily),
            web.get(practice + _DRILL, self._chosen),
        ]

    async def _standings(self, request: web.Request) -> web.Response:
        self._callers.allowance(request, limits.STANDINGS).spend("requests for standings")
        standings = await self._host.standings(await self._code(request))
        return compressed(msgspec.json.encode(standings))

    async def _sheet(self, request: web.Request) -> web.Response:
        self._callers.allowance(request, limits.STANDINGS).spend("requests for standings")
        code, sheet = await self._code(request), request.match_info["sheet"]
        return csv_file(f"{code}-{sheet}", await self._host.books.sheet(code, sheet, request.query))

    async def _books(self, request: web.Request) -> web.Response:
        self._callers.allowance(request, limits.STANDINGS).spend("requests for standings")
        books = await self._host.books.shown(await self._code(request))
        return compressed(msgspec.json.encode(books))

    async def _keep_books(self, request: web.Request) -> web.Response:
        given = decode(
            BookOrderGiven, await read_body(request, MAX_MESSAGE_BYTES, self._limits.body)
        )
        self._callers.allowance(request, limits.CORRECTIONS).spend("corrections")
        books = await self._host.books.order(await self._code(request), given)
        return compressed(msgspec.json.encode(books))

    async def _past_games(self, request: web.Request) -> web.Response:
        return json_response(await self._host.past_games(await self._code(request)))

    async def _record(self, request: web.Request) -> web.Response:
        record = await self._host.record(await self._code(request), _number(request))
        return web.Response(body=record, content_type="application/json")

    async def _review_game(self, request: web.Request) -> web.Response:
        self._callers.allowance(request, limits.REVIEWS).spend("reviews")
        code = await self._code(request)
        return await while_wanted(request, self._host.review(code, _number(request)))

    async def _review_upload(self, request: web.Request) -> web.Response:
        self._callers.allowance(request, limits.UPLOADS).spend("reviews")
        # Large ones take turns in memory. One past the limit is refused unread, and need not wait.
        size = request.content_length
        large = size is None or _LARGE_UPLOAD < size <= limits.MAX_UPLOAD_BYTES
        async with self._large_upload if large else nullcontext():
            record = await read_body(request, limits.MAX_UPLOAD_BYTES, self._limits.body)
            return await while_wanted(request, self._host.reviews.of(record, "upload"))

    async def _offer(self, request: web.Request) -> web.Response:
        self._callers.allowance(request, limits.PRACTICE).spend("positions")
        return await while_wanted(request, self._host.practice.offer())

    async def _daily(self, request: web.Request) -> web.Response:
        self._callers.allowance(request, limits.PRACTICE).spend("positions")
        day = request.match_info["day"]
        return await while_wanted(request, self._host.practice.daily(day, _number(request)))

    async def _chosen(self, request: web.Request) -> web.Response:
        self._callers.allowance(request, limits.PRACTICE).spend("positions")
        asked = request.match_info
        drill = Drill(asked["game"], asked["theme"], int(asked["level"]), int(asked["seed"]))
        return await while_wanted(request, self._host.practice.chosen(drill))

    async def _code(self, request: web.Request) -> str:
        return await table_code(request, self._callers, self._host.tables)


def _number(request: web.Request) -> int:
    return int(request.match_info["number"])
