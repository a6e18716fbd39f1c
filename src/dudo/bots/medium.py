"""A steady player: sound odds, a bluff now and then, and no reading of opponents."""

from dudo.bots.binomial import at_least, exactly
from dudo.bots.bot import MixedBot, Policy, drags_on
from dudo.bots.choices import held, lowest_raises, may_call, parry_is_true
from dudo.bots.odds import claim_chance, odds_of
from dudo.engine.move import CALZA, DOUBT, PARRY, Bid
from dudo.engine.view import View

_BLUFFS = 0.12
# A player who lacks what they claim is taken to claim it this often, against one who has it.
_LIES = 0.15
# A bid this likely is seldom doubted, so there is no point in bidding less.
_SAFE = 0.8
# The benefit of the doubt: whoever bids on the table usually holds some of that face.
_BENEFIT = 0.15


class MediumBot(MixedBot):
    def _weights(self, view: View) -> Policy:
        return _own_cup(view) if view.rules.own_cup else _whole_table(view)


def _own_cup(view: View) -> Policy:
    raises = lowest_raises(view)
    truths = [Bid(held(view, b.face), b.face) for b in raises if held(view, b.face) >= b.count]
    # A bluff goes one step past the truth, or as low as the rules allow.
    bluffs = [Bid(max(bid.count, held(view, bid.face) + 1), bid.face) for bid in raises]
    bluffs = [bid for bid in bluffs if bid.count <= len(view.cup)]
    bluff = max(bluffs, key=lambda bid: (_looks_true(view, bid), bid.face), default=None)
    can_parry = may_call(view, PARRY) and not drags_on(view)
    true_parry = can_parry and parry_is_true(view)

    if view.claim:
        chance = float(claim_chance(view))
        if chance / (chance + _LIES * (1 - chance)) < (0.15 if truths or true_parry else 0.4):
            return {DOUBT: 1}
    if true_parry and (view.parry_wins_die or not truths):
        return {PARRY: 1}
    if truths:
        weights: Policy = {max(truths, key=lambda bid: (bid.count, bid.face)): 1 - _BLUFFS}
        return weights | {bluff: _BLUFFS} if bluff else weights
    assert view.claim is not None
    weights = {DOUBT: 1 - chance}
    if bluff:
        weights[bluff] = _looks_true(view, bluff)
    if can_parry:
        bid = view.claim.bid
        weights[PARRY] = exactly(bid.count, len(view.cup), odds_of(bid.face, view.wild))
    return weights


def _looks_true(view: View, bid: Bid) -> float:
    return at_least(bid.count, len(view.cup), odds_of(bid.face, view.wild))


def _whole_table(view: View) -> Policy:
    unseen = sum(view.dice) - len(view.cup)

    def chance(bid: Bid) -> float:
        return at_least(bid.count - held(view, bid.face), unseen, odds_of(bid.face, view.wild))

    def pressed(bid: Bid) -> Bid:
        count = max(bid.count, unseen // odds_of(bid.face, view.wild) + held(view, bid.face))
        while count > bid.count and chance(Bid(count, bid.face)) < _SAFE:
            count -= 1
        return Bid(count, bid.face)

    raises = sorted(lowest_raises(view), key=lambda bid: (chance(bid), held(view, bid.face)))
    best = chance(raises[-1]) if raises else 0.0
    if view.claim:
        bid = view.claim.bid
        exact = exactly(bid.count - held(view, bid.face), unseen, odds_of(bid.face, view.wild))
        false = 1 - chance(bid)
        can_gain = len(view.cup) < view.rules.dice and not drags_on(view)
        # A right calza gains a die where a right doubt only saves one, so it counts double.
        if can_gain and may_call(view, CALZA) and 2 * exact > max(best, false):
            return {CALZA: 1}
        if not raises or false >= min(1, best + _BENEFIT):
            return {DOUBT: 1}
    bluffs = [pressed(bid) for bid in raises[:-1] if chance(bid) > 0.3]
    return {pressed(raises[-1]): 1 - _BLUFFS, **{bid: _BLUFFS / len(bluffs) for bid in bluffs}}
