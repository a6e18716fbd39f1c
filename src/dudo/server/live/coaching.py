"""The coach's work, in a worker process of its own so that no table and no bot waits."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from dudo.engine.errors import DudoError
from dudo.server.limits import MAX_WAITING_FOR_COACH
from dudo.server.live.workers import Workers

T = TypeVar("T")


class Coach:
    def __init__(self) -> None:
        self._workers = Workers(1)
        self._room = asyncio.Semaphore(MAX_WAITING_FOR_COACH)

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        if self._room.locked():
            raise DudoError("rate_limited", "The coach is busy. Try again shortly.")
        async with self._room:
            return await self._workers.run(work, *arguments)

    def close(self) -> None:
        self._workers.close()
