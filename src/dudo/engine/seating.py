"""The roll for seats."""

from itertools import groupby

from msgspec import Struct

from dudo.engine.cup import Deal

# One throw by a group of players: (player, face) pairs.
Throw = tuple[tuple[int, int], ...]


class Seating(Struct, frozen=True):
    """Players are numbered as they were given to the game, before they took their seats.

    `order[seat]` is the player in that seat. `throws` starts with everyone's throw and goes
    on with each tie's, from the highest places down. It is empty if nobody rolled.
    """

    order: tuple[int, ...]
    throws: tuple[Throw, ...] = ()


def roll_for_seats(players: int, deal: Deal) -> Seating:
    order: list[int] = []
    throws: list[Throw] = []
    groups = [list(range(players))]
    while groups:
        group = groups.pop()
        if len(group) == 1:
            order += group
            continue
        faces = {player: cup[0] for player, cup in zip(group, deal([1] * len(group)), strict=True)}
        throws.append(tuple(faces.items()))
        rising = sorted(group, key=faces.__getitem__)
        groups += [list(tied) for _, tied in groupby(rising, key=faces.__getitem__)]
    return Seating(tuple(order), tuple(throws))
