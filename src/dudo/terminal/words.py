"""The game's terms in English, and other people's text made safe to print."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from dudo.engine.move import Bid, Move
from dudo.engine.names import TAGGED_FLAG
from dudo.engine.rules import Rules

_FACES = ("", "ace", "two", "three", "four", "five", "six")
# Persian, Indic scripts and emoji need these two; other invisible characters only deceive.
_JOINERS = "\u200c\u200d"


class Bidding(NamedTuple):
    """The words that differ between bids on one's own cup and on the whole table."""

    about: str
    holds: str
    where: str  # of another player's claim
    had: tuple[str, str]  # after a reveal: before one die, and before any other number
    holding: str  # of a bluff


_OWN_CUP = Bidding("your own cup", "holds", "in their cup", ("had", "had"), "holding")
_WHOLE_TABLE = Bidding(
    "all the cups", "hold", "on the table", ("there was", "there were"), "when the table had"
)


def bidding(rules: Rules) -> Bidding:
    return _OWN_CUP if rules.own_cup else _WHOLE_TABLE


def plain(text: object) -> str:
    """`text` on one line, with nothing in it that a terminal would obey."""
    parts = re.split(f"({TAGGED_FLAG})", str(text))  # Every second one is a flag.
    return "".join(p if n % 2 else "".join(map(_harmless, p)) for n, p in enumerate(parts))


def _harmless(character: str) -> str:
    if character.isspace():
        return " "
    kind = unicodedata.category(character)
    if kind == "Cf" and character not in _JOINERS:
        return ""
    return "?" if kind in ("Cc", "Cs") else character


def count(number: int, noun: str) -> str:
    """Such as "1 die", "2 dice" and "3 sixes"."""
    plural = {"die": "dice", "six": "sixes"}.get(noun, noun + "s")
    return f"{number:,} {noun if number == 1 else plural}"


def third_person(verb: str) -> str:
    return {"are": "is", "parry": "parries"}.get(verb, verb + "s")


def spoken(move: Move) -> str:
    return count(move.count, _FACES[move.face]) if isinstance(move, Bid) else str(move)


def listed(items: Sequence[object], last: str = "or") -> str:
    *rest, final = map(str, items)
    return f"{', '.join(rest)} {last} {final}" if rest else final


def special_round_name(rules: Rules) -> str:
    special = rules.special_round
    return special.kind.name or special.name if special else "polite"
