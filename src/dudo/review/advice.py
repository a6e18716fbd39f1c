"""Judges a decision from its player's view alone, so that no outcome can colour it."""

from dudo.bots.odds import claim_chance
from dudo.coach.estimate import out_of_turn
from dudo.coach.habits import habit_in
from dudo.coach.percent import percent
from dudo.coach.reasons import reason_for
from dudo.coach.reasons.whole_table import calza
from dudo.coach.verdict import verdict_for, verdict_on
from dudo.coach.worth import weigh
from dudo.engine.move import Move
from dudo.engine.view import View
from dudo.review.report import Advice, Choice

_CHOICES = 3


def advise(view: View, move: Move, search: bool = True) -> Advice:
    if view.seat != view.turn:
        return _on_calling(view, move)
    worth = weigh(view, [move], every=False, search=search)
    mix, true = worth.mix, worth.shown_claim_true(view)
    likeliest = sorted(mix, key=mix.__getitem__, reverse=True)[:_CHOICES]
    return Advice(
        source="solution" if worth.exact else "estimate",
        verdict=verdict_on(view, move, worth),
        choices=tuple(Choice(str(each), percent(mix[each])) for each in likeliest),
        loss=round(worth.loss(move), 2),
        better=str(worth.best),
        win=percent(worth.win),
        claim_true=None if true is None else percent(true),
        reason=reason_for(view, move, worth),
        habit=habit_in(view, move, worth),
    )


def _on_calling(view: View, call: Move) -> Advice:
    """A call out of turn is set against silence, which has no text."""
    called, silent = out_of_turn(view)
    best, good = max(called, silent), called >= silent
    loss = 100 * (best - called)
    return Advice(
        source="estimate",
        verdict=verdict_for(loss, 100 * best, view.left),
        choices=(),
        loss=round(loss, 2),
        better=str(call) if good else "",
        win=percent(best),
        claim_true=percent(claim_chance(view)),
        reason=calza(view, good),
        habit=None if good else "calls_calza",
    )
