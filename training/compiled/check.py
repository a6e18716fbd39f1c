"""Plays real games beside compiled ones, and fails at the first difference.

Every training starts with it.
"""

import random
from itertools import product

import numpy as np

from dudo import CALZA, DOUBT, PARRY, Bid, Game, Rules
from dudo.bots import hard
from dudo.coach.details import Detailed
from training.compiled import table, turns

_CALLS = {DOUBT: table.DOUBT, PARRY: table.PARRY, CALZA: table.CALZA}
_ONLY = np.zeros(1, np.int64)
# What a network is trained on, with the default first.
RULES = {
    "own_cup": [
        Rules.preset(supply=supply, parry_aces=aces)
        for supply, aces in product(("capped", "box", "unlimited"), ("must", "may"))
    ],
    "whole_table": [
        Rules.preset("perudo"),
        Rules.preset("perudo", calza=False),
        Rules.preset("perudo", palifico=False),
        *[Rules.preset("liars", aces=aces) for aces in ("wild", "high", "plain")],
    ],
}


def with_dice(rules, dice):
    return Rules.from_dict(rules.to_dict() | {"dice": dice})


def check(network, length=120):
    """Follows each game for up to `length` moves. Returns the number of turns compared."""
    games = product(RULES[network], ((2, 10), (3, 2), (4, 5), (9, 1)))
    return sum(
        _compare(network, with_dice(rules, dice), seats, seed, length)
        for seed, (rules, (seats, dice)) in enumerate(games)
    )


def _compare(network, rules, seats, seed, length):
    game, draw = Game(map(str, range(seats)), rules, seed=seed), random.Random(seed)
    tables = table.empty_tables(1)
    table.start(tables, 0, table.rule_numbers(rules), seats)
    for turn in range(length):
        if game.turn is None:
            assert tables.left[0] == 1
            return turn
        view = game.view(game.turn)
        _same_position(tables[0], view)
        tables.cups[0, :seats] = [np.bincount(game.cup(s) or [0], None, 7) for s in range(seats)]
        reading = hard.read(view)
        moves = reading.candidates()
        situations, rows, _, codes = turns.read(network, tables, _ONLY)
        assert codes.tolist() == list(map(code_of, moves)), view
        assert np.allclose(situations[0], reading.situation(), atol=1e-3), view
        assert np.allclose(rows, list(map(reading.describe, moves)), atol=1e-3), view
        situations, rows, _, codes = turns.read(network, tables, _ONLY, detailed=True)
        detailed, legal = Detailed(view), {code_of(move): move for move in view.legal}
        assert np.allclose(situations[0], detailed.situation(), atol=1e-3), view
        assert np.allclose(rows, [detailed.describe(legal[c]) for c in codes], atol=1e-3), view
        move = draw.choice(draw.choice([moves, moves[:2], moves[:4], view.legal[:12]]))
        game.play(move)
        turns.play(tables, _ONLY, np.array([code_of(move)]))
    return length


def _same_position(t, view):
    seats = len(view.dice)
    assert t.rounds == view.round
    for name in ("turn", "box", "ceiling", "wild", "polite"):
        assert t[name] == getattr(view, name), (name, view)
    assert (tuple(t.dice[:seats]), tuple(t.won[:seats])) == (view.dice, view.won), view


def code_of(move):
    return 8 * move.count + move.face if isinstance(move, Bid) else _CALLS[move]
