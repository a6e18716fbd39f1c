"""What may be said now, and why not."""

from functools import lru_cache

from dudo.engine.bid import lowest_counts, raises
from dudo.engine.errors import IllegalMove, quote
from dudo.engine.move import ACE, CALZA, DOUBT, PARRY, Bid, Call, Move
from dudo.engine.position import Position
from dudo.engine.rules import BidOrder

_REASONS = {
    "game_over": "The game is over.",
    "must_bid": "The player who opens a round must bid.",
    "no_parry": "These rules have no parry.",
    "own_bid": "Each player speaks to a bid once: you made this one, so you cannot parry it.",
    "no_calza": "These rules have no calza.",
    "calza_polite": "Calza is not allowed in a palifico round.",
    "calza_two_left": "Calza is not allowed with two players left.",
}
_HOW_TO_RAISE: dict[BidOrder, str] = {
    "neither_falls": "raise the count, the face or both, and let neither fall",
    "aces_low": "bid a higher count of any face, or the same count of a higher face",
    "aces_high": "bid a higher count of any face, or the same count of a higher face (aces top)",
    "aces_double": (
        "bid a higher count, or the same count of a higher face; "
        "going to aces takes half the count, rounded up, and leaving them double plus one"
    ),
}

# Simulations ask the same few questions millions of times. Long lists are not worth keeping.
_CACHED_CEILING = 60
_cached_raises = lru_cache(maxsize=8192)(raises)
_cached_lowest = lru_cache(maxsize=8192)(lowest_counts)


def legal_moves(position: Position) -> tuple[Move, ...]:
    """The bids, smallest raise first, then parry, calza and doubt where they are allowed."""
    if position.turn is None:
        return ()
    claim, rules, ceiling = position.claim, position.rules, position.ceiling
    find = _cached_raises if ceiling <= _CACHED_CEILING else raises
    if claim is None:
        return find(rules.order, None, position.polite, ceiling)
    calls: tuple[Move, ...] = (DOUBT,)
    if rules.calza and not _against_call(position, CALZA):
        calls = (CALZA, DOUBT)
    elif rules.supply and not _against_call(position, PARRY):
        calls = (PARRY, DOUBT)
    return find(rules.order, claim.bid, position.polite, ceiling) + calls


def check_move(position: Position, move: Move) -> None:
    """Raises `IllegalMove`, naming the rule, unless the player on turn may make `move`."""
    if position.turn is None:
        raise IllegalMove("game_over", _REASONS["game_over"])
    if not isinstance(move, Bid):
        if code := _against_call(position, move):
            raise IllegalMove(code, _REASONS[code])
        return
    standing = position.claim.bid if position.claim else None
    lowest = _cached_lowest(position.rules.order, standing, position.polite).get(move.face)
    if lowest is None or not lowest <= move.count <= position.ceiling:
        raise _against_bid(position, standing, move)


def _against_call(position: Position, call: Call) -> str | None:
    if call is PARRY:
        if not position.rules.parry:
            return "no_parry"
        # Parries follow the bid round the table, so the bidder is the first to speak twice.
        if position.turn == position.bidder:
            return "own_bid"
    elif call is CALZA:
        if not position.rules.calza:
            return "no_calza"
        if position.polite:
            return "calza_polite"
        if position.left == 2:
            return "calza_two_left"
    return None if position.claim else "must_bid"


def _against_bid(position: Position, standing: Bid | None, bid: Bid) -> IllegalMove:
    if bid.count > position.ceiling:
        return IllegalMove(
            "over_ceiling",
            f"Counts stop at {position.ceiling} this round, so {quote(bid.count)} is too many.",
        )
    if standing is None:
        assert bid.face == ACE
        return IllegalMove("opening_aces", "A round may not be opened on aces.")
    if position.polite and bid.face != standing.face:
        return IllegalMove(
            "polite_face", f"In a polite round a raise must keep the face of {standing}."
        )
    how = "raise the count" if position.polite else _HOW_TO_RAISE[position.rules.order]
    return IllegalMove("not_a_raise", f"{bid} does not beat {standing}: {how}.")
