"""The perfect opponent of a strategy: it knows the strategy, but not the dice."""

from collections.abc import Callable

from dudo.bots.solution import situation
from dudo.bots.solution_file import MOVES, Sizes, Strategy, all_sizes, unreadable
from dudo.engine.move import Move
from dudo.engine.rules import Rules
from dudo.engine.view import View
from dudo.solver.round import Round
from dudo.solver.tree import Tree
from dudo.solver.unfolding import unfold
from dudo.solver.walk import walk
from dudo.solver.worth import worth

_SETTLED = 1e-10
_MOST_SWEEPS = 500


class BestResponse:
    """`chances[seat][sizes]` is how often it wins from a round that it opens (seat 0) or answers.

    It is also a bot. `on_round` is called as each pair of cup sizes has been read.
    """

    def __init__(
        self, strategy: Strategy, rules: Rules, on_round: Callable[[], object] = lambda: None
    ) -> None:
        order = sorted(all_sizes(rules.dice), key=sum)
        if missing := set(order) - set(strategy.win_chances):
            raise unreadable(f"it has no round for cups of {min(missing)}")
        self._start = (rules.dice, rules.dice)
        self._rounds: dict[Sizes, Round] = {}
        self._trees: dict[tuple[Sizes, int], Tree] = {}
        for sizes in order:
            round = self._rounds[sizes] = Round(rules, sizes, every_move=True)
            for seat in (0, 1):
                self._trees[sizes, seat] = unfold(strategy, round, 1 - seat)
            on_round()
        # Won dice let a game return to the same cup sizes, so the chances are a fixed point.
        # Coming down to it from 1 makes each sweep an upper bound, even on games without end.
        self.chances = [dict.fromkeys(order, 1.0) for _ in (0, 1)]
        for _ in range(_MOST_SWEEPS):
            if self._sweep() < _SETTLED:
                break

    @property
    def win_chance(self) -> float:
        """Over a whole game, if each side opens half the games."""
        return sum(chances[self._start] for chances in self.chances) / 2

    def choose(self, view: View) -> Move:
        sizes, history = situation(view)
        seat = len(history) % 2
        round, tree = self._rounds[sizes], self._trees[sizes, seat]
        node = spot = 0
        for code in history:
            move = round.moves[spot].index(MOVES[code])
            node, spot = tree.first_child[node] + move, round.targets[spot][move]
            assert tree.first_child[node], "the bot has left the strategy that was measured"
        width, moves = round.graph.kinds[spot, seat], round.moves[spot]
        cell = tree.first_cell[node] + round.kind_of(spot, seat)[view.cup]
        return moves[tree.regret[cell : cell + width * len(moves) : width].argmax()]

    def _sweep(self) -> float:
        """Responds to every round once, and returns the most that a chance moved."""
        moved = 0.0
        for (sizes, seat), tree in self._trees.items():
            round = self._rounds[sizes]
            pays = worth(seat, *self.chances)
            values = walk(round.graph, tree, seat, round.deal(1 - seat), pays, 0)
            chance = float(round.deal(seat) @ values)
            moved = max(moved, abs(chance - self.chances[seat][sizes]))
            self.chances[seat][sizes] = chance
        return moved
