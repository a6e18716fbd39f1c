"""`dudo.coach.details`, which an exploiter sees too."""

from numba import njit

from training.compiled.reputation import bluffing, write
from training.compiled.table import COUNT, FACE, PARRIED, dice_in_play, held, neighbour

_SEATS, _CLAIMS = 4, 8
SITUATION, MOVE = 10 + 3 * _SEATS + 5 * _CLAIMS, 7 + _CLAIMS


@njit
def describe(t, situations, place, at, moves, rows, first, end, move_at):
    total, seat = dice_in_play(t), t.turn
    for face in range(1, 7):
        situations[place, at + face - 1] = held(t, seat, face) / 2
    pace = (total + t.rounds / 2) / (t.full_cup * t.seats) - 1.4
    at = write(situations, place, at + 6, (pace, 1.0 * (pace > 0), min(t.box, 3) / 3, total / 20))
    for _ in range(_SEATS):
        at = write(situations, place, at, (t.dice[seat] / 3, 1.0 * t.won[seat], bluffing(t, seat)))
        seat = neighbour(t, seat, 1)
    scale = 3 if t.own_cup else 1 + total / 3
    for back in range(min(_CLAIMS, t.moves)):
        count, face = t.history[t.moves - 1 - back, COUNT], t.history[t.moves - 1 - back, FACE]
        at = write(situations, place, at, (count / scale, face / 6, held(t, t.turn, face) / 2))
        parried = t.history[t.moves - 1 - back, PARRIED] != 0
        at = write(situations, place, at, (parried, face == t.face))
    for row in range(first, end):
        count, face = divmod(moves[row], 8)
        if count:
            rows[row, move_at], rows[row, move_at + face] = count / scale, 1
            for back in range(min(_CLAIMS, t.moves)):
                rows[row, move_at + 7 + back] = t.history[t.moves - 1 - back, FACE] == face
