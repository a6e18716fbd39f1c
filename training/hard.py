"""Trains a network of `hard` from nothing, by regularised self-play.

    python -m training.hard own_cup
    python -m training.hard whole_table

It overwrites the shipped weights unless given --out. It never meets the sparring bots.
"""

import argparse
import time
from pathlib import Path

import numpy as np

from dudo.bots.data_files import FOLDER
from training.compiled import table, turns
from training.compiled.check import RULES, check, with_dice
from training.habits import Habits
from training.learner import Learner, new_layers, save
from training.plain_players import PlainPlayers
from training.players import Pupil, play_round

# How many tables there are of each size. A large one gives many decisions, and shrinks.
SIZES = {2: 90, 3: 130, 4: 600, 5: 80, 6: 70, 8: 36, 14: 12, 40: 4, 100: 2}
DEFAULT_RULES, FIVE_DICE = 0.55, 0.85
# The share of games with players of fixed habits. More wins more from them, and is easier to read.
MIXED_COMPANY = {"own_cup": 0.15, "whole_table": 0.25}
# On the whole table only a duel of large cups is unsolved, and it is played to prey on habits.
MIXED_DUELS = {"own_cup": 0.15, "whole_table": 0.85}
# Most duels are played by a solution, so few games need go on once two are left.
PLAYED_OUT = 0.2
LARGEST_CUP = 40
# The share of rounds opened at random, which teaches that a wild bid may well be a lie.
STRAY_OPENINGS = {"own_cup": 0.12, "whole_table": 0.05}
# Reviews use the values to judge games of people, who mostly mean their bids on the whole table,
# as self-play does not. So the value of a call, unlike its favour, rests on the plain players.
TYPICAL = {"own_cup": (1, 1), "whole_table": (0.02, 1.5)}
# What entropy is worth in the end, in dice.
TEMPERATURE = 0.016
DECISIONS = {"own_cup": 14e6, "whole_table": 30e6}


class Room:
    """The tables, each starting a new game when its last has no more to teach."""

    def __init__(self, network, learner, random):
        self.sizes = np.repeat(list(SIZES), list(SIZES.values()))
        self.tables, self.random = table.empty_tables(len(self.sizes)), random
        self.seating = np.zeros((len(self.sizes), table.SEATS), int)
        self.pupil = Pupil(network, learner)
        self.pupil.stray_opening = STRAY_OPENINGS[network]
        self.company = (
            Habits(learner.average, len(self.sizes))
            if network == "own_cup"
            else PlainPlayers(len(self.sizes))
        )
        self._mixed = np.where(self.sizes == 2, MIXED_DUELS[network], MIXED_COMPANY[network])
        self._fewest = np.full(len(self.sizes), 2)
        self._typical = np.array(TYPICAL[network], np.float32)
        self._rules = [
            [table.rule_numbers(with_dice(rules, dice)) for dice in range(1, 11)]
            for rules in RULES[network]
        ]

    def play_round(self):
        tables = self.tables
        learning = ((tables.dice > 0) & (self.seating == 0)).any(axis=1)
        over = ~learning | (tables.left < self._fewest) | (tables.dice.max(axis=1) > LARGEST_CUP)
        for place in np.flatnonzero(over):
            self._start(place)
        self.pupil.typical = self._typical[self.seating]
        everywhere = np.arange(len(tables))
        play_round(tables, everywhere, (self.pupil, self.company), self.seating, self.random)

    def _start(self, place):
        random, size = self.random, self.sizes[place]
        rules = 0 if random.random() < DEFAULT_RULES else random.integers(len(self._rules))
        dice = 5 if random.random() < FIVE_DICE else random.integers(1, 11)
        table.start(self.tables, place, self._rules[rules][dice - 1], size)
        self.seating[place] = 0
        self._fewest[place] = 2 if size == 2 or random.random() < PLAYED_OUT else 3
        if random.random() < self._mixed[place]:
            self.seating[place, :size] = random.random(size) < 0.75
            self.seating[place, random.integers(size)] = 0
            self.company.draw(place, size, random)


def train(network, decisions, seed, out):
    check(network)
    decisions, random = decisions or DECISIONS[network], np.random.default_rng(seed)
    learner = Learner(new_layers(sum(turns.widths(network)), random))
    room, done = Room(network, learner, random), 0
    for tenth in range(1, 11):
        while done < decisions * tenth / 10:
            to_go = 1 - done / decisions
            room.pupil.explore, room.pupil.stray = 0.01 + 0.04 * to_go, 0.008 + 0.02 * to_go
            room.play_round()
            temperature, rate = TEMPERATURE + 0.04 * to_go**3, 0.00005 + 0.0015 * to_go**1.5
            done += room.pupil.study(room.tables, random, temperature, rate)
        save(learner.average, out or FOLDER / f"{network}.json")
        print(f"{done:,} decisions, {time.process_time():.0f} s of CPU", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("network", choices=DECISIONS)
    parser.add_argument("--decisions", type=float)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path)
    train(**vars(parser.parse_args()))
