"""Bidding on all the cups."""

from collections import defaultdict
from math import exp, sqrt

from dudo.bots.binomial import at_least
from dudo.bots.choices import Policy, drags_on, held, lowest_raises, may_call
from dudo.bots.odds import claim_chance, exact_chance, odds_of
from dudo.bots.reputation import lies_more
from dudo.engine.move import ACE, CALZA, DOUBT, FACES, Bid, Move
from dudo.engine.view import View

POWERS, QUICK_OPENING = (2.7, 3.0), 8
# How many more dice of a face than usual a stranger with five is taken to hold for choosing it.
_BACKING = 0.95
# As shares of that: going along with a face, having to, and a second face in one round.
_FOLLOWED, _FORCED, _SECOND = 0.7, 0.15, 0.5
# Likewise: the fewer of each other face, and what a bid on wild aces adds to them all.
_ELSEWHERE, _ACES = 0.25, 0.7
_MOST_EXTRA = 4
# In dice: a bid so easy to raise that it comes back, and a call that another might have risked.
_RETURNING, _CALLING = 0.8, 0.15
# A right calza gains a die where a right doubt only saves one, so it counts almost double.
_CALZA = 1.7
# How much worse a move may be and still be made, as a rule and at most.
_CARELESS, _RECKLESS = 0.02, 0.08


def easy(view: View) -> Policy:
    claim, raises = view.claim, lowest_raises(view)
    unseen = sum(view.dice) - len(view.cup)

    def to_spare(count: int, face: int) -> float:
        return held(view, face) + unseen / odds_of(face, view.wild) - count

    def worth_saying(bid: Bid) -> Bid:
        # Counting up from one would take all night at a large table.
        usual = unseen / odds_of(bid.face, view.wild)
        return Bid(max(bid.count, int(usual - usual**0.5)), bid.face)

    if not raises:
        return {DOUBT: 1}
    best = sorted(raises, key=lambda bid: to_spare(bid.count, bid.face))[-3:]
    weights: Policy = {worth_saying(bid): 2.0**place for place, bid in enumerate(best)}
    if claim:
        count, face = claim.bid.count, claim.bid.face
        doubt = min(1.0, max(0.0, 0.25 - 0.35 * to_spare(count, face)))
        # Even a beginner sees that its own cup is enough, or that all the dice are too few.
        if not 0 < count - held(view, face) <= unseen:
            doubt = float(count > held(view, face))
        total = sum(weights.values())
        weights = {bid: (1 - doubt) * weight / total for bid, weight in weights.items()}
        weights[DOUBT] = doubt
    return weights


def medium(view: View) -> Policy:
    """Weighs each move's risk of a die."""
    total, unseen, extra = sum(view.dice), sum(view.dice) - len(view.cup), _backed(view)
    own = {face: held(view, face) for face in FACES}

    def chance(count: int, face: int) -> float:
        needed, one_in = count - own[face], odds_of(face, view.wild)
        if not 0 < needed <= unseen:
            return float(needed <= 0)
        whole, part = divmod(extra[face], 1)
        fewer = at_least(needed - int(whole), unseen, one_in)
        return min(0.99, fewer + part * (at_least(needed - int(whole) - 1, unseen, one_in) - fewer))

    risks: Policy = {}
    for bid in lowest_raises(view):
        face, one_in = bid.face, odds_of(bid.face, view.wild)
        usual = min(total, int(own[face] + unseen / one_in + extra[face]))
        for count in range(max(bid.count, usual - 1), max(bid.count, usual) + 1):
            looks = at_least(count, total, one_in)
            # A false bid passes if it looks likely, but not with a rival who sees all the rest.
            caught = (1 - chance(count, face)) * (1 - looks if view.left > 2 else 1)
            risks[Bid(count, face)] = caught + _RETURNING * chance(count + 1, face) * looks
    if view.claim:
        count, face = view.claim.bid.count, view.claim.bid.face
        true, over = chance(count, face), chance(count + 1, face)
        if not true or not risks:
            return {DOUBT: 1}
        if true < 1:
            risks[DOUBT] = _CALLING + (1 - _CALLING) * true
        if may_call(view, CALZA) and len(view.cup) < view.rules.dice and not drags_on(view):
            risks[CALZA] = 1 - _CALZA * (true - over)
    least = min(risks.values())
    close = {move: risk - least for move, risk in risks.items() if risk < least + _RECKLESS}
    return {move: exp(-worse / _CARELESS) for move, worse in close.items()}


def _backed(view: View) -> list[float]:
    """By face, how many more the other cups hold than by chance, going by who has bid it."""
    said: defaultdict[int, dict[int, float]] = defaultdict(dict)
    last = None
    for seat, move in view.moves:
        if isinstance(move, Bid):
            if seat != view.seat:
                weight = 1 if move.face != last else _FORCED if view.polite else _FOLLOWED
                said[seat].setdefault(move.face, weight * (_SECOND if said[seat] else 1))
            last = move.face
    extra = [0.0] * 7
    for seat, faces in said.items():
        more = _BACKING * sqrt(view.dice[seat] / 5) * 2 / (1 + lies_more(view, seat))
        aces = _ACES * faces.get(ACE, 0) * view.wild
        for face in FACES:
            extra[face] += more * (faces.get(face, -_ELSEWHERE) + aces * (face != ACE))
    # In a crowd most bids only go along with the last, and believing them all would never end.
    return [max(-_MOST_EXTRA, min(_MOST_EXTRA, each)) for each in extra]


def is_bluff(view: View, move: Move) -> bool:
    """A bid on a face of which the cup holds less than its share."""
    if not isinstance(move, Bid):
        return False
    return held(view, move.face) * odds_of(move.face, view.wild) < len(view.cup)


def plausibility(view: View, move: Move) -> float:
    return claim_chance(view, move) if isinstance(move, Bid) else exact_chance(view)


def alike(view: View, bid: Bid) -> list[Bid]:
    return [bid]


def must_lie_or_doubt(view: View) -> bool:
    return False


def is_routine(view: View, bid: Bid) -> bool:
    return sum(view.dice) > 4 and plausibility(view, bid) >= 0.7


def effort(cups: list[int]) -> float:
    return sum(cups) / 200
