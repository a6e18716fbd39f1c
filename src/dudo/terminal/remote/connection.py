"""The connection to a table. It has a thread of its own, so that no pause, prompt or slow bot
can make it miss a heartbeat."""

import asyncio
import threading
import time
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from math import inf
from queue import Empty, SimpleQueue
from typing import Any, Self, TypeVar

import aiohttp
import msgspec

from dudo.engine.errors import DudoError
from dudo.engine.record.text import MAX_RECORD_BYTES
from dudo.protocol.commands import Command, Hello
from dudo.protocol.http import Refused
from dudo.protocol.replies import SEAT_LOST, TOO_MANY_TABS, Error, Reply
from dudo.terminal.remote.address import Address
from dudo.terminal.remote.decoding import NeedsUpgrade, decode_reply
from dudo.terminal.words import plain

T = TypeVar("T")

_TIMEOUT = 15
_HEARTBEAT = 15
_FIRST_RETRY, _SLOWEST_RETRY = 0.2, 3.0
_FAILURES = (aiohttp.ClientError, OSError, TimeoutError, UnicodeError)
_OUSTED = Error(
    "too_many_connections",
    "This seat is open in too many places, so the server closed its oldest connection: this one.",
)


class Dropped:
    """The socket closed, and is being opened again."""


@dataclass(frozen=True)
class Closed:
    """Coming back is pointless."""

    reason: Error
    seat_lost: bool = True


@dataclass(frozen=True)
class Typed:
    line: str | None  # None at the end of the input
    at: float = field(default_factory=time.monotonic)


Event = Reply | Dropped | Closed | Typed


class Connection:
    def __init__(self, address: Address, program: bool) -> None:
        self.address, self._program = address, program
        self.events: SimpleQueue[Event] = SimpleQueue()
        self._loop = asyncio.new_event_loop()
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._listener: asyncio.Task[None] | None = None
        self._delay = _FIRST_RETRY

    def __enter__(self) -> Self:
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self._session = self._call(_new_session())
        return self

    def __exit__(self, *_: object) -> None:
        self._call(self._hang_up())
        self._call(self._session.close())
        self._loop.call_soon_threadsafe(self._loop.stop)

    def next_event(self, until: float = inf) -> Event:
        """Raises `TimeoutError` once `time.monotonic()` has passed `until`."""
        while time.monotonic() < until:
            # On Windows, Ctrl-C cannot interrupt a wait that has no end.
            with suppress(Empty):
                return self.events.get(timeout=max(0, min(0.5, until - time.monotonic())))
        raise TimeoutError

    def fetch(self, path: str, body: msgspec.Struct | None = None) -> bytes:
        """A GET, or with `body` a POST, below the table's address. Raises `DudoError`."""
        try:
            status, data = self._call(self._request(self.address.api + path, body))
        except _FAILURES as error:
            cause = str(error) or "it did not answer in time"
            message = f"{self.address.root} cannot be reached: {cause}"
            raise DudoError("unreachable", plain(message)) from None
        if status < 300:
            return data
        problem = self.decode(data, Refused, f"HTTP {status}").error
        raise DudoError(problem.code, plain(problem.message))

    def decode(self, data: bytes, kind: type[T], what: str = "something else") -> T:
        try:
            return msgspec.json.decode(data, type=kind)
        except (ValueError, msgspec.DecodeError, RecursionError):
            message = f"{self.address.root} does not answer as a Dudo server does: it sent {what}."
            raise DudoError("not_dudo", plain(message)) from None

    def connect(self, token: str | None) -> None:
        """Keeps a socket open with `token` from now on, in place of any other."""
        self._call(self._connect(token))

    def send(self, command: Command) -> None:
        """A command that is lost with the socket is followed by `Dropped`."""
        self._call(self._send(command))

    def _call(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _request(self, url: str, body: msgspec.Struct | None) -> tuple[int, bytes]:
        method, json = ("GET", None) if body is None else ("POST", msgspec.to_builtins(body))
        async with self._session.request(method, url, json=json, allow_redirects=False) as reply:
            data = bytearray()
            async for chunk in reply.content.iter_any():
                data += chunk
                if len(data) > MAX_RECORD_BYTES:
                    break
            return reply.status, bytes(data)

    async def _send(self, command: Command) -> None:
        if self._socket is not None:
            with suppress(*_FAILURES):
                await self._socket.send_str(msgspec.json.encode(command).decode())

    async def _connect(self, token: str | None) -> None:
        await self._hang_up()
        while not self.events.empty():
            self.events.get()
        self._listener = asyncio.create_task(self._stay_connected(token))

    async def _hang_up(self) -> None:
        if self._listener:
            self._listener.cancel()
            await asyncio.wait([self._listener])

    async def _stay_connected(self, token: str | None) -> None:
        while True:
            try:
                closed = await self._listen(token)
            except aiohttp.WSServerHandshakeError as error:
                closed = await self._table_gone() if error.status == 404 else None
            except NeedsUpgrade as error:
                closed = Closed(Error(error.code, error.message), seat_lost=False)
            except _FAILURES:
                closed = None
            self._socket = None
            if closed:
                self.events.put(closed)
                return
            self.events.put(Dropped())
            await asyncio.sleep(self._delay)
            self._delay = min(2 * self._delay, _SLOWEST_RETRY)

    async def _listen(self, token: str | None) -> Closed | None:
        """Passes on what one socket says. Returns the reason, if it closed for good."""
        last = Error("bad_token", "The server no longer knows this seat.")
        async with self._session.ws_connect(
            f"{self.address.api}/socket",
            heartbeat=_HEARTBEAT,
            timeout=aiohttp.ClientWSTimeout(ws_close=1),
        ) as socket:
            await socket.send_str(msgspec.json.encode(Hello(token, self._program)).decode())
            self._socket = socket
            async for message in socket:
                if message.type is not aiohttp.WSMsgType.TEXT:
                    continue
                if (reply := decode_reply(message.data)) is None:
                    continue
                if isinstance(reply, Error):
                    last = reply
                else:
                    self._delay = _FIRST_RETRY
                self.events.put(reply)
        if socket.close_code == TOO_MANY_TABS:
            # To come back would oust the next oldest, which would come back in its turn.
            return Closed(_OUSTED, seat_lost=False)
        gone = socket.close_code == SEAT_LOST or last.code == "no_such_table"
        return Closed(last) if gone else None

    async def _table_gone(self) -> Closed | None:
        """Asks the server itself, since a proxy also says 404 while its server restarts."""
        with suppress(*_FAILURES, msgspec.DecodeError):
            _, data = await self._request(self.address.api, None)
            problem = msgspec.json.decode(data, type=Refused).error
            if problem.code == "no_such_table":
                return Closed(Error(problem.code, problem.message))
        return None


async def _new_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=_TIMEOUT))
