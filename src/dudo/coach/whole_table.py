"""A solved round of the games in which a bid is about all cups."""

from functools import cache

from dudo.bots import table_duel
from dudo.bots.table_duel.file import Mix
from dudo.bots.table_duel.round import (
    BIDS,
    CODES,
    DOUBTS,
    Form,
    at_least,
    by_the_odds,
    hands,
    lowest_raises,
)
from dudo.coach.search import Belief
from dudo.engine.cup import count_face
from dudo.engine.move import ACE, FACES, Move
from dudo.engine.view import View

# Off the strategy's lines, each die of the face makes a bid this many times likelier.
_BACKING = 1.8


class WholeTableDuel:
    doubt = DOUBTS

    def __init__(self, view: View) -> None:
        self._view, self._form = view, Form.of(view.rules)
        sizes, self.history = table_duel.situation(view)
        self._round = table_duel.shipped(self._form).round(sizes)
        own = self._own = len(view.cup)
        other = self._other = sum(sizes) - own
        self.hands = tuple(hands(other))
        # The loser opens the next round.
        self._won = 1 - table_duel.win_chance(view.rules, other - 1, own) if other > 1 else 1.0
        self._lost = table_duel.win_chance(view.rules, own - 1, other) if own > 1 else 0.0
        self.die = self._won - self._lost
        self._needed = [bid.count - count_face(view.cup, bid.face, view.wild) for bid in BIDS]
        self._held = [_held(other, view.wild)[bid.face] for bid in BIDS]
        self._claims = cache(self._raises_over)

    def code(self, move: Move) -> int:
        return CODES[move]

    def mix(self) -> dict[Move, float]:
        return table_duel.policy(self._view)

    def solved(self, history: bytes) -> bool:
        return history in self._round.histories

    def foresaw(self) -> bool:
        return False

    def claims(self, history: bytes) -> list[int]:
        return self._claims(history[-1])

    def _raises_over(self, standing: int) -> list[int]:
        in_play = self._own + self._other
        lowest = lowest_raises(self._form, BIDS[standing], in_play)
        codes = [code for bid in lowest for code in range(CODES[bid], 6 * in_play, 6)]
        return sorted(codes, key=lambda code: (-self._chance(code), -code))

    def _chance(self, code: int) -> float:
        return at_least(self._needed[code], self._other, self._view.wild and BIDS[code].face != ACE)

    def replies(self, history: bytes, belief: Belief) -> dict[int, Belief]:
        stored = self._round.stored(history) if history in self._round.histories else None
        fallback = _fallback(self._form, history[-1] if history else None, self._other, self._own)
        replies: dict[int, Belief] = {}
        for hand, weight in belief.items():
            for code, share in _shares(stored[hand]) if stored and stored[hand] else fallback[hand]:
                if code in replies:
                    replies[code][hand] = weight * share
                else:
                    replies[code] = {hand: weight * share}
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
        return self._won * sum(belief.values()) - self.die * self.holds(history, belief)

    def doubted(self, history: bytes, belief: Belief) -> float:
        return self._lost * sum(belief.values()) + self.die * self.holds(history, belief)

    def most(self, history: bytes) -> float:
        return self._won


@cache
def _held(size: int, wild: bool) -> dict[int, list[int]]:
    return {face: [count_face(cup, face, wild) for cup in hands(size)] for face in FACES}


@cache
def _shares(mix: Mix) -> list[tuple[int, float]]:
    return [(code, mix.count(code) / len(mix)) for code in dict.fromkeys(mix)]


@cache
def _fallback(
    form: Form, standing: int | None, size: int, unseen: int
) -> list[list[tuple[int, float]]]:
    bid = None if standing is None else BIDS[standing]
    return [_shares(bytes([CODES[by_the_odds(form, bid, cup, unseen)]])) for cup in hands(size)]
