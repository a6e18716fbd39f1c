"""A table's first state: a new one, or one rebuilt from what was stored."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache

from msgspec.structs import replace

from dudo.bots import LEVELS
from dudo.engine.errors import DudoError
from dudo.engine.fair import commitment_to
from dudo.engine.move import OutOfTurn
from dudo.engine.rules import Rules
from dudo.engine.spelling import parse_recorded
from dudo.protocol.http import NewTable
from dudo.protocol.state import MovedBy, Settings
from dudo.standings.entry import NO_LINE
from dudo.standings.ledger import Ledger
from dudo.table import lessons, lines, lobby
from dudo.table.effects import SaveSideCall
from dudo.table.events import World
from dudo.table.match import Match
from dudo.table.presence import Presence
from dudo.table.state import TableState
from dudo.table.stored import Member, Table

_read_stored = lru_cache(maxsize=4096)(parse_recorded)

# A stored move: the step that it led to, its text, and who made it if its player did not.
StoredMove = tuple[int, str, MovedBy | None]


def new_table(code: str, wish: NewTable, token: str, world: World) -> TableState:
    """`token` opens the host's seat, if the wish names one."""
    lesson = wish.course or ("own_cup" if wish.guided else None)
    if lesson and wish.name is None:
        raise DudoError("bad_name", "A lesson needs a name.")
    table = Table(code, Settings(Rules.from_dict(wish.rules or {}).to_dict()), world.chance.seed())
    if wish.name is not None:
        table = replace(lobby.join(table, wish.name, token), host_by_default=False)
    if lesson:
        table = lessons.start(table, lesson, world.chance.seed(), world.date)
    presence = Presence().having_seen(table.host, world.date) if table.host else Presence()
    table, match = lines.given_by_name(table, Ledger()), Match.begin(table) if table.game else None
    return TableState(table, match, Ledger(), presence)


def hostless_table(
    code: str,
    settings: Settings,
    people: Mapping[str, str | None],
    seed: str,
    ends: int | None = None,
) -> TableState:
    """For these people alone, given as names with their tokens' hashes. It plays one game,
    which starts once they are all there."""
    members = tuple(
        Member(id, name, token_hash, line=NO_LINE)
        for id, (name, token_hash) in enumerate(people.items(), start=1)
    )
    locked = replace(settings, locked=True)
    table = Table(
        code, locked, seed, members=members, last_id=len(members), hostless=True, ends=ends
    )
    return TableState(table, None, Ledger())


def restore(
    table: Table, moves: Iterable[StoredMove], side_calls: Iterable[SaveSideCall], ledger: Ledger
) -> tuple[TableState, str | None]:
    """The table with its latest game played as far as it can be, and what stopped it, if anything.

    Raises `ValueError` if the table itself makes no sense.
    """
    _check(table)
    table = lines.given_by_name(table, ledger)
    if table.game is None:
        return TableState(table, None, ledger), None
    match, by_step = Match.begin(table), defaultdict(list)
    for call in side_calls:
        by_step[call.step].append(call)
    # The moves of a finished game come from its record, which has those of a prelude too.
    prelude = range(table.game.first_step + 1, match.step + 1)
    for step, text, by in moves:
        if step in prelude:
            continue
        damage = f"move {match.played + 1} of game {table.game.number}"
        if step != match.step + 1:
            return TableState(table, match, ledger), f"{damage} is missing"
        try:
            after = _after_stored(match, text, by)
        except DudoError:
            return TableState(table, match, ledger), f"{damage} is garbled"
        if after.position.turn is None and table.phase == "playing":
            return TableState(table, match, ledger), f"{damage} ends a game that is still running"
        match = after
        for call in by_step.get(step, ()):
            log = match.side_calls.with_call(call.member, call.name, call.true)
            match = replace(match, side_calls=log)
    return TableState(table, match, ledger), None


def _after_stored(match: Match, text: str, by: MovedBy | None) -> Match:
    move = _read_stored(text)
    if not isinstance(move, OutOfTurn):
        return match.after(move, by)
    if move.seat >= len(match.seats):
        raise DudoError("no_such_seat", f"There is no seat {move.seat}.")
    return match.after(move.call, by, move.seat)


def _check(table: Table) -> None:
    """What would otherwise fail later, at some player's command."""
    Rules.from_dict(table.settings.rules)
    commitment_to(table.seed)
    if table.host is not None:
        table.member(table.host)
    if any(member.bot not in (None, *LEVELS) for member in table.members):
        raise ValueError("It has a bot of no known level.")
    if (table.game is None) != (table.phase == "lobby"):
        raise ValueError("Its phase does not fit its game.")
    if table.game and len(set(table.game.order)) < max(2, len(table.game.order)):
        raise ValueError("Its game has no proper seats.")
