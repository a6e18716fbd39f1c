"""Everything about a game that the whole table knows."""

from msgspec import Struct
from msgspec.structs import replace

from dudo.engine.cup import Cup
from dudo.engine.move import Call, Claim
from dudo.engine.round import CLOCKWISE, RoundKind, own_cup_only
from dudo.engine.rules import Rules


class Tally(Struct, frozen=True, gc=False):
    """What the reveals so far have shown about one seat."""

    true_claims: int = 0
    false_claims: int = 0
    right_doubts: int = 0
    wrong_doubts: int = 0


class Position(Struct, frozen=True, gc=False):
    """A moment in a game. It holds no cup, so whatever is built from it cannot leak one."""

    # What each move changes comes first, where `replace` finds it soonest.
    turn: int | None  # None once the game is over
    claim: Claim | None
    bidder: int | None  # who made the standing bid; after a parry or paso, not the claimant
    rules: Rules
    round: int  # from 1
    dice: tuple[int, ...]  # rolled this round, per seat
    won: tuple[int, ...]  # won this round, per seat
    box: int
    ceiling: int  # the highest count that may be bid
    kind: RoundKind
    left: int  # players who still have dice
    tallies: tuple[Tally, ...]
    dropped: frozenset[int] = frozenset()  # seats that have fallen to one die
    spent: frozenset[tuple[int, Call]] = frozenset()  # seats and their once-a-round calls

    @property
    def wild(self) -> bool:
        """Whether aces stand in for other faces this round."""
        return self.kind.wild

    @property
    def polite(self) -> bool:
        return self.kind.locked_face

    @property
    def winner(self) -> int | None:
        return next_seat(self.dice, 0, CLOCKWISE) if self.turn is None else None


def first_position(rules: Rules, players: int) -> Position:
    dice = (rules.dice,) * players
    won, tallies, kind = (0,) * players, (Tally(),) * players, round_kind(rules, dice, players)
    return Position(
        0, None, None, rules, 1, dice, won, 0, ceiling(rules, dice), kind, players, tallies
    )


def round_kind(
    rules: Rules,
    dice: tuple[int, ...],
    left: int,
    first_drop: bool = False,
    direction: int = CLOCKWISE,
) -> RoundKind:
    """The kind of the round that starts with `dice`."""
    special = rules.special_round
    kind = special.kind if special and special.due(dice, left, first_drop) else rules.usual_round
    return kind if kind.direction == direction else replace(kind, direction=direction)


def ceiling(rules: Rules, dice: tuple[int, ...]) -> int:
    if not rules.own_cup:
        return sum(dice)
    return rules.dice if rules.supply == "capped" else max(rules.dice, *dice)


def next_seat(dice: tuple[int, ...], seat: int, direction: int) -> int:
    """The first seat with dice, going in `direction` from `seat` itself."""
    seat %= len(dice)
    while not dice[seat]:
        seat = (seat + direction) % len(dice)
    return seat


def cup_seen(position: Position, cups: tuple[Cup, ...], viewer: int, owner: int) -> Cup:
    """The dice of `owner` if this round lets `viewer` see them, and otherwise none."""
    return cups[owner] if position.kind.sees(position.dice, viewer, owner) else ()


def others_seen(position: Position, cups: tuple[Cup, ...], viewer: int) -> tuple[Cup, ...]:
    """Per seat, the other cups that `viewer` may see, and an empty one for the rest."""
    if position.kind.sees is own_cup_only:
        return ((),) * len(cups)
    seats = range(len(cups))
    return tuple([() if s == viewer else cup_seen(position, cups, viewer, s) for s in seats])
