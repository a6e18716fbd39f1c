"""Each seat's chance of winning the game, before anyone has looked at a cup."""

from collections.abc import Sequence
from operator import add
from typing import NamedTuple

from dudo.bots import duels
from dudo.bots.bidding import bidding_of
from dudo.engine.rules import Rules
from dudo.engine.view import View


def outlook(view: View) -> list[float]:
    """From the view of a round's opener. It is exact in a solved duel."""
    if not (duel := duels.find(view)):
        return shares(view.rules, view.dice)
    opener = duel.opener_chance()
    return [
        opener if seat == view.seat else 1 - opener if dice else 0.0
        for seat, dice in enumerate(view.dice)
    ]


class RoundStakes(NamedTuple):
    """One seat's estimated chance of the game, by how the round ends."""

    won: float  # if another loses a die
    lost: float
    fair: float  # before the round has favoured anyone

    @classmethod
    def of(cls, rules: Rules, dice: Sequence[int], seat: int) -> "RoundStakes":
        power = power_for(rules, dice)
        total, own = sum([held**power for held in dice]), dice[seat] ** power
        drops = [held**power - (held - 1) ** power for held in dice if held]
        drop = own - (dice[seat] - 1) ** power
        won = own / (total - (sum(drops) - drop) / (len(drops) - 1))
        lost = (own - drop) / (total - drop)
        return cls(won, lost, won - (won - lost) / len(drops))

    @classmethod
    def of_view(cls, view: View) -> "RoundStakes":
        return cls.of(view.rules, held_dice(view), view.seat)

    @property
    def die(self) -> float:
        return self.won - self.lost


def held_dice(view: View) -> list[int]:
    """Per seat, with those won in this round."""
    return list(map(add, view.dice, view.won))


def shares(rules: Rules, dice: Sequence[int]) -> list[float]:
    """An estimate from the numbers of dice alone."""
    power = power_for(rules, dice)
    weights = [held**power for held in dice]
    total = sum(weights)
    return [weight / total for weight in weights]


def power_for(rules: Rules, dice: Sequence[int]) -> float:
    return bidding_of(rules).POWERS[len(dice) - dice.count(0) != 2]
