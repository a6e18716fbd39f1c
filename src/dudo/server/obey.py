"""What each command does, and who may give it."""

from typing import assert_never

from msgspec.structs import replace

from dudo.engine.errors import DudoError
from dudo.protocol import commands as c
from dudo.protocol.replies import Contributed, Error, Pong, Reaction
from dudo.server import lobby, reclaim
from dudo.server.match import read_move
from dudo.server.presence import Guest
from dudo.server.room import Room, tell
from dudo.server.table import Member


async def obey(room: Room, guest: Guest, command: c.Command) -> None:
    """Carries out `command`, or raises `DudoError` with nothing changed."""
    async with room.lock:
        if guest not in room.scene.presence:  # Dismissed while this waited for the lock.
            raise DudoError("not_a_player", "You are no longer at this table.")
        await _dispatch(room, guest, command)


async def _dispatch(room: Room, guest: Guest, command: c.Command) -> None:
    table = room.scene.table
    match command:
        case c.Play():
            await _play(room, _player(room, guest), command)
        case c.Ping():
            await guest.send(Pong())
        case c.Hello():
            raise DudoError("bad_message", "You have already said hello.")
        case c.Contribute():
            commitment, value = command.commitment.lower(), command.contribution.lower()
            await room.save(lobby.contribute(table, guest.member, commitment, value))
            await guest.send(Contributed(commitment, value))
        case c.React():
            await tell(room.scene.presence, Reaction(_player(room, guest).id, command.emote))
        case c.Leave():
            await _remove(room, _player(room, guest).id, Error("left", "You have left the table."))
        case c.TakeBack():
            await room.change(table.with_member(replace(_player(room, guest), away=False)))
        case c.HandToBot():
            if command.player != guest.member:
                _check_host(room, guest)
            await _hand_to_bot(room, table.member(command.player))
        case c.Skip():
            await _skip(room)
        case c.AskSeat():
            await reclaim.ask(room, guest, command.player)
        case c.AnswerRequest():
            await reclaim.answer(room, _player(room, guest), command)
        case _:
            _check_host(room, guest)
            await _host(room, command)


async def _host(
    room: Room,
    command: c.AddBot | c.Remove | c.Arrange | c.Configure | c.Start | c.Pause | c.Resume | c.Stop,
) -> None:
    table = room.scene.table
    match command:
        case c.AddBot():
            await room.change(lobby.add_bot(table, command.level))
        case c.Remove():
            await _remove(room, command.player, Error("removed", "The host has removed you."))
        case c.Arrange():
            await room.change(lobby.arrange(table, command.order))
        case c.Configure():
            await room.change(lobby.configure(table, command))
        case c.Start():
            await room.start()
        case c.Pause() | c.Resume():
            room.scene.running_match()
            await room.change(replace(table, paused=isinstance(command, c.Pause)))
        case c.Stop():
            await room.finish()
            await room.announce()
        case _:
            assert_never(command)


def _player(room: Room, guest: Guest) -> Member:
    if guest.member is None:
        raise DudoError("not_a_player", "Only players can do that, and you are watching.")
    return room.scene.table.member(guest.member)


def _check_host(room: Room, guest: Guest) -> None:
    if guest.member is None or guest.member != room.scene.table.host:
        raise DudoError("not_host", "Only the host can do that.")


def _check_not_paused(room: Room) -> None:
    if room.scene.table.paused:
        raise DudoError("paused", "The host has paused the game.")


async def _play(room: Room, member: Member, command: c.Play) -> None:
    scene, match = room.scene, room.scene.running_match()
    if command.step != match.step:
        raise DudoError("stale_step", f"That move is not for the present step, {match.step}.")
    _check_not_paused(room)
    if scene.hold:
        raise DudoError("not_yet", f"Wait until the {scene.hold.kind} has been shown.")
    if scene.on_turn is not member:
        raise DudoError("not_your_turn", "It is not your turn.")
    if scene.stand_in(member):
        raise DudoError("bot_has_seat", "A bot is playing your seat for now.")
    move = read_move(command.move)
    if match.script and str(move) != match.script[0]:
        raise DudoError("off_script", f"The guided game goes on with {match.script[0]}.")
    await room.play(move)


async def _remove(room: Room, member: int, reason: Error) -> None:
    presence = room.scene.presence
    await room.save(lobby.remove(room.scene.table, member, presence.players))
    presence.waited_out.discard(member)
    await room.dismiss(member, reason)
    await room.drop_requests(member)
    await room.announce()


async def _hand_to_bot(room: Room, member: Member) -> None:
    scene = room.scene
    if not member.is_person or member.id not in scene.running_match().seats:
        raise DudoError("no_such_player", "That is not a person in this game.")
    if member.id in scene.presence.players:
        await room.save(scene.table.with_member(replace(member, away=True)))
    else:
        # This only cuts the wait short, so coming back is enough to end it.
        scene.presence.waited_out.add(member.id)
    await room.announce()


async def _skip(room: Room) -> None:
    if not room.scene.can_skip:
        raise DudoError("cannot_skip", "A game can be skipped only when just bots are left in it.")
    _check_not_paused(room)
    room.scene.skipping, room.scene.hold = True, None
    await room.announce()
