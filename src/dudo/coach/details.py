"""What the coach's network sees: the numbers of `hard`, and then the view, little digested.

After changing a number, here and in training/compiled/details.py, train it again.
"""

from dudo.bots.choices import held
from dudo.bots.hard import read
from dudo.bots.reputation import bluffing
from dudo.coach.outlook import held_dice
from dudo.engine.move import FACES, Bid, Move
from dudo.engine.position import next_seat
from dudo.engine.view import View

_SEATS, _CLAIMS = 4, 8


class Detailed:
    def __init__(self, view: View) -> None:
        self._view, self._reading = view, read(view)
        self._total = sum(held_dice(view))
        self._scale = 3 if view.rules.own_cup else 1 + self._total / 3
        claims = []
        for _, move in view.moves:
            if isinstance(move, Bid):
                bid = move
            claims.append((bid, bid is not move))
        self._claims = claims[::-1][:_CLAIMS]
        self._faces = ([bid.face for bid, _ in self._claims] + [0] * _CLAIMS)[:_CLAIMS]

    def situation(self) -> list[float]:
        """The cup, the game's pace, the next seats and the latest claims."""
        view, seat = self._view, self._view.seat
        own = [held(view, face) / 2 for face in FACES]
        pace = (self._total + view.round / 2) / (view.rules.dice * len(view.dice)) - 1.4
        numbers = self._reading.situation()
        numbers += *own, pace, pace > 0, min(view.box, 3) / 3, self._total / 20
        for _ in range(_SEATS):
            numbers += view.dice[seat] / 3, view.won[seat], bluffing(view.tallies[seat])
            seat = next_seat(view.dice, seat + view.direction, view.direction)
        for bid, parry in self._claims:
            same = bid.face == self._faces[0]
            numbers += bid.count / self._scale, bid.face / 6, own[bid.face - 1], parry, same
        return numbers + [0] * 5 * (_CLAIMS - len(self._claims))

    def describe(self, move: Move) -> list[float]:
        count, face = (move.count, move.face) if isinstance(move, Bid) else (0, None)
        faces = [each == face for each in (*FACES, *self._faces)]
        return [*self._reading.describe(move), count / self._scale, *faces]
