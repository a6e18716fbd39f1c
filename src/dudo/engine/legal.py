"""What may be said now, and why not."""

from functools import lru_cache

from dudo.engine.bid import BidOrder, lowest_counts, raises
from dudo.engine.calls import CALLS
from dudo.engine.errors import IllegalMove, Refusal, quote
from dudo.engine.move import ACE, Bid, Call, Move
from dudo.engine.position import Position
from dudo.engine.rules import Rules

_HOW_TO_RAISE: dict[BidOrder, str] = {
    "neither_falls": "raise the count, the face or both, and let neither fall",
    "aces_low": "bid a higher count of any face, or the same count of a higher face",
    "aces_high": "bid a higher count of any face, or the same count of a higher face (aces top)",
    "aces_double": (
        "bid a higher count, or the same count of a higher face; "
        "going to aces takes half the count, rounded up, and leaving them double plus one"
    ),
    "aces_over_half": (
        "bid a higher count, or the same count of a higher face; "
        "going to aces takes more than half the count, and leaving them double plus one"
    ),
}
_MUST_BID = Refusal("must_bid", "The player who opens a round must bid.")


def _bids_then(
    calls: tuple[Move, ...], order: BidOrder, standing: Bid | None, polite: bool, ceiling: int
) -> tuple[Move, ...]:
    return raises(order, standing, polite, ceiling) + calls


# Simulations ask the same few questions millions of times. Long lists are not worth keeping.
_CACHED_CEILING = 60
_cached_bids_then = lru_cache(maxsize=8192)(_bids_then)
_cached_lowest = lru_cache(maxsize=8192)(lowest_counts)


def legal_moves(position: Position) -> tuple[Move, ...]:
    """For the seat on turn: the bids, smallest raise first, then the calls in the rules' order."""
    seat = position.turn
    if seat is None:
        return ()
    rules, kind, claim = position.rules, position.kind, position.claim
    ceiling = position.ceiling
    calls: tuple[Move, ...] = ()
    for call in rules.on_turn:
        rule = CALLS[call]
        if (claim is None and rule.answers) or (rule.once and (seat, call) in position.spent):
            continue
        refusal = rule.refusal
        if refusal is None or refusal(position, seat) is None:
            calls += (call,)
    if kind.no_bids:
        return calls
    find = _cached_bids_then if ceiling <= _CACHED_CEILING else _bids_then
    order, locked = rules.order, kind.locked_face
    if position.dice[seat] == 1:
        order, locked = with_last_die(rules, locked, claim is None)
    return find(calls, order, None if claim is None else claim.bid, locked, ceiling)


def calls_out_of_turn(position: Position, seat: int) -> tuple[Move, ...]:
    """What `seat` may say while another is on turn."""
    if not position.rules.out_of_turn or position.turn is None:
        return ()
    return tuple(c for c in position.rules.out_of_turn if not _against_call(position, c, seat))


def check_move(position: Position, move: Move, seat: int | None = None) -> int:
    """The seat that makes `move`: by default the one on turn.

    Raises `IllegalMove`, naming the rule, if it may not.
    """
    rules, kind = position.rules, position.kind
    if position.turn is None:
        raise IllegalMove("game_over", "The game is over.")
    if seat is None:
        seat = position.turn
    elif seat != position.turn and move not in rules.out_of_turn:
        raise IllegalMove("not_your_turn", f"Only the player on turn may say {move}.")
    if type(move) is Call:
        if move not in rules.calls:
            raise IllegalMove(f"no_{move}", f"These rules have no {move}.")
        if refusal := _against_call(position, move, seat):
            raise IllegalMove(*refusal)
        return seat
    if kind.no_bids:
        raise IllegalMove(*kind.no_bids)
    standing = position.claim.bid if position.claim else None
    order, locked = rules.order, kind.locked_face
    if position.dice[seat] == 1:
        order, locked = with_last_die(rules, locked, standing is None)
    lowest = _cached_lowest(order, standing, locked).get(move.face)
    if lowest is None or not lowest <= move.count <= position.ceiling:
        raise _against_bid(position, standing, move, order, locked)
    return seat


def with_last_die(rules: Rules, locked: bool, opening: bool) -> tuple[BidOrder, bool]:
    """The order of bids, and whether to bid as if the face were locked, for a cup of one die."""
    if opening:  # A round with a locked face opens on any.
        return rules.order, locked or rules.variant.last_die_opens_on_aces
    free = locked and rules.polite_face == "one_die"
    return ("aces_low", False) if free else (rules.order, locked)


def _against_call(position: Position, call: Call, seat: int) -> Refusal | None:
    rule, claim = CALLS[call], position.claim
    if rule.refusal and (refusal := rule.refusal(position, seat)):
        return refusal
    if rule.once and (seat, call) in position.spent:
        return Refusal("once_a_round", f"A player may say {call} only once in a round.")
    if claim is None:
        return (position.kind.no_bids or _MUST_BID) if rule.answers else None
    if call in position.rules.out_of_turn and (
        seat in (claim.seat, position.turn) or not position.dice[seat]
    ):
        return Refusal(
            "others_only",
            f"Under these rules {call} belongs to the other players with dice: "
            "not to the bidder, nor to the player on turn.",
        )
    return None


def _against_bid(
    position: Position, standing: Bid | None, bid: Bid, order: BidOrder, locked: bool
) -> IllegalMove:
    if bid.count > position.ceiling:
        return IllegalMove(
            "over_ceiling",
            f"Counts stop at {position.ceiling} this round, so {quote(bid.count)} is too many.",
        )
    if standing is None:
        assert bid.face == ACE
        return IllegalMove("opening_aces", "This round may not be opened on aces.")
    if locked and bid.face != standing.face:
        name = special.noun if (special := position.rules.special_round) else "a polite round"
        return IllegalMove("polite_face", f"In {name} a raise must keep the face of {standing}.")
    how = "raise the count" if locked else _HOW_TO_RAISE[order]
    return IllegalMove("not_a_raise", f"{bid} does not beat {standing}: {how}.")
