"""What the reveals so far say about the players on either side."""

from dudo.engine.position import Tally, next_seat
from dudo.engine.view import View


def neighbours(view: View) -> tuple[int, int]:
    """The seats that move just before and just after this one."""
    step = view.direction
    return next_seat(view.dice, view.seat - step, -step), next_seat(
        view.dice, view.seat + step, step
    )


def bluffing(tally: Tally) -> float:
    """From -1, for a player whose claims always prove true, to 1. A stranger is at 0."""
    return _lean(tally.false_claims, tally.true_claims)


def reputations(view: View, before: int, after: int, left: int) -> list[float]:
    claimant, judge, own = view.tallies[before], view.tallies[after], view.tallies[view.seat]
    # Each round ends in one doubt, and this is roughly one player's share of them.
    usual = (view.round - 1) * 2 / (left + len(view.dice))
    return [
        bluffing(claimant),
        _sureness(claimant.true_claims + claimant.false_claims),
        1 / (1 + claimant.false_claims),
        _lean(claimant.right_doubts + claimant.wrong_doubts, usual),
        bluffing(judge),
        _lean(judge.right_doubts + judge.wrong_doubts, usual),
        _lean(judge.wrong_doubts, judge.right_doubts),
        _sureness(usual),
        bluffing(own),
    ]


def _lean(these: float, those: float) -> float:
    return (these - those) / (these + those + 2)


def _sureness(cases: float) -> float:
    return cases / (cases + 3)
