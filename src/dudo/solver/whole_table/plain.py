"""A model of plain play, for the pupil to prey on: it takes the other cup as freshly rolled."""

from itertools import product

import numpy as np

from dudo.bots.binomial import hands
from dudo.bots.duels.whole_table.round import (
    BIDS,
    CODES,
    DuelRules,
    Sizes,
    lowest_raises,
)
from dudo.bots.odds import bid_chance
from dudo.engine.cup import Cup, count_face
from dudo.engine.move import DOUBT, Bid, Move
from dudo.solver.whole_table.layout import NO_BID, Floats, Layout

# Each turn takes one of each at random, so that the pupil learns no single player by heart.
_PATIENCE = (0.0, 0.15, 0.3)  # It doubts when that is this much likelier to win than a raise.
_CAUTION = (1.0, 0.8, 0.6)  # It goes as high as is still this likely.
# The share of its raises that are spread over every face with a fair chance, and not the best.
_BLUFFS, _FAIR = 0.1, 0.25


def plain_play(form: DuelRules, sizes: Sizes, layout: Layout, seat: int) -> Floats:
    """The chance of each move for `seat`, as [closed, standing bid, move, hand].

    A closed bid stands for the higher ones on its face too, since they are not in the tree yet.
    """
    chances = np.zeros((2, NO_BID + 1, NO_BID, layout.deal.shape[1]), np.float32)
    for code, standing in [*enumerate(BIDS[: layout.bids]), (NO_BID, None)]:
        for cup, hand in hands(sizes[seat]).items():
            for move, chance in _moves(form, standing, cup, sizes[1 - seat]).items():
                chances[:, code, CODES[move], hand] = chance
    for bid in reversed(range(layout.bids - 6)):
        chances[1, :, bid] += chances[1, :, bid + 6]
    return chances


def _moves(form: DuelRules, standing: Bid | None, cup: Cup, unseen: int) -> dict[Move, float]:
    def chance(bid: Bid) -> float:
        return bid_chance(bid, cup, unseen, form.wild)

    odds = {bid: chance(bid) for bid in lowest_raises(form, standing, len(cup) + unseen)}
    if not odds:
        return {DOUBT: 1}
    best = max(odds, key=lambda bid: (odds[bid], count_face(cup, bid.face, form.wild), bid.face))
    false = 1 - chance(standing) if standing else 0
    doubts = sum(false > 0 and false >= min(1, odds[best] + margin) for margin in _PATIENCE)
    moves: dict[Move, float] = {DOUBT: doubts / len(_PATIENCE)}
    fair = [bid for bid in odds if odds[bid] > _FAIR or bid == best]
    for bid, caution in product(fair, _CAUTION):
        share = _BLUFFS / len(fair) + (1 - _BLUFFS) * (bid == best)
        while chance(higher := Bid(bid.count + 1, bid.face)) >= caution:
            bid = higher
        moves[bid] = moves.get(bid, 0) + (1 - moves[DOUBT]) * share / len(_CAUTION)
    return moves
