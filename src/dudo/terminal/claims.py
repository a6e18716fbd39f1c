"""Claims in words: as they are made, while they stand, and once the cups are lifted."""

from collections.abc import Callable

from rich.text import Text

from dudo.engine.cup import paso_hand
from dudo.engine.move import CALZA, DOUBT, PARRY, PASO, Bid, Claim, Move
from dudo.engine.reveal import Reveal
from dudo.engine.rules import Rules
from dudo.terminal.screen import BAD, GOLD
from dudo.terminal.words import bidding, spoken

_HANDS = {
    "different": "five different faces",
    "alike": "five alike",
    "full_house": "three of one face and two of another",
    None: "no paso: not all different, all alike, or three and two",
}


def counts_a_face(claim: Claim) -> bool:
    """Whether it is about the face that was bid, so that dice can be marked and counted."""
    return not claim.paso


def in_brief(claim: Claim) -> str:
    if claim.paso:
        return f"paso over {spoken(claim.bid)}"
    return f"{'exactly ' if claim.parry else ''}{spoken(claim.bid)}"


def said(verb: Callable[[str], str], move: Move, standing: Bid | None) -> Text:
    """A move, to follow its player's name. `verb` gives a verb the right person."""
    if isinstance(move, Bid):
        return Text.assemble(f"{verb('bid')} ", (spoken(move), "bold"))
    if move is DOUBT:
        return Text.assemble(f"{verb('doubt')}: ", ("Dudo!", f"bold {BAD}"))
    if standing and move is PASO:
        stays = f" The bid stays at {spoken(standing)}."
        return Text.assemble(f"{verb('say')} ", ("Paso!", f"bold {GOLD}"), stays)
    if standing is None or move not in (CALZA, PARRY):
        return Text.assemble(f"{verb('call')} ", (str(move), "bold"))
    opening = f"{verb('call')} calza" if move is CALZA else verb("parry")
    return Text.assemble(f"{opening}: ", (f"exactly {spoken(standing)}", "bold"))


def stands(verb: Callable[[str], str], claim: Claim, rules: Rules) -> Text:
    """The claim to answer, to follow its player's name."""
    if claim.paso:
        return Text.assemble(f"{verb('say')} ", (in_brief(claim), f"bold {GOLD}"))
    where = bidding(rules).where
    return Text.assemble(f"{verb('claim')} ", (in_brief(claim), "bold"), f" {where}")


def what_is_doubted(claim: Claim) -> str:
    return "doubt the paso" if claim.paso else "doubt"


def judged(reveal: Reveal, rules: Rules) -> str:
    """What was said and what was found, to follow the name of whoever said it."""
    claim, found = reveal.claim, reveal.found
    if claim.paso:
        return f"said paso and had {_HANDS[paso_hand(reveal.cups[claim.seat])]}."
    told = f"claimed {in_brief(claim)}"
    if reveal.call is CALZA:
        told = f"called exactly {spoken(claim.bid)}"
    there = bidding(rules).had[found != 1]
    return f"{told} and {there} {found or 'none'}."
