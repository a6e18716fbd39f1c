"""Networks that move at many compiled tables at once, and the round that they play."""

import numpy as np
from numba import njit

from training.compiled import luck, table, turns
from training.learner import CONSIDERED, KNOWN, LOG_POLICY, PROMISING, TARGET, WORTH, Batch, forward

STEP = 256
# How far a move's result rests on what happened next, and not on the network's opinion of it.
TRACE = 0.8
# A move less likely than this has no gradient worth the time, unless something is known of it.
NEGLIGIBLE = 0.004


def play_round(tables, which, players, seating, random):
    """One round at each table in `which`. `seating` gives each seat's place in `players`."""
    table.roll(tables, which, random)
    turn, ended = tables.turn, tables.ended
    while len(which):
        for number, player in enumerate(players):
            own = which[(seating[which, turn[which]] == number) & (ended[which] == 0)]
            if len(own):
                turns.play(tables, own, player.choose(tables, own, random))
        which = which[ended[which] == 0]


def finish_round(tables, which, player, random):
    """Plays on from where each table in `which` stands, with `player` in every seat."""
    while len(which := which[tables.ended[which] == 0]):
        turns.play(tables, which, player.choose(tables, which, random))


class Frozen:
    """Plays by fixed weights, dropping moves whose weight beside the favourite is below `noise`."""

    def __init__(self, network, layers, noise, detailed=False):
        self.network, self.layers, self.detailed = network, layers, detailed
        self.noise = noise

    def favours(self, batch, tables, which):
        return forward(self.layers, batch)[2][:, 0]

    def weights(self, tables, which):
        """The decisions, their moves, and a weight for each move."""
        *numbers, moves = turns.read(self.network, tables, which, self.detailed)
        batch = Batch(*numbers)
        weights = np.exp(np.maximum(batch.below_best(self.favours(batch, tables, which)), -30))
        weights[weights < self.noise] = 0
        return batch, moves, weights

    def choose(self, tables, which, random):
        batch, moves, weights = self.weights(tables, which)
        return moves[_draw(weights, batch.sizes, random)]


class Pupil:
    """Plays for a learner, exploring a little, and keeps its decisions to study."""

    def __init__(self, network, learner, detailed=False):
        self.network, self.learner, self.detailed = network, learner, detailed
        self.explore = self.stray = self.stray_opening = 0.0
        # For each table and seat, how much a call against that player counts towards its value.
        self.typical = None
        self._kept = []

    def choose(self, tables, which, random):
        # Now and then a bid that hard would not make, to learn its value and how to answer it.
        often = np.where(tables.moves[which], self.stray, self.stray_opening)
        strays = random.random(len(which)) * (random.random(len(which)) < often)
        *numbers, moves = turns.read(self.network, tables, which, self.detailed, strays)
        batch = Batch(*numbers)
        out = forward(self.learner.layers, batch)[2]
        considered = np.ones(len(moves), np.float32)
        considered[(batch.starts + batch.sizes - 1)[strays > 0]] = 0
        log_policy = batch.log_policy(out[:, 0], considered > 0)
        policy = np.exp(log_policy)
        even = (self.explore / batch.sizes).astype(np.float32).repeat(batch.sizes)
        chances = policy + even + 2 * (1 - considered)
        taken = _draw(chances, batch.sizes, random)
        drawn = chances[taken] / np.add.reduceat(chances, batch.starts)
        banked, calls = turns.foresee(tables, which, batch.sizes, moves)
        known = ~np.isnan(calls)
        # With the cups open, the worth of every move can be told far better than from one result.
        lucks = luck.describe(tables, which, batch.sizes, moves)
        worth = np.where(known, calls, out[:, 1] + np.einsum("ij,ij->i", out[:, 2:], lucks))
        expected = np.add.reduceat(policy * worth, batch.starts)
        typical = np.ones_like(worth)
        if self.typical is not None:
            typical[known] = self.typical[which, tables.claimant[which]].repeat(batch.sizes)[known]
        values = out[:, 1] + known * out[:, 2]
        promising = considered * (values > batch.total(policy * values))
        columns = [considered, log_policy, worth, worth, known / np.float32(2), typical, promising]
        notes = np.column_stack([*columns, lucks])
        seats = tables.turn[which]
        self._kept.append(
            (*numbers, notes, which, seats, taken - batch.starts, drawn, expected, banked)
        )
        return moves[taken]

    def study(self, tables, random, temperature, rate):
        """Learns from the round just played. Returns the number of decisions."""
        situations, moves, sizes, notes, *turn = map(np.concatenate, zip(*self._kept, strict=True))
        self._kept.clear()
        starts = np.cumsum(sizes) - sizes
        _settle(tables.results.copy(), notes, starts, *turn)
        likely = notes[:, LOG_POLICY] > np.log(NEGLIGIBLE)
        useful = likely | (notes[:, KNOWN] > 0) | (notes[:, PROMISING] > 0)
        kept, sizes = np.flatnonzero(useful), np.add.reduceat(useful, starts, dtype=int)
        starts = np.cumsum(sizes) - sizes
        # A decision with one move teaches little.
        order = random.permutation(np.flatnonzero((sizes > 1) | (random.random(len(sizes)) < 0.3)))
        for part in np.array_split(order, max(1, round(len(order) / STEP))):
            rows = kept[rows_of(starts[part], sizes[part])]
            batch = Batch(situations[part], moves.take(rows, axis=0), sizes[part])
            self.learner.learn(batch, notes.take(rows, axis=0), temperature, rate)
        return len(sizes)


def rows_of(starts, sizes):
    return np.arange(sizes.sum()) + (starts - np.cumsum(sizes) + sizes).repeat(sizes)


@njit
def _draw(weights, sizes, random):
    """A row from each run of rows."""
    taken, first = np.empty(len(sizes), np.int64), 0
    for place, size in enumerate(sizes):
        total = 0.0
        for row in range(first, first + size):
            total += weights[row]
        total *= random.random()
        for row in range(first, first + size):
            if weights[row] > 0 and total >= 0:
                taken[place] = row
                total -= weights[row]
        first += size
    return taken


@njit
def _settle(outcomes, notes, starts, places, seats, taken, drawn, expected, banked):
    """Passes each seat's result back through its decisions (Retrace, doubly robust)."""
    for turn in range(len(starts) - 1, -1, -1):
        row = starts[turn] + taken[turn]
        value = notes[row, WORTH]
        surprise = outcomes[places[turn], seats[turn]] - banked[turn] - value
        if notes[row, CONSIDERED]:
            notes[row, WORTH] += surprise / max(drawn[turn], 0.02)
        notes[row, TARGET], notes[row, KNOWN] = value + surprise, 1
        trace = TRACE * min(1.0, np.exp(notes[row, LOG_POLICY]) / drawn[turn])
        outcomes[places[turn], seats[turn]] = banked[turn] + expected[turn] + trace * surprise
