"""One turn at many tables at once: putting it into numbers, and playing it."""

import numpy as np
from numba import njit

from training.compiled import details, own_cup, reward, table, whole_table
from training.compiled.table import CALZA, DOUBT, LONGEST_ROUND

NETWORKS = {"own_cup": own_cup, "whole_table": whole_table}
_MOST_MOVES = 40


def widths(network, detailed=False):
    """How many numbers describe a situation, and a move."""
    numbers = NETWORKS[network]
    return (
        numbers.SITUATION + detailed * details.SITUATION,
        numbers.MOVE + detailed * details.MOVE,
    )


def read(network, tables, which, detailed=False, strays=None):
    """The situations, the moves in numbers, how many each table has, and the moves themselves.

    Where `strays` is above 0, it picks a bid that is added as the last move.
    """
    moves, sizes = np.empty(len(which) * _MOST_MOVES, np.int64), np.empty(len(which), np.int64)
    strays = np.zeros(len(which)) if strays is None else strays
    situation, move = widths(network, detailed)
    situations = np.zeros((len(which), situation), np.float32)
    rows = np.empty((len(moves), move), np.float32)
    reader = _read_own_cups if network == "own_cup" else _read_whole_tables
    end = reader(tables, which, detailed, strays, situations, rows, sizes, moves)
    if detailed:
        _add_details(tables, which, situations, rows, sizes, moves, *widths(network))
    return situations, rows[:end].copy(), sizes, moves[:end]


@njit
def _read_own_cups(tables, which, detailed, strays, situations, rows, sizes, moves):
    end = np.int64(0)
    for place in range(len(which)):
        t, first = tables[which[place]], end
        end = own_cup.candidates(t, moves, first, detailed)
        end = _add_stray(t, strays, place, moves, first, end)
        sizes[place] = end - first
        _clear(rows, first, end)
        own_cup.situation(t, situations, place)
        own_cup.describe(t, moves, rows, first, end)
    return end


@njit
def _read_whole_tables(tables, which, detailed, strays, situations, rows, sizes, moves):
    end = np.int64(0)
    for place in range(len(which)):
        t, first = tables[which[place]], end
        backing = whole_table.read_bids(t)
        end = whole_table.candidates(t, backing, moves, first)
        end = _add_stray(t, strays, place, moves, first, end)
        sizes[place] = end - first
        _clear(rows, first, end)
        whole_table.situation(t, backing, situations, place)
        whole_table.describe(t, backing, moves, rows, first, end)
    return end


@njit
def _clear(rows, first, end):
    for row in range(first, end):
        for column in range(rows.shape[1]):
            rows[row, column] = 0


@njit
def _add_stray(t, strays, place, moves, first, end):
    """Sets the stray back to 0 if it picks no new bid."""
    if not strays[place]:
        return end
    face, height = 1 + int(6 * strays[place]), 6 * strays[place] % 1
    least = table.lowest_raise(t, face)
    # On the whole table, most of the legal counts are absurd.
    height = height if t.own_cup else height**3
    moves[end] = 8 * (least + int(height * (t.ceiling - least + 1))) + face
    new = least > 0
    for row in range(first, end):
        new &= moves[row] != moves[end]
    strays[place] *= new
    return end + new


@njit
def _add_details(tables, which, situations, rows, sizes, moves, at, move_at):
    end = np.int64(0)
    for place in range(len(which)):
        first, end = end, end + sizes[place]
        t = tables[which[place]]
        details.describe(t, situations, place, at, moves, rows, first, end, move_at)


@njit
def foresee(tables, which, sizes, moves):
    """What each mover has banked, and the result of each call, whether or not it is made."""
    banked, results, row = np.empty(len(which)), np.full(len(moves), np.nan, np.float32), 0
    for place in range(len(which)):
        t = tables[which[place]]
        banked[place] = reward.banked(t, t.turn)
        for call in range(row, row + min(2, sizes[place])):
            if moves[call] == DOUBT or moves[call] == CALZA:
                _, loser, gainer = table.verdict(t, moves[call])
                results[call] = reward.result(t, t.turn, loser, gainer) - banked[place]
        row += sizes[place]
    return banked, results


@njit
def copy(tables, which, into):
    """Fills the first of the tables `into`."""
    for place in range(len(which)):
        into[place] = tables[which[place]]


@njit
def play(tables, which, moves):
    for place in range(len(which)):
        t = tables[which[place]]
        move = DOUBT if t.moves == LONGEST_ROUND else moves[place]
        if move != DOUBT and move != CALZA:
            table.claim(t, move)
            continue
        _, loser, gainer = table.verdict(t, move)
        for seat in range(t.seats):
            if t.dice[seat]:
                t.results[seat] = reward.result(t, seat, loser, gainer)
        table.end_round(t, move)
