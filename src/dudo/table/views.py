"""From a table to each connection's `state`. A cup enters a message in one place: `_own`."""

from collections.abc import Iterator, Sequence
from typing import cast, get_args

from msgspec.structs import replace

from dudo.bots.names import style_of
from dudo.bots.odds import claim_chance
from dudo.engine.fair import commitment_to
from dudo.engine.legal import calls_out_of_turn
from dudo.engine.reveal import counted, faces_to_mark
from dudo.protocol.http import TableSummary
from dudo.protocol.state import (
    Before,
    Countdown,
    CountdownKind,
    Player,
    SideCall,
    State,
)
from dudo.table import coaching, hosting, lessons, lobby, seat_requests, side_calls
from dudo.table.effects import Tell
from dudo.table.events import World
from dudo.table.lesson_scripts import SCRIPTS
from dudo.table.match import Match, write_move
from dudo.table.state import TableState
from dudo.table.stored import Member

_COUNTDOWNS = get_args(CountdownKind)


def states(state: TableState, world: World, audience: Sequence[int] | None = None) -> list[Tell]:
    """For the connections in `audience`, or for all."""
    presence = state.presence
    if not (presence.connections if audience is None else audience):
        return []
    public, member = _public(state, world), state.table.member
    if audience is not None:
        members = [(connection, presence.connections[connection]) for connection in audience]
        return [Tell([c], _own(public, state, member(id)) if id else public) for c, id in members]
    told = [
        Tell(tabs, _own(public, state, each))
        for each in state.table.members
        if (tabs := presence.players.get(each.id))
    ]
    return [*told, Tell(presence.spectators, public)] if presence.spectators else told


def summary(state: TableState, join_url: str) -> TableSummary:
    table, match = state.table, state.match
    dice = dict(zip(match.seats, match.position.dice, strict=True)) if match else {}
    return TableSummary(
        code=table.code,
        phase=table.phase,
        rules=table.settings.rules,
        names=[member.name for member in table.staying],
        locked=table.settings.locked,
        full=lobby.is_full(table),
        join_url=join_url,
        name=table.settings.name,
        away=[m.name for m in table.members if m.is_person and m.id not in state.presence.players],
        game=match.setup.number if match else 0,
        started=match.setup.started if match else 0,
        round=match.position.round if match else 0,
        dice=[dice.get(member.id, 0) for member in table.staying],
    )


def _public(state: TableState, world: World) -> State:
    """What a spectator sees."""
    table, presence, match = state.table, state.presence, state.match
    lesson = SCRIPTS[table.game.script].lesson if table.game and table.game.lesson_dice else None
    public = State(
        code=table.code,
        phase=table.phase,
        step=state.step,
        game=table.game.number if table.game else 0,
        players=[_player(state, member, world.date) for member in table.members],
        host=table.host,
        hostless=table.hostless,
        spectators=len(presence.spectators),
        settings=table.settings,
        paused=table.paused,
        can_skip=state.can_skip,
        countdowns=list(_countdowns(state, world.now)),
        requests=seat_requests.open_requests(state),
        commitment=None if table.phase == "playing" else commitment_to(table.seed),
        guided=lesson is not None,
        course=lesson,
        damaged=bool(table.game and table.game.damaged),
        helped=bool(table.game and table.game.helped),
        client=world.client,
        rules=table.game.rules if table.game else table.settings.rules,
    )
    if match is None:
        return public
    public.has_coach = coaching.has_coach(state, match)
    if state.hold and state.hold.kind == "reveal":
        public.before = _before(match)
    return _with_game(public, match)


def _own(public: State, state: TableState, me: Member) -> State:
    """What a member sees."""
    own = replace(public, me=me.id)
    if (match := state.match) is None:
        return own
    own.can_resume = public.paused and hosting.can_resume(state, me.id)
    own.can_hurry = state.can_hurry(me.id)
    own.can_read = side_calls.refusal(state, me) is None
    own.my_read = match.side_calls.standing.get(me.id)
    if (seat := match.seat_of.get(me.id)) is None:
        return own
    own.you, position, on_turn = seat, match.position, seat == public.turn
    if me.blind_round < public.round:
        own.cup = match.progress.cup_in_sight(seat)
        # What one seat of a passed phone sees includes the cup that another may not.
        if on_turn or not state.shares_phone(me):
            own.seen = match.progress.seen(seat)
    if public.before and match.previous and me.blind_round < match.previous.position.round:
        cup, seen = match.previous.cup_in_sight(seat), match.previous.seen(seat)
        own.before = replace(public.before, cup=cup, seen=seen)
    if not (on_turn or position.rules.out_of_turn) or state.stand_in(me) or not state.on_turn:
        return own
    if not on_turn:
        own.legal = tuple(map(write_move, calls_out_of_turn(position, seat)))
        return own

    view = match.progress.view(seat)
    own.parry_wins_die = view.parry_wins_die
    own.parry_wins_if_doubted = view.parry_wins_if_doubted
    if due := lessons.next_move(match):
        own.legal, own.cue = (str(due.move),), due.teaches
        own.lesson = due.teaches if public.course == "own_cup" else None
    else:
        own.legal = tuple(map(write_move, view.legal))
    if view.claim and (state.table.settings.hints or coaching.is_solo(state, match)):
        own.hint = claim_chance(view)
    return own


def _player(state: TableState, member: Member, date: int) -> Player:
    presence = state.presence
    return Player(
        id=member.id,
        name=member.name,
        bot=member.bot,
        present=bool(member.bot) or member.id in presence.players,
        stand_in=state.stand_in(member),
        wins=state.ledger.wins(member.line),
        program=presence.is_program(member.id),
        phone=member.phone,
        tonight=member.id in presence.players or state.is_dealt_in(member, date),
        style=style_of(member.name, member.bot),
        known=member.known,
    )


def _countdowns(state: TableState, now: float) -> Iterator[Countdown]:
    for each in state.deadlines.values():
        bot_has_turn = each.kind == "clock" and "ask" in state.deadlines
        if each.kind in _COUNTDOWNS and each.due is not None and not bot_has_turn:
            kind = cast(CountdownKind, each.kind)
            # Floating point can leave a hair more than the whole, which would round up.
            left = min(max(0, each.due - now), each.seconds)
            yield Countdown(kind, _ms(left), _ms(each.seconds))


def _with_game(state: State, match: Match) -> State:
    progress, position, ids = match.progress, match.position, match.setup.order
    throws = match.seating.throws if position.round == 1 else ()
    return replace(
        state,
        calls=position.rules.calls,
        has_box=position.rules.has_box,
        seats=match.seats,
        seating=tuple([tuple([(ids[player], face) for player, face in each]) for each in throws]),
        round=position.round,
        turn=position.turn if state.phase == "playing" else None,
        winner=position.winner,
        dice=position.dice,
        places=match.places,
        dropped=tuple(sorted(position.dropped)),
        won=position.won,
        box=position.box,
        polite=position.polite,
        wild=position.wild,
        ceiling=position.ceiling,
        direction=position.kind.direction,
        round_kind=position.kind.name,
        seen=((),) * len(position.dice),
        moves=tuple([(seat, write_move(move)) for seat, move in progress.moves]),
        moved_by=match.moved_by,
        claim=position.claim,
        counting=faces_to_mark(position.claim, position.wild),
        tallies=position.tallies,
        last_reveal=progress.last_reveal,
        last_reveal_by=match.last_round_by[-2:],
        counted=match.counted,
        reads=_side_calls(match),
    )


def _before(match: Match) -> Before:
    progress, call = match.previous, match.outcome
    assert progress is not None
    assert call is not None
    position, moves = progress.position, (*progress.moves, (call.seat, call.move))
    return Before(
        dice=position.dice,
        won=position.won,
        box=position.box,
        polite=position.polite,
        ceiling=position.ceiling,
        direction=position.kind.direction,
        round_kind=position.kind.name,
        seen=((),) * len(position.dice),
        moves=tuple([(seat, write_move(move)) for seat, move in moves]),
        moved_by=match.last_round_by,
        counting=faces_to_mark(position.claim, position.wild),
        tallies=position.tallies,
        last_reveal=progress.last_reveal,
        counted=counted(progress.last_reveal) if progress.last_reveal else (),
    )


def _side_calls(match: Match) -> tuple[SideCall, ...]:
    if not match.side_calls.lifted or (reveal := match.progress.last_reveal) is None:
        return ()
    calls = sorted(match.side_calls.lifted.items())
    return tuple([SideCall(player, true, true == reveal.true) for player, true in calls])


def _ms(seconds: float) -> int:
    return round(seconds * 1000)
