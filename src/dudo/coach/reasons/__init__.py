"""One plain reason for or against a move, made of facts that its player knew."""

from typing import Protocol

from msgspec.structs import replace

from dudo.coach import facts
from dudo.coach.reasons import cacho, own_cup, whole_table
from dudo.coach.reasons.reason import Reason, ReasonCode
from dudo.coach.verdict import is_right
from dudo.coach.worth import Worth
from dudo.engine.move import DOUBT, Bid, Move
from dudo.engine.view import View

__all__ = ["Reason", "ReasonCode", "reason_for"]
# The sum is spelt out once in a reason. These follow it, on the same face and on another.
_AFTER_THE_SUM: dict[ReasonCode, tuple[ReasonCode, ReasonCode]] = {
    "sum_enough": ("within_sum", "other_enough"),
    "sum_short": ("short_too", "other_short"),
    "no_safe_raise": ("all_short", "all_short"),
}


class _Reasons(Protocol):
    """What one kind of bidding has to say."""

    def praise(self, view: View, move: Move, worth: Worth) -> Reason: ...

    def blame(self, view: View, move: Move, best: Move, worth: Worth) -> Reason | None:
        """What is wrong with `move` itself."""

    def compare(self, view: View, bid: Bid, best: Bid) -> Reason | None: ...


def reason_for(view: View, move: Move, worth: Worth) -> Reason:
    """Why `move` is good or, if it is not, what is wrong with it and what speaks for the best.

    `worth` must have weighed `move`.
    """
    if len(view.legal) == 1:
        return Reason("only_move")
    bidding: _Reasons = own_cup if view.rules.own_cup else whole_table
    best = worth.best
    if move == best or is_right(view, move, worth):
        return cacho.praise(view, move) or bidding.praise(view, move, worth)
    praise = cacho.praise(view, best) or bidding.praise(view, best, worth)
    bids = (move, best) if isinstance(move, Bid) and isinstance(best, Bid) else None
    if bids and (contrast := bidding.compare(view, *bids)):
        # The better bid is always called a bluff or true, if it is either.
        known = facts.is_bluff(view, best) or facts.holds(view, best)
        said = contrast.code in ("far_fetched", "needless_bluff", "no_reserve")
        if praise.code == "hard_to_answer":  # The contrast may have given that figure.
            praise = Reason("true_bid", praise.move)
        if contrast.code == "unheard_face" and praise.code == "backed_bluff":
            praise = Reason("still_bluff", praise.move)
        return replace(contrast, better=praise) if known and not said else contrast
    blame = cacho.blame(view, move) or bidding.blame(view, move, best, worth)
    blame = blame or _in_general(view, move, best)
    summed = blame.code.startswith("sum_")
    if (summed or blame.code == "needs_more") and praise.code in _AFTER_THE_SUM:
        again, other = _AFTER_THE_SUM[praise.code]
        same = summed and blame.move[-1] == praise.move[-1]
        praise = replace(praise, code=again if same else other)
    return replace(blame, better=praise)


def _in_general(view: View, move: Move, best: Move) -> Reason:
    if not isinstance(move, Bid):
        return Reason("crowd_doubt", players=view.left) if view.left > 2 else Reason("doubt_now")
    if isinstance(best, Bid):
        code: ReasonCode = "too_high" if facts.beats(view, move, best) else "timid"
        if code == "too_high" or facts.beats(view, best, move):
            return Reason(code, str(move), str(best))
    elif best is DOUBT:
        return Reason("let_off", str(move))
    return Reason("raise_returns", str(move))
