"""One plain reason for or against a move, made of facts that its player knew."""

from typing import Literal

from msgspec import Struct

from dudo.bots.choices import lowest_raises
from dudo.bots.odds import PASO_CHANCE, exact_chance
from dudo.coach import facts
from dudo.coach.percent import percent, unsure
from dudo.coach.worth import RIGHT_WITHIN, Worth
from dudo.engine.cup import paso_hand
from dudo.engine.move import CALZA, DOUBT, OPEN, PARRY, PASO, Bid, Move
from dudo.engine.view import View

# The sentences are in terminal/reasons.py, and in the browser's reasons.json.
ReasonCode = Literal[
    # Any game
    "only_move",
    "unlikely",
    "likely",
    "wins_more",
    "wins_most",
    "true_bid",
    "no_reserve",
    # Bids on one's own cup
    "beyond_cup",
    "overbid",
    "cornered",
    "must_bluff",
    "sound_bluff",
    "unbeatable",
    "hard_to_answer",
    "reserve",
    "true_parry",
    "winning_parry",
    "bluff_parry",
    "winning_bluff",
    "false_parry",
    "needless_bluff",
    "easy_to_answer",
    "far_fetched",
    # Bids on the whole table
    "beyond_table",
    "own_cup_proves",
    "long_shot",
    "no_safe_raise",
    "backed",
    "wrong_face",
    "likelier",
    "their_face",
    "timid",
    "gives_away",
    "exact",
    "seldom_exact",
    # Cacho
    "true_paso",
    "bluff_paso",
    "false_paso",
    "rare_paso",
    "in_sight",
    "open_view",
]

_LIKELY = 0.55
_CLEARLY = 0.05  # a gap between two chances that is worth a sentence


class Reason(Struct, frozen=True, gc=False):
    """A code, and the facts that its sentence names. Chances are whole percentages."""

    code: ReasonCode
    move: str = ""  # the move, or the claim, that the sentence is about
    other: str = ""  # the move that it is set against
    held: int = 0  # the player's own dice that count for `move`
    other_held: int = 0
    dice: int = 0  # in the cup that a claim is about, or out of the player's sight
    needed: int = 0  # of those, for `move` to be true
    chance: int = 0
    other_chance: int = 0


def reason_for(view: View, move: Move, worth: Worth, faulted: bool = False) -> Reason:
    """Why `move` falls short of the best move or, if it does not, why it is good.

    `worth` must have weighed `move`. A move within a point counts as good, unless `faulted`.
    """
    best = worth.best
    if len(view.legal) == 1:
        return Reason("only_move")
    plain, wins = _is_plain(view, move, best), unsure(worth.chances[move])
    if move == best or (worth.loss(move) <= RIGHT_WITHIN and not faulted):
        found = _in_favour(view, move, worth) if plain else _in_cacho(view, move)
        return found or Reason("wins_most", str(move), chance=wins)
    found = _shortfall(view, move, best, worth) if plain else _short_in_cacho(view, move, best)
    most = unsure(worth.chances[best])
    return found or Reason("wins_more", str(move), str(best), chance=wins, other_chance=most)


def _shortfall(view: View, move: Move, best: Move, worth: Worth) -> Reason | None:
    against = _against(view, move, best, worth)
    # What speaks for one bid mostly speaks for another too, and so explains nothing.
    if against or (isinstance(move, Bid) and isinstance(best, Bid)):
        return against
    if move is not DOUBT and best is PARRY and not facts.holds(view, best):
        return _bluff_parry(view)
    return _in_favour(view, best, worth)


def _is_plain(view: View, *moves: Move) -> bool:
    """Whether the facts apply: the seat sees its own cup, and only known moves are in play."""
    calls = () if view.claim and view.claim.paso else (DOUBT, PARRY, CALZA)
    known = (isinstance(move, Bid) or move in calls for move in moves)
    return all(known) and len(view.cup) == view.dice[view.seat]


def _in_cacho(view: View, move: Move) -> Reason | None:
    """What speaks for a paso, for doubting one, or for a move made without sight of one's cup."""
    if move is PASO:
        return Reason("true_paso" if paso_hand(view.cup) else "bluff_paso", str(_faced(view)))
    if move is OPEN:
        return Reason("open_view", dice=sum(view.dice) - view.dice[view.seat])
    if move is DOUBT and view.claim and view.claim.paso:
        if (safest := _safest_raise(view)) is None:
            return None
        chance = percent(facts.chance_on_table(view, safest))
        return Reason(
            "rare_paso", str(safest), chance=chance, other_chance=percent(float(PASO_CHANCE))
        )
    if not view.cup and (move is DOUBT or isinstance(move, Bid)):
        return _on_table(view, "in_sight", move if isinstance(move, Bid) else _faced(view))
    return _for_table_bid(view, move) if isinstance(move, Bid) else None


def _short_in_cacho(view: View, move: Move, best: Move) -> Reason | None:
    if move is PASO and not paso_hand(view.cup):
        return Reason("false_paso")
    # Without a cup to go by, the facts about the move that was made are the telling ones.
    blind = not view.cup and (move is DOUBT or isinstance(move, Bid))
    return _in_cacho(view, move if blind else best)


def reason_to_call(view: View, good: bool) -> Reason:
    """For or against a calza out of turn."""
    return _calza(view, "exact" if good else "seldom_exact")


def _in_favour(view: View, move: Move, worth: Worth) -> Reason | None:
    if move is DOUBT:
        return _claim_is_weak(view, worth) or _no_way_up(view, worth)
    if move is CALZA:
        return _calza(view, "exact")
    if view.rules.own_cup:
        return _for_own_claim(view, move, worth)
    assert isinstance(move, Bid)
    return _for_table_bid(view, move)


def _against(view: View, move: Move, best: Move, worth: Worth) -> Reason | None:
    if move is CALZA:
        return _calza(view, "seldom_exact") if exact_chance(view) < 0.5 else None
    if view.rules.own_cup:
        return None if move is DOUBT else _against_own_claim(view, move, best)
    if isinstance(move, Bid):
        return _against_table_bid(view, move, best, worth)
    return _claim_is_strong(view, worth)


def _faced(view: View) -> Bid:
    assert view.claim is not None
    return view.claim.bid


def _claim_is_weak(view: View, worth: Worth) -> Reason | None:
    assert view.claim is not None
    bid, dice = view.claim.bid, view.dice[view.claim.seat]
    if view.rules.own_cup and bid.count > dice:
        return Reason("beyond_cup", str(bid), dice=dice)
    if not view.rules.own_cup and not facts.chance_on_table(view, bid):
        return _on_table(view, "beyond_table", bid)
    if worth.claim_true is not None and worth.claim_true < 0.5:
        return Reason("unlikely", str(bid), chance=unsure(worth.claim_true))
    return None


def _claim_is_strong(view: View, worth: Worth) -> Reason | None:
    bid = _faced(view)
    if facts.holds(view, bid):
        return _on_table(view, "own_cup_proves", bid)
    if worth.claim_true is not None and worth.claim_true >= _LIKELY:
        return Reason("likely", str(bid), chance=unsure(worth.claim_true))
    return None


def _no_way_up(view: View, worth: Worth) -> Reason | None:
    if view.rules.own_cup:
        return _without_true_answer(view, "cornered", worth)
    safest = _safest_raise(view)
    if safest and 0 < facts.chance_on_table(view, safest) < 0.5:
        return _on_table(view, "no_safe_raise", safest)
    return None


def _safest_raise(view: View) -> Bid | None:
    return max(lowest_raises(view), key=lambda bid: facts.chance_on_table(view, bid), default=None)


def _without_true_answer(view: View, code: ReasonCode, worth: Worth) -> Reason | None:
    if view.claim is None or worth.claim_true is None:
        return None
    if any(facts.holds(view, move) for move in view.legal):
        return None
    return Reason(code, str(view.claim.bid), chance=unsure(1 - worth.claim_true))


def _calza(view: View, code: ReasonCode) -> Reason:
    return Reason(code, str(_faced(view)), chance=percent(float(exact_chance(view))))


def _for_own_claim(view: View, move: Move, worth: Worth) -> Reason | None:
    if not facts.holds(view, move):
        believed = worth.claim_true is not None and worth.claim_true >= _LIKELY
        stuck = _without_true_answer(view, "must_bluff", worth) if believed else None
        if stuck or not isinstance(move, Bid):
            return stuck or _bluff_parry(view)
        bluff = Reason("sound_bluff", str(move), held=facts.held(view, move))
        return bluff if move.count <= len(view.cup) else None
    if not isinstance(move, Bid):
        return Reason("winning_parry" if view.parry_wins_die else "true_parry", str(_faced(view)))
    if unbeatable := _unbeatable(view, move):
        return unbeatable
    answered = _answered(view, move)
    if answered is not None and 0 < answered < 0.5:
        return Reason("hard_to_answer", str(move), chance=percent(answered))
    reserve = facts.in_reserve(view, move)
    return Reason("reserve", str(move), str(reserve)) if reserve else Reason("true_bid", str(move))


def _unbeatable(view: View, bid: Bid) -> Reason | None:
    rivals = (dice for seat, dice in enumerate(view.dice) if seat != view.seat)
    unmatched = facts.holds(view, bid) and all(dice < bid.count for dice in rivals)
    return Reason("unbeatable", str(bid)) if unmatched else None


def _bluff_parry(view: View) -> Reason:
    return Reason("winning_bluff" if view.parry_wins_die else "bluff_parry", str(_faced(view)))


def _answered(view: View, bid: Bid) -> float | None:
    small = facts.next_cup(view) <= facts.LARGEST_ANSWERING_CUP
    return facts.chance_of_answer(view, bid) if small else None


def _against_own_claim(view: View, move: Move, best: Move) -> Reason | None:
    bid, true = move if isinstance(move, Bid) else _faced(view), facts.holds(view, move)
    held, dice = facts.held(view, bid), len(view.cup)
    if bid.count > dice:
        return Reason("overbid", str(bid), dice=dice)
    if not isinstance(move, Bid):
        return None if true or best is DOUBT else Reason("false_parry", str(bid), held=held)
    if not isinstance(best, Bid):
        return None
    said, better = str(move), str(best)
    if not true and facts.holds(view, best):
        return Reason("needless_bluff", said, better, held=held)
    answered, fewer = _answered(view, move), _answered(view, best)
    if answered and fewer == 0 and (praise := _unbeatable(view, best)):
        return praise
    if answered is not None and fewer is not None and answered - fewer >= _CLEARLY:
        return _compared("easy_to_answer", move, best, answered, fewer)
    if true:
        return _spent(view, move, best)
    rare, usual = (facts.chance_among(dice, b.count, b.face, view.wild) for b in (move, best))
    return _compared("far_fetched", move, best, rare, usual) if usual - rare >= _CLEARLY else None


def _spent(view: View, bid: Bid, best: Bid) -> Reason | None:
    true = facts.holds(view, bid) and facts.holds(view, best)
    spent = true and facts.beats(view, bid, best) and not facts.in_reserve(view, bid)
    return Reason("no_reserve", str(bid), str(best)) if spent else None


def _compared(code: ReasonCode, move: Bid, other: Bid, chance: float, others: float) -> Reason:
    return Reason(code, str(move), str(other), chance=percent(chance), other_chance=percent(others))


def _on_table(view: View, code: ReasonCode, bid: Bid) -> Reason:
    held, chance = facts.held(view, bid), percent(facts.chance_on_table(view, bid))
    needed = max(0, bid.count - held)
    return Reason(code, str(bid), held=held, dice=facts.unseen(view), needed=needed, chance=chance)


def _for_table_bid(view: View, bid: Bid) -> Reason | None:
    if facts.holds(view, bid):
        return Reason("true_bid", str(bid))
    if facts.held(view, bid) and facts.chance_on_table(view, bid) >= 0.5:
        return _on_table(view, "backed", bid)
    if _others_bid(view, bid.face) and facts.chance_on_table(view, bid):
        return Reason("their_face", str(bid))
    return None


def _others_bid(view: View, face: int) -> bool:
    bids = (move for seat, move in view.moves if seat != view.seat and isinstance(move, Bid))
    return any(bid.face == face for bid in bids)


def _against_table_bid(view: View, bid: Bid, best: Move, worth: Worth) -> Reason | None:
    chance = facts.chance_on_table(view, bid)
    if not chance:
        return _on_table(view, "beyond_table", bid)
    if not isinstance(best, Bid):
        weak = _claim_is_weak(view, worth) if best is DOUBT else None
        return weak or (_on_table(view, "long_shot", bid) if chance < 0.5 else None)
    better = facts.chance_on_table(view, best)
    held, more = facts.held(view, bid), facts.held(view, best)
    if better - chance >= _CLEARLY:
        if chance < 0.25:
            return _on_table(view, "long_shot", bid)
        if more > held:
            return Reason("wrong_face", str(bid), str(best), held=held, other_held=more)
        return _compared("likelier", bid, best, chance, better)
    if _others_bid(view, best.face) and not _others_bid(view, bid.face) and better:
        return Reason("their_face", str(best))
    if chance >= 0.5 and facts.beats(view, best, bid):
        return Reason("timid", str(bid), str(best))
    if held > max(1, more) and facts.beats(view, bid, best):
        return Reason("gives_away", str(bid), str(best))
    return _spent(view, bid, best)
