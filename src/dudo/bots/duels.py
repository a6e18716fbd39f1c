"""The one place that knows which two-player games are solved."""

from dudo.bots import solution, table_duel
from dudo.bots.bot import Policy
from dudo.engine.view import View


def solved_policy(view: View) -> Policy | None:
    """The solved play for the seat on turn, if two are left in a game that has a solution."""
    if len(view.dice) - view.dice.count(0) != 2:
        return None
    if view.rules.own_cup:
        strategy = solution.strategy_for(view.rules)
        return strategy.policy(view) if strategy else None
    return table_duel.policy(view) if table_duel.applies(view) else None
