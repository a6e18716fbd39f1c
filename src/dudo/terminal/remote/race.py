"""Calls out of turn at a served table, where they race with the next move."""

import time
from collections import deque

from dudo.engine.errors import UnreadableMove
from dudo.engine.legal import calls_out_of_turn
from dudo.engine.move import Move
from dudo.engine.rules import Rules
from dudo.engine.spelling import parse_move
from dudo.engine.supposing import position_of
from dudo.protocol.state import State, view_from
from dudo.terminal import turn
from dudo.terminal.cast import Cast
from dudo.terminal.remote.table_narration import name_of
from dudo.terminal.screen import BAD, Screen

# What a bot leaves people for a call, as the server's own bots do.
FAIR_SECONDS = 2.0
_REMEMBERED_MOVES = 50


class Race:
    """Remembers when each move was shown, to tell which claim a typed call was meant for."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._shown: deque[tuple[float, State, State]] = deque(maxlen=_REMEMBERED_MOVES)

    def note_shown(self, before: State, state: State) -> None:
        if before.step != state.step:
            self._shown.append((time.monotonic(), before, state))

    def refuse_if_late(self, begun: float, state: State) -> bool:
        """For a call whose typing had `begun` then. If it is late, says who was first."""
        for at, before, after in self._shown:
            just_missed = after.step == state.step and offered(before) and not state.legal
            if at > begun or just_missed:
                if not self.tell_lost(before, after):
                    self._screen.say(("Too late: the game has moved on.", BAD))
                return True
        return False

    def tell_lost(self, before: State, state: State) -> bool:
        """Names whoever else made the move after `before`, and says if there was one to name."""
        first = _next_move(before, state) if is_run(before) else None
        if first is None or first[0] == state.you:
            return False
        cast = Cast([name_of(state, player) for player in state.seats])
        turn.show_too_late(self._screen, cast, *first)
        return True


def is_run(state: State) -> bool:
    """Whether this game has such calls."""
    return bool(state.game and Rules.from_dict(state.rules).out_of_turn)


def offered(state: State) -> bool:
    return bool(state.legal) and state.turn != state.you


def call_in(line: str, state: State) -> Move | None:
    try:
        move = parse_move(line)
    except UnreadableMove:
        return None
    racing = state.phase == "playing" and move in Rules.from_dict(state.rules).out_of_turn
    return move if racing else None


def people_may_call(state: State) -> bool:
    """For a seat that has a move: whether a person who is at the table could call first."""
    if not is_run(state):
        return False
    position = position_of(view_from(state))
    people = {p.id for p in state.players if p.present and not (p.bot or p.program or p.stand_in)}
    seats = (seat for seat, player in enumerate(state.seats) if player in people)
    return any(calls_out_of_turn(position, seat) for seat in seats if seat != state.you)


def _next_move(before: State, state: State) -> tuple[int, Move] | None:
    """The seat and move that came after `before`, if `state` shows them."""
    if before.game != state.game or before.phase != "playing" or before.step == state.step:
        return None
    if before.round == state.round:
        later = state.moves[len(before.moves) :]
        return (later[0][0], parse_move(later[0][1])) if later else None
    reveal = state.last_reveal
    return (reveal.caller, reveal.call) if reveal and reveal.round == before.round else None
