"""What moves are worth at a table of `hard` bots, found by playing the round out many times."""

import random
from collections import Counter
from itertools import product

from msgspec.structs import replace

from dudo import bots
from dudo.coach.outlook import shares
from dudo.engine.supposing import suppose

HARD = bots.create("hard")


def rollouts(views, moves, times, seed):
    """For each move, the chance of the game that each rollout ends with.

    `views` are those of the players on turn since the round began. The other cups are drawn as
    their holders' moves make them likely, and every move meets the same cups and the same luck.
    """
    view, draw, policies = views[-1], random.Random(seed), {}
    cups = [
        [view.cup] * times if seat == view.seat else _drawn(views, seat, times, draw)
        for seat in range(len(view.dice))
    ]

    def play(progress, move, luck):
        while True:
            progress, outcome = progress.after(move, lambda dice: ())
            if outcome.reveal:
                return shares(view.rules, outcome.reveal.dice)[view.seat]
            turn = progress.position.turn
            if (key := (progress.moves, progress.cups[turn])) not in policies:
                policies[key] = HARD.policy(progress.view(turn))
            [move] = luck.choices(list(policies[key]), list(policies[key].values()))

    deals = [suppose(view, deal) for deal in zip(*cups, strict=True)]
    return {
        move: [play(deal, move, random.Random(n)) for n, deal in enumerate(deals)] for move in moves
    }


def _drawn(views, seat, times, draw):
    throws = product(range(1, 7), repeat=views[-1].dice[seat])
    weights = Counter(tuple(sorted(throw)) for throw in throws)
    for earlier, (mover, move) in zip(views, views[-1].moves, strict=False):
        if mover == seat:
            chances = {cup: HARD.policy(replace(earlier, cup=cup)).get(move) for cup in weights}
            weights = {cup: weights[cup] * chance for cup, chance in chances.items() if chance}
    return draw.choices(list(weights), list(weights.values()), k=times)
