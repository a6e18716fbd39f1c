import random

from dudo import Game
from dudo.bots import solution


def test_every_history_has_a_policy():
    chooser = random.Random(1)
    for seed in range(60):
        game = Game(["A", "B", "C"][: 2 + seed % 2], seed=seed)
        while game.turn is not None:
            view = game.view(game.turn)
            if solution.applies(view):
                policy = solution.policy(view)
                assert set(policy) <= set(view.legal)
                assert abs(sum(policy.values()) - 1) < 1e-9
            game.play(chooser.choice(view.legal))
