"""Which positions are solved, and the solved round for each."""

from dudo.bots import solution, table_duel
from dudo.bots.solution_strategy import start_of
from dudo.coach.own_cup import OwnCupDuel
from dudo.coach.search import Duel
from dudo.coach.whole_table import WholeTableDuel
from dudo.engine.view import View


def is_solved(view: View) -> bool:
    """Whether two are left in a round that has a shipped strategy. For the seat on turn."""
    if not view.rules.own_cup:
        return table_duel.applies(view)
    if len(view.dice) - view.dice.count(0) != 2:
        return False
    strategy = solution.strategy_for(view.rules)
    return strategy is not None and strategy.round_for(start_of(view)) is not None


def duel_of(view: View) -> Duel:
    strategy = solution.strategy_for(view.rules)
    return OwnCupDuel(view, strategy) if strategy else WholeTableDuel(view)


def opener_chance(view: View) -> float:
    """The chance of the game before the roll, from the view of a solved round's opener."""
    if strategy := solution.strategy_for(view.rules):
        return strategy.win_chance(start_of(view))
    own = view.dice[view.seat]
    return table_duel.win_chance(view.rules, own, sum(view.dice) - own)
