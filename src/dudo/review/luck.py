"""How good a player's cups were."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from dudo.bots.binomial import hands, throws_of
from dudo.engine.cup import Cup, count_face
from dudo.engine.move import FACES

# Ranking lists every cup of a size: 3,003 of ten dice, and a hundred times as many of thirty.
_LARGEST_RANKED = 10


def luck(cups: Iterable[tuple[Cup, bool]]) -> int:
    """The mean rank of cups, each given with whether aces were wild. Play cannot change it."""
    ranks = [_ranks(len(cup), wild)[cup] for cup, wild in cups if 0 < len(cup) <= _LARGEST_RANKED]
    return round(100 * sum(ranks) / len(ranks)) if ranks else 50


@cache
def _ranks(size: int, wild: bool) -> dict[Cup, float]:
    """For each cup, the share of throws that hold a lower best bid, and half of the equal ones."""
    best = {cup: max((count_face(cup, face, wild), face) for face in FACES) for cup in hands(size)}
    throws: Counter[tuple[int, int]] = Counter()
    for cup, bid in best.items():
        throws[bid] += throws_of(cup)
    below, rank = 0, {}
    for bid in sorted(throws):
        rank[bid] = (below + throws[bid] / 2) / 6**size
        below += throws[bid]
    return {cup: rank[bid] for cup, bid in best.items()}
