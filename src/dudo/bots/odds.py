"""The chance that a claim is true, as one seat can know it.

Unseen dice are taken as fair and independent, and nothing is inferred from what was said. Only
the impossible is 0, and only the certain is 1.
"""

from typing import Final

from dudo.bots.binomial import at_least, exactly
from dudo.engine.cup import Cup, count_face, paso_hand
from dudo.engine.errors import DudoError, quote
from dudo.engine.move import ACE, Bid, Claim
from dudo.engine.reveal import cup_claimed
from dudo.engine.spelling import parse_move
from dudo.engine.view import View

# Of the throws of five dice, 720 are all different, 6 all alike and 300 three and two.
PASO_CHANCE: Final = (720 + 6 + 300) / 6**5


def claim_chance(view: View, claim: Claim | Bid | str | None = None) -> float:
    """That the standing claim is true, or else `claim`. A bid is taken as the seat's own."""
    if not isinstance(view, View):
        raise DudoError("bad_view", f"Give a View, as from game.view(seat), not {quote(view)}.")
    if claim is None:
        claim = _standing(view)
    elif not isinstance(claim, Claim):
        if not isinstance(bid := claim if isinstance(claim, Bid) else parse_move(claim), Bid):
            raise DudoError("no_claim", f"Odds are those of a bid, and {bid} is none.")
        claim = Claim(bid, view.seat, False)
    if (seat := cup_claimed(view.rules, claim)) is None:
        return bid_chance(claim.bid, view.visible, unseen(view), view.wild)
    return _in_cup(view, claim, view.cup if seat == view.seat else ())


def looks_true(view: View, claim: Claim) -> float:
    """The chance of a claim, to those who see no dice."""
    if cup_claimed(view.rules, claim) is None:
        return bid_chance(claim.bid, (), sum(view.dice), view.wild)
    return _in_cup(view, claim, ())


def exact_chance(view: View) -> float:
    """That the standing bid on the whole table is exact, which is what a calza says."""
    bid = _standing(view).bid
    needed = bid.count - count_face(view.visible, bid.face, view.wild)
    return exactly(needed, unseen(view), odds_of(bid.face, view.wild))


def bid_chance(bid: Bid, seen: Cup, hidden: int, wild: bool) -> float:
    """That `seen` and `hidden` other dice hold `bid` between them."""
    return at_least(bid.count - count_face(seen, bid.face, wild), hidden, odds_of(bid.face, wild))


def unseen(view: View) -> int:
    return sum(view.dice) - len(view.visible)


def odds_of(face: int, wild: bool) -> int:
    """One die in how many counts for `face`."""
    return 3 if wild and face != ACE else 6


def _standing(view: View) -> Claim:
    if view.claim is None:
        raise DudoError("no_claim", "Nobody has bid yet this round, so there are no odds to give.")
    return view.claim


def _in_cup(view: View, claim: Claim, seen: Cup) -> float:
    bid, hidden = claim.bid, view.dice[claim.seat] - len(seen)
    if claim.paso:
        return PASO_CHANCE if hidden else float(paso_hand(seen) is not None)
    if not claim.parry:
        return bid_chance(bid, seen, hidden, view.wild)
    needed = bid.count - count_face(seen, bid.face, view.wild)
    exact = exactly(needed, hidden, odds_of(bid.face, view.wild))
    if view.rules.parry_aces == "must":
        return exact
    # Aces can be left out, so only the face itself can overshoot.
    too_many = bid_chance(Bid(bid.count + 1, bid.face), seen, hidden, wild=False)
    return max(exact, bid_chance(bid, seen, hidden, view.wild) - too_many)
