"""Who is connected to a table. None of it is stored: after a restart everyone is absent."""

from collections.abc import Iterator
from itertools import count
from typing import Protocol

from dudo.engine.errors import DudoError
from dudo.protocol.replies import Reply
from dudo.protocol.state import SeatRequest
from dudo.server.limits import MAX_REQUESTS


class Guest(Protocol):
    """One connection, as a table sees it. Neither method waits for the other end."""

    member: int | None

    async def send(self, reply: Reply) -> None: ...

    def close(self, code: int) -> None: ...


class Presence:
    def __init__(self) -> None:
        self.players: dict[int, list[Guest]] = {}  # by member id; one guest for each tab
        self.spectators: list[Guest] = []
        self.waited_out: set[int] = set()  # absent members whom a bot now plays for
        self.requests: dict[Guest, SeatRequest] = {}
        self._request_ids = count(1)

    def __iter__(self) -> Iterator[Guest]:
        """A snapshot, so that guests may come and go meanwhile."""
        return iter(
            [*(guest for tabs in self.players.values() for guest in tabs), *self.spectators]
        )

    def __contains__(self, guest: Guest) -> bool:
        if guest.member is None:
            return guest in self.spectators
        return guest in self.players.get(guest.member, ())

    @property
    def empty(self) -> bool:
        return not self.players and not self.spectators

    def arrive(self, guest: Guest) -> None:
        if guest.member is None:
            self.spectators.append(guest)
        else:
            self.players.setdefault(guest.member, []).append(guest)
            self.waited_out.discard(guest.member)

    def depart(self, guest: Guest) -> None:
        self.requests.pop(guest, None)
        if guest.member is None:
            self.spectators.remove(guest)
            return
        self.players[guest.member].remove(guest)
        if not self.players[guest.member]:
            del self.players[guest.member]

    def ask(self, guest: Guest, member: int) -> None:
        if guest not in self.requests and len(self.requests) >= MAX_REQUESTS:
            raise DudoError("too_many_requests", "Too many people are asking for seats.")
        self.requests[guest] = SeatRequest(next(self._request_ids), member)
