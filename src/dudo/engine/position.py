"""Everything about a game that the whole table knows."""

from msgspec import Struct

from dudo.engine.move import Claim
from dudo.engine.rules import Rules


class Tally(Struct, frozen=True, gc=False):
    """What the reveals so far have shown about one seat."""

    true_claims: int = 0
    false_claims: int = 0
    right_doubts: int = 0
    wrong_doubts: int = 0


class Position(Struct, frozen=True, gc=False):
    """A moment in a game. It holds no cup, so whatever is built from it cannot leak one."""

    rules: Rules
    round: int  # from 1
    dice: tuple[int, ...]  # rolled this round, per seat
    won: tuple[int, ...]  # won this round, per seat
    box: int
    ceiling: int  # the highest count that may be bid
    polite: bool
    left: int  # players who still have dice
    turn: int | None  # None once the game is over
    tallies: tuple[Tally, ...]
    had_palifico: frozenset[int] = frozenset()
    claim: Claim | None = None
    bidder: int | None = None  # who made the standing bid; after a parry, not the claimant

    @property
    def wild(self) -> bool:
        """Whether aces stand in for other faces this round."""
        return not self.polite and self.rules.aces != "plain"

    @property
    def winner(self) -> int | None:
        return next_seat(self.dice, 0) if self.turn is None else None


def first_position(rules: Rules, players: int) -> Position:
    dice = (rules.dice,) * players
    return Position(
        rules,
        round=1,
        dice=dice,
        won=(0,) * players,
        box=0,
        ceiling=ceiling(rules, dice),
        polite=rules.own_cup and rules.dice == 1,
        left=players,
        turn=0,
        tallies=(Tally(),) * players,
    )


def ceiling(rules: Rules, dice: tuple[int, ...]) -> int:
    return max(rules.dice, *dice) if rules.own_cup else sum(dice)


def next_seat(dice: tuple[int, ...], seat: int) -> int:
    """The first seat with dice, going clockwise from `seat` itself."""
    seat %= len(dice)
    while not dice[seat]:
        seat = (seat + 1) % len(dice)
    return seat
