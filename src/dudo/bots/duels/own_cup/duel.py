"""A solved round of the game in which a bid is about the bidder's own cup."""

from collections import defaultdict
from collections.abc import Hashable
from functools import cache
from math import inf
from typing import Final

from dudo.bots.binomial import hands
from dudo.bots.duels.own_cup.file import CODES, MOVES, Start, shares
from dudo.bots.duels.own_cup.hands import kinds
from dudo.bots.duels.own_cup.strategy import OwnCupStrategy, history_of, start_of
from dudo.bots.duels.search import Belief, Known
from dudo.engine.bid import raises
from dudo.engine.box import die_to_win, take_die
from dudo.engine.move import DOUBT, PARRY, Bid, Claim, Move
from dudo.engine.reveal import judge
from dudo.engine.rules import Rules
from dudo.engine.view import View

_PARRY: Final = CODES[PARRY]
_PARRIES: Final = bytes(code == _PARRY for code in range(256))
_BIDS: Final = {code: move for code, move in enumerate(MOVES) if isinstance(move, Bid)}
# The strategies were trained against stray claims that are true ten times as readily as false.
_STRAY_LIE = 0.1

# The player's dice, the other's and the box's, with those won so far.
Holding = tuple[int, int, int]


class OwnCupDuel:
    doubt = CODES[DOUBT]
    answers_strays = True

    def __init__(self, view: View, strategy: OwnCupStrategy) -> None:
        self._view, self._strategy, self._start = view, strategy, start_of(view)
        self.history = history_of(view)
        self._side = len(self.history) % 2
        own, self._other = len(view.cup), sum(view.dice) - len(view.cup)
        self._first: Holding = own, self._other, view.box + sum(view.won)
        self.hands = tuple(hands(self._other))
        self._solved = strategy.round_for(self._start) or self._start
        self.known: Known = {}
        self._ending, self._most = cache(self._ending_of), cache(self._most_of)
        self._claims, self._is_true = cache(self._claims_over), cache(self._holds_own)
        self._holding_after = cache(self._holding_of)

    def code(self, move: Move) -> int:
        return CODES[move]

    def future(self, history: bytes) -> Hashable:
        return self._strategy.remembered(self._solved, history), self._holding(history)

    def opener_chance(self) -> float:
        return self._strategy.win_chance(self._start)

    def solved(self, history: bytes) -> bool:
        return self._strategy.has(self._start, history)

    def foresaw(self) -> bool:
        return self._strategy.covers(self._view)

    def claims(self, history: bytes, belief: Belief, floor: float) -> list[tuple[float, int]]:
        return self._claims(*_last_claim(history))

    def _claims_over(self, standing: int, parried: bool) -> list[tuple[float, int]]:
        view = self._view
        bids = raises(view.rules.order, _BIDS[standing], view.polite, view.ceiling)
        claims = [(CODES[bid], False) for bid in bids] + [(standing, True)] * (not parried)
        # A visibly false claim loses for certain. That can beat a doubt only by keeping a true
        # parry from the die that the doubter would put into an empty box.
        if not (parried and view.rules.supply == "box"):
            claims = [claim for claim in claims if _BIDS[claim[0]].count <= len(view.cup)]
        claims.sort(key=lambda claim: (not self._is_true(*claim), not claim[1], -claim[0]))
        return [(inf, _PARRY if parry else code) for code, parry in claims]

    def replies(self, history: bytes, belief: Belief) -> dict[int, Belief]:
        cups, mix_of = self.hands, self._strategy.answers(self._solved, history)
        replies: defaultdict[int, Belief] = defaultdict(dict)
        for hand, weight in belief.items():
            for code, share in shares(mix_of(cups[hand])):
                replies[code][hand] = weight * share
        return replies

    def merged(self, history: bytes, belief: Belief) -> Belief:
        may = self._view.rules.parry_aces == "may"
        first = _first_of_kind(self._other, _last_claim(history)[0], self._view.polite, may)
        merged: Belief = {}
        for hand, weight in belief.items():
            merged[first[hand]] = merged.get(first[hand], 0.0) + weight
        return merged

    def plausible(self, history: bytes, hand: int) -> float:
        return self.holds(history, {hand: 1.0}) or _STRAY_LIE

    def holds(self, history: bytes, belief: Belief) -> float:
        true = _truths(self._view.rules, self._view.wild, self._other, *_last_claim(history))
        return sum([weight for hand, weight in belief.items() if true[hand]])

    def doubting(self, history: bytes, belief: Belief) -> float:
        holding, true = self._holding(history), self.holds(history, belief)
        lost = self._ending(holding, False, history[-1] == _PARRY)
        return true * lost + (sum(belief.values()) - true) * self._ending(holding, True, False)

    def doubted(self, history: bytes, belief: Belief) -> float:
        standing, parry = _last_claim(history)
        true = self._is_true(standing, parry)
        return sum(belief.values()) * self._ending(self._holding(history), true, true and parry)

    def most(self, history: bytes) -> float:
        standing, _ = _last_claim(history)
        return self._most(self._holding(history), standing)

    def _most_of(self, holding: Holding, standing: int) -> float:
        """The best ending after any parries that the bids still to come leave room for."""
        view, bid = self._view, _BIDS[standing]
        bids = 1 + view.ceiling - bid.count + (0 if view.polite else 6 - bid.face)
        holdings = {holding}
        for _ in range(bids):
            holdings |= {self._paid(each, own) for each in holdings for own in (True, False)}
        endings = [(won, parry) for won in (True, False) for parry in (True, False)]
        return max(self._ending(each, *ending) for each in holdings for ending in endings)

    def _holds_own(self, standing: int, parry: bool) -> bool:
        view = self._view
        return judge(view.rules, Claim(_BIDS[standing], 0, parry), view.wild, view.cup)[1]

    def _holding(self, history: bytes) -> Holding:
        """Every parry but a standing one has been let pass."""
        return self._holding_after(history[:-1].translate(_PARRIES))

    def _holding_of(self, parries: bytes) -> Holding:
        holding = self._first
        for turn, parry in enumerate(parries):
            if parry:
                holding = self._paid(holding, turn % 2 == self._side)
        return holding

    def _paid(self, holding: Holding, own: bool) -> Holding:
        """After a parry, the player's `own` or the other's, has won a die if it can."""
        mine, theirs, box = holding
        if not die_to_win(self._view.rules, mine if own else theirs, box):
            return holding
        return mine + own, theirs + (not own), take_die(box)

    def _ending_of(self, holding: Holding, won: bool, true_parry: bool) -> float:
        """The player's chance of the game after a doubt. The loser opens the next round."""
        holding = holding[0] - (not won), holding[1] - won, holding[2] + 1
        mine, theirs, box = self._paid(holding, won) if true_parry else holding
        if not mine or not theirs:
            return float(won)
        start = Start(mine, theirs, box if self._view.rules.supply == "box" else None)
        chance = self._strategy.win_chance
        return 1 - chance(start.swapped()) if won else chance(start)


def _last_claim(history: bytes) -> tuple[int, bool]:
    """The standing bid's code, and whether it has been parried. Two can parry a bid only once."""
    return (history[-2], True) if history[-1] == _PARRY else (history[-1], False)


@cache
def _truths(rules: Rules, wild: bool, size: int, standing: int, parry: bool) -> list[bool]:
    claim = Claim(_BIDS[standing], 0, parry)
    return [judge(rules, claim, wild, cup)[1] for cup in hands(size)]


@cache
def _first_of_kind(size: int, standing: int, polite: bool, may: bool) -> list[int]:
    first: dict[int, int] = {}
    kind_of = kinds(size, _BIDS[standing], polite, may)
    return [first.setdefault(kind_of[cup], hand) for hand, cup in enumerate(hands(size))]
