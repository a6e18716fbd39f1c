"""One round between two players who bid on the whole table: its hands, moves and odds."""

from collections.abc import Callable
from functools import cache
from itertools import product
from typing import Final, NamedTuple

from dudo.bots.odds import bid_chance
from dudo.engine.bid import BidOrder, lowest_bids
from dudo.engine.cup import Cup, count_face
from dudo.engine.move import DOUBT, FACES, Bid, Move
from dudo.engine.rules import Rules

DICE: Final = 5

# A move's code is its place here. A history is the codes of a round's bids, oldest first.
BIDS: Final = tuple(Bid(count, face) for count in range(1, 2 * DICE + 1) for face in FACES)
MOVES: Final[tuple[Move, ...]] = (*BIDS, DOUBT)
CODES: Final = {move: code for code, move in enumerate(MOVES)}
DOUBTS: Final = CODES[DOUBT]

# The dice of a round's opener and of the other player.
Sizes = tuple[int, int]

# A doubt ends the round, and a true raise may still be outbid, so it must be this much likelier.
_RAISE_MARGIN = 0.3


class DuelRules(NamedTuple):
    """All that a duel takes from the rules: with two left there is no calza and no palifico."""

    order: BidOrder
    wild: bool

    @classmethod
    def of(cls, rules: Rules) -> "DuelRules":
        return cls(rules.order, rules.usual_round.wild)

    def __str__(self) -> str:
        aces = "high" if self.order == "aces_high" else "wild" if self.wild else "plain"
        return "--rules perudo" if self.order == "aces_double" else f"--rules liars --aces {aces}"


@cache
def lowest_raises(form: DuelRules, standing: Bid | None, in_play: int) -> tuple[Bid, ...]:
    return tuple(lowest_bids(form.order, standing, polite=False, ceiling=in_play))


def by_the_odds(form: DuelRules, standing: Bid | None, cup: Cup, unseen: int) -> Move:
    """The move where a strategy has none: the likeliest raise, if it clearly beats a doubt."""

    def chance(bid: Bid) -> float:
        return bid_chance(bid, cup, unseen, form.wild)

    if standing and chance(standing) < _RAISE_MARGIN:
        return DOUBT
    # A claim on less than the cup holds is no safer, and only makes the round longer.
    raises = [
        Bid(max(bid.count, count_face(cup, bid.face, form.wild)), bid.face)
        for bid in lowest_raises(form, standing, len(cup) + unseen)
    ]
    if not raises:
        return DOUBT
    best = max(raises, key=lambda bid: (chance(bid), bid.count, bid.face))
    if standing is None or chance(standing) == 1:
        return best
    return best if chance(best) > 1 - chance(standing) + _RAISE_MARGIN else DOUBT


def game_chances(wins_round: Callable[[Sizes, int], float]) -> Callable[[int, int, int], float]:
    """From a player's chance of each round and seat, their chance of the game, given their dice,
    the other's and their seat."""

    @cache
    def chance(mine: int, theirs: int, seat: int) -> float:
        if not mine or not theirs:
            return float(mine > 0)
        wins = wins_round((theirs, mine) if seat else (mine, theirs), seat)
        # The loser opens the next round.
        return wins * chance(mine, theirs - 1, 1) + (1 - wins) * chance(mine - 1, theirs, 0)

    return chance


def all_sizes(most: int = DICE) -> list[Sizes]:
    """Every round of a duel, smallest first."""
    return sorted(product(range(1, most + 1), range(1, most + 1)), key=sum)
