"""A table as it stands: what is stored, the game, and what lasts only while people are there."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from dudo.engine.errors import DudoError
from dudo.protocol.state import StandIn
from dudo.server.match import Match
from dudo.server.presence import Presence
from dudo.server.table import Member, Table


class Hold(NamedTuple):
    """A pause for everyone to watch something, in which nobody moves."""

    kind: Literal["seating", "reveal"]
    seconds: float


@dataclass(slots=True)
class Scene:
    table: Table
    match: Match | None
    presence: Presence = field(default_factory=Presence)
    hold: Hold | None = None
    skipping: bool = False

    @property
    def step(self) -> int:
        return self.match.step if self.match else 0

    @property
    def _running(self) -> Match | None:
        """`match` is also the last game, once it is over."""
        return self.match if self.table.phase == "playing" else None

    def running_match(self) -> Match:
        if (match := self._running) is None:
            raise DudoError("no_game", "No game is running.")
        return match

    @property
    def on_turn(self) -> Member | None:
        """Who must move now; nobody between games, in a hold or while paused."""
        if (match := self._running) is None or self.hold or self.table.paused:
            return None
        assert match.game.turn is not None
        return self.table.member(match.seats[match.game.turn])

    def stand_in(self, member: Member) -> StandIn | None:
        """Why a bot plays for `member`, if one does."""
        if member.left:
            return "left"
        if (match := self._running) is None:
            return None
        if member.blind_round == match.game.position.round:
            return "returning"
        if member.away:
            return "away"
        return "absent" if member.id in self.presence.waited_out else None

    @property
    def attended(self) -> bool:
        """Whether play goes on. Watchers alone must not have it played out for the absent."""
        present = self.presence.players
        seated = any(id in present for id in self.running_match().seats)
        return seated or (bool(present) and self.can_skip)

    @property
    def can_skip(self) -> bool:
        """Whether only bots are left in the game, and are still taking their time."""
        if (match := self._running) is None or self.skipping:
            return False
        dice, seats = match.game.position.dice, match.seats
        still_in = {id for id, count in zip(seats, dice, strict=True) if count}
        return not any(member.is_person and member.id in still_in for member in self.table.members)
