"""Reading what clients send, and wording what they are refused."""

import logging
from typing import TypeVar

import msgspec

from dudo.engine.errors import DudoError, InvalidRecord
from dudo.engine.names import NameTaken
from dudo.protocol.commands import Command
from dudo.protocol.http import Problem, Refused
from dudo.protocol.replies import Error
from dudo.tournament.pasted import BadListing

log = logging.getLogger(__name__)
T = TypeVar("T")

MAX_MESSAGE_BYTES = 4096  # a request body or a socket message

_COMMANDS: msgspec.json.Decoder[Command] = msgspec.json.Decoder(Command)
_STATUS = {
    403: ("table_locked", "bad_pass", "pass_expired", "not_host", "not_organiser", "fixed_seats"),
    404: ("no_such_table", "no_such_game", "no_such_position", "no_such_tournament"),
    408: ("too_slow",),
    409: (
        *("table_full", "name_taken", "game_not_over", "not_saved"),
        *("tournament_full", "tournament_over", "round_running", "stale_round"),
    ),
    410: ("damaged_table", "damaged_record", "damaged_tournament"),
    413: ("too_large",),
    429: ("rate_limited", "too_many_tables", "too_many_connections"),
    500: ("server_fault",),
}
_STATUS_OF = {code: status for status, codes in _STATUS.items() for code in codes}


def decode(kind: type[T], data: bytes, limit: int = MAX_MESSAGE_BYTES) -> T:
    return _decoded(msgspec.json.Decoder(kind), data, "bad_request", limit)


def decode_command(message: str) -> Command:
    return _decoded(_COMMANDS, message.encode(), "bad_message", MAX_MESSAGE_BYTES)


def _decoded(decoder: "msgspec.json.Decoder[T]", data: bytes, code: str, limit: int) -> T:
    if len(data) > limit:
        raise too_large(limit)
    try:
        return decoder.decode(data)
    except RecursionError:
        raise DudoError(code, "The JSON is nested too deeply.") from None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise DudoError(code, f"This cannot be read: {str(error)[:200]}") from None


def refused(error: DudoError) -> tuple[Refused, int]:
    """The body of the reply, and its HTTP status."""
    taken = error.taken if isinstance(error, NameTaken) else None
    name = error.name if isinstance(error, BadListing) else None
    place = (error.round, error.move) if isinstance(error, InvalidRecord) else (None, None)
    body = Refused(Problem(error.code, str(error), *place, taken=taken, name=name))
    return body, _STATUS_OF.get(error.code, 400)


def as_refusal(error: Exception, where: str) -> DudoError:
    """A fault's details go to the log and never to the client."""
    if isinstance(error, DudoError):
        return error
    log.error("Fault at %s", where, exc_info=error)
    return DudoError("server_fault", "Something went wrong in the server. Try again.")


def error_reply(error: Exception, table: str) -> Error:
    refusal = as_refusal(error, f"table {table}")
    return Error(refusal.code, refusal.message)


def too_large(limit: int) -> DudoError:
    return DudoError("too_large", f"This may be {limit:,} bytes at most.")
