"""Bids, parries and pasos: the moves that keep a round going."""

from msgspec.structs import replace

from dudo.engine.box import die_to_win, take_die
from dudo.engine.move import PARRY, PASO, Bid, Call, Claim
from dudo.engine.position import Position, next_seat


def claim_over(standing: Bid, seat: int, call: Call) -> Claim:
    """What `seat` claims by a call that leaves the bid standing."""
    return Claim(standing, seat, call is PARRY, call is PASO)


def make_claim(position: Position, claim: Claim) -> tuple[Position, int | None]:
    """The position after a legal claim, and the seat that it lets win a die, if any."""
    answered = position.claim
    winner = None
    if answered and answered.parry:
        parrier, won = answered.seat, position.won
        if die_to_win(position.rules, position.dice[parrier] + won[parrier], position.box):
            winner = parrier
            won = (*won[:parrier], won[parrier] + 1, *won[parrier + 1 :])
            position = replace(position, won=won, box=take_die(position.box))

    dice, direction = position.dice, position.kind.direction
    turn = (claim.seat + direction) % len(dice)
    if not dice[turn]:
        turn = next_seat(dice, turn, direction)
    bidder = position.bidder if claim.parry or claim.paso else claim.seat
    return replace(position, turn=turn, claim=claim, bidder=bidder), winner
