"""How right the coach is: `python -m benchmarks.coach [--only PART...]`.

Scaled to a duel, a blunder gives away ten points or more, and a trifle less than one.
"""

import argparse
import random
import statistics
from collections import defaultdict

from benchmarks.review import played
from benchmarks.rollouts import TIMES, rollouts
from dudo import Rules, bots, replay
from dudo.arena.score import interval
from dudo.bots.choices import legal_calls
from dudo.bots.duels import find
from dudo.bots.odds import claim_chance
from dudo.coach.facts import loses_for_certain
from dudo.coach.outlook import outlook
from dudo.coach.verdict import FAULTS, verdict_on
from dudo.coach.worth import claim_true, estimate, weigh
from dudo.engine.reveal import lift
from dudo.engine.supposing import suppose
from dudo.review.advice import advise
from harness.plain_duel import plain_chances

HARD = bots.create("hard")
# With the number of positions. The plain search is slow with many dice.
DUELS = [(Rules.preset(dice=3), 200), (Rules.preset("perudo"), 70), (Rules.preset("liars"), 70)]
MOST_MOVES = 25  # on the whole table, where it cannot finish with more
CROWDS = {"dudo": 500, "perudo": 400}  # positions
# They speak of the move, but name no fact of the position.
GENERAL = {"doubt_now", "crowd_doubt", "empty_doubt", "raise_returns", "let_off"}


def share(marks):
    low, high = interval(sum(marks), len(marks))
    return f"{statistics.mean(marks):.1%} ({low:.1%} to {high:.1%}) of {len(marks):,}"


def reasons():
    """Of the faulted moves of two `easy` and two `medium` bots."""
    for preset in ("dudo", "perudo", "cacho", "liars"):
        games = (played(Rules.preset(preset), ["easy", "medium"] * 2, seed) for seed in range(8))
        steps = (step for record in games for step in replay(record))
        advice = (advise(step.view, step.outcome.move) for step in steps)
        facts = [each.reason.code not in GENERAL for each in advice if each.verdict in FAULTS]
        print(f"{preset}: a fact of the position in {share(facts)} faulted moves")


def turns(record):
    """For each move, the views of the players on turn since its round began."""
    views = []
    for step in replay(record):
        views = [*views, step.view] if step.view.moves else [step.view]
        yield views


class Rates:
    """How verdicts compare with true losses, which are scaled to a duel as the margins are."""

    def __init__(self):
        self.blunders, self.trifles, self.errors, self.hopeful = [], [], [], []

    def add(self, view, worth, true):
        left, best = len(view.dice) - view.dice.count(0), max(true.values())
        for move, chance in true.items():
            loss = 100 * (best - chance)
            faulted = verdict_on(view, move, worth) in FAULTS
            self.errors.append(abs(worth.loss(move) - loss))
            if loss * left / 2 >= 10:
                self.blunders.append(not faulted)
            elif loss * left / 2 < 1:
                self.trifles.append(faulted)
                # A certain loss is faulted on purpose, even where the rival lets no move win.
                self.hopeful += [faulted] * (not loses_for_certain(view, move))

    def __str__(self):
        return (
            f"passes {share(self.blunders)} blunders, faults {share(self.trifles)} trifles, "
            f"and {share(self.hopeful)} that are no certain loss; "
            f"loss off by {statistics.mean(self.errors):.3f}, at most {max(self.errors):.3f}"
        )


def duel_positions(rules, count):
    """Where `hard` or a weaker bot is on turn against the solution, and has a choice."""
    found = []
    for seed in range(count):
        record = played(rules, ["hard", ("hard", "medium", "easy")[seed % 3]], seed)
        found += [v for v in turns(record) if (v[-1].seat or seed % 3 == 0) and v[-1].legal[1:]]
    if not rules.own_cup:
        found = [views for views in found if len(views[-1].legal) <= MOST_MOVES]
    return random.Random(0).sample(found, count)


def duels():
    for rules, count in DUELS:
        judged, estimated = Rates(), Rates()
        for views in duel_positions(rules, count):
            view, true = views[-1], plain_chances(views)
            if true is not None:
                judged.add(view, weigh(view), true)
                # The network's own mix, since `hard` would ask the solution.
                estimated.add(view, estimate(view, view.legal, HARD.network_policy(view)), true)
        print(f"{rules}, {count} positions\n  the review {judged}\n  the estimate {estimated}")


def crowd_positions(preset, count):
    """Each with the moves of every level of bot and every call, and their rollouts."""
    games = [played(Rules.preset(preset), ["hard"] * 4, seed) for seed in range(60)]
    found = [v for game in games for v in turns(game) if all(v[-1].dice) and v[-1].legal[1:]]
    for seed, views in enumerate(random.Random(0).sample(found, count)):
        view, policy = views[-1], HARD.policy(views[-1])
        moves = [bots.create(level, seed).choose(view) for level in bots.LEVELS]
        moves = dict.fromkeys([max(policy, key=policy.get), *moves, *legal_calls(view)])
        yield view, rollouts(views, moves, seed)


def crowds():
    for preset, count in CROWDS.items():
        rates, noise = Rates(), []
        for view, ends in crowd_positions(preset, count):
            true = {move: each.mean() for move, each in ends.items()}
            rates.add(view, weigh(view, ends, every=False), true)
            best = ends.pop(max(true, key=true.get))
            noise += [(best - each).std() for each in ends.values()]
        error = 100 * statistics.mean(noise) / TIMES**0.5
        print(f"four players, {preset}: the estimate {rates}; standard error {error:.2f}")


def forecasts():
    """The estimates that whole games can check: who will win, and whether a claim is true."""
    for preset in ("dudo", "perudo"):
        wins, misses = defaultdict(list), defaultdict(list)
        for seed in range(150):
            record = played(Rules.preset(preset), ["hard"] * 4, seed)
            steps = list(replay(record))
            for step in steps:
                view = step.view
                if find(view):
                    continue
                if not view.moves:
                    for chance, dice in zip(
                        outlook(view), steps[-1].outcome.reveal.dice, strict=True
                    ):
                        if chance:
                            wins[int(5 * chance)].append((chance, dice > 0))
                elif seed < 30:
                    true = lift(suppose(view, step.cups).position, step.cups).true
                    misses["by the odds"].append((claim_chance(view) - true) ** 2)
                    misses["after what was said"].append((claim_true(view) - true) ** 2)
        bands = [map(statistics.fmean, zip(*wins[band], strict=True)) for band in sorted(wins)]
        print(f"{preset}: forecast and won:", *(f"{said:.0%} {won:.0%};" for said, won in bands))
        print(
            "  Brier scores of claims:",
            {k: round(statistics.fmean(v), 3) for k, v in misses.items()},
        )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (duels, crowds, forecasts, reasons)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    for name in parser.parse_args().only:
        parts[name]()
