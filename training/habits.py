"""Opponents on own cups with habits drawn anew for each game, who teach the use of a reputation."""

import numpy as np

from training.compiled import table, turns
from training.players import Frozen

# How far a taste for some of a move's numbers may go, by their places in `describe`: doubting,
# parrying and telling the truth. Other tastes are slight.
_STRONG = {0: 3, 1: 2, 2: 4}
_SLIGHT = 0.7


class Habits(Frozen):
    """The network in training, made careless and given tastes of its own in each seat."""

    def __init__(self, layers, tables):
        super().__init__("own_cup", layers, noise=0)
        width = turns.widths("own_cup")[1]
        self._spread = np.array([_STRONG.get(place, _SLIGHT) for place in range(width)])
        self._tastes = np.zeros((tables, table.SEATS, width), np.float32)
        self._care = np.zeros((tables, table.SEATS), np.float32)

    def draw(self, place, seats, random):
        self._tastes[place, :seats] = random.normal(0, self._spread, (seats, len(self._spread)))
        self._care[place, :seats] = random.uniform(0.2, 1, seats)

    def favours(self, batch, tables, which):
        movers = which, tables.turn[which]
        tastes, care = (x[movers].repeat(batch.sizes, axis=0) for x in (self._tastes, self._care))
        own = super().favours(batch, tables, which)
        return care * own + np.einsum("ij,ij->i", tastes, batch.moves)
