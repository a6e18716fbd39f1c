"""What a client sends over its socket."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

Seconds = Annotated[int, Meta(ge=1, le=3600)]
Hex = Annotated[str, Meta(pattern=r"\A[0-9a-fA-F]{1,128}\Z")]
Speed = Literal["relaxed", "normal", "fast"]
Emote = Literal["laugh", "wow", "think", "clap", "cry", "suspicious"]


class Hello(Struct, tag="hello"):
    """The first message. Without a token, the connection is a spectator's."""

    token: str | None = None
    program: bool = False  # no person is behind it


class Ping(Struct, tag="ping"):
    """Answered with `pong`, for browsers, which cannot see the socket's own heartbeat."""


class Play(Struct, tag="move"):
    move: str
    step: int


class MakeSideCall(Struct, tag="read"):
    """A side call on the claim that stands at `step`."""

    true: bool
    step: int


class Hurry(Struct, tag="hurry"):
    """Ends the pause at `step`, where there is one person."""

    step: int


class AskCoach(Struct, tag="ask_coach"):
    """About the position at `step`, in a game against bots alone."""

    step: int


class AskOdds(Struct, tag="ask_odds"):
    """As `AskCoach`, for just the chance of the claim. The game still counts."""

    step: int


class AddBot(Struct, tag="add_bot"):
    level: str = "medium"
    character: str | None = None  # by default, the first whose name is free


class Remove(Struct, tag="remove"):
    player: int


class Arrange(Struct, tag="arrange"):
    """Every player's id, in the order to sit in when seats are not rolled for."""

    order: list[int]


class Configure(Struct, tag="configure"):
    """Changes the settings that it names. `rules` and `roll_seats` only between games."""

    rules: dict[str, Any] | UnsetType = UNSET
    roll_seats: bool | UnsetType = UNSET
    wait: Seconds | UnsetType | None = UNSET
    clock: Seconds | UnsetType | None = UNSET
    hints: bool | UnsetType = UNSET
    locked: bool | UnsetType = UNSET
    speed: Speed | UnsetType = UNSET
    side_calls: bool | UnsetType = UNSET
    name: str | UnsetType | None = UNSET
    address: str | UnsetType | None = UNSET


class Start(Struct, tag="start"):
    pass


class Pause(Struct, tag="pause"):
    pass


class Resume(Struct, tag="resume"):
    pass


class Stop(Struct, tag="stop"):
    """Ends the game with no winner."""


class Leave(Struct, tag="leave"):
    pass


class Rename(Struct, tag="rename"):
    """Changes one's own name, and keeps the seat and the line in the standings."""

    name: str


class ClearSpectators(Struct, tag="clear_spectators"):
    """Sends away everyone who is only watching."""


class HandToBot(Struct, tag="hand_to_bot"):
    """The host may name any player; others only themselves."""

    player: int


class TakeBack(Struct, tag="take_back"):
    """Takes one's seat back from the bot that it was handed to."""


class HandHost(Struct, tag="hand_host"):
    """Makes a connected person the host."""

    player: int


class Skip(Struct, tag="skip"):
    """Plays to the end at once, when only bots are left in the game."""


class React(Struct, tag="react"):
    emote: Emote


class AskSeat(Struct, tag="ask_seat"):
    """A spectator asks to be let back in as a player who is not connected."""

    player: int
    also: list[int] = []  # those who shared the phone


class AnswerRequest(Struct, tag="answer_request"):
    request: int
    allow: bool


class Contribute(Struct, tag="contribute"):
    """Mixes the client's own randomness into the dice of the game that `commitment` is for."""

    commitment: Hex
    contribution: Hex


HostCommand = (
    AddBot
    | Remove
    | Arrange
    | Configure
    | HandHost
    | ClearSpectators
    | Start
    | Pause
    | Resume
    | Stop
)
Command = (
    Hello
    | Ping
    | Play
    | MakeSideCall
    | Hurry
    | AskCoach
    | AskOdds
    | HostCommand
    | Leave
    | Rename
    | HandToBot
    | TakeBack
    | Skip
    | React
    | AskSeat
    | AnswerRequest
    | Contribute
)
