"""Which hands the two-player solution tells apart."""

from functools import cache

from dudo.bots.binomial import hands
from dudo.engine.cup import Cup, count_face
from dudo.engine.move import FACES, Bid


@cache
def kinds(size: int, standing: Bid | None, polite: bool, may: bool) -> dict[Cup, int]:
    """Numbers the hands from 0, alike where the rest of an own-cup round treats them alike.

    Neither count nor face may fall, so lower faces no longer matter, nor does the margin by
    which a hand falls short. Where a parry `may` leave aces out, it also matters how few of a
    face a hand can show. The numbers are part of the strategy file's format.
    """
    if standing is None:
        return hands(size)
    faces = (standing.face,) if polite else FACES[standing.face - 1 :]
    short = standing.count - 1
    numbers: dict[tuple[int, ...], int] = {}
    kind_of = {}
    for cup in hands(size):
        counts = [max(short, count_face(cup, face, not polite)) for face in faces]
        if may:
            counts += [max(standing.count, cup.count(face)) for face in faces]
        kind_of[cup] = numbers.setdefault(tuple(counts), len(numbers))
    return kind_of
