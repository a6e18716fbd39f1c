"""The part of the server's HTTP API that makes sense on one device."""

import re
from urllib.parse import parse_qsl

from dudo.coach.practice import Drill
from dudo.engine.errors import DudoError
from dudo.host.host import Host
from dudo.host.refusals import decode
from dudo.host.registry import no_such_table
from dudo.protocol.books import BookOrderGiven
from dudo.protocol.http import NewPlayer, NewTable
from dudo.table import views

_NUMBER = re.compile("[0-9]{1,9}")


async def answer(host: Host, method: str, path: str, body: bytes) -> object:
    """The body of the reply, as JSON or as a value. Raises `DudoError`."""
    path, _, query = path.partition("?")
    match [method, *path.split("/")]:
        case ["POST", "api", "tables"]:
            return await host.open(decode(NewTable, body))
        case [_, "api", "tables", code, *rest]:
            if not await host.tables.has(code):
                raise no_such_table()
            return await _at_table(host, code, [method, *rest], query, body)
        case ["POST", "api", "review"]:
            return await host.reviews.of(body, "upload")
        case ["GET", "api", "practice"]:
            return await host.practice.offer()
        case ["GET", "api", "practice", "daily", day, number]:
            return await host.practice.daily(day, _number(number))
        case ["GET", "api", "practice", game, theme, level, seed]:
            return await host.practice.chosen(Drill(game, theme, _number(level), _number(seed)))
    raise _not_found()


async def _at_table(host: Host, code: str, asked: list[str], query: str, body: bytes) -> object:
    match asked:
        case ["GET"]:
            return views.summary(await host.state(code), join_url="")
        case ["POST", "players"]:
            return await host.join(code, decode(NewPlayer, body))
        case ["GET", "standings"]:
            return await host.standings(code)
        case ["GET", "standings.csv" | "games.csv" as file]:
            return await host.books.sheet(code, file.removesuffix(".csv"), dict(parse_qsl(query)))
        case ["GET", "books"]:
            return await host.books.shown(code)
        case ["POST", "books"]:
            return await host.books.order(code, decode(BookOrderGiven, body))
        case ["GET", "games"]:
            return await host.past_games(code)
        case ["GET", "games", number]:
            return await host.record(code, _number(number))
        case ["GET", "games", number, "review"]:
            return await host.review(code, _number(number))
    raise _not_found()


def _number(text: str) -> int:
    if not _NUMBER.fullmatch(text):
        raise _not_found()
    return int(text)


def _not_found() -> DudoError:
    return DudoError("not_found", "Not Found.")
