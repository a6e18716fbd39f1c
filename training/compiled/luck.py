"""What the hidden cups hold for each claim that a player might make.

No player sees these numbers. Training uses them afterwards, to tell a good move from a lucky one.
"""

from math import exp

import numpy as np
from numba import njit

from training.compiled.odds import at_least, odds_of
from training.compiled.reputation import write
from training.compiled.table import CALZA, PARRY, held, lowest, neighbour

WIDTH = 6


@njit
def describe(tables, which, sizes, moves):
    """A row for each move. A call has no luck to tell, since its result is known."""
    rows, found, end = np.zeros((len(moves), WIDTH), np.float32), np.zeros(7, np.int64), 0
    for place in range(len(which)):
        t, first, end = tables[which[place]], end, end + sizes[place]
        after = neighbour(t, t.turn, 1)
        found[:] = 0
        for seat in range(0 if t.own_cup else t.seats):
            for face in range(1, 7):
                found[face] += held(t, seat, face)
        for row in range(first, end):
            count, face = (t.count, t.face) if moves[row] == PARRY else divmod(moves[row], 8)
            if moves[row] <= CALZA and moves[row] != PARRY:
                rows[row, 0] = 1
            elif t.own_cup:
                write(rows, row, 0, _own_cup(t, after, count, face))
            else:
                write(rows, row, 0, _whole_table(t, after, count, face, found[face]))
    return rows


@njit
def _own_cup(t, after, count, face):
    """Whether the next two players have something true to say."""
    beyond = neighbour(t, after, 1)
    spare, exact = _spare(t, after, count, face), held(t, after, face) == count
    answers = _spare(t, beyond, count, face) >= 0 or held(t, beyond, face) == count
    stuck = spare < 0 and not exact
    return 1.0, stuck - 0.5, 1.0 * exact, 1.0 * (spare > 0), answers - 0.5, 1.0 * (spare == 0)


@njit
def _spare(t, seat, count, over):
    """By how many dice a cup exceeds its easiest raise."""
    best = -1
    for face in range(1, 7):
        least = lowest(t, count, over, face)
        if least:
            best = max(best, held(t, seat, face) - least)
    return best


@njit
def _whole_table(t, after, count, face, found):
    """Whether the bid is true, and whether the next player's cup invites a doubt."""
    unseen, best = t.ceiling - t.dice[after], 0.0
    for reply in range(1, 7):
        least = lowest(t, count, face, reply)
        if least:
            chance = at_least(least - held(t, after, reply), unseen, odds_of(reply, t.wild))
            best = max(best, chance)
    seems = at_least(count - held(t, after, face), unseen, odds_of(face, t.wild))
    doubts, true = 1 / (1 + exp(6 * (seems + best - 1))), (found >= count) - 0.5
    return 1.0, true, 2 * doubts * true, doubts - 0.5, (found > count) - 0.5, best - 0.5
