"""What a seat can work out about a bid, from its view alone."""

from functools import lru_cache

from dudo.bots.binomial import at_least, spread
from dudo.bots.choices import parry_is_true
from dudo.bots.odds import odds_of, short_of_certain
from dudo.bots.reputation import neighbours
from dudo.engine.bid import lowest_counts
from dudo.engine.cup import count_face
from dudo.engine.move import FACES, PARRY, Bid, Move
from dudo.engine.view import View

# The chance of a true answer takes time by the cube of a cup's size.
LARGEST_ANSWERING_CUP = 20


def held(view: View, bid: Bid) -> int:
    """The dice in the seat's sight that count for `bid`."""
    return count_face(view.visible, bid.face, view.wild)


def unseen(view: View) -> int:
    return sum(view.dice) - len(view.visible)


def holds(view: View, move: Move) -> bool:
    """Whether the seat's own cup makes a bid or a parry true."""
    if isinstance(move, Bid):
        return held(view, move) >= move.count
    return move is PARRY and view.claim is not None and parry_is_true(view)


def beats(view: View, bid: Bid, standing: Bid) -> bool:
    lowest = lowest_counts(view.rules.order, standing, view.polite)
    return bid.face in lowest and bid.count >= lowest[bid.face]


def in_reserve(view: View, bid: Bid) -> Bid | None:
    """The seat's highest true bid, if it would be a raise over `bid`."""
    counts = ((count_face(view.cup, face, view.wild), face) for face in FACES)
    true = [Bid(count, face) for count, face in sorted(counts, reverse=True) if count]
    return next((each for each in true if beats(view, each, bid)), None)


def chance_on_table(view: View, bid: Bid) -> float:
    """That a bid on all the cups is true, with the unseen dice taken as random."""
    return chance_among(unseen(view), bid.count - held(view, bid), bid.face, view.wild)


def chance_among(dice: int, count: int, face: int, wild: bool) -> float:
    chance = at_least(count, dice, odds_of(face, wild))
    return short_of_certain(chance) if 0 < count <= dice else chance


def next_cup(view: View) -> int:
    """How many dice the next player rolled."""
    return view.dice[neighbours(view)[1]]


def chance_of_answer(view: View, bid: Bid) -> float:
    """That a random cup of the next player's size can parry or raise `bid` truthfully."""
    faces = 1 if view.polite else 7 - bid.face
    # Aces are wild for every face above them, so they need no column of their own.
    others = min(faces, 5) if view.wild else faces
    return _chance_of_any(next_cup(view), bid.count, others, view.wild)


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
