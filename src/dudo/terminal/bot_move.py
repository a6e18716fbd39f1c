"""Asks a bot for its move, and tells it of everyone's. It may be a stranger's, and do anything."""

from collections.abc import Callable

from dudo.bots import Bot
from dudo.bots.bot import interjector_of, observer_of
from dudo.bots.outside import describe
from dudo.engine.errors import DudoError, quote
from dudo.engine.move import Bid, Call, Move
from dudo.engine.spelling import parse_move
from dudo.engine.turn import Outcome
from dudo.engine.view import View
from dudo.terminal.words import plain


def bot_move(bot: Bot, view: View) -> Move:
    """A legal move, or a `DudoError` that says what the bot did instead."""
    move = _answer(bot, view, "failed", lambda: _as_move(bot.choose(view)))
    assert move is not None
    return move


def bot_call(bot: Bot, view: View) -> Move | None:
    """As `bot_move`, for a call out of turn, which a bot need not make or know of."""

    def call() -> Move | None:
        interject = interjector_of(bot)
        choice = interject(view) if interject else None
        return None if choice is None else _as_move(choice)

    return _answer(bot, view, "failed in interject()", call)


def _as_move(choice: Move | str) -> Move:
    return choice if isinstance(choice, (Bid, Call)) else parse_move(choice)


def _answer(bot: Bot, view: View, failed: str, ask: Callable[[], Move | None]) -> Move | None:
    name = type(bot).__name__
    try:
        move = ask()
    except (Exception, SystemExit) as error:
        raise DudoError("bad_bot", plain(f"The bot {name} {failed}: {describe(error)}")) from error
    if move is not None and move not in view.legal:
        raise DudoError("bad_bot", f"The bot {name} chose {quote(str(move))}, an illegal move.")
    return move


def tell_bot(bot: Bot, outcome: Outcome) -> None:
    """Calls its `observe`, if it has one. Raises a `DudoError` if that fails."""
    try:
        if observe := observer_of(bot):
            observe(outcome)
    except (Exception, SystemExit) as error:
        message = f"The bot {type(bot).__name__} failed in observe(): {describe(error)}"
        raise DudoError("bad_bot", plain(message)) from error
