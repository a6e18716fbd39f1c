"""What a seat can say, without scanning the thousands of legal moves at a large table."""

from dudo.engine.bid import lowest_bids
from dudo.engine.claim import claim_over
from dudo.engine.cup import count_face
from dudo.engine.legal import with_last_die
from dudo.engine.move import CALZA, DOUBT, Bid, Call, Claim, Move
from dudo.engine.reveal import judge
from dudo.engine.view import View

Policy = dict[Move, float]
# Ordinary games take one or two rounds for each die that they start with.
_ROUNDS_PER_DIE = 12


def lowest_raises(view: View) -> list[Bid]:
    """The lowest legal bid on each face that has one."""
    order, locked = view.rules.order, view.polite
    if view.dice[view.seat] == 1:
        order, locked = with_last_die(view.rules, locked, view.claim is None)
    return lowest_bids(order, view.claim.bid if view.claim else None, locked, view.ceiling)


def legal_calls(view: View) -> list[Call]:
    """The calls on offer, which follow the bids."""
    return [move for move in view.legal[-len(view.rules.calls) :] if isinstance(move, Call)]


def may_call(view: View, call: Call) -> bool:
    return call in view.legal[-len(view.rules.calls) :]


def held(view: View, face: int) -> int:
    """How many of the seat's own dice count for `face`."""
    return count_face(view.cup, face, view.wild)


def drags_on(view: View) -> bool:
    """Whether the game is so long that bots stop winning dice back, which makes sure it ends."""
    return view.round > _ROUNDS_PER_DIE * view.rules.dice * len(view.dice)


def claim_by(view: View, move: Move) -> Claim | None:
    """What the seat would claim with `move`."""
    if isinstance(move, Bid):
        return Claim(move, view.seat, False)
    passes = move not in (DOUBT, CALZA)
    return claim_over(view.claim.bid, view.seat, move) if view.claim and passes else None


def parry_is_true(view: View) -> bool:
    """Whether the seat's cup holds exactly the standing bid."""
    assert view.claim is not None
    return judge(view.rules, Claim(view.claim.bid, view.seat, True), view.wild, view.cup)[1]
