"""Which bids beat which."""

from functools import lru_cache
from itertools import chain
from typing import Final, Literal

from dudo.engine.move import ACE, FACES, Bid

BidOrder = Literal["neither_falls", "aces_low", "aces_high", "aces_double", "aces_over_half"]

# The orders in which an ace is worth two dice of another face.
ACES_DOUBLE: Final = ("aces_double", "aces_over_half")


def lowest_counts(order: BidOrder, standing: Bid | None, polite: bool) -> dict[int, int]:
    """For each face that may be bid over `standing`, the lowest count that will do.

    This is the whole rule of raising: the legal moves and the refusals both come from it.
    """
    if standing is None:
        no_aces = order in ACES_DOUBLE and not polite
        return {face: 1 for face in FACES if not (no_aces and face == ACE)}
    count, held = standing.count, standing.face
    if polite:
        return {held: count + 1}
    if order == "neither_falls":
        return {face: count if face > held else count + 1 for face in FACES if face >= held}
    if order in ACES_DOUBLE and held == ACE:
        return {face: count + 1 if face == ACE else 2 * count + 1 for face in FACES}
    rank = _rank(order, held)
    lowest = {face: count if _rank(order, face) > rank else count + 1 for face in FACES}
    if order == "aces_double":
        lowest[ACE] = (count + 1) // 2
    elif order == "aces_over_half":
        lowest[ACE] = count // 2 + 1
    return lowest


def lowest_bids(order: BidOrder, standing: Bid | None, polite: bool, ceiling: int) -> list[Bid]:
    """The lowest bid that may follow `standing` on each face that has one, by face."""
    lowest = lowest_counts(order, standing, polite)
    return [Bid(count, face) for face, count in lowest.items() if count <= ceiling]


def raises(order: BidOrder, standing: Bid | None, polite: bool, ceiling: int) -> tuple[Bid, ...]:
    """Every bid that may follow `standing`, a face at a time, starting with the smallest raise."""
    lowest = lowest_counts(order, standing, polite)
    faces = sorted(lowest, key=lambda face: _height(order, lowest[face], face))
    # Slices of shared columns keep this quick when thousands of dice are in play.
    size = 1 << ceiling.bit_length()
    return tuple(chain(*(_column(face, size)[lowest[face] - 1 : ceiling] for face in faces)))


def _rank(order: BidOrder, face: int) -> int:
    return 7 if face == ACE and order in ("aces_high", *ACES_DOUBLE) else face


def _height(order: BidOrder, count: int, face: int) -> tuple[int, int]:
    doubled = face == ACE and order in ACES_DOUBLE
    return (2 * count if doubled else count, _rank(order, face))


@lru_cache(maxsize=128)
def _column(face: int, size: int) -> tuple[Bid, ...]:
    return tuple(Bid(count, face) for count in range(1, size + 1))
