"""Tells a record, with every cup open."""

from typing import Any

from dudo.engine.legal import legal_moves
from dudo.engine.record import Record
from dudo.engine.record.replay import Referee, final_position
from dudo.terminal import dice, hint
from dudo.terminal.narrator import Narrator
from dudo.terminal.round_facts import RoundFacts
from dudo.terminal.rulebook import rules_in_brief
from dudo.terminal.screen import Screen
from dudo.terminal.words import listed


def tell_story(screen: Screen, record: Record) -> None:
    narrator = Narrator(screen, record.players, record.rules)
    cast, referee = narrator.cast, Referee(record.rules, record.players)
    screen.banner(rules_in_brief(record.rules))
    screen.say(f"Played by {listed(cast.names, 'and')}.")
    if record.notes.helped:
        screen.say(hint.HELPED)
    stand_ins, made, by = dict(record.notes.stand_ins), 0, None
    for number, played in enumerate(record.rounds, start=1):
        referee.deal(played.cups)
        screen.heading(f"Round {number}")
        for seat, cup in enumerate(played.cups):
            if cup:
                screen.say(cast.column(seat), "  ", dice.small(cup))
        narrator.terms(RoundFacts.of(referee.position))
        screen.say()
        for move in played.moves:
            claim = referee.position.claim
            outcome = referee.play(move)
            made += 1
            claim_by, by = by, stand_ins.get(made)
            now = RoundFacts.of(referee.position)
            narrator.move(outcome.seat, outcome.move, claim.bid if claim else None, now, by)
            if outcome.die_won is not None:
                narrator.die_won(outcome.die_won)
            if outcome.reveal:
                narrator.verdict(outcome.reveal, (claim_by, by))
    end = referee.position
    if end.turn is not None:
        screen.heading("Unfinished")
        held = [f"{name} {n}" for name, n in zip(cast.names, end.dice, strict=True)]
        screen.say(f"Dice: {', '.join(held)}.")
        screen.say(cast.does(end.turn, "are", " to move."))
    elif end.winner is not None:
        narrator.winner(end.winner)


def last_position(record: Record) -> dict[str, Any]:
    """What `dudo replay --json` prints for a valid record."""
    position = final_position(record)
    return {
        "ok": True,
        "dice": position.dice,
        "won": position.won,
        "turn": position.turn,
        "winner": position.winner,
        "polite": position.polite,
        "legal": [str(move) for move in legal_moves(position)],
    }
