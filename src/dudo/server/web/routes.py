"""The HTTP API of tables: opening them, and getting a seat or a socket at them."""

from aiohttp import web

from dudo.engine.errors import DudoError
from dudo.host.host import Host
from dudo.host.refusals import MAX_MESSAGE_BYTES, decode
from dudo.protocol.http import NewPlayer, NewTable, PassShown, PassWanted, SeatPass
from dudo.server import limits
from dudo.server.startup.options import Options
from dudo.server.web.bodies import json_response, read_body
from dudo.server.web.invitations import Invitations, qr_data_url, qr_picture
from dudo.server.web.lookup import TABLE, table_code
from dudo.server.web.rate_limits import Callers
from dudo.server.web.socket import Connection
from dudo.server.web.turnstile import Turnstile
from dudo.table import passes, views


class TableRoutes:
    def __init__(
        self, host: Host, callers: Callers, options: Options, invitations: Invitations
    ) -> None:
        self._host = host
        self._callers = callers
        self._options = options
        self._invitations = invitations
        self._turnstile = Turnstile()
        self.connections: set[Connection] = set()

    def routes(self, prefix: str) -> list[web.RouteDef]:
        return [
            web.get(prefix + "/healthz", self._health),
            web.post(prefix + "/api/tables", self._open_table),
            web.get(prefix + TABLE, self._summary),
            web.get(prefix + TABLE + "/qr.svg", self._qr_code),
            web.post(prefix + TABLE + "/players", self._join),
            web.get(prefix + TABLE + "/socket", self._socket),
            web.post(prefix + TABLE + "/passes", self._make_pass),
            web.post(prefix + TABLE + "/seats", self._use_pass),
        ]

    async def _health(self, request: web.Request) -> web.Response:
        return json_response({"ok": True})

    async def _open_table(self, request: web.Request) -> web.Response:
        wish = decode(NewTable, await self._body(request) or b"{}")
        self._callers.allowance(request, limits.NEW_TABLES).spend("new tables")
        return json_response(await self._host.open(wish), 201)

    async def _join(self, request: web.Request) -> web.Response:
        code, body = await self._attempt(request)
        return json_response(await self._host.join(code, decode(NewPlayer, body)), 201)

    async def _summary(self, request: web.Request) -> web.Response:
        state = await self._host.state(await self._code(request))
        summary = views.summary(state, await self._invitations.link(request, state.table))
        summary.addresses = await self._invitations.choices(request)
        return json_response(summary)

    async def _qr_code(self, request: web.Request) -> web.Response:
        state = await self._host.state(await self._code(request))
        return qr_picture(await self._invitations.link(request, state.table))

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        await self._turnstile.wait()
        async with self._host.tables.use(await self._code(request)) as runner:
            if request.transport is None:
                raise DudoError("bad_request", "The connection has closed.")
            connection = Connection(
                runner, self._options.limits, self._callers, self._invitations, request.transport
            )
            if not connection.socket.can_prepare(request):
                raise DudoError("bad_request", "This address is a WebSocket.")
            with self._callers.socket(request):
                await connection.socket.prepare(request)
                self.connections.add(connection)
                try:
                    await connection.serve(self._turnstile)
                finally:
                    self.connections.remove(connection)
        return connection.socket

    async def _make_pass(self, request: web.Request) -> web.Response:
        code, body = await self._attempt(request)
        seat_pass = await self._host.make_pass(code, decode(PassWanted, body).token)
        table = (await self._host.state(code)).table
        url = passes.link(await self._invitations.link(request, table), seat_pass)
        return json_response(SeatPass(url, qr_data_url(url), passes.SECONDS), 201)

    async def _use_pass(self, request: web.Request) -> web.Response:
        code, body = await self._attempt(request)
        return json_response(await self._host.use_pass(code, decode(PassShown, body)), 201)

    async def _attempt(self, request: web.Request) -> tuple[str, bytes]:
        """The code and the body of an attempt to get a seat."""
        body, code = await self._body(request), await self._code(request)
        self._callers.allowance(request, limits.JOINS).spend("attempts to join")
        return code, body

    async def _body(self, request: web.Request) -> bytes:
        return await read_body(request, MAX_MESSAGE_BYTES, self._options.limits.body)

    async def _code(self, request: web.Request) -> str:
        return await table_code(request, self._callers, self._host.tables)
