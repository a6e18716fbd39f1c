"""A solved round of the games in which a bid is about all cups."""

from collections import defaultdict
from collections.abc import Hashable
from functools import cache

from dudo.bots.binomial import hands
from dudo.bots.duels.search import Belief, Known
from dudo.bots.duels.whole_table.file import SEPARATOR, Mix, WholeTableStrategy, situation
from dudo.bots.duels.whole_table.round import (
    BIDS,
    CODES,
    DOUBTS,
    DuelRules,
    by_the_odds,
    lowest_raises,
)
from dudo.bots.odds import bid_chance
from dudo.engine.cup import count_face
from dudo.engine.move import FACES, Move
from dudo.engine.view import View

# Off the strategy's lines, each die of the face makes a bid this many times likelier.
_BACKING = 1.8


class WholeTableDuel:
    doubt = DOUBTS
    answers_strays = False

    def __init__(self, view: View, strategy: WholeTableStrategy) -> None:
        self._form = strategy.form
        sizes, self.history = situation(view)
        self._round, self._opener_chance = strategy.round(sizes), strategy.win_chance(sizes)
        own = self._own = len(view.cup)
        other = self._other = sum(sizes) - own
        self.hands = tuple(hands(other))
        self.known: Known = {}
        # The loser opens the next round.
        self._won = 1 - strategy.win_chance((other - 1, own)) if other > 1 else 1.0
        self._lost = strategy.win_chance((own - 1, other)) if own > 1 else 0.0
        self._die = self._won - self._lost
        self._needed = [bid.count - count_face(view.cup, bid.face, view.wild) for bid in BIDS]
        self._held = [_held(other, view.wild)[bid.face] for bid in BIDS]
        self._chances = [bid_chance(bid, view.cup, other, view.wild) for bid in BIDS]

    def code(self, move: Move) -> int:
        return CODES[move]

    def future(self, history: bytes) -> Hashable:
        return history if history[:-1] in self._round.histories else history[-1]

    def opener_chance(self) -> float:
        return self._opener_chance

    def solved(self, history: bytes) -> bool:
        return history in self._round.histories

    def foresaw(self) -> bool:
        return False

    def claims(self, history: bytes, belief: Belief, floor: float) -> list[tuple[float, int]]:
        in_play, stored = self._own + self._other, self._round.histories
        most, claims = self._won * sum(belief.values()), []
        for lowest in lowest_raises(self._form, BIDS[history[-1]], in_play):
            bound = most
            for code in range(CODES[lowest], 6 * in_play, 6):
                if history + bytes([code]) in stored:
                    claims.append((most, self._chances[code], code))
                # The fallback catches a higher bid wherever it catches a lower one on that face.
                elif bound > floor:
                    bound = most - self._die * self._caught(code, belief)
                    claims.append((bound, self._chances[code], code))
        return [(bound, code) for bound, _, code in sorted(claims, reverse=True)]

    def _caught(self, code: int, belief: Belief) -> float:
        """The weight of the hands with which the fallback doubts this bid, and is right."""
        held, needed = self._held[code], self._needed[code]
        fallback = _fallback(self._form, code, self._other, self._own)
        return sum(
            [
                weight
                for hand, weight in belief.items()
                if held[hand] < needed and fallback[hand] == DOUBTS
            ]
        )

    def replies(self, history: bytes, belief: Belief) -> dict[int, Belief]:
        fallback = _fallback(self._form, history[-1] if history else None, self._other, self._own)
        mixes = self._round.histories.get(history, b"").split(SEPARATOR)
        stored = len(mixes) > 1
        replies: defaultdict[int, Belief] = defaultdict(dict)
        for hand, weight in belief.items():
            if stored and mixes[hand]:
                for code, share in _shares(mixes[hand]):
                    replies[code][hand] = weight * share
            else:
                replies[fallback[hand]][hand] = weight
        return replies

    def merged(self, history: bytes, belief: Belief) -> Belief:
        return belief

    def plausible(self, history: bytes, hand: int) -> float:
        enough = min(BIDS[history[-1]].count, self._other)
        return _BACKING ** min(0, self._held[history[-1]][hand] - enough)

    def holds(self, history: bytes, belief: Belief) -> float:
        held, needed = self._held[history[-1]], self._needed[history[-1]]
        return sum([weight for hand, weight in belief.items() if held[hand] >= needed])

    def doubting(self, history: bytes, belief: Belief) -> float:
        return self._won * sum(belief.values()) - self._die * self.holds(history, belief)

    def doubted(self, history: bytes, belief: Belief) -> float:
        return self._lost * sum(belief.values()) + self._die * self.holds(history, belief)

    def most(self, history: bytes) -> float:
        return self._won


@cache
def _held(size: int, wild: bool) -> dict[int, list[int]]:
    return {face: [count_face(cup, face, wild) for cup in hands(size)] for face in FACES}


@cache
def _shares(mix: Mix) -> list[tuple[int, float]]:
    return [(code, mix.count(code) / len(mix)) for code in dict.fromkeys(mix)]


class _Fallback(dict[int, int]):
    """The fallback's move with each hand, worked out when it is first needed."""

    def __init__(self, form: DuelRules, standing: int | None, size: int, unseen: int) -> None:
        self._form, self._cups, self._unseen = form, list(hands(size)), unseen
        self._bid = None if standing is None else BIDS[standing]

    def __missing__(self, hand: int) -> int:
        self[hand] = CODES[by_the_odds(self._form, self._bid, self._cups[hand], self._unseen)]
        return self[hand]


_fallback = cache(_Fallback)
