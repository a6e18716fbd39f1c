"""Bids and parries: the moves that keep a round going."""

from msgspec.structs import replace

from dudo.engine.box import die_to_win, take_die
from dudo.engine.move import Bid, Claim, Move
from dudo.engine.position import Position, next_seat


def make_claim(position: Position, move: Move) -> tuple[Position, int | None]:
    """The position after a legal bid or parry, and the seat that it lets win a die, if any."""
    seat, answered = position.turn, position.claim
    assert seat is not None
    winner = None
    if answered and answered.parry:
        parrier, won = answered.seat, position.won
        if die_to_win(position.rules, position.dice[parrier] + won[parrier], position.box):
            winner = parrier
            won = (*won[:parrier], won[parrier] + 1, *won[parrier + 1 :])
            position = replace(position, won=won, box=take_die(position.box))

    turn = next_seat(position.dice, seat + 1)
    if isinstance(move, Bid):
        return replace(position, turn=turn, claim=Claim(move, seat, False), bidder=seat), winner
    assert answered is not None
    return replace(position, turn=turn, claim=Claim(answered.bid, seat, True)), winner
