"""Reasons for paso, reverse and the choice of an obligo. None for any other move."""

from dudo.bots.odds import PASO_CHANCE
from dudo.coach import facts
from dudo.coach.percent import percent
from dudo.coach.reasons.reason import Reason, faced
from dudo.engine.move import CLOSED, DOUBT, OPEN, PASO, REVERSE, Move
from dudo.engine.view import View


def praise(view: View, move: Move) -> Reason | None:
    if move is PASO:
        return Reason("bluff_paso" if facts.is_bluff(view, move) else "true_paso", str(faced(view)))
    if move is DOUBT and view.claim and view.claim.paso:
        return Reason("rare_paso", str(faced(view)), chance=percent(PASO_CHANCE))
    return _shaping(view, move)


def blame(view: View, move: Move) -> Reason | None:
    if move is PASO:
        return Reason("false_paso" if facts.is_bluff(view, move) else "early_paso")
    if move is DOUBT and view.claim and view.claim.paso:
        return Reason("crowd_doubt", players=view.left)
    return _shaping(view, move)


def _shaping(view: View, move: Move) -> Reason | None:
    if move is OPEN or move is CLOSED:
        others = sum(view.dice) - view.dice[view.seat]
        return Reason("open_view" if move is OPEN else "closed_view", dice=others)
    return Reason("free_reverse") if move is REVERSE else None
