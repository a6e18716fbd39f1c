"""Goes through a record with every cup open."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from msgspec.structs import replace

from dudo.bots import duels
from dudo.bots.choices import claim_by
from dudo.bots.odds import claim_chance, exact_chance
from dudo.coach.outlook import outlook
from dudo.coach.percent import percent
from dudo.engine.move import CALZA, DOUBT, Move
from dudo.engine.record import Record
from dudo.engine.record.replay import Step, final_position, replay
from dudo.engine.reveal import cup_claimed, faces_counted, judge
from dudo.review.advice import advise
from dudo.review.claims import Judged
from dudo.review.limits import searched_moves
from dudo.review.report import MoveReview, RoundReview


def review_rounds(
    record: Record, claims: Mapping[int, Judged], unadvised: int
) -> Iterator[RoundReview]:
    """The rounds in which someone moved. The first `unadvised` moves get no advice."""
    steps = enumerate(replay(record), start=1)
    forced, by_bots = set(record.notes.forced), dict(record.notes.stand_ins)
    unsearched = sum(len(played.moves) for played in record.rounds) - searched_moves(record)
    for played in record.rounds:
        every_die = [die for cup in played.cups for die in cup]
        moves: list[MoveReview] = []
        for number, step in islice(steps, len(played.moves)):
            view, reveal = step.view, step.outcome.reveal
            if not moves:
                opening = view
            elif step.outcome.die_won is not None or (reveal and reveal.gainer == moves[-1].seat):
                moves[-1] = replace(moves[-1], won_die=True)
            move, advice = _review_move(step, every_die), None
            if number > unadvised and number not in forced:
                advice = advise(view, step.outcome.move, number > unsearched)
            bluff = number in claims and claims[number].bluff
            had_choice = len(view.legal) > 1 or view.seat != view.turn
            judged = advice is not None and number not in by_bots and had_choice
            moves.append(replace(move, advice=advice, bluff=bluff, judged=judged))
        if moves:
            yield RoundReview(
                cups=played.cups,
                polite=view.polite,
                wild=view.wild,
                moves=tuple(moves),
                loser=reveal.loser if reveal else None,
                dice=reveal.dice if reveal else _held_at_the_end(record),
                chances=tuple(map(percent, outlook(opening))),
                solved=duels.find(opening) is not None,
            )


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


def _review_move(step: Step, every_die: list[int]) -> MoveReview:
    """The facts of a move, with no judgement."""
    view, move, reveal = step.view, step.outcome.move, step.outcome.reveal
    if not (claim := reveal.claim if reveal else claim_by(view, move)):
        return _shaping(view.seat, move)
    faced = claim_chance(view, view.claim) if view.claim else None
    about = cup_claimed(view.rules, claim)
    dice = every_die if about is None else step.cups[about]
    if reveal:
        assert faced is not None
        found, true = reveal.found, reveal.right
        odds = 1 - faced if move is DOUBT else exact_chance(view)
    else:
        found, true = judge(view.rules, claim, view.wild, dice)
        odds = claim_chance(view, claim)
    return MoveReview(
        seat=view.seat,
        move=str(move),
        bid=str(claim.bid),
        true=true,
        found=found,
        counted=_by_face(found, faces_counted(claim, view.wild), dice),
        about=about,
        reveals=reveal is not None,
        odds=percent(odds),
        faced=None if faced is None else percent(faced),
        won_die=move is CALZA and reveal is not None and reveal.gainer is not None,
        advice=None,
    )


def _shaping(seat: int, call: Move) -> MoveReview:
    """A call before the first bid, which says how the round is played and claims nothing."""
    return MoveReview(
        seat=seat,
        move=str(call),
        bid="",
        true=True,
        found=0,
        counted=(),
        about=None,
        reveals=False,
        odds=100,
        faced=None,
        won_die=False,
        advice=None,
    )
