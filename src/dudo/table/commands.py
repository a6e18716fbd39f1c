"""What each command does, and who may give it."""

from typing import assert_never

from msgspec.structs import replace

from dudo.engine.errors import DudoError
from dudo.protocol import commands as c
from dudo.protocol.replies import Contributed, Error, Pong, Reaction
from dudo.table import arrivals, coaching, hosting, lines, lobby, play, seat_requests, side_calls
from dudo.table.effects import Change, Tell
from dudo.table.events import World
from dudo.table.state import TableState
from dudo.table.stored import Member


def carry_out(state: TableState, sender: int, command: c.Command, world: World) -> Change:
    connections = state.presence.connections
    if sender not in connections:  # Dismissed while the command waited its turn.
        raise DudoError("not_a_player", "You are no longer at this table.")
    me = connections[sender]
    match command:
        case c.Play():
            return play.person_moves(state, _player(state, me), command, world)
        case c.MakeSideCall():
            return side_calls.call(state, sender, _player(state, me), command)
        case c.Hurry():
            return play.hurry(state, _player(state, me), command)
        case c.AskCoach():
            return coaching.ask(state, sender, _player(state, me), command)
        case c.AskOdds():
            return coaching.ask_odds(state, sender, _player(state, me), command)
        case c.Ping():
            return Change(state, [Tell([sender], Pong())], shown=False)
        case c.Hello():
            raise DudoError("bad_message", "You have already said hello.")
        case c.Contribute():
            commitment, value = command.commitment.lower(), command.contribution.lower()
            table = lobby.contribute(state.table, me, commitment, value)
            stored = Tell([sender], Contributed(commitment, value))
            return Change(replace(state, table=table), [stored], shown=False)
        case c.React():
            reaction = Reaction(_player(state, me).id, command.emote)
            return Change(state, [Tell(list(connections), reaction)], shown=False)
        case c.Leave():
            reason = Error("left", "You have left the table.")
            return arrivals.remove(state, _player(state, me).id, reason)
        case c.Rename():
            return arrivals.rename(state, _player(state, me), command.name)
        case c.TakeBack():
            return play.take_back(state, _player(state, me))
        case c.HandToBot():
            if command.player != me:
                _check_host(state, me)
            return play.hand_to_bot(state, state.table.member(command.player))
        case c.Resume() if hosting.can_resume(state, me):
            return play.pause(state, False)
        case c.Skip():
            return play.skip(state)
        case c.AskSeat():
            return seat_requests.ask(state, sender, command, world)
        case c.AnswerRequest():
            return seat_requests.answer(state, _player(state, me), command, world)
        case _:
            _check_host(state, me)
            return obey(state, command, world)


def obey(state: TableState, command: c.HostCommand, world: World) -> Change:
    match command:
        case c.AddBot():
            table = lobby.add_bot(state.table, command.level, command.character)
            return Change(replace(state, table=lines.given_by_name(table, state.ledger)))
        case c.Arrange():
            return Change(replace(state, table=lobby.arrange(state.table, command.order)))
        case c.Configure():
            return Change(replace(state, table=lobby.configure(state.table, command)))
        case c.HandHost():
            return Change(replace(state, table=hosting.hand_over(state, command.player)))
        case c.Remove():
            reason = Error("removed", "The host has removed you.")
            return arrivals.remove(state, command.player, reason)
        case c.ClearSpectators():
            return arrivals.clear_spectators(state)
        case c.Start():
            return play.start(state, world)
        case c.Pause() | c.Resume():
            return play.pause(state, isinstance(command, c.Pause))
        case c.Stop():
            return play.finish(state, world)
        case _:
            assert_never(command)


def _player(state: TableState, member: int | None) -> Member:
    if member is None:
        raise DudoError("not_a_player", "Only players can do that, and you are watching.")
    return state.table.member(member)


def _check_host(state: TableState, member: int | None) -> None:
    if member is None or member != state.table.host:
        raise DudoError("not_host", "Only the host can do that.")
