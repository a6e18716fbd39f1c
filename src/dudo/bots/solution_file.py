"""The strategy file: its layout, and looking a move up in it. docs/solution.md has the format."""

import zlib
from collections.abc import Mapping
from itertools import product
from typing import Final

from msgspec import DecodeError, Raw, Struct, msgpack

from dudo.bots.solution_hands import kinds
from dudo.engine.cup import Cup, count_face
from dudo.engine.errors import DudoError
from dudo.engine.move import DOUBT, FACES, PARRY, Bid, Move

FORMAT: Final = 1
DICE: Final = 5

# A move's code is its place here. A history is the codes of a round's moves, oldest first.
BIDS: Final = tuple(Bid(count, face) for count in range(1, DICE + 1) for face in FACES)
MOVES: Final[tuple[Move, ...]] = (*BIDS, PARRY, DOUBT)
CODES: Final = {move: code for code, move in enumerate(MOVES)}

# The dice of a round's opener and of the other player.
Sizes = tuple[int, int]
# Pairs of bytes: a move's code, then its weight.
Mix = bytes
# A mix for each kind of hand that the file covers after one history.
Mixes = dict[int, Mix]

_PARRY: Final = CODES[PARRY]
_ALWAYS_PARRY: Final = bytes([_PARRY, 1])
_ALWAYS_DOUBT: Final = bytes([CODES[DOUBT], 1])


class _Header(Struct):
    format: int


class _Round(Struct):
    opener: int
    other: int
    win_chance: float
    histories: bytes  # compressed by itself, so that a first move unpacks only one round


class _File(_Header):
    rounds: list[_Round]


_decode_histories = msgpack.Decoder(dict[bytes, Raw]).decode
_decode_mixes = msgpack.Decoder(Mixes).decode


def all_sizes(most: int = DICE) -> list[Sizes]:
    return list(product(range(1, most + 1), range(1, most + 1)))


def encode(chances: Mapping[Sizes, float], rounds: Mapping[Sizes, dict[bytes, Mixes]]) -> bytes:
    packed = [
        _Round(*sizes, chances[sizes], zlib.compress(msgpack.encode(histories), 9))
        for sizes, histories in rounds.items()
    ]
    return msgpack.encode(_File(FORMAT, packed))


class Strategy:
    """The contents of a strategy file, with an answer for every history that it leaves out."""

    def __init__(self, data: bytes) -> None:
        try:
            if (found := msgpack.decode(data, type=_Header).format) != FORMAT:
                raise unreadable(f"its format is {found}, and this version reads {FORMAT}")
            rounds = msgpack.decode(data, type=_File).rounds
        except DecodeError as error:
            raise unreadable(str(error)) from None
        self.win_chances = {(r.opener, r.other): r.win_chance for r in rounds}
        self._packed = {(r.opener, r.other): r.histories for r in rounds}
        self._unpacked: dict[Sizes, dict[bytes, Raw]] = {}

    def chances(self, sizes: Sizes, history: bytes, cup: Cup) -> dict[Move, float]:
        """How likely each move is for the player on turn, who holds `cup`."""
        [mix] = self.mixes(sizes, history, [cup])
        total = sum(mix[1::2])
        return {MOVES[c]: weight / total for c, weight in zip(mix[::2], mix[1::2], strict=True)}

    def mixes(self, sizes: Sizes, history: bytes, cups: list[Cup]) -> list[Mix]:
        """The mix for each of `cups`, in the hands of the player on turn."""
        turn, polite, standing = len(history) % 2, 1 in sizes, _standing(history)
        if standing and standing.count > sizes[1 - turn]:
            # The claim is visibly false. A true parry first wins a die on top of the doubt.
            gains = history[-1] != _PARRY and sizes[turn] < DICE
            return [
                _ALWAYS_PARRY
                if gains and count_face(cup, standing.face, not polite) == standing.count
                else _ALWAYS_DOUBT
                for cup in cups
            ]
        kind_of = kinds(sizes[turn], standing, polite)
        wanted = [kind_of[cup] for cup in cups]
        known = self._stored(sizes, history)
        # For a hand that is left out, forget the oldest moves, as if a later bid had opened.
        for start in range(1, len(history)):
            if all(kind in known for kind in wanted):
                break
            if history[start] != _PARRY:
                opened = (sizes[start % 2], sizes[1 - start % 2])
                known = self._stored(opened, history[start:]) | known
        return [known.get(kind, _ALWAYS_DOUBT) for kind in wanted]

    def covers(self, sizes: Sizes, history: bytes, cup: Cup) -> bool:
        """Whether the mix for `cup` is the one computed for this history, and no fallback."""
        return kinds(len(cup), _standing(history), 1 in sizes)[cup] in self._stored(sizes, history)

    def _stored(self, sizes: Sizes, history: bytes) -> Mixes:
        try:
            if sizes not in self._unpacked:
                self._unpacked[sizes] = _decode_histories(zlib.decompress(self._packed[sizes]))
            found = self._unpacked[sizes].get(history)
            return {} if found is None else _decode_mixes(found)
        except (DecodeError, zlib.error) as error:
            raise unreadable(str(error)) from None


def _standing(history: bytes) -> Bid | None:
    return next((BIDS[code] for code in reversed(history) if code != _PARRY), None)


def unreadable(why: str) -> DudoError:
    return DudoError("bad_strategy", f"This is not a usable strategy file: {why}.")
