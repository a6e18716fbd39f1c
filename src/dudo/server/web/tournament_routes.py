"""The HTTP API of tournaments."""

from contextlib import suppress

import msgspec
from aiohttp import web

from dudo.engine.errors import DudoError
from dudo.host.refusals import MAX_MESSAGE_BYTES, decode
from dudo.host.tournaments import Tournaments, no_such_tournament
from dudo.protocol import tournaments as t
from dudo.protocol.spreadsheet import to_csv
from dudo.server import limits
from dudo.server.web.bodies import compressed, csv_file, json_response, read_body
from dudo.server.web.invitations import Invitations, qr_picture
from dudo.server.web.rate_limits import Callers
from dudo.tournament import views

_ONE = "/api/tournaments/{code}"


class TournamentRoutes:
    def __init__(
        self,
        tournaments: Tournaments,
        callers: Callers,
        limits: limits.Limits,
        invitations: Invitations,
    ) -> None:
        self._tournaments = tournaments
        self._callers = callers
        self._limits = limits
        self._invitations = invitations

    def routes(self, prefix: str) -> list[web.RouteDef]:
        return [
            web.post(prefix + "/api/tournaments", self._open),
            web.get(prefix + _ONE, self._show),
            web.get(prefix + _ONE + "/qr.svg", self._qr_code),
            web.get(prefix + _ONE + "/{sheet:results|season}.csv", self._sheet),
            web.post(prefix + _ONE + "/players", self._join),
            web.post(prefix + _ONE + "/rounds", self._seat_round),
            web.post(prefix + _ONE + "/orders", self._order),
        ]

    async def _open(self, request: web.Request) -> web.Response:
        plan = decode(t.Plan, await read_body(request, MAX_MESSAGE_BYTES, self._limits.body))
        self._callers.allowance(request, limits.NEW_TABLES).spend("new tournaments")
        return json_response(await self._tournaments.open(plan), 201)

    async def _show(self, request: web.Request) -> web.Response:
        return await self._shown(request, await self._code(request))

    async def _qr_code(self, request: web.Request) -> web.Response:
        return qr_picture(await self._link(request, await self._code(request)))

    async def _sheet(self, request: web.Request) -> web.Response:
        self._callers.allowance(request, limits.STANDINGS).spend("requests for results")
        code, sheet = await self._code(request), request.match_info["sheet"]
        rows = views.result_rows if sheet == "results" else views.season_rows
        comma = request.query.get("decimal") == "comma"
        return csv_file(
            f"{code}-{sheet}", to_csv(rows(await self._tournaments.current(code)), comma)
        )

    async def _join(self, request: web.Request) -> web.Response:
        code, body = await self._attempt(request, limits.SIGNUPS)
        return json_response(await self._tournaments.join(code, decode(t.Signup, body).name), 201)

    async def _seat_round(self, request: web.Request) -> web.Response:
        code, body = await self._attempt(request, limits.ORDERS)
        # Only a round that is seated counts, since a program may ask until it is not refused.
        rounds = self._callers.allowance(request, limits.NEW_ROUNDS)
        rounds.check("rounds")
        await self._tournaments.seat_round(code, decode(t.RoundWanted, body))
        with suppress(DudoError):
            rounds.spend("rounds")
        response = await self._shown(request, code)
        response.set_status(201)
        return response

    async def _order(self, request: web.Request) -> web.Response:
        code, body = await self._attempt(request, limits.ORDERS)
        await self._tournaments.order(code, decode(t.OrderGiven, body, limit=t.MAX_ORDER_BYTES))
        return await self._shown(request, code)

    async def _shown(self, request: web.Request, code: str) -> web.Response:
        shown = await self._tournaments.shown(code)
        shown.join_url = await self._link(request, code)
        return compressed(msgspec.json.encode(shown))

    async def _link(self, request: web.Request, code: str) -> str:
        return f"{await self._invitations.guests_root(request)}n/{code}"

    async def _attempt(self, request: web.Request, rate: limits.Rate) -> tuple[str, bytes]:
        body = await read_body(request, t.MAX_ORDER_BYTES, self._limits.body)
        code = await self._code(request)
        self._callers.allowance(request, rate).spend("requests")
        return code, body

    async def _code(self, request: web.Request) -> str:
        code = request.match_info["code"].strip().upper()
        if not await self._callers.guess(request, lambda: self._tournaments.has(code)):
            raise no_such_tournament()
        return code
