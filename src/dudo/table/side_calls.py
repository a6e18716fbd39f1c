"""True or Lie, said aside about the standing claim. Nobody else hears of it before the reveal."""

from msgspec.structs import replace

from dudo.engine.errors import DudoError, Refusal
from dudo.engine.record.notes import MAX_SIDE_CALLERS
from dudo.protocol.commands import MakeSideCall
from dudo.protocol.replies import SideCallNoted
from dudo.table.effects import Change, SaveSideCall, Tell
from dudo.table.limits import MAX_SIDE_CALLS
from dudo.table.state import TableState
from dudo.table.stored import Member

_OFF = Refusal("no_side_calls", "This table plays without side calls.")
_NO_CLAIM = Refusal("no_claim", "There is no claim to call.")
_INVOLVED = Refusal("not_aside", "Whoever makes or faces a claim has no side call on it.")
_PASSED = Refusal("passed_phone", "A phone that is passed round has no side calls.")
_TOO_MANY = Refusal("too_many_side_calls", "This game has all the side calls that it can keep.")


def refusal(state: TableState, member: Member) -> Refusal | None:
    table, match = state.table, state.running
    # Bots would have to wait for the calls of someone who has asked them to hurry.
    hurried = table.settings.speed == "fast" and sum(m.is_person for m in table.members) == 1
    if hurried or not table.settings.side_calls:
        return _OFF
    if match is None or (claim := match.position.claim) is None:
        return _NO_CLAIM
    if member.id in (match.seats[claim.seat], match.on_turn):
        return _INVOLVED
    if member.phone and any(m.id in state.presence.players for m in state.shares_phone(member)):
        return _PASSED
    log = match.side_calls
    crowded = member.id not in log.names and len(log.names) >= MAX_SIDE_CALLERS
    return _TOO_MANY if crowded or log.count >= MAX_SIDE_CALLS else None


def anyone_may_call(state: TableState) -> bool:
    present = state.presence.players
    return any(refusal(state, each) is None for each in state.table.members if each.id in present)


def call(state: TableState, sender: int, member: Member, command: MakeSideCall) -> Change:
    match = state.running_match()
    if command.step != match.step:
        raise DudoError("stale_step", "That claim no longer stands.")
    if refused := refusal(state, member):
        raise DudoError(*refused)
    match = replace(
        match, side_calls=match.side_calls.with_call(member.id, member.name, command.true)
    )
    return Change(
        replace(state, match=match),
        [Tell([sender], SideCallNoted())],
        shown=False,
        shown_to=state.presence.players[member.id],
        writes=[SaveSideCall(match.step, member.id, member.name, command.true)],
    )
