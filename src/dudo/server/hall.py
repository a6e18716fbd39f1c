"""All the tables: opening them, loading them on demand, and letting idle ones go."""

import asyncio
import logging
from collections.abc import Callable

from dudo.engine.errors import DudoError
from dudo.server.match import Match
from dudo.server.names import new_code
from dudo.server.room import House, Room
from dudo.server.scene import Scene
from dudo.server.table import Table

log = logging.getLogger(__name__)

_CODE_TRIES = 20


class Hall:
    def __init__(self, house: House) -> None:
        self.house = house
        self.rooms: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Room | None]] = {}
        self._opening: set[str] = set()

    async def open(self, lay: Callable[[str], Table]) -> Table:
        """Saves the table that `lay` makes for a free code."""
        if len(self.rooms) + len(self._opening) < self.house.limits.tables:
            for _ in range(_CODE_TRIES):
                table = lay(new_code())
                if table.code not in self._opening and await self._add(table):
                    log.info("Table %s opens", table.code)
                    return table
        raise DudoError("too_many_tables", "This server has no room for another table.")

    async def find(self, code: str) -> Room | None:
        room = self.rooms.get(code)
        if room is None:
            # Phones come back together after a restart, and must all get the same room.
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            room = await asyncio.shield(self._loading[code])
        if room:
            room.last_used = asyncio.get_running_loop().time()
        return room

    async def sweep(self, game_life: float | None) -> None:
        limits, now = self.house.limits, asyncio.get_running_loop().time()
        for code, room in list(self.rooms.items()):
            if not room.busy and now - room.last_used > limits.idle:
                self.rooms.pop(code).close()
        await self.house.store.expire(limits.lobby_life, game_life, [*self.rooms, *self._loading])

    def close(self) -> None:
        for room in self.rooms.values():
            room.close()

    async def _add(self, table: Table) -> bool:
        self._opening.add(table.code)
        try:
            if await self.house.store.has_table(table.code):
                return False
            await self.house.store.save_table(table)
            scene = Scene(table, Match(table) if table.game else None)
            self.rooms.setdefault(table.code, Room(self.house, scene))
            return True
        finally:
            self._opening.remove(table.code)

    async def _load(self, code: str) -> Room | None:
        try:
            stored = await self.house.store.load_table(code)
            if stored is None:
                return None
            table, moves = stored
            # On a thread, because the longest games take a noticeable time to play again.
            match = await asyncio.to_thread(Match, table, moves) if table.game else None
            return self.rooms.setdefault(code, Room(self.house, Scene(table, match)))
        finally:
            del self._loading[code]
