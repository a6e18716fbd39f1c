"""Solving every round of the game together, each paid in the others' chances of winning."""

from collections.abc import Callable
from concurrent.futures import Executor

from dudo.bots.solution_file import Sizes, all_sizes, encode
from dudo.engine.rules import Rules
from dudo.solver.packing import pack
from dudo.solver.round import Round
from dudo.solver.tree import empty_tree
from dudo.solver.walk import walk
from dudo.solver.worth import worth

# Iterations between updates of the chances. The rounds run side by side for this long, so the
# result does not depend on the number of threads.
BATCH = 4


class Training:
    def __init__(self, rules: Rules) -> None:
        # The largest first, to keep all threads busy to the end of a batch.
        order = sorted(all_sizes(rules.dice), key=sum, reverse=True)
        self.rounds = {sizes: Round(rules, sizes, every_move=False) for sizes in order}
        self.trees = {sizes: empty_tree(round) for sizes, round in self.rounds.items()}
        self.chances = {sizes: sizes[0] / sum(sizes) for sizes in order}
        self.iterations = 0

    def advance(self, pool: Executor) -> None:
        """Runs one batch of iterations."""
        self.chances = dict(zip(self.rounds, pool.map(self._batch, self.rounds), strict=True))
        self.iterations += BATCH

    def strategy_file(self, on_round: Callable[[], object] = lambda: None) -> bytes:
        packed = {}
        for sizes, tree in self.trees.items():
            packed[sizes] = pack(self.rounds[sizes], tree)
            on_round()
        return encode(self.chances, packed)

    def _batch(self, sizes: Sizes) -> float:
        """Trains one round, and returns its opener's chance of winning the game."""
        round, tree = self.rounds[sizes], self.trees[sizes]
        answering = {cups: 1 - chance for cups, chance in self.chances.items()}
        worths = [worth(seat, self.chances, answering) for seat in (0, 1)]
        deals = [round.deal(seat) for seat in (0, 1)]
        won = [0.0, 0.0]
        for step in range(self.iterations + 1, self.iterations + BATCH + 1):
            for seat in (0, 1):
                values = walk(round.graph, tree, seat, deals[1 - seat], worths[seat], step)
                won[seat] += float(deals[seat] @ values) / BATCH
        return (won[0] + 1 - won[1]) / 2
