"""A table as it stands: what is stored, the game, and what lasts only while people are there."""

from collections.abc import Hashable, Mapping
from typing import Literal

from msgspec import Struct

from dudo.engine.errors import DudoError
from dudo.engine.move import Move
from dudo.protocol.state import CountdownKind, StandIn
from dudo.standings.ledger import Ledger
from dudo.table.match import Match
from dudo.table.presence import Presence
from dudo.table.stored import Member, Table

# Timed like the countdowns, but not shown: asking a bot, its thinking, its call out of turn and its
# reaction, a crowd's next state, the end of the oldest request for a seat, a program's making way
# as host, and the start of a table that has none.
Kind = Literal[
    CountdownKind, "ask", "think", "interject", "react", "catch_up", "request", "make_way", "start"
]


class Deadline(Struct, frozen=True, gc=False):
    kind: Kind
    about: Hashable  # it starts afresh when this changes
    seconds: float
    due: float | None  # None while it stands still
    left: float  # when it last started or stopped


class Hold(Struct, frozen=True, gc=False):
    """A pause for everyone to watch something, in which nobody moves."""

    kind: Literal["seating", "reveal"]
    seconds: float
    awaits_reaction: bool = False  # the bots have yet to have their chance


class TableState(Struct, frozen=True):
    table: Table
    match: Match | None  # also the last game, once it is over
    ledger: Ledger  # replaced by a copy when it changes
    presence: Presence = Presence()
    hold: Hold | None = None
    skipping: bool = False
    overdue: int | None = None  # the last step at which the turn clock ran out
    asked_bot: int | None = None  # the step for which a bot is choosing a move
    answer: Move | None = None  # what it chose, kept until its thinking time is up
    let_pass: int | None = None  # the step at which no bot chose to call out of turn
    quiet_until: float = 0  # no bot reacts before this
    behind: bool = False  # a crowd has yet to be shown the latest change
    deleted: bool = False
    deadlines: Mapping[Kind, Deadline] = {}

    @property
    def step(self) -> int:
        return self.match.step if self.match else 0

    @property
    def running(self) -> Match | None:
        return self.match if self.table.phase == "playing" else None

    def running_match(self) -> Match:
        if (match := self.running) is None:
            raise DudoError("no_game", "No game is running.")
        return match

    def check_not_paused(self) -> None:
        if self.table.paused:
            raise DudoError("paused", "The host has paused the game.")

    @property
    def on_turn(self) -> Member | None:
        """Who must move now; nobody between games, in a hold or while paused."""
        if (match := self.running) is None or self.hold or self.table.paused:
            return None
        return self.table.member(match.on_turn)

    @property
    def out_of_time(self) -> bool:
        """Whether the clock has run out in this turn."""
        return self.overdue is not None and self.overdue >= self.running_match().turn_began

    def stand_in(self, member: Member) -> StandIn | None:
        """Why a bot plays for `member`, if one does."""
        if member.left:
            return "left"
        if (match := self.running) is None:
            return None
        if member.blind_round == match.position.round:
            return "returning"
        if member.away:
            return "away"
        return "absent" if member.id in self.presence.waited_out else None

    def shares_phone(self, member: Member) -> list[Member]:
        """The others whose seats are on the same device."""
        if not member.phone:
            return []
        return [m for m in self.table.staying if m.phone == member.phone and m.id != member.id]

    def is_dealt_in(self, member: Member, date: int) -> bool:
        """Whether the next game would have a seat for `member`."""
        return not member.left and (
            bool(member.bot) or self.presence.is_here_tonight(member.id, date)
        )

    def can_hurry(self, member: int) -> bool:
        """Whether there is a pause, and nobody else to watch it."""
        if self.hold is None or self.match is None or self.presence.players.keys() != {member}:
            return False
        seated = self.match.seat_of
        return [m.id for m in self.table.members if m.is_person and m.id in seated] == [member]

    @property
    def attended(self) -> bool:
        """Whether play goes on. Watchers alone must not have it played out for the absent."""
        present = self.presence.players
        seated = not present.keys().isdisjoint(self.running_match().seats)
        return seated or (bool(present) and self.can_skip)

    @property
    def can_skip(self) -> bool:
        """Whether only bots are left in the game, and are still taking their time."""
        if (match := self.running) is None or self.skipping:
            return False
        dice, seat_of = match.position.dice, match.seat_of
        return not any(
            m.is_person and m.id in seat_of and dice[seat_of[m.id]] for m in self.table.members
        )
