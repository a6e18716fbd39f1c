"""One WebSocket: hello, then commands in order, each refusal answered."""

import asyncio
import random
import re
from contextlib import suppress

import msgspec
from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from dudo.engine.errors import DudoError
from dudo.host.refusals import decode_command, error_reply
from dudo.host.runner import Runner
from dudo.protocol.commands import AskCoach, AskSeat, Command, Configure, Hello, Play, React
from dudo.protocol.replies import SEAT_LOST
from dudo.server.limits import HINTS, MAX_FRAME_BYTES, MESSAGES, REACTIONS, Limits
from dudo.server.web.invitations import Invitations
from dudo.server.web.rate_limits import Callers
from dudo.server.web.turnstile import Turnstile
from dudo.table.events import Arrived, Said

_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)
# In `state.settings`. A name cannot look like this, since its quotes are escaped.
_INNER_ADDRESS = re.compile(rb'"address":"[^"]*"')
_FLOOD = 500  # refusals for rate, with no calm spell between, before the socket is closed


class Connection:
    def __init__(
        self,
        table: Runner,
        limits: Limits,
        callers: Callers,
        invitations: Invitations,
        transport: asyncio.Transport,
    ) -> None:
        self._table = table
        self._limits = limits
        self._invitations = invitations
        self._transport = transport
        self._far = invitations.is_far(transport)
        self._messages = callers.connection_allowance(MESSAGES)
        self._reactions = callers.connection_allowance(REACTIONS)
        self._hints = callers.connection_allowance(HINTS)
        self._flood = 0
        self._closing: asyncio.Task[bool] | None = None
        # Spread out, so that phones which reconnected together are not all pinged together.
        heartbeat = self._limits.heartbeat * random.uniform(0.75, 1)
        # Compression would cost several times the memory of all the rest of a connection.
        self.socket = web.WebSocketResponse(
            compress=False, heartbeat=heartbeat, max_msg_size=MAX_FRAME_BYTES, timeout=2
        )
        # With room above the backlog the transport never asks a sender to wait.
        transport.set_write_buffer_limits(high=4 * self._limits.backlog_bytes)

    async def send(self, message: bytes) -> None:
        if self._transport.get_write_buffer_size() > self._limits.backlog_bytes:
            self._transport.abort()  # It has stopped reading.
            return
        if self._far:
            message = _INNER_ADDRESS.sub(b'"address":null', message)
        with suppress(ConnectionError):
            await self.socket.send_frame(message, WSMsgType.TEXT)

    def close(self, code: int) -> None:
        if self._closing is None:
            self._closing = asyncio.create_task(self.socket.close(code=code, drain=False))

    async def serve(self, turnstile: Turnstile) -> None:
        number = self._table.attach(self)
        try:
            if await self._greet(number, turnstile):
                async for message in self.socket:
                    if message.type in _DATA and not self._closing:
                        await self._handle(number, message)
        except ConnectionError:
            pass  # It went while its ping was being answered.
        finally:
            await turnstile.wait()
            await self._table.detach(number)
            if self._closing:
                await self._closing
            if self._transport.get_write_buffer_size():
                self._transport.abort()  # A gentle close would wait for ever to send it.

    async def _greet(self, number: int, turnstile: Turnstile) -> bool:
        try:
            try:
                async with asyncio.timeout(self._limits.hello):
                    message = await self.socket.receive()
            except TimeoutError:
                raise DudoError("say_hello", "No hello came in time.") from None
            if message.type not in _DATA:
                return False
            hello = _command(message)
            if not isinstance(hello, Hello):
                raise DudoError("say_hello", 'The first message must be {"type": "hello"}.')
            await turnstile.wait()
            await self._table.submit(Arrived(number, hello.token, hello.program))
        except Exception as error:
            code = await self._refuse(error)
            self.close(SEAT_LOST if code == "bad_token" else WSCloseCode.POLICY_VIOLATION)
            return False
        return True

    async def _handle(self, number: int, message: WSMessage) -> None:
        try:
            if self._messages.full:
                self._flood = 0
            self._messages.spend("messages")
            command = _command(message)
            if isinstance(command, React | AskSeat):  # Each of these goes to the whole table.
                self._reactions.spend("reactions and requests")
            if isinstance(command, AskCoach):
                self._hints.spend("hints")
            if isinstance(command, Configure) and isinstance(command.address, str):
                await self._invitations.check_choice(command.address, self._far)
            await self._table.submit(Said(number, command))
            if isinstance(command, Play):  # The game paces these, and a bot may be quick.
                self._messages.refund()
        except Exception as error:
            self._flood += await self._refuse(error) == "rate_limited"
            if self._flood > _FLOOD:
                self.close(WSCloseCode.POLICY_VIOLATION)
            await asyncio.sleep(0)  # Refusals never wait, so a stream of them would hog the loop.

    async def _refuse(self, error: Exception) -> str:
        reply = error_reply(error, self._table.state.table.code)
        await self.send(msgspec.json.encode(reply))
        return reply.code


def _command(message: WSMessage) -> Command:
    if message.type is WSMsgType.BINARY:
        raise DudoError("bad_message", "Messages are JSON text, not binary.")
    return decode_command(message.data)
