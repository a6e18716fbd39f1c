"""The best play of one cup against a known strategy, for the rest of a duel's round."""

from collections.abc import Hashable, Iterable
from typing import Protocol

from dudo.engine.cup import Cup
from dudo.engine.move import Move
from dudo.engine.view import View

# The other player's hands that are still possible, by number. Weights need not add up to 1.
Belief = dict[int, float]

# By future and hand: the best claim's value for a weight of 1, and whether it is exact or a bound.
Known = dict[tuple[Hashable, int], tuple[float, bool]]
# A line must gain this much to be preferred. It saves much work, and under 0.01 points are lost.
_TIE = 1e-5
_DUST = 1e-12


class Duel(Protocol):
    """A solved round as one player sees it. A history is the codes of its moves, oldest first.

    Each value is that player's chance of the game, times the weight of the belief.
    """

    history: bytes  # so far
    hands: tuple[Cup, ...]  # of the other player
    doubt: int  # its code
    # Whether it was trained against a player who strays, or has only a crude fallback for one.
    answers_strays: bool
    known: Known

    def code(self, move: Move) -> int: ...

    def future(self, history: bytes) -> Hashable:
        """The same for histories after which all play is alike. The player is on turn."""

    def opener_chance(self) -> float:
        """The opener's chance of the game before the roll."""

    def claims(self, history: bytes, belief: Belief, floor: float) -> Iterable[tuple[float, int]]:
        """The bids and parries that may be worth over `floor`, each with a bound, highest first."""

    def replies(self, history: bytes, belief: Belief) -> dict[int, Belief]:
        """For each move that the other player makes next, the hands that make it."""

    def merged(self, history: bytes, belief: Belief) -> Belief:
        """The same belief, with one hand standing for all that have the same future."""

    def plausible(self, history: bytes, hand: int) -> float:
        """How readily anyone would make the last claim with this hand, from 0 to 1."""

    def holds(self, history: bytes, belief: Belief) -> float:
        """The weight of the hands with which the other player's last claim is true."""

    def doubting(self, history: bytes, belief: Belief) -> float:
        """The value of doubting the other player's last claim."""

    def doubted(self, history: bytes, belief: Belief) -> float:
        """The value of having the player's own last claim doubted."""

    def most(self, history: bytes) -> float:
        """A chance of the game that no ending from here exceeds."""

    def solved(self, history: bytes) -> bool:
        """Whether the other player's move there was solved for, and not left to a fallback."""

    def foresaw(self) -> bool:
        """Whether the strategy was trained for this history, even if it never plays it."""


def sizes_of(view: View) -> tuple[int, int]:
    """The dice of the round's opener and of the other player, for a seat on turn."""
    opener = view.dice[view.moves[0][0] if view.moves else view.seat]
    return opener, sum(view.dice) - opener


def values(
    duel: Duel, belief: Belief, wanted: Iterable[Move], others: Iterable[Move]
) -> dict[Move, float]:
    """With best play afterwards: the `wanted` moves, and any of the `others` that beats them."""
    found = {move: _value(duel, move, belief, -1.0) for move in dict.fromkeys(wanted)}
    floor = max(found.values()) + _TIE
    for move in others:
        if move not in found and (value := _value(duel, move, belief, floor)) > floor:
            found[move], floor = value, value + _TIE
    return found


def _value(duel: Duel, move: Move, belief: Belief, floor: float) -> float:
    if (code := duel.code(move)) == duel.doubt:
        return duel.doubting(duel.history, belief)
    return _claimed(duel, duel.history + bytes([code]), belief, floor)


def _claimed(duel: Duel, history: bytes, belief: Belief, floor: float) -> float:
    """With the other player on turn. A value of `floor` or less is only an upper bound."""
    replies = duel.replies(history, belief)
    doubters = replies.pop(duel.doubt, None)
    value = duel.doubted(history, doubters) if doubters else 0.0
    if not replies:
        return value
    most = duel.most(history)
    hopes = sorted([(most * sum(hands.values()), code) for code, hands in replies.items()])
    value += sum([hope for hope, _ in hopes])
    while hopes and value > floor:
        hope, code = hopes.pop()
        value -= hope
        value += _on_turn(duel, history + bytes([code]), replies[code], floor - value - _DUST, hope)
    return value


def _on_turn(duel: Duel, history: bytes, belief: Belief, floor: float, hope: float) -> float:
    best = max(floor, duel.doubting(history, belief))
    enough = min(hope, duel.most(history) * sum(belief.values())) - _TIE
    if best >= enough:
        return best
    belief = duel.merged(history, belief)
    if len(belief) > 1:
        return _best_claim(duel, history, belief, best, enough)
    # Most lines come down to one hand, and many of those to the same future.
    [(hand, weight)] = belief.items()
    value, exact = duel.known.get(key := (duel.future(history), hand), (1.0, False))
    if not exact and value * weight > best + _TIE:
        found = _best_claim(duel, history, belief, best, enough)
        value, exact = duel.known[key] = found / weight, found > best
    return max(best, value * weight) if exact else best


def _best_claim(duel: Duel, history: bytes, belief: Belief, best: float, enough: float) -> float:
    """Or `best`, if none is better."""
    for bound, code in duel.claims(history, belief, best + _TIE):
        if best >= enough or bound <= best + _TIE:
            break
        value = _claimed(duel, history + bytes([code]), belief, best + _TIE)
        if value > best + _TIE:
            best = value
    return best
