"""Each player's game in figures."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

from dudo.engine.move import CALZA, DOUBT, PARRY
from dudo.review.chances import luck
from dudo.review.report import MoveReview, PlayerReview, RoundReview

_CALLS = (DOUBT, CALZA)


def is_bluff(move: MoveReview) -> bool:
    return move.bluff


def review_players(
    names: Sequence[str], rounds: Sequence[RoundReview], places: Sequence[int | None]
) -> tuple[PlayerReview, ...]:
    counts: list[Counter[str]] = [Counter() for _ in names]
    for played in rounds:
        for move, answer in zip_longest(played.moves, played.moves[1:]):
            count = counts[move.seat]
            count["claims"] += move.move not in _CALLS
            count["bluffs"] += is_bluff(move)
            count["unpunished"] += is_bluff(move) and answer is not None and answer.move != DOUBT
            count["doubts"] += move.move == DOUBT
            count["right"] += move.move == DOUBT and move.true
            count["parry_dice"] += move.move == PARRY and move.won_die
            if move.judged and move.advice:
                count["mistakes"] += move.advice.verdict == "mistake"
    return tuple(
        PlayerReview(
            name=name,
            place=places[seat],
            claims=count["claims"],
            bluffs=count["bluffs"],
            bluffs_unpunished=count["unpunished"],
            doubts=count["doubts"],
            doubts_right=count["right"],
            parry_dice=count["parry_dice"],
            mistakes=count["mistakes"],
            luck=luck((played.cups[seat], played.wild) for played in rounds),
        )
        for seat, (name, count) in enumerate(zip(names, counts, strict=True))
    )
