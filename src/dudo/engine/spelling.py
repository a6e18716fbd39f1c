"""Reads moves as people type them."""

import re
import unicodedata

from dudo.engine.calls import CALLS
from dudo.engine.errors import UnreadableMove, quote
from dudo.engine.move import CALZA, PARRY, Bid, Call, Move, OutOfTurn
from dudo.engine.vocabulary import (
    AFTER_A_BID,
    AROUND_BIDS,
    AROUND_CALLS,
    BEFORE_A_BID,
    COUNTS,
    ENGLISH_AROUND_CALLS,
    ENGLISH_COUNTS,
    ENGLISH_FACES,
    FACE_NAMES,
    TENS,
    UNITS,
)

MAX_MOVE_LENGTH = 100

# A minus sign counts only where it cannot be a separator: "-3x4" and "3x-4", but not "3-4".
_TOKEN = re.compile(r"(?:^-|(?<=[x*\s])-)?\d+|[^\W\d_]+")
_ACCENT = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")
_GLUED = re.compile(f"({'|'.join(ENGLISH_COUNTS)})?x?((?:{'|'.join(ENGLISH_FACES)})(?:e?s)?)?")
_PHRASES = re.compile(f"^(?:{'|'.join(BEFORE_A_BID)}) | (?:{'|'.join(AFTER_A_BID)})$")
_SIGNED = re.compile(r"(.+)@\s*(\d+)\s*")
_HOW = "Write a bid as count and face, like 3x4 or 'three fours', or say 'doubt'."


def parse_move(text: str) -> Move:
    """The move that `text` spells. Raises `UnreadableMove` when it spells none."""
    if not isinstance(text, str) or len(text) > MAX_MOVE_LENGTH:
        raise UnreadableMove("unreadable", f"{quote(text)} is not a move. {_HOW}")
    words = _words(text)
    # English first, or the German "du" would be dropped from "du-do".
    if call := _call(words, ENGLISH_AROUND_CALLS) or _call(words, AROUND_CALLS):
        return call

    words = _PHRASES.sub("", " ".join(words)).split()
    parts = [part for word in words if word not in AROUND_BIDS for part in _unglue(word)]
    match _join_tens(parts):
        case [count, face] | [
            "a" | "un" | "um" | "ein",
            "pair" | "single" | "par" | "paar" as count,
            face,
        ]:
            if (bid := _bid(count, face)) is not None:
                return bid
        case [digits] if digits.isdecimal() and len(digits) > 1:
            example = f"{digits[:-1]}x{digits[-1]}" if digits[-1] in "123456" else "3x4"
            raise UnreadableMove(
                "ambiguous",
                f"{quote(text)} could mean several things. "
                f"Put an x or a space between count and face, like {example}.",
            )
    raise UnreadableMove("unreadable", f"{quote(text)} is not a move. {_HOW}")


def parse_recorded(text: str) -> Move | OutOfTurn:
    """As `parse_move`, and it reads a call with its seat, such as `calza@2`."""
    signed = isinstance(text, str) and len(text) <= MAX_MOVE_LENGTH and _SIGNED.fullmatch(text)
    if signed and isinstance(call := parse_move(signed[1]), Call):
        return OutOfTurn(call, int(signed[2]))
    return parse_move(text)


def _words(text: str) -> list[str]:
    bare = _ACCENT.sub("", unicodedata.normalize("NFKD", text).casefold())
    plain = unicodedata.normalize("NFKC", bare).strip()
    return _TOKEN.findall(re.sub("[×✕✖]", "x", plain).replace("−", "-"))


def _call(words: list[str], filler: frozenset[str]) -> Call | None:
    said = [word for word in words if word not in filler]
    if said[:1] == ["call"] and len(said) > 1:  # "I call your bluff", "call calza"
        del said[0]
    if len(said) == 2 and (_named(said[0]), _named(said[1])) == (PARRY, CALZA):
        # "I parry: exactly" is one move, and "parry calza" is two.
        return None if said[1].startswith("calz") else PARRY
    return _named("".join(said)) or _named("".join(said).removeprefix("i"))


def _named(spelling: str) -> Call | None:
    for call, rule in CALLS.items():
        if spelling == call or spelling in rule.spellings:
            return call
    return None


def _unglue(word: str) -> list[str]:
    """Turns "threefours" into "three fours"."""
    glued = _GLUED.fullmatch(word)
    return [part for part in glued.groups() if part] if glued else [word]


def _join_tens(words: list[str]) -> list[str]:
    """Turns "twenty one fours" and "veinte y un ases" into "21 fours" and "21 ases"."""
    match words:
        case [ten, unit, face] | [ten, "y" | "e", unit, face] if ten in TENS and unit in UNITS:
            return [str(TENS[ten] + UNITS[unit]), face]
    return words


def _bid(count_word: str, face_word: str) -> Bid | None:
    singulars = (face_word, face_word.removesuffix("s"), face_word.removesuffix("es"))
    face = next((n for word in singulars if (n := _number(word, FACE_NAMES)) is not None), None)
    count = _number(count_word, COUNTS)
    return None if count is None or face is None else Bid(count, face)


def _number(word: str, names: dict[str, int]) -> int | None:
    return int(word) if word.removeprefix("-").isdecimal() else names.get(word)
