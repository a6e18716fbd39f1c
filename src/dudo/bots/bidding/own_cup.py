"""Bidding on one's own cup."""

from math import exp

from dudo.bots.choices import (
    Policy,
    claim_by,
    drags_on,
    held,
    lowest_raises,
    may_call,
    parry_is_true,
)
from dudo.bots.hard.own_cup import can_raise
from dudo.bots.odds import claim_chance, looks_true
from dudo.bots.reputation import doubts_more, lies_more, neighbours, wins_back_more
from dudo.engine.box import die_to_win
from dudo.engine.move import DOUBT, PARRY, Bid, Move
from dudo.engine.view import View

POWERS, QUICK_OPENING = (3.7, 2.2), 10
_BLUFFS = 0.05
# Beside one who holds a claim, how often a stranger makes it without: freely, when cornered,
# and in a parry with a die to win.
_LIES, _CORNERED_LIES, _GREEDY_LIES = 0.02, 0.5, 0.75
# Even with a true answer in hand, such a parry is doubted when it is less likely than this.
_WORTH_STOPPING = 0.28
# How often a stranger with no true answer doubts a claim that looks an even chance.
_DOUBTS = 0.85
# With one, the odds of a doubt are so many times lower.
_AT_EASE = 70
# In dice: what it costs that the round goes on, and how much worse a move may be and still be made.
_GOING_ON, _CARELESS = 0.1, 0.04
_PRIZE = 0.65  # a die won, beside a die lost


def easy(view: View) -> Policy:
    claim, raises = view.claim, lowest_raises(view)
    if claim and claim.bid.count > view.dice[claim.seat]:
        return {DOUBT: 1}
    weights: Policy = {b: held(view, b.face) for b in raises if b.count <= held(view, b.face)}
    if claim is None:
        return weights
    if may_call(view, PARRY) and parry_is_true(view) and not drags_on(view):
        weights[PARRY] = 1
    if weights:
        return weights | {DOUBT: 0.2 * claim.bid.count}
    bluffs = [bid for bid in raises if bid.count <= len(view.cup)]
    return {DOUBT: 1, **{bid: 0.7 / len(bluffs) for bid in bluffs}}


def medium(view: View) -> Policy:
    raises = lowest_raises(view)
    truths = [Bid(held(view, b.face), b.face) for b in raises if held(view, b.face) >= b.count]
    # A bluff goes one step past the truth, or as low as the rules allow.
    bluffs = [Bid(max(bid.count, held(view, bid.face) + 1), bid.face) for bid in raises]
    bluffs = [bid for bid in bluffs if bid.count <= len(view.cup)]
    bluff = max(bluffs, key=lambda bid: (_looks_true(view, bid), bid.face), default=None)
    can_parry = may_call(view, PARRY) and not drags_on(view)
    true_parry = can_parry and parry_is_true(view)
    believed = _believed(view) if view.claim else 1.0
    if believed < (_WORTH_STOPPING if parries_for_a_die(view) else _GOING_ON):
        return {DOUBT: 1}
    if true_parry and (view.parry_wins_die or not truths):
        return {PARRY: 1}
    if truths:
        truth: Policy = {max(truths, key=lambda bid: (bid.count, bid.face)): 1}
        return truth | {bluff: _BLUFFS * (1 - _doubted(view, bluff)) ** 2} if bluff else truth
    risks: Policy = {DOUBT: believed}
    for lie in (bluff, PARRY if can_parry else None):
        if lie and _looks_true(view, lie):
            doubted, prize = _doubted(view, lie), lie is PARRY and view.parry_wins_die
            risks[lie] = doubted + (1 - doubted) * (_GOING_ON - prize * _PRIZE)
    return {move: exp(-risk / _CARELESS) for move, risk in risks.items()}


def _believed(view: View) -> float:
    """The chance of the standing claim, given how cornered its maker was and how they have lied."""
    assert view.claim is not None
    chance, seat = claim_chance(view), view.claim.seat
    faced = [move for _, move in view.moves[:-1] if isinstance(move, Bid)]
    cornered = 1 - can_raise(view.dice[seat], faced[-1], view.wild) if faced else 0
    lies = _LIES + _CORNERED_LIES * cornered
    if parries_for_a_die(view):
        lies = _GREEDY_LIES * wins_back_more(view, seat) ** 2
    lies *= lies_more(view, seat)
    return chance / (chance + lies * (1 - chance))


def parries_for_a_die(view: View) -> bool:
    """Whether the standing claim is a parry that wins a die if it is let pass."""
    if view.claim is None or not view.claim.parry:
        return False
    seat = view.claim.seat
    return die_to_win(view.rules, view.dice[seat] + view.won[seat], view.box)


def _doubted(view: View, move: Move) -> float:
    """The chance that the next player doubts it, given how readily they have doubted."""
    claim = claim_by(view, move)
    assert claim is not None
    judge, looks = neighbours(view)[1], looks_true(view, claim)
    cornered = 1 - can_raise(view.dice[judge], claim.bid, view.wild)
    odds = _DOUBTS / (1 - _DOUBTS) * doubts_more(view, judge) * (1 - looks) / looks
    return cornered * odds / (1 + odds) + (1 - cornered) * odds / (_AT_EASE + odds)


def is_bluff(view: View, move: Move) -> bool:
    if isinstance(move, Bid):
        return held(view, move.face) < move.count
    return move is PARRY and not parry_is_true(view)


def plausibility(view: View, move: Move) -> float:
    return _looks_true(view, move) if is_bluff(view, move) else 1.0


def alike(view: View, bid: Bid) -> list[Bid]:
    """Those of its count on lower faces that are as true and as easily believed."""
    lower = (Bid(bid.count, b.face) for b in lowest_raises(view) if b.count <= bid.count)
    bluff, chance = is_bluff(view, bid), plausibility(view, bid)
    return [
        each
        for each in lower
        if each.face <= bid.face
        and is_bluff(view, each) == bluff
        and plausibility(view, each) >= chance
    ]


def must_lie_or_doubt(view: View) -> bool:
    return all(is_bluff(view, bid) for bid in lowest_raises(view))


def is_routine(view: View, bid: Bid) -> bool:
    return False


def effort(cups: list[int]) -> float:
    return max(cups) ** 2 / 200


def _looks_true(view: View, move: Move) -> float:
    return looks_true(view, claim) if (claim := claim_by(view, move)) else 0.0
