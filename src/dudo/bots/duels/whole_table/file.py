"""The strategy file: its layout, and looking a move up in it. docs/program/solver.md has both."""

import lzma
from collections.abc import Mapping
from typing import Annotated, Final

from msgspec import DecodeError, Meta, Struct, msgpack

from dudo.bots.binomial import hands
from dudo.bots.duels.own_cup.file import unreadable
from dudo.bots.duels.search import sizes_of
from dudo.bots.duels.whole_table.round import (
    BIDS,
    CODES,
    DICE,
    DOUBTS,
    MOVES,
    DuelRules,
    Sizes,
    by_the_odds,
    game_chances,
    lowest_raises,
)
from dudo.engine.bid import BidOrder
from dudo.engine.cup import Cup
from dudo.engine.move import Move
from dudo.engine.view import View

FORMAT: Final = "table-1"

# Codes of moves, each as likely as the next. A code is repeated to make it likelier.
Mix = bytes
# For each history, the mixes of all hands in order, with `SEPARATOR` between them.
Histories = dict[bytes, bytes]
SEPARATOR: Final = b"\xff"

_MOST_UNPACKED = 100_000_000
_Dice = Annotated[int, Meta(ge=1, le=DICE)]


class _Header(Struct):
    format: int | str


class PackedRound(Struct):
    opener: _Dice
    other: _Dice
    opener_wins: Annotated[float, Meta(ge=0, le=1)]  # the round, not the game
    histories: bytes  # compressed by itself, so that a move unpacks only one round


class _File(_Header):
    order: BidOrder
    wild: bool
    iterations: int
    rounds: list[PackedRound]


class RoundStrategy:
    """Both seats' play in one round, with an answer for every history that it leaves out."""

    def __init__(self, form: DuelRules, sizes: Sizes, histories: Histories) -> None:
        self.form, self.sizes, self.histories = form, sizes, histories

    def chances(self, history: bytes, cup: Cup) -> dict[Move, float]:
        """How likely each move is for the player on turn, who holds `cup`."""
        mix = self.stored(history)[hands(len(cup))[tuple(sorted(cup))]]
        mix = mix or self.fallback(history, cup)
        return {MOVES[code]: mix.count(code) / len(mix) for code in dict.fromkeys(mix)}

    def stored(self, history: bytes) -> list[Mix]:
        """The mix of each hand of the player on turn. It is empty where the file has none."""
        wanted = len(hands(self.sizes[len(history) % 2]))
        if history not in self.histories:
            return [b""] * wanted
        mixes = self.histories[history].split(SEPARATOR)
        if len(mixes) != wanted or not set(b"".join(mixes)) <= self._legal(history):
            raise unreadable(f"its round for cups of {self.sizes} has a wrong hand or move")
        return mixes

    def fallback(self, history: bytes, cup: Cup) -> Mix:
        standing = BIDS[history[-1]] if history else None
        return bytes([CODES[by_the_odds(self.form, standing, cup, sum(self.sizes) - len(cup))]])

    def _legal(self, history: bytes) -> set[int]:
        in_play, standing = sum(self.sizes), BIDS[history[-1]] if history else None
        lowest = lowest_raises(self.form, standing, in_play)
        raises = {code for bid in lowest for code in range(CODES[bid], 6 * in_play, 6)}
        return raises | {DOUBTS} if history else raises


class WholeTableStrategy:
    """The contents of a strategy file."""

    def __init__(self, data: bytes) -> None:
        try:
            if (found := msgpack.decode(data, type=_Header).format) != FORMAT:
                raise unreadable(f"its format is {found!r}, and these rules need {FORMAT!r}")
            file = msgpack.decode(data, type=_File)
        except DecodeError as error:
            raise unreadable(str(error)) from None
        self.form, self.iterations = DuelRules(file.order, file.wild), file.iterations
        self.packed = {(r.opener, r.other): r for r in file.rounds}
        self._rounds: dict[Sizes, RoundStrategy] = {}
        self._game_chance = game_chances(self._wins_round)

    def solves(self, view: View) -> bool:
        return sizes_of(view) in self.packed

    def policy(self, view: View) -> dict[Move, float]:
        """How likely each move is for the seat on turn. It is empty in a round that it lacks."""
        if not self.solves(view):
            return {}
        sizes, history = situation(view)
        return self.round(sizes).chances(history, view.cup)

    def win_chance(self, sizes: Sizes) -> float:
        """The opener's chance of the game, at the start of a round, if both play well."""
        return self._game_chance(*sizes, 0)

    def _wins_round(self, sizes: Sizes, seat: int) -> float:
        return 1 - self.packed[sizes].opener_wins if seat else self.packed[sizes].opener_wins

    def round(self, sizes: Sizes) -> RoundStrategy:
        if sizes not in self.packed:
            raise unreadable(f"it has no round for cups of {sizes}")
        if sizes not in self._rounds:
            packed = self.packed[sizes].histories
            try:
                data = lzma.LZMADecompressor().decompress(packed, _MOST_UNPACKED)
                histories = msgpack.decode(data, type=Histories)
            except (DecodeError, lzma.LZMAError) as error:
                raise unreadable(str(error)) from None
            self._rounds[sizes] = RoundStrategy(self.form, sizes, histories)
        return self._rounds[sizes]


def situation(view: View) -> tuple[Sizes, bytes]:
    """The cup sizes and the history, for a seat on turn with two players left."""
    return sizes_of(view), bytes([CODES[move] for _, move in view.moves])


def pack_round(sizes: Sizes, opener_wins: float, histories: Histories) -> PackedRound:
    # A seat plays alike after histories that end alike, so they compress better side by side.
    alike = sorted(histories.items(), key=lambda item: (len(item[0]) % 2, item[0][::-1]))
    return PackedRound(*sizes, opener_wins, lzma.compress(msgpack.encode(dict(alike))))


def encode(form: DuelRules, iterations: int, rounds: Mapping[Sizes, PackedRound]) -> bytes:
    in_order = [rounds[sizes] for sizes in sorted(rounds)]
    return msgpack.encode(_File(FORMAT, *form, iterations, in_order))
