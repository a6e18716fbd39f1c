"""Reasons where a bid is about all cups. Most rest on the sum that people do at a table: the dice
that they see, and a third of the rest."""

from msgspec.structs import replace

from dudo.bots.choices import lowest_raises
from dudo.bots.odds import claim_chance, odds_of, unseen
from dudo.coach import facts
from dudo.coach.reasons.reason import Reason, ReasonCode, faced
from dudo.coach.worth import Worth
from dudo.engine.move import CALZA, DOUBT, Bid, Move
from dudo.engine.view import View

_BIDS_NAMED = 3
_OFTEN = 0.35
_WITHOUT_A_SUM: dict[ReasonCode, ReasonCode] = {
    "sum_short": "needs_more",
    "sum_near": "needs_more",
    "sum_backed": "their_face",
}


def praise(view: View, move: Move, worth: Worth) -> Reason:
    if move is DOUBT:
        return _for_doubting(view)
    if not isinstance(move, Bid):
        return calza(view, good=True)
    if facts.holds(view, move):
        return Reason("sure_bid", str(move))
    said = _said(view, move)
    if facts.is_bluff(view, move):
        least = view.claim and move == _safest_raise(view)
        return _sum(
            view, "backed_bluff" if said else "least_bluff" if least else "table_bluff", move
        )
    if said and not facts.held(view, move):
        return Reason("their_face", str(move), said=said)
    return _sum(view, "sum_enough" if _spare(view, move) >= 0 else "sum_near", move)


def blame(view: View, move: Move, best: Move, worth: Worth) -> Reason | None:
    if move is CALZA:
        return calza(view, good=False)
    if isinstance(move, Bid):
        if not claim_chance(view, move):
            return _sum(view, "beyond_table", move)
        if _spare(view, move) < 0:
            return _sum(view, "sum_short", move)
        safer = not isinstance(best, Bid) or facts.holds(view, best)
        return _sum(view, "needs_more", move) if safer and not facts.holds(view, move) else None
    bid = faced(view)
    if facts.holds(view, bid):
        return Reason("in_sight", str(bid))
    if _spare(view, bid) >= 0:
        return _sum(view, "sum_enough", bid)
    if (true := worth.claim_true or 0) >= 0.5:
        return _sum(view, "sum_backed", bid)
    return _sum(view, "sum_near", bid) if _spare(view, bid) == -1 and true >= _OFTEN else None


def compare(view: View, bid: Bid, best: Bid) -> Reason | None:
    spare, more = _spare(view, bid), _spare(view, best)
    held, other_held = facts.held(view, bid), facts.held(view, best)
    if spare < -1 or not claim_chance(view, bid):
        return None
    sure = facts.holds(view, bid)
    if facts.holds(view, best) and not sure:
        return None  # That one needs luck and the other none says it all.
    if more > spare and other_held > held and spare <= 0 and not sure:
        return Reason("wrong_face", str(bid), str(best), held=held, other_held=other_held)
    if (said := _said(view, best)) and not _said(view, bid) and spare <= 0 and not sure:
        return Reason("unheard_face", str(bid), str(best), said=said)
    if more > spare == 0 and not sure:
        return replace(_sum(view, "more_to_spare", bid), other=str(best))
    if spare >= 0 and held > max(1, other_held) and facts.beats(view, bid, best):
        return Reason("gives_away", str(bid), str(best))
    return None


def calza(view: View, good: bool) -> Reason:
    return _sum(view, "exact" if good else "seldom_exact", faced(view))


def _safest_raise(view: View) -> Bid | None:
    return max(lowest_raises(view), key=lambda bid: claim_chance(view, bid), default=None)


def _for_doubting(view: View) -> Reason:
    bid, safest = faced(view), _safest_raise(view)
    if not claim_chance(view, bid):
        return _sum(view, "beyond_table", bid)
    if _spare(view, bid) < 0:
        summable = facts.usual(view, bid, unseen(view))
        return _sum(view, "sum_short" if summable else "worth_doubting", bid)
    if safest and _spare(view, safest) < 0:
        return _sum(view, "no_safe_raise", safest)
    return Reason("doubt_ends")


def _spare(view: View, bid: Bid) -> int:
    """By how much the sum exceeds the bid."""
    return facts.held(view, bid) + facts.usual(view, bid, unseen(view)) - bid.count


def _sum(view: View, code: ReasonCode, bid: Bid) -> Reason:
    held, usual = facts.held(view, bid), facts.usual(view, bid, unseen(view))
    # Nobody takes a sixth of two dice.
    if not usual and code in _WITHOUT_A_SUM:
        code = _WITHOUT_A_SUM[code]
    return Reason(
        code,
        str(bid),
        held=held,
        needed=bid.count - held,
        dice=unseen(view),
        one_in=odds_of(bid.face, view.wild),
        usual=usual,
        said=_said(view, bid),
    )


def _said(view: View, bid: Bid) -> tuple[str, ...]:
    """The others' latest bids on its face."""
    bids = (move for seat, move in view.moves if seat != view.seat and isinstance(move, Bid))
    return tuple([str(each) for each in bids if each.face == bid.face][-_BIDS_NAMED:])
