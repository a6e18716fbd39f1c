"""The layout of a strategy file for own cups. docs/program/solver.md has the format."""

import lzma
import zlib
from collections.abc import Mapping
from functools import cache
from typing import Final, Literal, NamedTuple

from msgspec import DecodeError, Raw, Struct, msgpack

from dudo.engine.errors import DudoError
from dudo.engine.move import DOUBT, FACES, PARRY, Bid, Move
from dudo.engine.rules import Rules

_FORMAT = 3
_XZ = b"\xfd7zXZ"
# A move's code is its place here. A history is the codes of a round's moves, oldest first.
# Format 1 ended at the doubt, so the higher counts come after it.
_BIDS: Final = [Bid(count, face) for count in range(1, 11) for face in FACES]
MOVES: Final[tuple[Move, ...]] = (*_BIDS[:30], PARRY, DOUBT, *_BIDS[30:])
CODES: Final = {move: code for code, move in enumerate(MOVES)}

# Pairs of bytes: a move's code, then its weight.
Mix = bytes
# A mix for each kind of hand that the file covers after one history.
Mixes = dict[int, Mix]


class Start(NamedTuple):
    """All that sets a round: the dice of its opener, of the other player and in the box."""

    opener: int
    other: int
    box: int | None = None  # None where it never runs out

    @property
    def sizes(self) -> tuple[int, int]:
        return self.opener, self.other

    def swapped(self) -> "Start":
        return Start(self.other, self.opener, self.box)


class Scope(Struct, frozen=True):
    """The rules that a strategy is for. One without a cap serves `box` and `unlimited` alike."""

    cap: int | None
    parry_aces: Literal["must", "may"]

    @classmethod
    def of(cls, rules: Rules) -> "Scope":
        assert rules.parry_aces
        return cls(rules.dice if rules.supply == "capped" else None, rules.parry_aces)

    def __str__(self) -> str:
        supply = f"--dice {self.cap} --supply capped" if self.cap else "--supply box (or unlimited)"
        return f"{supply} --parry-aces {self.parry_aces}"


DEFAULT: Final = Scope(5, "must")


class StoredRound(Struct, omit_defaults=True):
    opener: int
    other: int
    win_chance: float
    histories: bytes  # compressed by itself, so that a first move unpacks only one round
    box: int | None = None


class _Header(Struct):
    format: int


class _File(_Header, omit_defaults=True):
    rounds: list[StoredRound]
    scope: Scope = DEFAULT


_decode_histories = msgpack.Decoder(dict[bytes, Raw]).decode
_decode_mixes = msgpack.Decoder(Mixes).decode


def encode(
    scope: Scope, chances: Mapping[Start, float], rounds: Mapping[Start, dict[bytes, Mixes]]
) -> bytes:
    packed = [
        StoredRound(*at.sizes, chances[at], lzma.compress(msgpack.encode(histories)), at.box)
        for at, histories in rounds.items()
    ]
    return msgpack.encode(_File(_FORMAT, packed, scope))


def decode(data: bytes) -> tuple[Scope, dict[Start, StoredRound]]:
    try:
        if (found := msgpack.decode(data, type=_Header).format) not in range(1, _FORMAT + 1):
            raise unreadable(f"its format is {found}, and this version reads 1 to {_FORMAT}")
        file = msgpack.decode(data, type=_File)
    except DecodeError as error:
        raise unreadable(str(error)) from None
    return file.scope, {Start(each.opener, each.other, each.box): each for each in file.rounds}


def decode_histories(round: StoredRound) -> dict[bytes, Raw]:
    # Formats 1 and 2 have zlib.
    unpack = lzma.decompress if round.histories.startswith(_XZ) else zlib.decompress
    try:
        return _decode_histories(unpack(round.histories))
    except (DecodeError, zlib.error, lzma.LZMAError) as error:
        raise unreadable(str(error)) from None


def decode_mixes(stored: Raw) -> Mixes:
    try:
        return _decode_mixes(stored)
    except DecodeError as error:
        raise unreadable(str(error)) from None


@cache
def shares(mix: Mix) -> list[tuple[int, float]]:
    total = sum(mix[1::2])
    return [(code, weight / total) for code, weight in zip(mix[::2], mix[1::2], strict=True)]


def unreadable(why: str) -> DudoError:
    return DudoError("bad_strategy", f"This is not a usable strategy file: {why}.")
