"""The `state` message: all that one connection needs to draw the table."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from dudo.engine.cup import Cup
from dudo.engine.move import Claim
from dudo.engine.position import Tally
from dudo.engine.reveal import Reveal
from dudo.engine.round import CLOCKWISE
from dudo.engine.rules import Option, Rules
from dudo.engine.seating import Throw
from dudo.engine.spelling import parse_move
from dudo.engine.view import View
from dudo.protocol.commands import Speed

Phase = Literal["lobby", "playing", "over"]
# Why a bot plays a person's seat: their wait ran out, the seat was handed over, they were
# let back in during this round, or they have left the table.
StandIn = Literal["absent", "away", "returning", "left"]
Lesson = Literal["own_cup", "whole_table", "cacho"]
# Who made a move for a person.
MovedBy = Literal["clock", "stand_in"]
CountdownKind = Literal["seating", "reveal", "absent", "clock", "host"]


class Player(Struct, gc=False):
    id: int  # lasts as long as the table; a seat lasts one game
    name: str
    bot: str | None  # a bot's level
    present: bool
    stand_in: StandIn | None
    wins: int  # as the standings count them
    program: bool = False  # connected, and with no person behind it
    phone: int | None = None  # the same for those who share a device
    tonight: bool = True  # has been here this evening, and so is dealt in
    style: str | None = None  # a bot's habit
    known: bool = True  # to the group: may answer for a seat, and inherit the host's role


class Settings(Struct, frozen=True):
    rules: dict[str, Option]  # of the next game
    roll_seats: bool = True
    wait: int | None = 90  # seconds, for an absent player or host; null is for ever
    clock: int | None = None  # seconds for a turn
    hints: bool = False
    locked: bool = False
    speed: Speed = "normal"
    side_calls: bool = True
    name: str | None = None  # the table's
    address: str | UnsetType | None = UNSET  # the server's own that the host chose for links


class Countdown(Struct, gc=False):
    """`seating` and `reveal` are pauses in which nobody may move. When `absent` or `clock`
    runs out a bot moves for the seat on turn, and when `host` does the role passes on."""

    kind: CountdownKind
    ms_left: int
    ms_total: int


class SeatRequest(Struct, frozen=True):
    id: int
    player: int
    also: tuple[int, ...] = ()
    answerers: tuple[int, ...] = ()  # the people who are there and may answer
    line: bool = False  # `player` is new, and asks for the standings of someone who has left


class SideCall(Struct, frozen=True, gc=False):
    player: int
    true: bool  # what they said of the claim
    right: bool


class Before(Struct, frozen=True, kw_only=True):
    """The round as it stood at the call, to show while its reveal plays. See `State`."""

    dice: tuple[int, ...]
    won: tuple[int, ...]
    box: int
    polite: bool
    ceiling: int
    moves: tuple[tuple[int, str], ...]  # ending with the call
    moved_by: tuple[MovedBy | None, ...] = ()
    counting: tuple[int, ...]
    tallies: tuple[Tally, ...]
    last_reveal: Reveal | None
    counted: tuple[tuple[int, ...], ...]
    direction: int = CLOCKWISE
    round_kind: str | None = None
    cup: Cup = ()
    seen: tuple[Cup, ...] = ()


class State(Struct, tag="state", kw_only=True):
    # The table.
    code: str
    phase: Phase
    step: int
    game: int  # the number of the game shown, from 1; 0 in the lobby
    players: list[Player]  # in the order arranged; latecomers too
    host: int | None
    hostless: bool = False  # it plays one game, for people who were seated from outside
    spectators: int
    settings: Settings
    paused: bool
    can_skip: bool
    countdowns: list[Countdown]
    requests: list[SeatRequest]
    commitment: str | None  # to the next game's seed; null during a game
    guided: bool
    course: Lesson | None = None  # which lesson
    damaged: bool = False  # the game was stopped because the server's copy of it was
    has_coach: bool = False  # the one person in it may ask for a hint, on their turn
    helped: bool = False  # the coach has given a hint in the game shown
    client: str  # changes when the browser client does

    # The game, or the last one. Lists run over seats, and are empty in the lobby.
    rules: dict[str, Option]
    calls: tuple[str, ...] = ()  # those that exist under these rules
    has_box: bool = False
    seats: tuple[int, ...] = ()  # player ids
    seating: tuple[Throw, ...] = ()  # (player id, face) pairs; in round 1 only
    round: int = 0
    turn: int | None = None
    winner: int | None = None
    dice: tuple[int, ...] = ()
    places: tuple[int | None, ...] = ()  # of those who are out, and the winner
    dropped: tuple[int, ...] = ()  # not per seat: the seats that have fallen to one die
    won: tuple[int, ...] = ()
    box: int = 0
    polite: bool = False
    wild: bool = False
    ceiling: int = 0
    direction: int = CLOCKWISE  # the step from seat to seat: 1 or -1
    round_kind: str | None = None  # "obligo" until it is called "open" or "closed"
    moves: tuple[tuple[int, str], ...] = ()
    moved_by: tuple[MovedBy | None, ...] = ()  # for each of `moves`
    claim: Claim | None = None
    counting: tuple[int, ...] = ()  # the faces that count for the claim
    tallies: tuple[Tally, ...] = ()
    last_reveal: Reveal | None = None
    last_reveal_by: tuple[MovedBy | None, ...] = ()  # for its claim and its call
    counted: tuple[tuple[int, ...], ...] = ()  # per seat, the places in its cups that counted
    reads: tuple[SideCall, ...] = ()  # on its claim
    before: Before | None = None  # while its countdown runs

    # This connection's own.
    me: int | None = None  # a player id
    you: int | None = None  # a seat
    can_resume: bool = False
    can_hurry: bool = False
    can_read: bool = False
    my_read: bool | None = None  # the side call on the standing claim
    cup: Cup = ()
    seen: tuple[Cup, ...] = ()  # per seat, the other cups that this one may see, or an empty one
    legal: tuple[str, ...] = ()
    parry_wins_die: bool = False
    parry_wins_if_doubted: bool = False  # and true; it can hold where the box is empty
    hint: float | None = None  # the chance that the claim is true, on one's turn, where allowed
    cue: str | None = None  # what one's turn in a lesson teaches; `legal` is then one move
    lesson: str | None = None  # the same, in the lesson "own_cup" only


def view_from(state: State) -> View:
    """The view that a bot in this connection's seat would get."""
    assert state.you is not None
    return View(
        seat=state.you,
        rules=Rules.from_dict(state.rules),
        round=state.round,
        polite=state.polite,
        wild=state.wild,
        ceiling=state.ceiling,
        turn=state.turn,
        cup=state.cup,
        dice=state.dice,
        won=state.won,
        box=state.box,
        moves=tuple((seat, parse_move(move)) for seat, move in state.moves),
        claim=state.claim,
        legal=tuple(map(parse_move, state.legal)),
        last_reveal=state.last_reveal,
        tallies=state.tallies,
        direction=state.direction,
        dropped=frozenset(state.dropped),
        seen=state.seen,
    )
