"""What the page can ask of its worker: requests and connections, as of a server."""

import asyncio
from collections.abc import Coroutine
from typing import Any

import msgspec

from dudo.host.host import Host
from dudo.host.refusals import as_refusal, decode_command, error_reply, refused
from dudo.host.runner import Runner
from dudo.host.services import Services
from dudo.pocket import routes
from dudo.pocket.compute import PageCompute
from dudo.pocket.page import Page
from dudo.pocket.storage import PageStorage
from dudo.protocol.commands import Hello
from dudo.protocol.replies import SEAT_LOST
from dudo.table.events import Arrived, Said

_REFUSED = 1008  # a socket's close code


class Pocket:
    """Each request and connection has a number from the page."""

    def __init__(self, page: Page, client: str) -> None:
        self._page = page
        # No pass is ever made, since there is no other device to move a seat to.
        self._host = Host(Services(PageStorage(page), PageCompute(page), client, key=b""))
        self._tasks: dict[int, asyncio.Task[Any]] = {}
        self._connections: dict[int, _Connection] = {}

    async def request(self, number: int, method: str, path: str, body: memoryview) -> str:
        """The status and the body of the reply, as a JSON pair."""
        try:
            asked = routes.answer(self._host, method, path, bytes(body))
            reply, status = await self._start(number, asked), 200
        except asyncio.CancelledError:
            reply, status = None, 499
        except Exception as error:
            reply, status = refused(as_refusal(error, path))
        text = reply if isinstance(reply, bytes) else msgspec.json.encode(reply)
        return msgspec.json.encode([status, text.decode()]).decode()

    def connect(self, number: int, code: str) -> None:
        self._host.tables.let_idle_go()
        connection = self._connections[number] = _Connection(self._page, number)
        self._start(number, connection.serve(self._host, code))

    def send(self, number: int, message: str) -> None:
        if connection := self._connections.get(number):
            connection.inbox.put_nowait(message)

    def end(self, number: int) -> None:
        """A connection still carries out what it was sent. A request is dropped."""
        if connection := self._connections.pop(number, None):
            connection.inbox.put_nowait(None)
        elif task := self._tasks.get(number):
            task.cancel()

    def _start(self, number: int, work: Coroutine[None, None, Any]) -> "asyncio.Task[Any]":
        task = self._tasks[number] = asyncio.create_task(work)
        task.add_done_callback(lambda _: self._tasks.pop(number))
        return task


class _Connection:
    def __init__(self, page: Page, number: int) -> None:
        self._page, self._number = page, number
        self.inbox: asyncio.Queue[str | None] = asyncio.Queue()

    async def send(self, message: bytes) -> None:
        self._page.heard(self._number, message.decode())

    def close(self, code: int) -> None:
        self._page.closed(self._number, code)

    async def serve(self, host: Host, code: str) -> None:
        try:
            async with host.tables.use(code) as table:
                number = table.attach(self)
                try:
                    while message := await self.inbox.get():
                        await self._handle(table, number, message)
                finally:
                    await table.detach(number)
        except Exception as error:
            await self._refuse(error)
            self.close(_REFUSED)

    async def _handle(self, table: Runner, number: int, message: str) -> None:
        try:
            command = decode_command(message)
            hello = isinstance(command, Hello) and Arrived(number, command.token)
            await table.submit(hello or Said(number, command))
        except Exception as error:
            if await self._refuse(error) == "bad_token":
                self.close(SEAT_LOST)

    async def _refuse(self, error: Exception) -> str:
        await self.send(msgspec.json.encode(reply := error_reply(error, "in this browser")))
        return reply.code
