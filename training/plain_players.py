"""Players who go by the odds and mean what they bid, as most people do on the whole table."""

import numpy as np

from training.compiled import table
from training.players import Frozen

# Places among the numbers of a move, and of a situation.
_DOUBT, _CALZA, _CHANCE, _HELD = 0, 1, 2, 8
_CUP_NOT_FULL, _STANDING_CHANCE, _STANDING_EXACT = 7, 29, 31
# The range of each habit: how much better than a raise a doubt must look, a liking for the faces
# that one holds, the chance at which a bid is safe enough, a taste for calzas, and care.
_HABITS = np.array([(-0.3, 0.35), (-0.03, 0.15), (0.6, 1.1), (1, 2.2), (10, 70)])
# The share of tables at which all have the same habits.
_ALIKE = 0.6


class PlainPlayers(Frozen):
    """Each seat draws its habits anew for each game."""

    def __init__(self, tables):
        super().__init__("whole_table", layers=None, noise=0)
        self._habits = np.zeros((tables, table.SEATS, len(_HABITS)), np.float32)

    def draw(self, place, seats, random):
        kinds = 1 if random.random() < _ALIKE else seats
        self._habits[place, :seats] = random.uniform(*_HABITS.T, (kinds, len(_HABITS)))

    def favours(self, batch, tables, which):
        habits = self._habits[which, tables.turn[which]]
        patience, liking, safe, calzas, care = habits.repeat(batch.sizes, axis=0).T
        places = [_CUP_NOT_FULL, _STANDING_CHANCE, _STANDING_EXACT]
        can_gain, standing, exact = batch.situations[:, places].repeat(batch.sizes, axis=0).T
        moves = batch.moves
        chance = (1 + moves[:, _CHANCE]) / 2
        bid = np.minimum(chance, safe - (chance - safe) / 4) + liking * moves[:, _HELD]
        calls = [(1 - standing) / 2 - patience, can_gain * calzas * exact / 3 - (1 - can_gain)]
        return care * np.select([moves[:, _DOUBT] > 0, moves[:, _CALZA] > 0], calls, bid)
