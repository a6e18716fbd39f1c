"""From a scene to each connection's `state`. A cup enters a message in one place: `own_state`."""

from msgspec.structs import replace

from dudo.bots.odds import claim_chance, short_of_certain
from dudo.engine.fair import commitment_to
from dudo.engine.view import View
from dudo.protocol.state import Countdown, Player, State
from dudo.server.match import Match
from dudo.server.scene import Scene
from dudo.server.table import Member


def public_state(scene: Scene, countdowns: list[Countdown], client: str) -> State:
    """What a spectator sees."""
    table, presence, match = scene.table, scene.presence, scene.match
    state = State(
        code=table.code,
        phase=table.phase,
        step=scene.step,
        game=match.number if match else 0,
        players=[_player(scene, member) for member in table.members],
        host=table.host,
        spectators=len(presence.spectators),
        settings=table.settings,
        paused=table.paused,
        can_skip=scene.can_skip,
        countdowns=countdowns,
        requests=list(presence.requests.values()),
        commitment=None if table.phase == "playing" else commitment_to(table.seed),
        guided=bool(match and match.guided),
        client=client,
        rules=match.setup.rules if match else table.settings.rules,
    )
    return _with_game(state, match) if match else state


def own_state(public: State, scene: Scene, me: int) -> State:
    """What member `me` sees."""
    match = scene.match
    if match is None or me not in match.seats:
        return replace(public, me=me)
    seat, member = match.seats.index(me), scene.table.member(me)
    blind = member.blind_round == public.round
    state = replace(public, me=me, you=seat, cup=() if blind else match.game.cup(seat))
    if seat != public.turn or scene.stand_in(member) or not scene.on_turn:
        return state

    view = match.game.view(seat)
    state.parry_wins_die = view.parry_wins_die
    if script := match.script:
        state.legal, state.lesson = (script[0],), script[1]
    else:
        state.legal = tuple(map(str, view.legal))
    if view.claim and (scene.table.settings.hints or _is_solo(scene, match)):
        state.hint = _hint(view)
    return state


def _player(scene: Scene, member: Member) -> Player:
    present = bool(member.bot) or member.id in scene.presence.players
    return Player(member.id, member.name, member.bot, present, scene.stand_in(member), member.wins)


def _with_game(state: State, match: Match) -> State:
    game, position = match.game, match.game.position
    throws = game.seating.throws if position.round == 1 else ()
    ids = match.setup.order
    return replace(
        state,
        seats=match.seats,
        seating=tuple(tuple((ids[player], face) for player, face in throw) for throw in throws),
        round=position.round,
        turn=position.turn if state.phase == "playing" else None,
        winner=position.winner,
        dice=position.dice,
        won=position.won,
        box=position.box,
        polite=position.polite,
        wild=position.wild,
        ceiling=position.ceiling,
        moves=tuple([(seat, str(move)) for seat, move in game.moves]),
        claim=position.claim,
        tallies=position.tallies,
        last_reveal=game.last_reveal,
    )


def _is_solo(scene: Scene, match: Match) -> bool:
    return sum(m.bot is None and m.id in match.seats for m in scene.table.members) == 1


def _hint(view: View) -> float:
    """Only the impossible is 0, and only the certain is 1."""
    chance = claim_chance(view)
    return float(chance) if chance in (0, 1) else short_of_certain(chance)
