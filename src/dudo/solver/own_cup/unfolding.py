"""From a strategy file back to a tree, by asking the reader that the bot itself asks."""

from array import array
from collections import defaultdict
from functools import cache

import numpy as np

from dudo.bots.duels.own_cup.file import CODES, Mix, Start, unreadable
from dudo.bots.duels.own_cup.strategy import OwnCupStrategy
from dudo.engine.position import ceiling
from dudo.engine.rules import Rules
from dudo.solver.own_cup.round import ENDS, Round
from dudo.solver.own_cup.tree import Tree


class Unfolded:
    """A strategy's trees, each made once however many games are measured."""

    def __init__(self, strategy: OwnCupStrategy) -> None:
        self.strategy = strategy
        self._made: dict[tuple[Start, int], tuple[Round, list[Tree]]] = {}

    def round(self, rules: Rules, start: Start) -> tuple[Round, list[Tree]]:
        """The round, and for each seat the tree in which the other plays the strategy."""
        played = self.strategy.round_for(start) or Start(*start.sizes)
        key = played, ceiling(rules, start.sizes)
        if key not in self._made:
            round = Round(rules, start.sizes, every_move=True)
            self._made[key] = round, [unfold(self.strategy, played, round, seat) for seat in (1, 0)]
        return self._made[key]


def unfold(strategy: OwnCupStrategy, start: Start, round: Round, seat: int) -> Tree:
    """Every history that can arise if `seat` plays `strategy` and the other seat plays anything.

    Nothing is dropped for being unlikely. In a round that was not solved, the strategy goes by the
    standing claim alone, so the histories that lead to a spot share all that follows it.
    """
    first_child, first_cell, weight = array("i", [0]), array("i", [0]), bytearray()
    spots = range(len(round.spots))
    codes = [[CODES[move] for move in moves] for moves in round.moves]
    places = [{code: move for move, code in enumerate(codes[spot])} for spot in spots]
    examples = [round.examples(spot, seat) for spot in spots]
    merges = [
        [() if target == ENDS else round.merge(spot, target, seat) for target in targets]
        for spot, targets in enumerate(round.targets)
    ]
    kinds = round.graph.kinds.tolist()
    blanks = [array("i", [0] * len(moves)) for moves in round.moves]
    is_solved = strategy.round_for(start) is not None
    first_at: dict[int, int] = {}

    @cache
    def shares(spot: int, mix: Mix) -> list[tuple[int, int]]:
        moves = [places[spot].get(code, -1) for code in mix[::2]]
        if not mix or -1 in moves or 2 * len(set(moves)) != len(mix) or 0 in mix[1::2]:
            raise unreadable(f"it has no legal mix of moves for cups of {round.sizes}")
        return list(zip(moves, mix[1::2], strict=True))

    def visit(node: int, spot: int, history: bytes, held: set[int]) -> None:
        """`held` is the kinds of hand with which `seat` can get here."""
        if not is_solved:
            if (first := first_at.setdefault(spot, node)) != node:
                first_child[node], first_cell[node] = first_child[first], first_cell[first]
                return
            held = set(range(kinds[spot][seat]))
        turn, targets = len(history) % 2, round.targets[spot]
        child, cell, width = len(first_child), len(weight), kinds[spot][turn]
        first_child[node], first_cell[node] = child, cell
        first_child.extend(blanks[spot])
        first_cell.extend(blanks[spot])
        weight.extend(bytes(len(targets) * width))
        onward: dict[int, set[int]]
        if turn == seat:
            onward = defaultdict(set)
            mix_of = strategy.answers(start, history)
            for kind in held:
                for move, share in shares(spot, mix_of(examples[spot][kind])):
                    weight[cell + move * width + kind] = share
                    onward[move].add(kind)
        else:
            onward = dict.fromkeys(range(len(targets)), held)
        for move, holders in onward.items():
            if targets[move] != ENDS:
                merge, longer = merges[spot][move], history + bytes([codes[spot][move]])
                visit(child + move, targets[move], longer, {merge[kind] for kind in holders})

    visit(0, 0, b"", set(range(kinds[0][seat])))
    return Tree(
        used=np.array([len(first_child), len(weight)], np.int32),
        first_child=np.array(first_child, np.int32),
        first_cell=np.array(first_cell, np.int32),
        regret=np.zeros(len(weight), np.float32),
        weight=np.frombuffer(weight, np.uint8).astype(np.float32),
    )
