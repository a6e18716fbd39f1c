"""Gets a seat: the one kept from last time, a new one, or one's own back from the host."""

from contextlib import suppress

from rich.text import Text

from dudo.engine.errors import DudoError
from dudo.protocol.commands import AskSeat
from dudo.protocol.http import NewPlayer, PlayerJoined, TableSummary
from dudo.protocol.replies import Error, SeatGranted
from dudo.protocol.state import State
from dudo.terminal.keyboard import ask, interactive
from dudo.terminal.remote.link import Dropped, Link, Shut
from dudo.terminal.remote.ticket import Ticket, drop_ticket, find_ticket, keep_ticket
from dudo.terminal.screen import BAD, Screen
from dudo.terminal.words import plain


def take_seat(screen: Screen, link: Link, name: str | None, bot: bool) -> tuple[Ticket, State]:
    """Leaves `link` connected, and returns the first state that it got."""
    link.decode(link.fetch(""), TableSummary)
    if kept := find_ticket(link.address, name):
        try:
            return kept, _greet(link, kept.token)
        except DudoError as error:
            if error.code not in ("bad_token", "removed", "left"):
                raise
            drop_ticket(link.address, kept)
            name = kept.name
    ticket = _new_ticket(screen, link, name, bot)
    with suppress(OSError):  # The player is told when the next save fails too.
        keep_ticket(link.address, ticket)
    return ticket, _greet(link, ticket.token)


def _new_ticket(screen: Screen, link: Link, given: str | None, bot: bool) -> Ticket:
    while True:
        name = given or (ask(screen, Text("  Your name")) if interactive() else "Guest")
        try:
            token = link.decode(link.fetch("/players", NewPlayer(name)), PlayerJoined).token
            return Ticket(name, token, bot)
        except DudoError as error:
            if error.code in ("name_taken", "table_locked", "table_full") and (
                granted := _ask_for_seat(screen, link, name)
            ):
                return Ticket(name, granted, bot)
            if error.code not in ("name_taken", "bad_name"):
                raise
            if given or not interactive():
                raise DudoError(error.code, f"{error} Give another with --name.") from None
            screen.say((error.message, BAD))


def _ask_for_seat(screen: Screen, link: Link, name: str) -> str | None:
    """A new token for the player of that name, if there is one who is not connected."""
    for player in _greet(link, None).players:
        free = not (player.bot or player.present or player.stand_in == "left")
        if free and player.name.casefold() == name.casefold():
            break
    else:
        return None
    screen.say(f"{plain(name)} has a seat here. Asking the table to let you back in...")
    link.send(AskSeat(player.id))
    dropped = False
    while True:
        match link.next_event():
            case SeatGranted(token=token):
                return token
            case (Error() as error) | Shut(reason=error):
                raise DudoError(error.code, plain(error.message))
            case Dropped():
                dropped = True
            case State() if dropped:  # A request ends with its socket.
                dropped = False
                link.send(AskSeat(player.id))


def _greet(link: Link, token: str | None) -> State:
    link.connect(token)
    drops, refusal = 0, "The server answers, but its socket does not. A proxy may block WebSockets."
    while drops < 5:
        match link.next_event():
            case State() as state:
                return state
            case Shut(reason=error):
                raise DudoError(error.code, plain(error.message))
            case Error(message=message):
                refusal = plain(message)
            case Dropped():
                drops += 1
    raise DudoError("unreachable", refusal)
