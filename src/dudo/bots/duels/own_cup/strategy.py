"""Looking a move up in a strategy file, with an answer for everything that it leaves out."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Final, cast

from msgspec import Raw

from dudo.bots.duels.own_cup.file import (
    CODES,
    MOVES,
    Mix,
    Mixes,
    Start,
    decode,
    decode_histories,
    decode_mixes,
    shares,
)
from dudo.bots.duels.own_cup.hands import kinds
from dudo.bots.duels.own_cup.plain import plain_move
from dudo.bots.duels.search import sizes_of
from dudo.engine.cup import Cup, count_face
from dudo.engine.move import DOUBT, PARRY, Bid, Move
from dudo.engine.view import View

_PARRIED: Final = bytes([CODES[PARRY]])
_ALWAYS: Final = {move: bytes([code, 1]) for move, code in CODES.items()}
_DOUBTS: Final = _ALWAYS[DOUBT]


class OwnCupStrategy:
    def __init__(self, data: bytes) -> None:
        self.scope, self._rounds = decode(data)
        self.win_chances = {start: round.win_chance for start, round in self._rounds.items()}
        self._may = self.scope.parry_aces == "may"
        self._histories = cache(self._unpack)
        # The fallback's few are asked for often.
        self._with_fallback = lru_cache(maxsize=4096)(self._fall_back)

    def policy(self, view: View) -> dict[Move, float]:
        """How likely each move is for the seat on turn, with two players left."""
        start, claim = start_of(view), view.claim
        if self.round_for(start):
            return self.chances(start, history_of(view), view.cup)
        # Such a round's counts may be too high to have codes.
        other, parried = sum(view.dice) - len(view.cup), bool(claim and claim.parry)
        return {plain_move(view.cup, other, claim.bid if claim else None, parried): 1.0}

    def solves(self, view: View) -> bool:
        return self.round_for(start_of(view)) is not None

    def covers(self, view: View) -> bool:
        """Whether `policy(view)` was computed for this very history, and is no fallback."""
        if not (start := self.round_for(start_of(view))):
            return False
        kind_of = kinds(
            len(view.cup), view.claim.bid if view.claim else None, view.polite, self._may
        )
        return kind_of[view.cup] in self._stored(start, history_of(view))

    def has(self, start: Start, history: bytes) -> bool:
        """Whether play after `history` was computed for any hand."""
        solved = self.round_for(start)
        return solved is not None and bool(self._stored(solved, history))

    def win_chance(self, start: Start) -> float:
        """The opener's chance of the game. Where `round_for` finds no round, it is an estimate."""
        return self.win_chances[nearest(start, self.win_chances)]

    def round_for(self, start: Start) -> Start | None:
        """The solved round that is played from `start`."""
        return _among(start, self._rounds)

    def chances(self, start: Start, history: bytes, cup: Cup) -> dict[Move, float]:
        """How likely each move is for the player on turn, who holds `cup`."""
        return {MOVES[code]: share for code, share in shares(self.answers(start, history)(cup))}

    def answers(self, start: Start, history: bytes) -> Callable[[Cup], Mix]:
        """The mix for each cup, in the hands of the player on turn."""
        turn, standing, may = len(history) % 2, _standing(history), self._may
        own, other = (start.other, start.opener) if turn else (start.opener, start.other)
        polite, parried = own == 1 or other == 1, history.endswith(_PARRIED)
        if not (solved := self.round_for(start)):
            return lambda cup: _plain_mix(cup, other, standing, parried)
        if standing and standing.count > other:
            # The claim is visibly false. A true parry first wins a die on top of the doubt.
            gains = not parried and own != self.scope.cap
            return lambda cup: _ALWAYS[
                PARRY if gains and _is_exact(cup, standing, polite, may) else DOUBT
            ]
        kind_of, known = kinds(own, standing, polite, may), self._with_fallback(solved, history)
        return lambda cup: known.get(kind_of[cup], _DOUBTS)

    def remembered(self, start: Start, history: bytes) -> tuple[Start, bytes]:
        """The round and history, less the oldest moves that no longer bear on the play of whoever
        moved last. A history is stored only if that player's last turn was."""
        while len(history) > 2 and history[:-1] not in self._histories(start):
            start, history = start.swapped(), history[1:]
        return start, history

    def _fall_back(self, start: Start, history: bytes) -> Mixes:
        """For a hand that is left out, forget the oldest move, as if a later bid had opened."""
        later = self._with_fallback(start.swapped(), history[1:]) if len(history) > 1 else {}
        stored = self._stored(start, history)
        return later | stored if stored else later

    def _stored(self, start: Start, history: bytes) -> Mixes:
        found = self._histories(start).get(history)
        return {} if found is None else decode_mixes(found)

    def _unpack(self, start: Start) -> dict[bytes, Raw]:
        return decode_histories(self._rounds[start]) if start in self._rounds else {}


def start_of(view: View) -> Start:
    """How this round began, for a seat on turn with two players left."""
    # Under `capped` the box holds a die for anyone who has room for one.
    box = view.box + sum(view.won) if view.rules.supply == "box" else None
    return Start(*sizes_of(view), box)


def history_of(view: View) -> bytes:
    return bytes([CODES[move] for _, move in view.moves])


def nearest(start: Start, solved: Mapping[Start, object]) -> Start:
    """The solved round most like `start`. Both cups shrink alike, since the lead matters most."""
    while not (found := _among(start, solved)) and start.sizes != (1, 1):
        start = Start(max(1, start.opener - 1), max(1, start.other - 1), start.box)
    return found or start


def _among(start: Start, solved: Mapping[Start, object]) -> Start | None:
    # A box with no round of its own is played as one that never runs out.
    if start in solved:
        return start
    return endless if (endless := Start(*start.sizes)) in solved else None


@lru_cache(maxsize=2**16)  # A best response asks the same after many histories.
def _plain_mix(cup: Cup, other: int, standing: Bid | None, parried: bool) -> Mix:
    return _ALWAYS[plain_move(cup, other, standing, parried)]


def _is_exact(cup: Cup, bid: Bid, polite: bool, may: bool) -> bool:
    """Whether a parry of `bid` is true. `may` lets it leave aces out."""
    most = count_face(cup, bid.face, not polite)
    return (cup.count(bid.face) if may else most) <= bid.count <= most


def _standing(history: bytes) -> Bid | None:
    last = history.rstrip(_PARRIED)[-1:]
    return cast(Bid, MOVES[last[0]]) if last else None
