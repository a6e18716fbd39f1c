"""How well each player chose: one figure, and the decisions that cost them most."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from dudo.coach.puzzle import puzzle_of, without_answer
from dudo.coach.worth import RIGHT_WITHIN, weigh
from dudo.engine.record import Record
from dudo.engine.record.replay import replay
from dudo.review.report import Advice, Decision, RoundReview

# In a duel, a move's score halves with every so many points that it gives away.
_HALVING = 4.0
_COSTLIEST = 3


class Chosen(Struct, frozen=True, gc=False):
    """A judged move."""

    number: int  # in the game, from 1
    round: int
    move: int
    seat: int
    left: int  # players with dice
    advice: Advice


def choices_by_seat(rounds: Sequence[RoundReview], seats: int) -> list[list[Chosen]]:
    found: list[list[Chosen]] = [[] for _ in range(seats)]
    for choice in _choices(rounds):
        found[choice.seat].append(choice)
    return found


def _choices(rounds: Sequence[RoundReview]) -> Iterator[Chosen]:
    number = 0
    for round, played in enumerate(rounds, start=1):
        left = sum(map(bool, played.cups))
        for place, move in enumerate(played.moves, start=1):
            number += 1
            if move.judged and move.advice:
                yield Chosen(number, round, place, move.seat, left, move.advice)


def accuracy(choices: Sequence[Chosen]) -> int | None:
    """More players share the same hundred points, so among them a point weighs more."""
    scores = [0.5 ** (each.advice.loss * each.left / 2 / _HALVING) for each in choices]
    return round(100 * sum(scores) / len(scores)) if scores else None


def costliest(record: Record, by_seat: Sequence[Sequence[Chosen]]) -> list[tuple[Decision, ...]]:
    """Per seat, costliest first, each with the position to try again."""
    worst = [
        sorted(filter(_fell_short, choices), key=lambda each: -each.advice.loss)[:_COSTLIEST]
        for choices in by_seat
    ]
    wanted = {choice.number for choices in worst for choice in choices}
    puzzles = {}
    for number, step in enumerate(replay(record) if wanted else (), start=1):
        if number in wanted and step.view.seat != step.view.turn:
            puzzles[number] = without_answer(step.view)
        elif number in wanted:
            made = [step.outcome.move]
            puzzles[number] = puzzle_of(step.view, weigh(step.view, made), made)
    return [
        tuple(Decision(each.round, each.move, puzzles[each.number]) for each in choices)
        for choices in worst
    ]


def _fell_short(choice: Chosen) -> bool:
    return choice.advice.verdict in ("risky", "mistake") or choice.advice.loss > RIGHT_WITHIN
