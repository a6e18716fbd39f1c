"""What moves are worth where nothing is solved: a network's values, as chances of the game."""

from collections.abc import Iterable

from dudo.bots import cacho
from dudo.bots.choices import claim_by
from dudo.bots.data_files import coach_file
from dudo.bots.hard.network import shipped
from dudo.bots.odds import claim_chance, exact_chance, looks_true
from dudo.bots.temperament import HARD
from dudo.coach import facts
from dudo.coach.details import Detailed
from dudo.coach.outlook import RoundStakes, held_dice, shares
from dudo.engine.box import die_to_win
from dudo.engine.move import DOUBT, Move
from dudo.engine.view import View

# However telling the bids, an estimate is never sure of a cup that it cannot see.
_UNSURE = 0.01
_ABSURD = 0.0001


def estimated_chances(view: View, moves: Iterable[Move]) -> tuple[dict[Move, float], float | None]:
    """The chance of the game after each move, and the chance that the claim faced is true."""
    stakes, moves = RoundStakes.of_view(view), list(dict.fromkeys(moves))
    known = cacho.risks(view, moves, HARD) if cacho.applies(view) else {}
    chances = {move: stakes.won - risk * stakes.die for move, risk in known.items()}
    if rest := [move for move in moves if move not in known]:
        reading = Detailed(cacho.bids_only(view) if cacho.applies(view) else view)
        rated = shipped(coach_file(view.rules)).rate(
            reading.situation(), map(reading.describe, rest)
        )
        for move, (_, value) in zip(rest, rated, strict=True):
            chances[move] = stakes.fair + value * stakes.die
    lost = _after_losing(view)
    # Short of a certain loss, a claim always has the hope of passing.
    least = lost + _UNSURE * stakes.die
    for move, chance in chances.items():
        if facts.loses_for_certain(view, move):
            chances[move] = lost
        else:
            chances[move] = least if _is_absurd(view, move) else max(least, chance)
    true = None
    if view.claim and DOUBT in chances:
        right = _after(view, {view.claim.seat: -1})
        if 0 < (true := claim_chance(view)) < 1:
            true = known.get(DOUBT, (right - chances[DOUBT]) / (right - lost))
            true = min(1 - _UNSURE, max(_UNSURE, true))
        chances[DOUBT] = right - true * (right - lost)
    return {move: min(1.0, chance) for move, chance in chances.items()}, true


def out_of_turn(view: View) -> tuple[float, float]:
    """The chance of the game after a calza, and after saying nothing."""
    stakes, exact = RoundStakes.of_view(view), exact_chance(view)
    right = _after(view, {view.seat: view.dice[view.seat] < view.rules.dice})
    return exact * right + (1 - exact) * stakes.lost, stakes.fair


def _is_absurd(view: View, move: Move) -> bool:
    """A lie that nobody would believe. The network has met too few of them to know."""
    claim = claim_by(view, move)
    return claim is not None and max(looks_true(view, claim), claim_chance(view, claim)) < _ABSURD


def _after_losing(view: View) -> float:
    """The chance of the game with a die fewer. A parry that stands has then won its die."""
    changes = {view.seat: -1}
    if view.claim and view.claim.parry:
        seat = view.claim.seat
        changes[seat] = die_to_win(view.rules, held_dice(view)[seat], view.box + 1)
    return _after(view, changes)


def _after(view: View, changes: dict[int, int]) -> float:
    dice = [held + changes.get(seat, 0) for seat, held in enumerate(held_dice(view))]
    return shares(view.rules, dice)[view.seat]
