"""What each kind of bidding means to a bot. Nothing else among the bots asks which it is."""

from typing import Protocol

from dudo.bots.bidding import own_cup, whole_table
from dudo.bots.choices import Policy
from dudo.engine.move import Bid, Move
from dudo.engine.rules import Rules
from dudo.engine.view import View


class Bidding(Protocol):
    # A seat's share of the dice, each cup raised to a power, is close to its chance of winning.
    # These are for a duel and for a crowd, and `hard` was trained with them.
    POWERS: tuple[float, float]
    QUICK_OPENING: int  # the most dice of a duel whose opening is quick to search

    def easy(self, view: View) -> Policy: ...

    def medium(self, view: View) -> Policy: ...

    def is_bluff(self, view: View, move: Move) -> bool:
        """As its maker would see it."""

    def plausibility(self, view: View, move: Move) -> float:
        """The chance that a claim or a calza is right, or for a lie that it could have been."""

    def alike(self, view: View, bid: Bid) -> list[Bid]:
        """`bid`, and any others that would do as well."""

    def must_lie_or_doubt(self, view: View) -> bool: ...

    def is_routine(self, view: View, bid: Bid) -> bool:
        """Whether an opening is as good as any other, and so teaches nothing."""

    def effort(self, cups: list[int]) -> float:
        """How the work of weighing a move grows with the cups' sizes, from 0."""


def bidding_of(rules: Rules) -> Bidding:
    return own_cup if rules.own_cup else whole_table
