"""A round as arrays, and the one sum that training and the best response share."""

from typing import Final, NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from dudo.bots.binomial import hands, throws_of
from dudo.bots.duels.whole_table.round import BIDS, CODES, DuelRules, Sizes, lowest_raises
from dudo.engine.cup import count_face
from dudo.engine.move import FACES

Floats = NDArray[np.float32]
Ints = NDArray[np.int32]

# Stands for the standing bid before the opening, and for no bid in `Layout.lowest`.
NO_BID: Final = len(BIDS) + 1
# Every bid in turn, a doubt, and the two rows of reach that a walk starts with.
DEPTH: Final = len(BIDS) + 4


class Layout(NamedTuple):
    """Seat 0 opens. A row has a place for each hand of the larger cup."""

    hands: Ints  # [seat]: how many there are
    deal: Floats  # [seat, hand]: its chance
    held: Floats  # [seat, face - 1, hand]: the dice that count for the face
    lowest: Ints  # [standing bid, face - 1]: the lowest raise; adding 6 adds one to its count
    bids: int  # codes from here up claim more dice than are in play


def lay_out(form: DuelRules, sizes: Sizes) -> Layout:
    counts = np.array([len(hands(dice)) for dice in sizes], np.int32)
    deal = np.zeros((2, counts.max()), np.float32)
    held = np.zeros((2, len(FACES), counts.max()), np.float32)
    for seat, dice in enumerate(sizes):
        for cup, hand in hands(dice).items():
            deal[seat, hand] = throws_of(cup) / 6**dice
            held[seat, :, hand] = [count_face(cup, face, form.wild) for face in FACES]
    lowest = np.full((NO_BID + 1, len(FACES)), NO_BID, np.int32)
    for code, standing in [*enumerate(BIDS), (NO_BID, None)]:
        for bid in lowest_raises(form, standing, sum(sizes)):
            lowest[code, bid.face - 1] = CODES[bid]
    return Layout(counts, deal, held, lowest, 6 * sum(sizes))


@njit(inline="always")
def showdown(
    held: Floats,
    counts: Ints,
    seat: int,
    bid: int,
    claims: bool,
    reach: Floats,
    source: int,
    values: Floats,
    target: int,
) -> None:
    """Writes what a doubt of `bid` pays each hand of `seat`, at ±1, into `values[target]`.

    `reach[source]` weighs the other seat's hands. Rows go by number because slices cost more than
    the sums, and the six totals are spelt out so that the loops compile to vector instructions.
    """
    count, face = np.float32(bid // 6 + 1), bid % 6
    zero = np.float32(0)
    least0 = least1 = least2 = least3 = least4 = least5 = zero
    for hand in range(counts[1 - seat]):
        weight, dice = reach[source, hand], held[1 - seat, face, hand]
        least0 += weight
        least1 += weight if dice >= 1 else zero
        least2 += weight if dice >= 2 else zero
        least3 += weight if dice >= 3 else zero
        least4 += weight if dice >= 4 else zero
        least5 += weight if dice >= 5 else zero
    sign = np.float32(1 if claims else -1)
    for hand in range(counts[seat]):
        missing = count - held[seat, face, hand]
        true = least5 if missing <= 5 else zero
        true = least4 if missing <= 4 else true
        true = least3 if missing <= 3 else true
        true = least2 if missing <= 2 else true
        true = least1 if missing <= 1 else true
        true = least0 if missing <= 0 else true
        values[target, hand] = sign * (true + true - least0)
