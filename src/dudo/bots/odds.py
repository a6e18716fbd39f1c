"""Exact odds as one seat can know them.

Unseen dice are taken as fair and independent, and nothing is inferred from what was claimed.
"""

from fractions import Fraction

from msgspec.structs import replace

from dudo.bots.binomial import at_least
from dudo.engine.cup import count_face, paso_hand
from dudo.engine.errors import DudoError
from dudo.engine.move import ACE, Bid, Claim
from dudo.engine.reveal import cup_claimed
from dudo.engine.view import View

# Of the throws of five dice, 720 are all different, 6 all alike and 300 three and two.
PASO_CHANCE = Fraction(720 + 6 + 300, 6**5)
_SLIVER = 1e-9


def claim_chance(view: View, claim: Claim | None = None) -> Fraction:
    """The chance that `claim`, by default the standing one, is true."""
    claim = claim or _standing(view)
    seen, unseen = _dice_behind(view, claim)
    if claim.paso:
        return PASO_CHANCE if unseen else Fraction(paso_hand(seen) is not None)
    count, face = claim.bid.count, claim.bid.face
    needed, one_in = count - count_face(seen, face, view.wild), odds_of(face, view.wild)
    enough = _at_least(needed, unseen, one_in)
    if not claim.parry:
        return enough
    if view.rules.parry_aces == "may":
        # Aces can be left out, so only the face itself can overshoot.
        return enough - _at_least(count + 1 - seen.count(face), unseen, 6)
    return enough - _at_least(needed + 1, unseen, one_in)


def exact_chance(view: View) -> Fraction:
    """The chance that the standing bid is exact, which is what a calza says."""
    claim = replace(_standing(view), paso=False)
    seen, unseen = _dice_behind(view, claim)
    needed = claim.bid.count - count_face(seen, claim.bid.face, view.wild)
    one_in = odds_of(claim.bid.face, view.wild)
    return _at_least(needed, unseen, one_in) - _at_least(needed + 1, unseen, one_in)


def quick_chance(view: View, bid: Bid) -> float:
    """The chance of a bid on the whole table, as a float."""
    seen = view.visible
    needed = bid.count - count_face(seen, bid.face, view.wild)
    return at_least(needed, sum(view.dice) - len(seen), odds_of(bid.face, view.wild))


def short_of_certain(chance: Fraction | float) -> float:
    """Keeps an uncertain chance off 0 and 1, to which a float would round it."""
    return min(max(float(chance), _SLIVER), 1 - _SLIVER)


def odds_of(face: int, wild: bool) -> int:
    """One die in how many counts for `face`."""
    return 3 if wild and face != ACE else 6


def _standing(view: View) -> Claim:
    if view.claim is None:
        raise DudoError("no_claim", "Nobody has bid yet this round, so there are no odds to give.")
    return view.claim


def _dice_behind(view: View, claim: Claim) -> tuple[tuple[int, ...], int]:
    """Of the dice that `claim` is about: those this seat sees, and how many it does not."""
    if (seat := cup_claimed(view.rules, claim)) is None:
        return view.visible, sum(view.dice) - len(view.visible)
    return (view.cup, 0) if seat == view.seat else ((), view.dice[seat])


def _at_least(needed: int, dice: int, one_in: int) -> Fraction:
    if needed <= 0:
        return Fraction(1)
    throws, ways = 0, 1
    for hits in range(dice, needed - 1, -1):
        throws += ways
        ways = ways * hits * (one_in - 1) // (dice - hits + 1)
    return Fraction(throws, one_in**dice)
