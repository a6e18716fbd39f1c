"""Gives a bot at a served table what the arena gives it: views, and every move's outcome."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from dudo.bots import Bot
from dudo.engine.move import PARRY, Move
from dudo.engine.spelling import parse_move
from dudo.engine.turn import Outcome
from dudo.engine.view import View
from dudo.protocol.state import State, view_from
from dudo.terminal.bot_move import bot_call, bot_move, tell_bot


class BotSeat:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._before: State | None = None
        # A server of the first release does not say who has fallen to one die, so it is noted here.
        self._dropped: set[int] = set()

    def follow(self, state: State) -> None:
        """Tells the bot of the moves since the last state, as far as this one shows them."""
        before, self._before = self._before, state
        if state.you is None or (before is None and state.phase != "playing"):
            return
        if before is None or before.game != state.game:
            before, self._dropped = None, set()
        self._dropped.update(state.dropped, _seen_to_drop(state))
        same_round = before is not None and before.round == state.round
        if not same_round and (reveal := state.last_reveal):
            tell_bot(self._bot, Outcome(reveal.caller, reveal.call, None, reveal))
        told = len(before.moves) if before and same_round else 0
        if len(state.moves) > told:
            for outcome in list(_this_round(state))[told:]:
                tell_bot(self._bot, outcome)

    def choose(self, state: State) -> Move:
        return bot_move(self._bot, self._view(state))

    def interject(self, state: State) -> Move | None:
        return bot_call(self._bot, self._view(state))

    def _view(self, state: State) -> View:
        return replace(view_from(state), dropped=frozenset(self._dropped))


def _this_round(state: State) -> Iterator[Outcome]:
    # Within a round the supply only shrinks, so the parries that won a die are a seat's first.
    paid: Counter[int] = Counter()
    parrier = None
    for seat, text in state.moves:
        move, winner = parse_move(text), None
        if parrier is not None and paid[parrier] < state.won[parrier]:
            winner = parrier
            paid[parrier] += 1
        yield Outcome(seat, move, winner)
        parrier = seat if move is PARRY else None


def _seen_to_drop(state: State) -> Iterator[int]:
    """Where that earns a palifico, the seats that are on one die or have passed it."""
    if state.rules.get("palifico") and state.rules.get("dice") != 1:
        yield from (seat for seat, held in enumerate(state.dice) if held <= 1)
