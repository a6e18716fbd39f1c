"""The odds of a claim, and a player's luck."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement

from dudo.bots.binomial import at_least, exactly, throws_of
from dudo.bots.odds import claim_chance, odds_of, short_of_certain
from dudo.engine.cup import Cup, count_face
from dudo.engine.move import FACES, Claim
from dudo.engine.reveal import cup_claimed
from dudo.engine.view import View

# Ranking lists every cup of a size: 3,003 of ten dice, and a hundred times as many of thirty.
_LARGEST_RANKED = 10
# Exact fractions over more unseen dice than this are slow, and round to the same percentage.
_EXACT_DICE = 60
_EXACT_CUP = 100


def chance_of(view: View, claim: Claim) -> Fraction | float:
    """The chance that `claim` is true, as the seat of `view` can know it."""
    if view.rules.own_cup and claim.seat != view.seat and view.dice[claim.seat] > _EXACT_CUP:
        return _chance_in_large_cup(view, claim)
    unseen = sum(view.dice) - len(view.visible)
    needed = claim.bid.count - count_face(view.visible, claim.bid.face, view.wild)
    one_cup = cup_claimed(view.rules, claim) is not None
    if one_cup or unseen <= _EXACT_DICE or not 0 < needed <= unseen:
        return claim_chance(view, claim)
    return short_of_certain(at_least(needed, unseen, odds_of(claim.bid.face, view.wild)))


def _chance_in_large_cup(view: View, claim: Claim) -> float:
    count, dice, one_in = claim.bid.count, view.dice[claim.seat], odds_of(claim.bid.face, view.wild)
    if count > dice:
        return 0.0
    if not claim.parry:
        return short_of_certain(at_least(count, dice, one_in))
    if view.rules.parry_aces == "may":
        return short_of_certain(at_least(count, dice, one_in) - at_least(count + 1, dice, 6))
    return short_of_certain(exactly(count, dice, one_in))


def luck(cups: Iterable[tuple[Cup, bool]]) -> int:
    """The mean rank of cups, each given with whether aces were wild. Play cannot change it."""
    ranks = [_ranks(len(cup), wild)[cup] for cup, wild in cups if 0 < len(cup) <= _LARGEST_RANKED]
    return round(100 * sum(ranks) / len(ranks)) if ranks else 50


@cache
def _ranks(size: int, wild: bool) -> dict[Cup, float]:
    """For each cup, the share of throws that hold a lower best bid, and half of the equal ones."""
    best = {
        cup: max((count_face(cup, face, wild), face) for face in FACES)
        for cup in combinations_with_replacement(FACES, size)
    }
    throws: Counter[tuple[int, int]] = Counter()
    for cup, bid in best.items():
        throws[bid] += throws_of(cup)
    below, rank = 0, {}
    for bid in sorted(throws):
        rank[bid] = (below + throws[bid] / 2) / 6**size
        below += throws[bid]
    return {cup: rank[bid] for cup, bid in best.items()}
