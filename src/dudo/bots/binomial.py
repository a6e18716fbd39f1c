"""How many of some unseen dice count for a face."""

from functools import cache, lru_cache
from itertools import accumulate, combinations_with_replacement
from math import factorial, prod

from dudo.engine.cup import Cup
from dudo.engine.move import FACES

# An uncertain chance is kept this far from 0 and 1, to which a float would round it.
_SLIVER = 1e-12


@lru_cache(maxsize=512)
def spread(dice: int, one_in: int) -> tuple[float, ...]:
    """The chance of each number of hits, from none to `dice`."""
    # Working outwards from the peak keeps thousands of dice within the range of a float.
    peak, weights = dice // one_in, [1.0] * (dice + 1)
    for hits in range(peak, dice):
        weights[hits + 1] = weights[hits] * (dice - hits) / ((hits + 1) * (one_in - 1))
    for hits in range(peak, 0, -1):
        weights[hits - 1] = weights[hits] * hits * (one_in - 1) / (dice - hits + 1)
    total = sum(weights)
    return tuple([weight / total for weight in weights])


def exactly(hits: int, dice: int, one_in: int) -> float:
    return max(_SLIVER, spread(dice, one_in)[hits]) if 0 <= hits <= dice else 0.0


def at_least(hits: int, dice: int, one_in: int) -> float:
    if hits <= 0:
        return 1.0
    return _tails(dice, one_in)[hits] if hits <= dice else 0.0


def short_of_certain(chance: float) -> float:
    return min(max(chance, _SLIVER), 1 - _SLIVER)


@cache
def hands(dice: int) -> dict[Cup, int]:
    """Every sorted cup of this size, numbered."""
    return {cup: n for n, cup in enumerate(combinations_with_replacement(FACES, dice))}


def throws_of(cup: Cup) -> int:
    """How many of the equally likely throws sort into `cup`."""
    return factorial(len(cup)) // prod(factorial(cup.count(face)) for face in set(cup))


@lru_cache(maxsize=512)
def _tails(dice: int, one_in: int) -> tuple[float, ...]:
    tails = accumulate(reversed(spread(dice, one_in)))
    return tuple([short_of_certain(tail) for tail in tails])[::-1]
