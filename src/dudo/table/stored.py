"""What is stored of a table.

These types are the database's format. A new field needs a default; any other change needs a
migration in each `Storage`.
"""

import hashlib
import hmac
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from dudo.engine.errors import DudoError
from dudo.engine.rules import Option
from dudo.protocol.state import Phase, Settings

ScriptName = Literal["own_cup", "whole_table", "cacho", "cacho_choices"]


class Member(Struct, frozen=True):
    """A person or a bot with a place at the table."""

    id: int
    name: str
    token_hash: str | None = None
    bot: str | None = None
    left: bool = False  # gone, but still named by a seat in the game
    away: bool = False  # the seat was handed to a bot
    blind_round: int = 0  # let back in during this round, whose cup they may not see
    phone: int | None = None  # the same for those who share a device
    known: bool = True  # to the group, and so may answer for a seat or inherit the host's role
    line: int | None = None  # in the standings; None until it has been looked for
    wants_line: bool = False  # has the name of someone who left, and the group has yet to answer

    @property
    def is_person(self) -> bool:
        return self.bot is None and not self.left


class Contribution(Struct, frozen=True):
    member: int | None  # None for a spectator
    value: str


class GameSetup(Struct, frozen=True):
    """With its moves, this is the whole of a game: the dice follow from the seed."""

    number: int
    first_step: int
    rules: dict[str, Option]
    order: tuple[int, ...]  # member ids before the roll for seats
    roll_seats: bool
    seed: str
    contributions: tuple[str, ...]
    lesson_dice: tuple[int, ...] = field(default=(), name="guided_dice")  # instead of the seed
    damaged: bool = False  # it was stopped because its stored moves could not be read
    started: int = 0  # Unix time
    script: ScriptName = field(default="own_cup", name="course")  # only with `lesson_dice`
    helped: bool = False  # the coach has given a hint


class Table(Struct, frozen=True):
    code: str
    settings: Settings
    seed: str  # the next game's
    contributions: tuple[Contribution, ...] = ()
    members: tuple[Member, ...] = ()
    last_id: int = 0
    host: int | None = None
    host_by_default: bool = False  # the role fell to them: they did not open the table
    phase: Phase = "lobby"
    paused: bool = False
    game: GameSetup | None = None
    hostless: bool = False  # it starts by itself, and only its owner gives orders
    ends: int | None = None  # Unix time, after which the round in play is the game's last

    def check_has_host(self) -> None:
        """For whatever would let a player change who is who."""
        if self.hostless:
            raise DudoError("fixed_seats", "The seats at this table are its organiser's to change.")

    @property
    def staying(self) -> list[Member]:
        """Those who will be dealt into the next game."""
        return [member for member in self.members if not member.left]

    @property
    def new_phone(self) -> int:
        """A number that no shared device has."""
        return 1 + max((member.phone or 0 for member in self.members), default=0)

    def member(self, id: int) -> Member:
        for member in self.members:
            if member.id == id:
                return member
        raise DudoError("no_such_player", "There is no such player at this table.")

    def with_member(self, changed: Member) -> "Table":
        members = tuple(changed if old.id == changed.id else old for old in self.members)
        return replace(self, members=members)

    def holder_of(self, token: str) -> Member:
        wanted = hash_token(token)
        for member in self.members:
            if member.token_hash and hmac.compare_digest(member.token_hash, wanted):
                return member
        raise DudoError("bad_token", "This token opens no seat at this table.")


def hash_token(token: str) -> str:
    # A token is 192 random bits, so there is nothing for a salt or a slow hash to protect.
    return hashlib.sha256(token.encode()).hexdigest()
