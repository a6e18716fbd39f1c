"""A game's claims and places, with no advice: quick enough for every game that a table plays."""

from msgspec import Struct

from dudo.bots.odds import bid_chance
from dudo.engine.cup import Cup
from dudo.engine.move import Bid
from dudo.engine.position import Position, cup_seen, others_seen
from dudo.engine.record import Record
from dudo.engine.record.replay import Referee
from dudo.engine.reveal import cup_claimed, lift, places_after


class Judged(Struct, gc=False):
    """A bid, a parry or a paso."""

    seat: int
    faced_by: int | None
    true: bool
    bluff: bool
    believed: bool = False  # whoever faced it played on


def claims_and_places(record: Record) -> tuple[dict[int, Judged], tuple[int | None, ...]]:
    """Each claim by its move's number, from 1; and each seat's place, once it has one."""
    referee, number = Referee(record.rules, record.players), 0
    claims: dict[int, Judged] = {}
    places: tuple[int | None, ...] = (None,) * len(record.players)
    for played in record.rounds:
        referee.deal(played.cups)
        for move in played.moves:
            outcome, position, number = referee.play(move), referee.position, number + 1
            if position.claim:
                true = lift(position, played.cups).true
                bluff = not true
                if cup_claimed(record.rules, position.claim) is None:
                    bluff = _looks_false(position.claim.bid, outcome.seat, position, played.cups)
                claims[number] = Judged(outcome.seat, position.turn, true, bluff)
                if answered := claims.get(number - 1):
                    answered.believed = True
            places = places_after(places, position, outcome.reveal)
    return claims, places


def _looks_false(bid: Bid, seat: int, position: Position, cups: tuple[Cup, ...]) -> bool:
    """Whether a bid on the whole table is less than even, by the dice that its maker sees."""
    seen = sum(others_seen(position, cups, seat), cup_seen(position, cups, seat, seat))
    return bid_chance(bid, seen, sum(position.dice) - len(seen), position.wild) < 0.5
