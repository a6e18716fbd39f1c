"""Getting a seat back without its token: someone at the table has to vouch for you."""

import logging

from msgspec.structs import replace

from dudo.engine.errors import DudoError
from dudo.protocol.commands import AnswerRequest
from dudo.protocol.replies import Error, SeatGranted, SeatReturned
from dudo.server.presence import Guest
from dudo.server.room import Room, tell
from dudo.server.scene import Scene
from dudo.server.table import Member, hash_token, new_token

log = logging.getLogger(__name__)


async def ask(room: Room, guest: Guest, player: int) -> None:
    presence = room.scene.presence
    if guest.member is not None:
        raise DudoError("bad_message", "This connection has a seat. Ask from one without a token.")
    if not room.scene.table.member(player).is_person:
        raise DudoError("no_such_player", "Only a person's seat can be asked for.")
    if player in presence.players:
        raise DudoError("seat_in_use", "That player is connected, so the seat is not free.")
    presence.ask(guest, player)
    await room.announce()


async def answer(room: Room, by: Member, command: AnswerRequest) -> None:
    scene, requests = room.scene, room.scene.presence.requests
    asker = next((guest for guest, asked in requests.items() if asked.id == command.request), None)
    if asker is None:
        raise DudoError("no_such_request", "Nobody is waiting for that answer any more.")
    member = scene.table.member(requests[asker].player)
    _check_can_vouch(scene, by, member)
    if not command.allow:
        del requests[asker]
        await asker.send(Error("request_denied", f"{by.name} did not let you in."))
        await room.announce()
        return

    # The asker might be anyone, so this round's cup stays hidden and a bot plays it out.
    token, round = new_token(), scene.match.game.position.round if scene.match else 0
    member = replace(member, token_hash=hash_token(token), blind_round=round, away=False)
    await room.save(scene.table.with_member(member))
    log.info("Table %s: player %d let player %d back in", scene.table.code, by.id, member.id)
    del requests[asker]
    await asker.send(SeatGranted(token))
    await room.drop_requests(member.id)
    await tell(scene.presence, SeatReturned(member.id, by.id))
    await room.announce()


def _check_can_vouch(scene: Scene, by: Member, member: Member) -> None:
    table = scene.table
    if table.host not in (by.id, member.id):
        raise DudoError("not_host", "Only the host can let that player back in.")
    if by.id == table.host or table.phase != "playing":
        return
    # Anyone can join as a latecomer, and could then vouch for themselves.
    seats = scene.running_match().seats
    others = [m.id for m in table.members if m.is_person and m.id in seats and m is not member]
    if others and by.id not in others:
        raise DudoError("not_host", "Only a player in this game can let the host back in.")
