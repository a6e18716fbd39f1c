"""Dice that can be checked afterwards: every roll follows from a seed and the contributions."""

import hashlib
import hmac
from collections.abc import Iterator, Sequence
from itertools import count

from msgspec import Struct

from dudo.engine.cup import Roll, scripted

SEED_BYTES = 32
_LABEL = "dudo-dice-1"
# 252 = 6 × 42. Dropping the four bytes above it makes every face equally likely.
_UNBIASED = 252


class Proof(Struct, frozen=True):
    """What a finished record carries under "proof". Hex is in lower case."""

    seed: str
    commitment: str
    contributions: tuple[str, ...]
    order: tuple[str, ...]  # the players before the roll for seats
    roll_seats: bool


def commitment_to(seed: str) -> str:
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


def fair_dice(seed: str, contributions: Sequence[str]) -> Roll:
    """The dice of a whole game, from the roll for seats on."""
    # Sorted, so that the server gains nothing by choosing their order.
    message = "\n".join([_LABEL, *sorted(contributions)])
    return scripted(_faces(hmac.digest(bytes.fromhex(seed), message.encode(), "sha256")))


def _faces(key: bytes) -> Iterator[int]:
    for block in count():
        for byte in hmac.digest(key, block.to_bytes(8, "big"), "sha256"):
            if byte < _UNBIASED:
                yield byte % 6 + 1
