"""A host's `Storage` in SQL, and the queries that find what has grown old."""

import asyncio
import math
import time
from collections.abc import Collection, Iterator, Sequence
from typing import assert_never

from msgspec import json
from msgspec.structs import astuple

from dudo.host.archive import log_damage
from dudo.host.needs import StoredGame
from dudo.server.storage.database import Database, Statement
from dudo.table.effects import (
    ClearMoves,
    Erase,
    SaveGame,
    SaveLedger,
    SaveMove,
    SaveSideCall,
    SaveTable,
    Write,
)
from dudo.table.opening import StoredMove
from dudo.tournament.stored import Tournament

_LONG_GAME = 50  # rounds; writing out a longer one would hold up the other tables
_LISTED = "code IN (SELECT value FROM json_each(?))"
_ENTERED = "number <= coalesce((SELECT through FROM ledgers WHERE code = games.code), 0)"


class Store:
    """Text is read as bytes, so that a garbled row fails alone and not its whole query."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, code: str, writes: Sequence[Write]) -> None:
        def statements() -> list[Statement]:
            return [statement for write in writes for statement in _statements(code, write)]

        long = any(isinstance(w, SaveGame) and len(w.record.rounds) > _LONG_GAME for w in writes)
        await self._database.write(*(await asyncio.to_thread(statements) if long else statements()))

    async def save_tournament(self, tournament: Tournament) -> None:
        row = tournament.code, int(time.time()), json.encode(tournament).decode()
        await self._database.write(("INSERT OR REPLACE INTO tournaments VALUES (?, ?, ?)", row))

    async def tournament(self, code: str) -> bytes | None:
        return await self._text("SELECT CAST(body AS BLOB) FROM tournaments WHERE code = ?", code)

    async def has_tables(self) -> bool:
        return bool(await self._database.read("SELECT 1 FROM tables LIMIT 1"))

    async def table(self, code: str) -> bytes | None:
        return await self._text("SELECT CAST(body AS BLOB) FROM tables WHERE code = ?", code)

    async def ledger(self, code: str) -> bytes | None:
        return await self._text("SELECT CAST(body AS BLOB) FROM ledgers WHERE code = ?", code)

    async def record(self, code: str, number: int) -> bytes | None:
        sql = "SELECT CAST(record AS BLOB) FROM games WHERE code = ? AND number = ?"
        return await self._text(sql, code, number)

    async def games(self, code: str, after: int = 0) -> list[StoredGame]:
        sql = """SELECT number, CAST(ended AS INTEGER), CAST(summary AS BLOB) FROM games
                 WHERE code = ? AND number > ? ORDER BY number"""
        return [StoredGame(*row) for row in await self._database.read(sql, code, after)]

    async def moves(self, code: str) -> list[StoredMove]:
        sql = "SELECT step, CAST(move AS BLOB), moved_by FROM moves WHERE code = ? ORDER BY step"
        rows = await self._database.read(sql, code)
        return [(step, move.decode("ascii", "backslashreplace"), by) for step, move, by in rows]

    async def side_calls(self, code: str) -> list[SaveSideCall]:
        sql = "SELECT step, member, CAST(name AS BLOB), says_true FROM side_calls WHERE code = ?"
        calls = []
        for step, member, name, true in await self._database.read(sql, code):
            try:
                calls.append(SaveSideCall(int(step), int(member), name.decode(), bool(true)))
            except ValueError:
                log_damage(code, "a side call cannot be read")
        return calls

    async def with_old_games_to_enter(self, game_life: float | None) -> list[str]:
        sql = f"SELECT DISTINCT code FROM games WHERE ended < ? AND NOT {_ENTERED}"
        return [code for (code,) in await self._database.read(sql, _time_before(game_life))]

    async def note_visits(self, codes: Collection[str]) -> None:
        """A move does not touch its table's row, so use is noted here, to the hour."""
        now = int(time.time())
        sql = f"UPDATE tables SET changed = ? WHERE changed < ? AND {_LISTED}"
        await self._database.write((sql, (now, now - 3600, _listed(codes))))

    async def expired(self, lobby_life: float, game_life: float | None) -> set[str]:
        """Old lobbies with no name or books, old unfinished lessons, and any table older than
        `game_life`."""
        rows = await self._database.read(
            """SELECT code FROM tables WHERE phase IN ('lobby', 'playing') AND changed < ?1 AND CASE
                   WHEN NOT json_valid(body) THEN phase = 'lobby'
                   WHEN phase = 'lobby' THEN json_extract(body, '$.settings.name') IS NULL
                       AND NOT EXISTS (SELECT 1 FROM ledgers WHERE code = tables.code
                           AND json_valid(body) AND json_extract(body, '$.by_hand'))
                   ELSE json_array_length(body, '$.game.guided_dice') END
               UNION SELECT code FROM tables WHERE phase IN ('playing', 'over') AND changed < ?2""",
            int(time.time()) - lobby_life,
            _time_before(game_life),
        )
        return {code for (code,) in rows}

    async def delete(self, codes: Collection[str], game_life: float | None) -> None:
        """These tables, and the tournaments and counted games that are older than `game_life`."""
        await self._database.write(
            (f"DELETE FROM tables WHERE {_LISTED}", (_listed(codes),)),
            ("DELETE FROM tournaments WHERE changed < ?", (_time_before(game_life),)),
            (f"DELETE FROM games WHERE ended < ? AND {_ENTERED}", (_time_before(game_life),)),
        )

    async def _text(self, sql: str, *values: object) -> bytes | None:
        rows = await self._database.read(sql, *values)
        return rows[0][0] if rows else None


def _listed(codes: Collection[str]) -> str:
    return json.encode(list(codes)).decode()


def _time_before(life: float | None) -> float:
    return -math.inf if life is None else int(time.time()) - life


def _statements(code: str, write: Write) -> Iterator[Statement]:
    # OR REPLACE, because a write that was reported as failed may still have reached the disk.
    match write:
        case SaveMove(step, move, by):
            yield "INSERT OR REPLACE INTO moves VALUES (?, ?, ?, ?)", (code, step, str(move), by)
        case SaveSideCall():
            yield (
                "INSERT OR REPLACE INTO side_calls VALUES (?, ?, ?, ?, ?)",
                (code, *astuple(write)),
            )
        case SaveTable(table):
            yield (
                """INSERT INTO tables VALUES (?, ?, ?, ?) ON CONFLICT (code) DO UPDATE
                   SET phase = excluded.phase, changed = excluded.changed, body = excluded.body""",
                (code, table.phase, int(time.time()), json.encode(table).decode()),
            )
        case SaveLedger(ledger):
            yield (
                "INSERT OR REPLACE INTO ledgers SELECT code, ?2, ?3 FROM tables WHERE code = ?1",
                (code, ledger.through, json.encode(ledger).decode()),
            )
        case ClearMoves():
            yield "DELETE FROM moves WHERE code = ?", (code,)
            yield "DELETE FROM side_calls WHERE code = ?", (code,)
        case Erase():
            yield "DELETE FROM tables WHERE code = ?", (code,)
        case SaveGame(summary, record):
            listed = json.encode(summary).decode()
            yield (
                "INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?, ?)",
                (code, summary.number, summary.ended, listed, record.to_json()),
            )
        case _:
            assert_never(write)
