"""One two-player round as arrays, read off the engine so that no rule is written twice.

Seat 0 opens. A *spot* is a public position; many histories lead to the same one. An *edge* is a
move from a spot. At each spot a seat's hands fall into *kinds*, which the future treats alike.
"""

from functools import cache
from itertools import product
from typing import Final, NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from dudo.bots.binomial import hands, throws_of
from dudo.bots.duels.own_cup.hands import kinds
from dudo.engine.cup import Cup
from dudo.engine.legal import legal_moves
from dudo.engine.move import DOUBT, Bid, Claim, Move
from dudo.engine.position import Position, ceiling, first_position, round_kind
from dudo.engine.reveal import judge
from dudo.engine.rules import Rules
from dudo.engine.turn import take_turn

Ints = NDArray[np.int32]
Floats = NDArray[np.float64]
Sizes = tuple[int, int]  # the dice of the opener and of the other

ENDS: Final = -1  # where a doubt leads
# What a doubt can find: who loses a die, and whether that is for doubting a true parry.
VERDICTS: Final = ((0, False), (1, False), (0, True), (1, True))


class Graph(NamedTuple):
    """What the compiled walk needs of a round. `lists` holds lists end to end, by kind."""

    turn: Ints  # [spot]
    parried: Ints  # [spot]: whether the claim is a parry
    first_edge: Ints  # [spot], and one more to end the last
    kinds: Ints  # [spot, seat]: how many
    target: Ints  # [edge]: a spot, or ENDS
    merges: Ints  # [edge, seat]: where `lists` gives the kinds at the target
    mistakes: Ints  # [edge]: where `lists` gives how prone each kind is to make the move by mistake
    shows: Ints  # [spot, seat]: where `lists` gives the dice that count if the claim is doubted
    verdict: Ints  # [spot, shown by seat 0, shown by seat 1]: a place in VERDICTS
    lists: Ints


class Round:
    """`every_move=False` leaves out own-cup claims of more dice than the claimant has."""

    def __init__(self, rules: Rules, sizes: Sizes, *, every_move: bool) -> None:
        self.sizes = sizes
        self._own_cup = rules.own_cup
        # Mistakes are for training, and slow to list for large cups.
        self._erring = rules.own_cup and not every_move
        self._may = rules.parry_aces == "may"
        self._lists: list[int] = []
        self._places: dict[tuple[int, ...], int] = {}
        first = opening(rules, sizes)
        # With an empty box no die is won, so one graph serves every supply.
        self.spots = [replace(first, rules=replace(rules, supply="box")) if rules.parry else first]
        self.moves: list[list[Move]] = []
        self.targets: list[list[int]] = []
        self._explore(every_move)
        self.graph = self._graph()

    def kind_of(self, spot: int, seat: int) -> dict[Cup, int]:
        return kinds(*self._grouping(spot, seat))

    def examples(self, spot: int, seat: int) -> list[Cup]:
        """One hand of each kind."""
        return _examples(*self._grouping(spot, seat))

    def merge(self, spot: int, target: int, seat: int) -> tuple[int, ...]:
        """For each kind at `spot`, the kind that it becomes at `target`."""
        return _merge(*self._grouping(spot, seat), self._grouping(target, seat)[1])

    def deal(self, seat: int) -> Floats:
        """The chance of each hand, which is of each kind before the opening bid."""
        return _deal(self.sizes[seat])

    def _grouping(self, spot: int, seat: int) -> tuple[int, Bid | None, bool, bool]:
        position = self.spots[spot]
        standing = position.claim.bid if position.claim and self._own_cup else None
        return self.sizes[seat], standing, position.polite, self._may

    def _explore(self, every_move: bool) -> None:
        numbers = {self.spots[0]: 0}
        for position in self.spots:  # The list grows as the loop finds spots.
            moves = [m for m in legal_moves(position) if every_move or _possible(position, m)]
            targets = []
            for move in moves:
                if move is DOUBT:
                    targets.append(ENDS)
                    continue
                after, _ = take_turn(position, (), move)
                if after not in numbers:
                    numbers[after] = len(self.spots)
                    self.spots.append(after)
                targets.append(numbers[after])
            self.moves.append(moves)
            self.targets.append(targets)

    def _graph(self) -> Graph:
        spots, seats = range(len(self.spots)), (0, 1)
        merges = [
            [0 if to == ENDS else self._place(self.merge(spot, to, seat)) for seat in seats]
            for spot in spots
            for to in self.targets[spot]
        ]
        mistakes = [self._place(self._mistakes(s, to)) for s in spots for to in self.targets[s]]
        shows = np.zeros((len(spots), 2), np.int32)
        verdict = np.zeros((len(spots), self.sizes[0] + 1, self.sizes[1] + 1), np.int32)
        for spot in spots[1:]:
            shown = [self._shown(spot, seat) for seat in seats]
            shows[spot] = [self._place(counts) for counts in shown]
            cups = [dict(zip(shown[s], self.examples(spot, s), strict=True)) for s in seats]
            for first, second in product(*cups):
                pair = cups[0][first], cups[1][second]
                reveal = take_turn(self.spots[spot], pair, DOUBT)[1].reveal
                assert reveal is not None
                found = reveal.loser, reveal.true and reveal.claim.parry
                verdict[spot, first, second] = VERDICTS.index(found)
        return Graph(
            turn=np.array([position.turn for position in self.spots], np.int32),
            parried=np.array([bool(p.claim and p.claim.parry) for p in self.spots], np.int32),
            first_edge=np.cumsum([0, *map(len, self.targets)], dtype=np.int32),
            kinds=np.array([[len(self.examples(s, p)) for p in seats] for s in spots], np.int32),
            target=np.array([to for targets in self.targets for to in targets], np.int32),
            merges=np.array(merges, np.int32),
            mistakes=np.array(mistakes, np.int32),
            shows=shows,
            verdict=verdict,
            lists=np.array(self._lists, np.int32),
        )

    def _shown(self, spot: int, seat: int) -> tuple[int, ...]:
        position, cups = self.spots[spot], self.examples(spot, seat)
        assert position.claim
        if position.rules.own_cup and seat != position.claim.seat:
            return (0,) * len(cups)
        return tuple([judge(position.rules, position.claim, position.wild, cup)[0] for cup in cups])

    def _mistakes(self, spot: int, target: int) -> tuple[int, ...]:
        position = self.spots[spot]
        assert position.turn is not None
        grouping = self._grouping(spot, position.turn)
        if target == ENDS or not self._erring:
            return (0,) * len(_examples(*grouping))
        return _mistakes(*grouping, position.rules, self.spots[target].claim)

    def _place(self, numbers: tuple[int, ...]) -> int:
        if numbers not in self._places:
            self._places[numbers] = len(self._lists)
            self._lists += numbers
        return self._places[numbers]


def opening(rules: Rules, sizes: Sizes) -> Position:
    return replace(
        first_position(rules, 2),
        dice=sizes,
        ceiling=ceiling(rules, sizes),
        kind=round_kind(rules, sizes, 2),
    )


def _possible(position: Position, move: Move) -> bool:
    if move is DOUBT or not position.rules.own_cup:
        return True
    assert position.turn is not None
    bid = move if isinstance(move, Bid) else position.claim and position.claim.bid
    assert bid
    return bid.count <= position.dice[position.turn]


@cache
def _deal(size: int) -> Floats:
    chances: Floats = np.array([throws_of(cup) for cup in hands(size)], np.float64) / 6**size
    return chances


@cache
def _examples(size: int, standing: Bid | None, polite: bool, may: bool) -> list[Cup]:
    return list({kind: cup for cup, kind in kinds(size, standing, polite, may).items()}.values())


@cache
def _merge(
    size: int, standing: Bid | None, polite: bool, may: bool, later: Bid | None
) -> tuple[int, ...]:
    kind_of = kinds(size, later, polite, may)
    return tuple([kind_of[cup] for cup in _examples(size, standing, polite, may)])


@cache
def _mistakes(
    size: int, standing: Bid | None, polite: bool, may: bool, rules: Rules, claim: Claim
) -> tuple[int, ...]:
    # A player who strays from the solution is taken to be far likelier honest than not.
    cups = _examples(size, standing, polite, may)
    return tuple([10 if judge(rules, claim, not polite, cup)[1] else 1 for cup in cups])
