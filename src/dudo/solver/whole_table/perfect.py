"""Whole games: the perfect opponent of a strategy."""

from collections.abc import Callable

from dudo.bots.binomial import hands
from dudo.bots.duels.whole_table.file import WholeTableStrategy, situation
from dudo.bots.duels.whole_table.round import MOVES, Sizes, all_sizes, game_chances
from dudo.engine.move import Move
from dudo.engine.view import View
from dudo.solver.whole_table.response import RoundResponse


class PerfectOpponent:
    """It knows the strategy and recalls every bid, but sees no hidden die."""

    def __init__(
        self, strategy: WholeTableStrategy, dice: int, on_round: Callable[[], object] = lambda: None
    ) -> None:
        self._responses: dict[tuple[Sizes, int], RoundResponse] = {}
        # Its chance of winning each round, as the opener (seat 0) or the other.
        self.rounds: dict[tuple[Sizes, int], float] = {}
        for sizes in all_sizes(dice):
            for seat in (0, 1):
                response = self._responses[sizes, seat] = RoundResponse(strategy.round(sizes), seat)
                self.rounds[sizes, seat] = response.win_chance()
            on_round()
        self._game_chance = game_chances(lambda *round: self.rounds[round])
        self.halves = self.win_chance((dice, dice), 0), self.win_chance((dice, dice), 1)

    def win_chance(self, sizes: Sizes, seat: int) -> float:
        """Its chance of winning the game, from the start of a round."""
        return self._game_chance(sizes[seat], sizes[1 - seat], seat)

    def choose(self, view: View) -> Move:
        sizes, history = situation(view)
        hand = hands(len(view.cup))[view.cup]
        return MOVES[self._responses[sizes, len(history) % 2].best_move(history, hand)]
