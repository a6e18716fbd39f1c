"""Reading what clients send, and wording what they are refused."""

import asyncio
import logging
from typing import TypeVar

import msgspec
from aiohttp import web
from aiohttp.http import HttpProcessingError

from dudo.engine.errors import DudoError, InvalidRecord
from dudo.engine.names import NameTaken
from dudo.protocol.http import Problem, Refused
from dudo.server.limits import MAX_MESSAGE_BYTES

log = logging.getLogger(__name__)
T = TypeVar("T")

_STATUS = {
    403: ("table_locked", "bad_pass", "pass_expired"),
    404: ("no_such_table", "no_such_game", "no_such_position"),
    408: ("too_slow",),
    409: ("table_full", "name_taken", "game_not_over", "not_saved"),
    410: ("damaged_table", "damaged_record"),
    413: ("too_large",),
    429: ("rate_limited", "too_many_tables", "too_many_connections"),
    500: ("server_fault",),
}
_STATUS_OF = {code: status for status, codes in _STATUS.items() for code in codes}


def decode(decoder: "msgspec.json.Decoder[T]", data: bytes, code: str) -> T:
    if len(data) > MAX_MESSAGE_BYTES:
        raise _too_large(MAX_MESSAGE_BYTES)
    try:
        return decoder.decode(data)
    except RecursionError:
        raise DudoError(code, "The JSON is nested too deeply.") from None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise DudoError(code, f"This cannot be read: {str(error)[:200]}") from None


async def read_body(request: web.Request, limit: int, seconds: float) -> bytes:
    if (request.content_length or 0) > limit:
        raise _too_large(limit)
    body = bytearray()
    try:
        async with asyncio.timeout(seconds):
            async for chunk in request.content.iter_any():
                body += chunk
                if len(body) > limit:
                    raise _too_large(limit)
    except TimeoutError:
        raise DudoError("too_slow", "The request's body took too long to arrive.") from None
    except (ConnectionError, HttpProcessingError, web.RequestPayloadError):
        raise DudoError("bad_request", "The request's body was cut short or garbled.") from None
    return bytes(body)


def json_response(body: object, status: int = 200) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(body), status=status, content_type="application/json"
    )


def compressed(json: bytes) -> web.Response:
    response = web.Response(body=json, content_type="application/json")
    response.enable_compression()
    return response


def refusal(error: DudoError, status: int | None = None) -> web.Response:
    taken = error.taken if isinstance(error, NameTaken) else None
    place = (error.round, error.move) if isinstance(error, InvalidRecord) else (None, None)
    body = Refused(Problem(error.code, str(error), *place, taken=taken))
    return json_response(body, status or _STATUS_OF.get(error.code, 400))


def as_refusal(error: Exception, where: str) -> DudoError:
    """A fault's details go to the log and never to the client."""
    if isinstance(error, DudoError):
        return error
    log.error("Fault at %s", where, exc_info=error)
    return DudoError("server_fault", "Something went wrong in the server. Try again.")


def _too_large(limit: int) -> DudoError:
    return DudoError("too_large", f"This may be {limit:,} bytes at most.")
