"""Reasons where a bid is about the bidder's own cup."""

from dudo.bots.bidding.own_cup import parries_for_a_die
from dudo.bots.choices import lowest_raises, may_call
from dudo.bots.odds import bid_chance, claim_chance, odds_of
from dudo.coach import facts
from dudo.coach.percent import percent
from dudo.coach.reasons.reason import Reason, ReasonCode, faced
from dudo.coach.worth import Worth
from dudo.engine.move import DOUBT, PARRY, Bid, Move
from dudo.engine.view import View

_CLEARLY = 0.05  # a gap between two chances that is worth a sentence
_RARE = 0.3  # of cups
# The card shows how likely the claim is, and a reason must not argue against that figure.
_UNLIKELY, _LIKELY = 0.4, 0.6


def praise(view: View, move: Move, worth: Worth) -> Reason:
    if move is DOUBT:
        return _for_doubting(view, worth.claim_true or 0)
    if not isinstance(move, Bid):
        if facts.holds(view, move):
            code: ReasonCode = "winning_parry" if view.parry_wins_die else "true_parry"
        else:
            code = "winning_bluff" if view.parry_wins_die else "bluff_parry"
        return Reason(code, str(faced(view)), held=facts.held(view, faced(view)))
    if not facts.holds(view, move):
        if _has_true_answer(view):
            return Reason("sound_bluff", str(move), held=facts.held(view, move))
        return Reason("must_bluff", str(move))
    if all(dice < move.count for seat, dice in enumerate(view.dice) if seat != view.seat):
        return Reason("unbeatable", str(move))
    if (answered := _answered(view, move)) and answered < 0.5:
        return Reason("hard_to_answer", str(move), chance=percent(answered))
    reserve = facts.in_reserve(view, move)
    return Reason("reserve", str(move), str(reserve)) if reserve else Reason("true_bid", str(move))


def blame(view: View, move: Move, best: Move, worth: Worth) -> Reason | None:
    if move is DOUBT:
        return _against_doubting(view, best, worth.claim_true or 0)
    bid, dice = move if isinstance(move, Bid) else faced(view), len(view.cup)
    held = facts.held(view, bid)
    if bid.count > dice:
        return Reason("overbid", str(bid), dice=dice)
    if move is PARRY:
        return Reason(
            "idle_parry" if facts.holds(view, move) else "false_parry", str(bid), held=held
        )
    if held < bid.count:
        rare = bid_chance(bid, (), dice, view.wild) < _RARE
        return Reason("wild_bluff" if rare else "false_bid", str(bid), held=held, dice=dice)
    if best is DOUBT and parries_for_a_die(view):
        return Reason("pays_parry", str(bid))
    if best is PARRY and view.parry_wins_die:
        return Reason("wins_nothing", str(bid))
    spent = best is not DOUBT and not isinstance(best, Bid) and not facts.in_reserve(view, bid)
    return Reason("last_raise", str(bid)) if spent else None


def compare(view: View, bid: Bid, best: Bid) -> Reason | None:
    true, better = facts.holds(view, bid), facts.holds(view, best)
    if bid.count > len(view.cup):
        return None
    if better and not true:
        return Reason("needless_bluff", str(bid), str(best), held=facts.held(view, bid))
    if not true:
        rare, usual = (bid_chance(each, (), len(view.cup), view.wild) for each in (bid, best))
        if usual - rare >= _CLEARLY:
            return _compared("far_fetched", bid, best, rare, usual)
    answered, fewer = _answered(view, bid), _answered(view, best)
    if answered is not None and fewer is not None and answered - fewer >= _CLEARLY:
        return _compared("easy_to_answer", bid, best, answered, fewer)
    spent = true and better and facts.in_reserve(view, best) and not facts.in_reserve(view, bid)
    return Reason("no_reserve", str(bid), str(best)) if spent else None


def _for_doubting(view: View, true: float) -> Reason:
    assert view.claim is not None
    bid, dice, before = view.claim.bid, view.dice[view.claim.seat], _bid_before(view)
    if bid.count > dice:
        return Reason("beyond_cup", str(bid), dice=dice)
    last_resort = Reason("doubt_ends") if _has_true_answer(view) else Reason("cornered", str(bid))
    if true > _LIKELY:
        return last_resort
    if before and dice <= facts.LARGEST_ANSWERING_CUP:
        answers = facts.chance_of_answer(view, before, dice)
        if answers < 0.5:
            return Reason("forced_claim", str(bid), str(before), dice=dice)
    if view.claim.parry and view.rules.parry_aces == "must":
        return Reason("rare_parry", str(bid), dice=dice, chance=percent(claim_chance(view)))
    if claim_chance(view) < _RARE and bid.count > _usual(view):
        return _about_the_claim(view, "rare_claim")
    return last_resort


def _against_doubting(view: View, best: Move, true: float) -> Reason | None:
    assert view.claim is not None
    bid, before = view.claim.bid, _bid_before(view)
    if facts.holds(view, best):
        return Reason("needless_doubt", str(bid))
    otherwise = Reason("empty_doubt") if best is PARRY and view.parry_wins_die else None
    if view.claim.parry or true < _UNLIKELY or not claim_chance(view):
        return otherwise
    if before is None:
        return Reason("opening_claim", str(bid))
    if bid.count > before.count + (bid.face == before.face):
        return Reason("jumped_claim", str(bid), str(before))
    return _about_the_claim(view, "ordinary_claim") if bid.count <= _usual(view) else otherwise


def _about_the_claim(view: View, code: ReasonCode) -> Reason:
    assert view.claim is not None
    bid, dice = view.claim.bid, view.dice[view.claim.seat]
    one_in = odds_of(bid.face, view.wild)
    return Reason(code, str(bid), dice=dice, one_in=one_in, usual=_usual(view))


def _usual(view: View) -> int:
    assert view.claim is not None
    return facts.usual(view, view.claim.bid, view.dice[view.claim.seat])


def _bid_before(view: View) -> Bid | None:
    """The bid that the claimant had to answer."""
    return next((move for _, move in view.moves[-2::-1] if isinstance(move, Bid)), None)


def _has_true_answer(view: View) -> bool:
    parries = may_call(view, PARRY) and facts.holds(view, PARRY)
    return parries or any(facts.holds(view, bid) for bid in lowest_raises(view))


def _answered(view: View, bid: Bid) -> float | None:
    dice = facts.next_cup(view)
    return facts.chance_of_answer(view, bid, dice) if dice <= facts.LARGEST_ANSWERING_CUP else None


def _compared(code: ReasonCode, move: Bid, other: Bid, chance: float, others: float) -> Reason:
    return Reason(code, str(move), str(other), chance=percent(chance), other_chance=percent(others))
