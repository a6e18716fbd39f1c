"""How much a move is faulted."""

from typing import Literal

from dudo.coach import facts
from dudo.coach.worth import RIGHT_WITHIN, Worth
from dudo.engine.move import Move
from dudo.engine.view import View

# By the winning chance given away. best: next to none. sound: little. risky: more. mistake: much.
Verdict = Literal["best", "sound", "risky", "mistake"]
FAULTS = ("risky", "mistake")

# In points, for a duel. More players share the same hundred points, so the margins shrink.
_TRIFLE, _RISKY, _MISTAKE = 1.0, 3.0, 7.0
# So much of a network's loss may be its own error, and is not held against a move.
_BENEFIT_OF_DOUBT, _BENEFIT_IN_A_DUEL = 1.5, 3.75
# Shares of the chance that the player had.
_BEST, _RUINOUS = 0.01, 0.5


def verdict_on(view: View, move: Move, worth: Worth) -> Verdict:
    if not worth.win:
        return "best" if move == worth.best else "sound"  # Every move loses.
    # However small the hope in another move, it is no trifle to go out for certain.
    if not worth.chances[move] and facts.loses_for_certain(view, move):
        return "mistake"
    verdict = verdict_for(worth.loss(move), 100 * worth.win, view.left, not worth.searched)
    # A search can find fault with a move of the strategy, which also allows for other opponents.
    return "sound" if worth.mix.get(move) and verdict in FAULTS else verdict


def verdict_for(loss: float, had: float, left: int, estimated: bool = False) -> Verdict:
    """Both are in points: the chance given away, and the chance with the best move."""
    scaled = sure_loss(loss, left, estimated)
    # Far behind, the whole game is worth only a few points.
    if scaled >= _MISTAKE or (scaled >= _TRIFLE and loss >= _RUINOUS * had):
        return "mistake"
    if scaled >= _RISKY:
        return "risky"
    return "best" if loss <= _BEST * had else "sound"


def sure_loss(loss: float, left: int, estimated: bool) -> float:
    """The points that can be held against a move, as they would count in a duel."""
    return loss * left / 2 - estimated * (_BENEFIT_IN_A_DUEL if left == 2 else _BENEFIT_OF_DOUBT)


def is_right(view: View, move: Move, worth: Worth) -> bool:
    """As the answer to a puzzle. Where the figures are exact, it must be close to the best."""
    close = worth.loss(move) <= RIGHT_WITHIN or move in worth.mix or not worth.searched
    return close and verdict_on(view, move, worth) not in FAULTS
