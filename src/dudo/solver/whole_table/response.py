"""The exact best response to one round of a strategy, with perfect recall."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numba import njit

from dudo.bots.binomial import hands
from dudo.bots.duels.whole_table.file import Mix, RoundStrategy
from dudo.bots.duels.whole_table.round import DOUBTS
from dudo.solver.whole_table.layout import DEPTH, NO_BID, Floats, Ints, Layout, lay_out, showdown


class Graph(NamedTuple):
    """The turns of the strategy. Turn number b is its fallback against the bid with code b."""

    first_edge: Ints  # [turn], and one more to end the last
    move: Ints  # [edge]
    chance: Floats  # [edge, hand]
    after: Ints  # [edge, the responder's raise]: the next turn


class RoundResponse:
    """The best play for `seat`, which knows the other seat's strategy but not its dice."""

    def __init__(self, strategy: RoundStrategy, seat: int) -> None:
        self._seat, self._layout = seat, lay_out(strategy.form, strategy.sizes)
        self._graph, self._start = _unfold(strategy, self._layout, 1 - seat)
        self._best: dict[bytes, Ints] = {}

    def win_chance(self) -> float:
        """Its chance of winning the round."""
        graph, deal = self._graph, self._layout.deal
        if self._seat == 0:
            values = self._respond(b"")
        else:
            openings = graph.move[graph.first_edge[-2] : graph.first_edge[-1]]
            values = np.sum([self._respond(bytes([bid])) for bid in openings], axis=0)
        return (1 + float(deal[self._seat].astype(float) @ values)) / 2

    def best_move(self, history: bytes, hand: int) -> int:
        if history not in self._best:
            self._respond(history)
        return int(self._best[history][hand])

    def _respond(self, history: bytes) -> Floats:
        graph, edge, turn = self._graph, self._start, len(self._graph.first_edge) - 2
        belief = self._layout.deal[1 - self._seat]
        for place, code in enumerate(history):
            if place % 2 == self._seat:
                turn = graph.after[edge, code]
            else:
                first, end = graph.first_edge[turn : turn + 2]
                edge = first + graph.move[first:end].tolist().index(code)
                belief = belief * graph.chance[edge]
        standing = history[-1] if history else NO_BID
        values, best = _search(self._layout, graph, self._seat, edge, standing, belief)
        self._best[history] = best
        return values


def _unfold(strategy: RoundStrategy, layout: Layout, seat: int) -> tuple[Graph, int]:
    """The graph of `seat`, and the edge before an opening. If `seat` opens, that turn is last."""
    cups, width = list(hands(strategy.sizes[seat])), layout.deal.shape[1]
    # A stored history counts even if the way to it is not stored.
    known = {history[:end] for history in strategy.histories for end in range(len(history) + 1)}
    first_edge: list[int] = []
    moves: list[int] = []
    chances: list[Floats] = []
    afters: list[Ints] = []

    @cache
    def fallbacks(last: bytes) -> list[Mix]:
        return [strategy.fallback(last, cup) for cup in cups]

    def add_turn(mixes: list[Mix], onward: dict[int, Ints]) -> int:
        first_edge.append(len(moves))
        lengths = np.array([len(mix) for mix in mixes])
        codes = np.frombuffer(b"".join(mixes), np.uint8)
        table = np.zeros((DOUBTS + 1, width), np.float32)
        holders = np.arange(len(mixes)).repeat(lengths)
        np.add.at(table, (codes, holders), (1 / lengths[holders]).astype(np.float32))
        for code in sorted(set(codes.tobytes())):
            moves.append(code)
            chances.append(table[code].copy())
            afters.append(onward.get(code, to_fallback))
        return len(first_edge) - 1

    def stored_turn(history: bytes) -> int:
        stored = zip(strategy.stored(history), fallbacks(history[-1:]), strict=True)
        mixes = [mix or fallback for mix, fallback in stored]
        onward = {code: answers(history + bytes([code])) for code in set(b"".join(mixes))}
        return add_turn(mixes, onward)

    def answers(history: bytes) -> Ints:
        if history not in known:
            return to_fallback
        after = to_fallback.copy()
        for code in range(layout.bids):
            if (longer := history + bytes([code])) in known:
                after[code] = stored_turn(longer)
        return after

    to_fallback = np.arange(layout.bids, dtype=np.int32)
    for code in range(layout.bids):
        add_turn(fallbacks(bytes([code])), {})
    if seat == 0:
        stored_turn(b"")
    else:
        afters.append(answers(b""))
    first_edge.append(len(moves))
    graph = Graph(
        np.array(first_edge, np.int32),
        np.array(moves, np.int32),
        np.array(chances),
        np.array(afters),
    )
    return graph, len(moves)


@njit(cache=True, fastmath=True, nogil=True)
def _search(
    layout: Layout, graph: Graph, seat: int, edge: int, standing: int, belief: Floats
) -> tuple[Floats, Ints]:
    """Each hand's value and best move, for `seat` on turn after `edge`.

    Even depths are its turns, which take the best of all legal moves; odd ones are the
    strategy's, which sum over what it does. Only a move that no hand left can make is skipped.
    """
    counts, held, lowest, chance = layout.hands, layout.held, layout.lowest, graph.chance
    first_edge, move, after = graph.first_edge, graph.move, graph.after
    reach = np.zeros((DEPTH, len(belief)), np.float32)  # a row for each turn of `seat`
    for hand in range(len(belief)):
        reach[0, hand] = belief[hand]
    values = np.zeros_like(reach)
    best = np.full(len(belief), DOUBTS, np.int32)
    # At each depth: the standing bid, the edge or turn that is in hand, and the next thing to try.
    bids = np.zeros(DEPTH, np.int32)
    places, cursors = np.zeros_like(bids), np.zeros_like(bids)
    bids[0], places[0] = standing, edge
    if standing == NO_BID:
        values[0] = -2
    else:
        showdown(held, counts, seat, standing, False, reach, 0, values, 0)
    depth = 0
    while True:
        cursor, row = cursors[depth], depth // 2
        cursors[depth] += 1
        if depth % 2 == 0:
            if cursor < layout.bids:
                if cursor >= lowest[bids[depth], cursor % 6]:
                    turn = after[places[depth], cursor]
                    depth += 1
                    bids[depth], places[depth], cursors[depth] = cursor, turn, first_edge[turn]
                    for hand in range(counts[seat]):
                        values[depth, hand] = 0
                continue
            if depth == 0:
                return values[0].copy(), best
            depth -= 1
        elif cursor < first_edge[places[depth] + 1]:
            total = np.float32(0)
            for hand in range(counts[1 - seat]):
                reach[row + 1, hand] = reach[row, hand] * chance[cursor, hand]
                total += reach[row + 1, hand]
            if total == 0:
                continue
            doubts = move[cursor] == DOUBTS
            bid = bids[depth] if doubts else move[cursor]
            showdown(held, counts, seat, bid, doubts, reach, row + 1, values, depth + 1)
            if not doubts:
                depth += 1
                bids[depth], places[depth], cursors[depth] = bid, cursor, 0
                continue
        else:
            depth -= 1
            if depth == 0:
                for hand in range(counts[seat]):
                    if values[1, hand] > values[0, hand]:
                        best[hand] = bids[1]
            for hand in range(counts[seat]):
                values[depth, hand] = max(values[depth, hand], values[depth + 1, hand])
            continue
        for hand in range(counts[seat]):
            values[depth, hand] += values[depth + 1, hand]
