"""What the server sends over a socket."""

from msgspec import Struct

from dudo.coach.puzzle import Answer
from dudo.protocol.commands import Emote
from dudo.protocol.state import State

# The socket's close code when coming back with the same token is pointless.
SEAT_LOST = 4001
# When this was the oldest of too many connections to one seat. Coming back would oust the next.
TOO_MANY_TABS = 1013


class Error(Struct, tag="error"):
    """The answer to a refused message. Nothing changed.

    `bad_token`, `removed`, `left` and `seat_moved` come before a close with `SEAT_LOST`, and
    `request_denied` and `request_unanswered` end a request for a seat.
    """

    code: str
    message: str


class Pong(Struct, tag="pong"):
    pass


class Reaction(Struct, tag="reaction"):
    player: int
    emote: Emote


class SideCallNoted(Struct, tag="read_noted"):
    """The side call is stored and will count."""


class Coached(Struct, tag="coached"):
    """To the asker alone. It holds for `step`, and the game is now marked as helped."""

    step: int
    answer: Answer


class Odds(Struct, tag="odds"):
    """To the asker alone: the chance of the claim at `step`, after what was said."""

    step: int
    chance: float


class Contributed(Struct, tag="contributed"):
    """The contribution is stored and will count."""

    commitment: str
    contribution: str


class SeatGranted(Struct, tag="seat_granted"):
    """To the asker alone, who connects again with this token."""

    token: str
    also: tuple[str, ...] = ()  # for the request's other seats


class SeatReturned(Struct, tag="seat_returned"):
    """To everyone: `player` was let back in by `by`, on a new token."""

    player: int
    by: int


Reply = (
    State
    | Error
    | Pong
    | Reaction
    | SideCallNoted
    | Coached
    | Odds
    | Contributed
    | SeatGranted
    | SeatReturned
)
