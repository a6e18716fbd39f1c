"""Whole games: the perfect opponent of a strategy."""

from collections.abc import Callable

from dudo.bots import table_duel
from dudo.bots.table_duel.file import TableStrategy
from dudo.bots.table_duel.round import MOVES, Sizes, all_sizes, hands
from dudo.engine.move import Move
from dudo.engine.view import View
from dudo.solver.table.response import RoundResponse


class PerfectOpponent:
    """It knows the strategy and recalls every bid, but sees no hidden die."""

    def __init__(
        self, strategy: TableStrategy, dice: int, on_round: Callable[[], object] = lambda: None
    ) -> None:
        self._responses: dict[tuple[Sizes, int], RoundResponse] = {}
        # Its chance of winning each round, as the opener (seat 0) or the other.
        self.rounds: dict[tuple[Sizes, int], float] = {}
        for sizes in all_sizes(dice):
            for seat in (0, 1):
                response = self._responses[sizes, seat] = RoundResponse(strategy.round(sizes), seat)
                self.rounds[sizes, seat] = response.win_chance()
            on_round()

    def win_chance(self, sizes: Sizes, seat: int) -> float:
        """Its chance of winning the game, from the start of a round."""
        return table_duel.game_chance(lambda *round: self.rounds[round], sizes, seat)

    def choose(self, view: View) -> Move:
        sizes, history = table_duel.situation(view)
        hand = hands(len(view.cup))[view.cup]
        return MOVES[self._responses[sizes, len(history) % 2].best_move(history, hand)]
