"""What a seat can work out about a bid, from its view alone."""

from functools import lru_cache

from dudo.bots.binomial import short_of_certain, spread
from dudo.bots.choices import claim_by, parry_is_true
from dudo.bots.odds import claim_chance, exact_chance, looks_true, odds_of
from dudo.bots.reputation import neighbours
from dudo.engine.bid import lowest_counts
from dudo.engine.cup import count_face
from dudo.engine.move import CALZA, DOUBT, FACES, PARRY, Bid, Move
from dudo.engine.view import View

# The chance of a true answer takes time by the cube of a cup's size.
LARGEST_ANSWERING_CUP = 20


def held(view: View, bid: Bid) -> int:
    """The dice in the seat's sight that count for `bid`."""
    return count_face(view.visible, bid.face, view.wild)


def holds(view: View, move: Move) -> bool:
    """Whether the seat's own cup makes a bid or a parry true."""
    if isinstance(move, Bid):
        return held(view, move) >= move.count
    return move is PARRY and view.claim is not None and parry_is_true(view)


def is_bluff(view: View, move: Move) -> bool:
    """A claim that its maker knows to be false, or on the whole table has cause to think so."""
    claim = claim_by(view, move)
    return claim is not None and claim_chance(view, claim) < 0.5


def loses_for_certain(view: View, move: Move) -> bool:
    """A call that cannot be right, or a claim that the next player can see to be false."""
    if move is DOUBT:
        return claim_chance(view) == 1
    if move is CALZA:
        return not exact_chance(view)
    claim = claim_by(view, move)
    return claim is not None and not looks_true(view, claim)


def beats(view: View, bid: Bid, standing: Bid) -> bool:
    lowest = lowest_counts(view.rules.order, standing, view.polite)
    return bid.face in lowest and bid.count >= lowest[bid.face]


def in_reserve(view: View, bid: Bid) -> Bid | None:
    """The seat's highest true bid, if it would be a raise over `bid`."""
    counts = ((count_face(view.cup, face, view.wild), face) for face in FACES)
    true = [Bid(count, face) for count, face in sorted(counts, reverse=True) if count]
    return next((each for each in true if beats(view, each, bid)), None)


def usual(view: View, bid: Bid, dice: int) -> int:
    """How many of so many dice count for `bid`, as people reckon it: a third or a sixth."""
    return int(dice / odds_of(bid.face, view.wild) + 0.5)


def next_cup(view: View) -> int:
    """How many dice the next player rolled."""
    return view.dice[neighbours(view)[1]]


def chance_of_answer(view: View, bid: Bid, dice: int) -> float:
    """That a random cup of so many dice can parry or raise `bid` truthfully."""
    faces = 1 if view.polite else 7 - bid.face
    # Aces are wild for every face above them, so they need no column of their own.
    others = min(faces, 5) if view.wild else faces
    return _chance_of_any(dice, bid.count, others, view.wild)


@lru_cache(maxsize=1024)
def _chance_of_any(dice: int, count: int, faces: int, wild: bool) -> float:
    """That one of `faces` given faces, with the aces if they are `wild`, reaches `count`."""
    if count > dice:
        return 0.0
    if not wild:
        return short_of_certain(1 - _all_short(dice, count, faces, 6))
    short = sum(
        chance * _all_short(dice - aces, count - aces, faces, 5)
        for aces, chance in enumerate(spread(dice, 6))
    )
    return 1.0 if short == 0 else short_of_certain(1 - short)


@lru_cache(maxsize=4096)
def _all_short(dice: int, count: int, faces: int, sides: int) -> float:
    if count <= 0:
        return 0.0
    if not faces:
        return 1.0
    if sides == 1:
        return float(dice < count)
    return sum(
        chance * _all_short(dice - hits, count, faces - 1, sides - 1)
        for hits, chance in enumerate(spread(dice, sides)[:count])
    )
