"""Kinds of round, and when a special one falls due."""

from collections.abc import Callable
from typing import Final

from msgspec import Struct

from dudo.engine.errors import Refusal
from dudo.engine.move import Call

CLOCKWISE: Final = 1

# Given each seat's number of dice: may the first seat see the cup of the second?
Sight = Callable[[tuple[int, ...], int, int], bool]


def own_cup_only(dice: tuple[int, ...], viewer: int, owner: int) -> bool:
    return viewer == owner


def no_cup(dice: tuple[int, ...], viewer: int, owner: int) -> bool:
    return False


def other_cups_only(dice: tuple[int, ...], viewer: int, owner: int) -> bool:
    return viewer != owner and dice[viewer] > 0


def own_last_die_only(dice: tuple[int, ...], viewer: int, owner: int) -> bool:
    return viewer == owner and dice[viewer] == 1


class RoundKind(Struct, frozen=True, gc=False):
    """How a round is played. A call may change it while the round lasts."""

    wild: bool = True  # whether aces stand in for other faces
    locked_face: bool = False  # the opener may bid any face, and raises must keep it
    sees: Sight = own_cup_only
    direction: int = CLOCKWISE  # the step from seat to seat, which the next round inherits
    no_bids: Refusal | None = None  # set while a call must come before any bid
    name: str | None = None  # of a kind that `polite` alone does not describe


POLITE: Final = RoundKind(wild=False, locked_face=True)
OBLIGO: Final = RoundKind(
    wild=False,
    locked_face=True,
    sees=no_cup,
    no_bids=Refusal("open_or_closed", "An obligo round begins with a choice: open or closed."),
    name="obligo",
)


class SpecialRound(Struct, frozen=True):
    """A kind of round that takes the place of the usual one when it is due."""

    name: str
    kind: RoundKind
    # Given the dice, the players left, and whether one has just had a first drop to one die.
    due: Callable[[tuple[int, ...], int, bool], bool]
    noun: str = "a polite round"
    calls: tuple[Call, ...] = ()  # those that exist only for it


def anyone_on_one_die(dice: tuple[int, ...], left: int, first_drop: bool) -> bool:
    return left > 1 and 1 in dice


def after_a_first_drop(dice: tuple[int, ...], left: int, first_drop: bool) -> bool:
    return first_drop and left > 2
