"""Trains the network with which the coach values moves where nothing is solved.

    python -m training.coach own_cup
    python -m training.coach whole_table

`hard` learns little of the moves that it never makes, and those are what a review is about. Here
the calls of a position, and some of its bids, are played out from the same cups with `hard` in
every seat. Two players' positions are valued exactly instead, against the solved strategy.
"""

import argparse
import random
import time

import numpy as np

from dudo import Game, bots
from dudo.bots import duels, hard
from dudo.bots.data_files import FOLDER
from dudo.coach.details import Detailed
from dudo.coach.outlook import RoundStakes, power_for
from dudo.coach.worth import weigh
from training.compiled import table, turns
from training.compiled.check import RULES, check, with_dice
from training.habits import Habits
from training.learner import Batch, Learner, forward, load, new_layers, save
from training.plain_players import PlainPlayers
from training.players import Frozen, finish_round, rows_of

SIZES = {2: 60, 3: 270, 4: 780, 5: 150, 6: 120, 8: 48, 14: 18, 40: 6}
DEFAULT_RULES, FIVE_DICE, LARGEST_CUP = 0.6, 0.85, 40
# The share of games in which the players have fixed habits, as people do. On the whole table
# self-play follows a face without holding it far more often than people do, so it is large there.
MIXED_COMPANY = {"own_cup": 0.15, "whole_table": 0.65}
STRAYING = 0.02  # how often a position is reached by a stray bid
# Many positions teach more than many bids of each.
POSITIONS = {"own_cup": 3.5e6, "whole_table": 4e6}
DUELS, BIDS_TRIED = 12_000, 3
HIDDEN, PASSES = (128, 64), 4
STEP, DUELS_IN_A_STEP = 240, 16
# A verdict rests on the gaps between moves, so an error that they all share counts for less.
SHARED_ERROR = 0.25
BRANCHES = 14_000


class Room:
    """Tables that play on, a move at a time, and give a position at each."""

    def __init__(self, network, layers, random):
        self.network, self.random = network, random
        self.sizes = np.repeat(list(SIZES), list(SIZES.values()))
        self.tables, self.branches = map(table.empty_tables, (len(self.sizes), BRANCHES))
        self.hard = Frozen(network, layers, hard.NOISE)
        own_cup, self.all = network == "own_cup", np.arange(len(self.sizes))
        self.company = Habits(layers, len(self.all)) if own_cup else PlainPlayers(len(self.all))
        self.mixed = np.zeros(len(self.all), bool)
        self.powers = [power_for(RULES[network][0], [1] * left) for left in (2, 3)]
        self.tables.ended = True

    def positions(self):
        """Each table's decision, with the results of some moves. Then it plays on."""
        tables, random = self.tables, self.random
        self._deal()
        strays = random.random(len(self.all))
        situations, rows, sizes, moves = turns.read(self.network, tables, self.all, True, strays)
        made, parents = self.hard.choose(tables, self.all, random), self.all.repeat(sizes)
        drawn = random.random(len(moves)) * sizes[parents] < BIDS_TRIED
        tried = drawn | (moves <= table.CALZA) | (moves == made[parents])
        # The solution plays the other duels, and their exact values are learnt instead.
        tried &= ((tables.left > 2) | (tables.dice.max(axis=1) > 5))[parents]
        parents, which = parents[tried], np.arange(tried.sum())
        turns.copy(tables, parents, self.branches)
        turns.play(self.branches, which, moves[tried])
        finish_round(self.branches, which, self.hard, random)
        results = self._in_dice(parents, which)
        made[self.mixed] = self.company.choose(tables, self.all[self.mixed], random)
        astray = (strays > 0) & (random.random(len(strays)) < STRAYING)
        turns.play(tables, self.all, np.where(astray, moves[np.cumsum(sizes) - 1], made))
        kept, sizes = np.unique(parents, return_counts=True)
        return situations[kept].astype(np.float16), rows[tried].astype(np.float16), sizes, results

    def _in_dice(self, parents, which):
        """The mover's share of the game after each branch, as `RoundStakes` turns it into dice."""
        seats, ends = self.tables.turn, self.branches.dice[which, : max(SIZES)]
        weights = ends ** np.where(self.branches.left[which] > 2, *self.powers[::-1])[:, None]
        shares = weights[which, seats[parents]] / weights.sum(axis=1)
        held, rules = self.tables.dice + self.tables.won, RULES[self.network][0]
        turn = zip(held, self.sizes, seats.tolist(), strict=True)
        stakes = [RoundStakes.of(rules, dice[:size].tolist(), seat) for dice, size, seat in turn]
        fair, die = np.array([(each.fair, each.die) for each in stakes])[parents].T
        return np.clip((shares - fair) / die, -3, 3).astype(np.float32)

    def _deal(self):
        tables, random, rules = self.tables, self.random, RULES[self.network]
        ended = np.flatnonzero(tables.ended)
        over = (tables.left < np.minimum(self.sizes, 3)) | (tables.dice.max(axis=1) > LARGEST_CUP)
        for place in ended[over[ended]]:
            size = self.sizes[place]
            chosen = rules[0 if random.random() < DEFAULT_RULES else random.integers(len(rules))]
            dice = 5 if random.random() < FIVE_DICE else random.integers(1, 11)
            dice = random.integers(6, 11) if size == 2 else dice
            table.start(tables, place, table.rule_numbers(with_dice(chosen, int(dice))), size)
            self.mixed[place] = random.random() < MIXED_COMPANY[self.network]
            self.company.draw(place, size, random)
        table.roll(tables, ended, random)


def solved_positions(network, count, seed):
    """Turns against the solution, each with the exact value of every move, in dice."""
    draw, found = random.Random(seed), []
    while len(found) < count:
        rules = RULES[network][0] if draw.random() < 0.4 else draw.choice(RULES[network])
        rules = with_dice(rules, draw.choice([3, 4, 5]))
        game = Game(["A", "B"], rules, seed=draw.getrandbits(48))
        learner = bots.create(draw.choice(bots.LEVELS[1:]), draw.getrandbits(48))
        while game.turn is not None and duels.find(view := game.view(game.turn)):
            # An opening is slow to search, and there are many alike.
            if view.seat == 0 and draw.random() < (0.5 if view.claim else 0.1):
                found += _labelled(view, draw)
            policy = duels.policy(view) if view.seat else learner.policy(view)
            game.play(*draw.choices(list(policy), list(policy.values())))
    return found


def _labelled(view, draw):
    reading, stakes = Detailed(view), RoundStakes.of_view(view)
    moves = [*hard.read(view).candidates(), *view.legal[-2:], *draw.choices(view.legal, k=4)]
    worth = weigh(view, moves := list(dict.fromkeys(moves)), every=False)
    values = [(worth.chances[move] - stakes.fair) / stakes.die for move in moves]
    numbers = [reading.situation()], list(map(reading.describe, moves))
    situations, rows = (np.array(each, np.float16) for each in numbers)
    return [(situations, rows, np.array([len(moves)]), np.float32(values))] * worth.exact


def gather(network, positions, seed):
    """Situations, moves, how many moves each situation has, and results. The duels come first."""
    check(network)
    parts = solved_positions(network, DUELS, seed)[:DUELS]
    print(f"{DUELS:,} solved positions, {time.process_time():.0f} s of CPU", flush=True)
    room, done = Room(network, load(FOLDER / f"{network}.json"), np.random.default_rng(seed)), 0
    while done < positions:
        parts.append(room.positions())
        done += len(parts[-1][0])
    print(f"{done:,} played out, {time.process_time():.0f} s of CPU", flush=True)
    return map(np.concatenate, zip(*parts, strict=True))


def fit(situations, moves, sizes, results, seed):
    random, starts = np.random.default_rng(seed), np.cumsum(sizes) - sizes
    learner = Learner(new_layers(situations.shape[1] + moves.shape[1], random, HIDDEN))
    for to_go in np.linspace(1, 0.01, PASSES * len(sizes) // STEP).tolist():
        played = random.integers(DUELS, len(sizes), STEP)
        part = np.append(played, random.integers(DUELS, size=DUELS_IN_A_STEP))
        rows = rows_of(starts[part], sizes[part])
        batch = Batch(np.float32(situations[part]), np.float32(moves[rows]), sizes[part])
        low, high, out = forward(learner.layers, batch)
        error, by_out = out[:, 1] - results[rows], np.zeros_like(out)
        shared = batch.total(error) / batch.sizes.repeat(batch.sizes)
        by_out[:, 1] = error - (1 - SHARED_ERROR) * shared
        learner.descend(batch, low, high, by_out, 0.002 * to_go)
    return learner.average


def train(network, positions, seed):
    found = gather(network, positions or POSITIONS[network], seed)
    save(fit(*found, seed), FOLDER / f"{network}-coach.json")
    print(f"Learnt, {time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("network", choices=RULES)
    parser.add_argument("--positions", type=float)
    parser.add_argument("--seed", type=int, default=1)
    train(**vars(parser.parse_args()))
