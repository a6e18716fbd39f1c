"""The one transition that games, replays and searches share."""

from msgspec import Struct
from msgspec.structs import replace

from dudo.engine.calls import CALLS
from dudo.engine.claim import make_claim
from dudo.engine.cup import Cup
from dudo.engine.legal import check_move
from dudo.engine.move import Call, Claim, Move
from dudo.engine.position import Position
from dudo.engine.reveal import Reveal


class Outcome(Struct, frozen=True, gc=False):
    """What one move did."""

    seat: int
    move: Move
    die_won: int | None = None  # the seat whose parry went undoubted and won a die
    reveal: Reveal | None = None  # set if the move ended the round


def take_turn(
    position: Position, cups: tuple[Cup, ...], move: Move, seat: int | None = None
) -> tuple[Position, Outcome]:
    """Plays `move` for `seat`, by default the one on turn. Raises `IllegalMove`."""
    seat = check_move(position, move, seat)
    if type(move) is Call:  # Unlike isinstance, it asks no metaclass, which is slow.
        rule = CALLS[move]
        if rule.once:
            position = replace(position, spent=position.spent | {(seat, move)})
        after, die_won, reveal = rule.play(position, seat, cups)
        return after, Outcome(seat, move, die_won, reveal)
    after, die_won = make_claim(position, Claim(move, seat, False))
    return after, Outcome(seat, move, die_won, None)
