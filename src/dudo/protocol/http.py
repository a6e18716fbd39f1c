"""The bodies of HTTP requests and replies."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from dudo.engine.rules import Option
from dudo.protocol.state import Lesson, Phase


class NewTable(Struct):
    """POST api/tables. A lesson starts at once, with its own rules and opponents."""

    name: str | None = None
    rules: dict[str, Any] | None = None
    guided: bool = False  # alone, it is the course "own_cup"
    course: Lesson | None = None


class TableOpened(Struct):
    code: str
    token: str | None


class NewPlayer(Struct):
    """POST api/tables/CODE/players."""

    name: str
    token: str | None = None  # of a seat on the same device; the host's opens a locked table


class PlayerJoined(Struct):
    token: str


class Address(Struct):
    host: str
    adapter: str


class PassWanted(Struct):
    """POST api/tables/CODE/passes, to move the seat of `token` to another device."""

    token: str


class SeatPass(Struct):
    url: str  # it works once
    qr: str  # the same as an image, in a data: URL
    seconds: int  # until it expires


class PassShown(Struct):
    """POST api/tables/CODE/seats, answered with `PlayerJoined`."""

    seat_pass: str  # what follows "#pass=" in its URL
    # The token that the seat is to have. A client that stores it first can safely ask again.
    token: Annotated[str, Meta(min_length=32)] | None = None


class TableSummary(Struct):
    """GET api/tables/CODE."""

    code: str
    phase: Phase
    rules: dict[str, Option]
    names: list[str]
    locked: bool
    full: bool
    join_url: str  # an address that guests can reach; api/tables/CODE/qr.svg draws it
    addresses: list[Address] = []  # those that the host may choose for it, the likeliest first
    name: str | None = None
    away: list[str] = []  # the people among `names` who are not connected
    game: int = 0  # the number of the latest
    started: int = 0  # its Unix time; 0 if that is not known
    round: int = 0
    dice: list[int] = []  # of each of `names`


class PastGame(Struct):
    """GET api/tables/CODE/games lists these, oldest first."""

    number: int
    players: list[str]
    winner: int | None
    ended: int  # Unix time
    helped: bool = False


class Problem(Struct, omit_defaults=True):
    code: str
    message: str
    # Where in a record the fault lies, from 1.
    round: int | None = None
    move: int | None = None
    taken: str | None = None  # with `name_taken`, the name as its seat spells it
    name: str | None = None  # the one at fault in a pasted list


class Refused(Struct):
    """The body of every 4xx."""

    error: Problem
