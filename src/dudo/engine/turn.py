"""The one transition that games, replays and searches share."""

from msgspec import Struct

from dudo.engine.claim import make_claim
from dudo.engine.cup import Cup
from dudo.engine.legal import check_move
from dudo.engine.move import CALZA, DOUBT, Move
from dudo.engine.position import Position
from dudo.engine.reveal import Reveal, end_round


class Outcome(Struct, frozen=True, gc=False):
    """What one move did."""

    seat: int
    move: Move
    die_won: int | None = None  # the seat whose parry went undoubted and won a die
    reveal: Reveal | None = None  # set if the move ended the round


def take_turn(position: Position, cups: tuple[Cup, ...], move: Move) -> tuple[Position, Outcome]:
    """Plays `move` for the seat on turn. Raises `IllegalMove`."""
    check_move(position, move)
    seat = position.turn
    assert seat is not None
    if move is DOUBT or move is CALZA:
        after, reveal = end_round(position, move, cups)
        return after, Outcome(seat, move, None, reveal)
    after, die_won = make_claim(position, move)
    return after, Outcome(seat, move, die_won)
