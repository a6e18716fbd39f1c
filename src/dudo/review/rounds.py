"""Goes through a record with every cup open."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from msgspec.structs import replace

from dudo.bots.odds import exact_chance
from dudo.coach.duels import is_solved
from dudo.coach.outlook import outlook
from dudo.engine.cup import Cup, counting_faces
from dudo.engine.move import CALZA, DOUBT, Bid, Claim
from dudo.engine.record import Record
from dudo.engine.record.replay import Step, final_position, replay
from dudo.engine.reveal import judge
from dudo.engine.view import View
from dudo.review.advice import advise, win_chances
from dudo.review.chances import chance_of, percent
from dudo.review.claims import Judged
from dudo.review.movers import forced_moves, stand_in_moves
from dudo.review.report import MoveReview, RoundReview


def review_rounds(
    record: Record, claims: Mapping[int, Judged], unadvised: int
) -> Iterator[RoundReview]:
    """The rounds in which someone moved. The first `unadvised` moves get no advice."""
    steps = enumerate(replay(record), start=1)
    forced, by_bots = forced_moves(record), stand_in_moves(record)
    for played in record.rounds:
        table = [die for cup in played.cups for die in cup]
        moves: list[MoveReview] = []
        for number, step in islice(steps, len(played.moves)):
            view, reveal = step.view, step.outcome.reveal
            if not moves:
                opening = view
            elif step.outcome.die_won is not None or (reveal and reveal.gainer == moves[-1].seat):
                moves[-1] = replace(moves[-1], won_die=True)
            advised = number > unadvised and number not in forced
            moves.append(
                replace(
                    _review_move(step, played.cups, table, advised),
                    bluff=number in claims and claims[number].bluff,
                    judged=advised and number not in by_bots and len(view.legal) > 1,
                )
            )
        if moves:
            yield RoundReview(
                cups=played.cups,
                polite=view.polite,
                wild=view.wild,
                moves=tuple(moves),
                loser=reveal.loser if reveal else None,
                dice=reveal.dice if reveal else _held_at_the_end(record),
                win_chance=win_chances(opening),
                chances=_outlook(opening),
                solved=is_solved(opening),
            )


def _outlook(opening: View) -> tuple[int, ...]:
    return tuple(map(percent, outlook(opening)))


def _held_at_the_end(record: Record) -> tuple[int, ...]:
    position = final_position(record)
    return tuple(map(sum, zip(position.dice, position.won, strict=True)))


def _by_face(found: int, faces: Sequence[int], dice: Sequence[int]) -> tuple[tuple[int, int], ...]:
    """Shares `found` out among `faces`, the first ones first: a parry may leave aces out."""
    shares = []
    for face in faces:
        if taken := min(found, dice.count(face)):
            shares.append((face, taken))
            found -= taken
    return tuple(shares)


def _review_move(step: Step, cups: tuple[Cup, ...], table: list[int], advised: bool) -> MoveReview:
    view, move, reveal = step.view, step.outcome.move, step.outcome.reveal
    faced = chance_of(view, view.claim) if view.claim else None
    if isinstance(move, Bid):
        bid = move
    else:
        assert view.claim is not None
        bid = view.claim.bid
    claim = reveal.claim if reveal else Claim(bid, view.seat, not isinstance(move, Bid))
    about = claim.seat if view.rules.own_cup else None
    dice = table if about is None else cups[about]
    if reveal:
        assert faced is not None
        found, true = reveal.found, reveal.right
        odds = 1 - faced if move is DOUBT else exact_chance(view)
    else:
        found, true = judge(view.rules, claim, view.wild, dice)
        odds = chance_of(view, claim)
    faced_odds = None if faced is None else percent(faced)
    return MoveReview(
        seat=view.seat,
        move=str(move),
        bid=str(bid),
        true=true,
        found=found,
        counted=_by_face(found, counting_faces(bid.face, view.wild), dice),
        about=about,
        reveals=reveal is not None,
        odds=percent(odds),
        faced=faced_odds,
        won_die=move is CALZA and reveal is not None and reveal.gainer is not None,
        advice=advise(view, move, faced_odds) if advised else None,
    )
