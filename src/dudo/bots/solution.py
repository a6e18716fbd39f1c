"""The solved two-player games of `dudo`. Playing them needs neither NumPy nor Numba."""

from collections.abc import Hashable
from functools import cache
from pathlib import Path
from typing import Final

from dudo.bots.bot import check_turn, check_view
from dudo.bots.solution_file import DEFAULT, DICE, Scope, Start
from dudo.bots.solution_strategy import Strategy
from dudo.engine.errors import DudoError, quote
from dudo.engine.move import Move
from dudo.engine.rules import Rules
from dudo.engine.view import View

__all__ = ["applies", "policy", "win_chance"]

RULES: Final = Rules.preset()


def applies(view: View) -> bool:
    """Whether two players are left under the default rules.

    Those who are out make no difference. They only fill the box, and under `capped` the box
    already holds a die for anyone who has room for one.
    """
    check_view(view)
    return view.rules == RULES and len(view.dice) - view.dice.count(0) == 2


def policy(view: View) -> dict[Move, float]:
    """The probability of each move that the solution may make, after any history."""
    check_turn(view)
    if not applies(view):
        raise DudoError("not_solved", "The solution covers two players under the default rules.")
    return shipped(DEFAULT).policy(view)


def win_chance(opener_dice: int, other_dice: int) -> float:
    """The opener's chance of winning the game, at the start of a round, if both play well."""
    sizes, chances = (opener_dice, other_dice), shipped(DEFAULT).win_chances
    if not all(isinstance(size, Hashable) for size in sizes) or Start(*sizes) not in chances:
        raise DudoError(
            "not_solved", f"The solution covers cups of 1 to {DICE} dice, not {quote(sizes)}."
        )
    return chances[Start(*sizes)]


def strategy_for(rules: Rules) -> Strategy | None:
    """The shipped strategy for two players under `rules`, if there is one."""
    return shipped(Scope.of(rules)) if rules.own_cup and rules.dice <= DICE else None


@cache
def shipped(scope: Scope) -> Strategy:
    return Strategy(path_of(scope).read_bytes())


def path_of(scope: Scope) -> Path:
    if scope == DEFAULT:
        return Path(__file__).with_name("solution.bin")
    supply = f"capped{scope.cap}" if scope.cap else "uncapped"
    return Path(__file__).with_name("solutions") / f"{supply}-{scope.parry_aces}.bin"
