"""Side calls at the prompt, and keeping them from being played as moves."""

import re

from rich.text import Text

from dudo.engine.errors import DudoError
from dudo.engine.move import Claim
from dudo.engine.spelling import parse_move
from dudo.protocol.commands import MakeSideCall
from dudo.protocol.state import State
from dudo.terminal import claims
from dudo.terminal.remote.table_narration import name_of
from dudo.terminal.screen import BAD, GOOD, QUIET, Screen
from dudo.terminal.words import listed

_TRUE = ("true", "truth", "verdad", "verdade", "cierto", "wahr")
_LIE = ("lie", "false", "lying", "bluff", "mentira", "falso", "lüge", "luge", "luege", "falsch")
_WORDS = dict.fromkeys(_TRUE, True) | dict.fromkeys(_LIE, False)
_FILLER = {"a", "it", "its", "that", "thats", "is", "s", "es", "una", "é", "uma", "ist", "eine"}


def said_in(line: str) -> bool | None:
    """What a line says of a claim, if it is a side call."""
    words = [word for word in re.findall(r"\w+", line.casefold()) if word not in _FILLER]
    return _WORDS.get(words[0]) if len(words) == 1 else None


class SideCalls:
    """Some words for Lie also spell Doubt, and the turn may arrive while one is being typed. So
    wherever a person could mean a side call by them, they are never a move."""

    def __init__(self, typed: bool) -> None:
        self._typed = typed  # A pipe's moves wait for the turn, and stay moves.
        self._possible = False
        self._cut_off = False

    def follow(self, state: State) -> None:
        self._possible |= state.can_read or (state.settings.side_calls and len(state.seats) > 2)

    def turn_came(self, dropped_keys: bool) -> None:
        self._cut_off = dropped_keys

    def claims(self, line: str) -> bool:
        guarded = self._typed and self._possible
        return said_in(line) is not None and (guarded or not _spells_a_move(line))

    def check_not_a_remnant(self, line: str) -> None:
        """The last letter of "verdad" is a doubt too."""
        cut_off, self._cut_off = self._cut_off, False
        ending = any(word.endswith(line.casefold()) for word in _WORDS)
        if cut_off and self._possible and ending:
            message = "That may be the end of a side call, so nothing was played. Type your move."
            raise DudoError("not_aside", message)


def command(line: str, state: State) -> MakeSideCall:
    if state.legal and state.claim and state.turn == state.you:
        why = "It is your turn: too late for a side call. Nothing was played. To doubt, type doubt."
    elif state.can_read:
        return MakeSideCall(bool(said_in(line)), state.step)
    elif not state.settings.side_calls:
        why = "This table plays without side calls."
    elif state.phase != "playing" or state.claim is None:
        why = "There is no claim to call."
    else:
        why = "You have no side call on this claim."
    raise DudoError("not_aside", why)


def question(state: State) -> Text:
    """The prompt out of turn: for a side call, a call that `state` offers, or both."""
    assert state.claim
    said = "true or lie?" if state.my_read is None else f"you say {_word(state.my_read)}"
    offers = [f"{call}?" for call in state.legal] + [said] * state.can_read
    return Text.assemble((f"  {_claim(state, state.claim)}: {' '.join(offers)}", QUIET))


def tell_side_calls(screen: Screen, state: State) -> None:
    for right, verdict, style in (True, "Read it right", GOOD), (False, "Read it wrong", BAD):
        if calls := [call for call in state.reads if call.right == right]:
            names = listed([name_of(state, call.player) for call in calls], "and")
            screen.say((f"{verdict}: ", style), f"{names} said {_word(calls[0].true)}.")


def _claim(state: State, claim: Claim) -> str:
    return f"{name_of(state, state.seats[claim.seat])}, {claims.in_brief(claim)}"


def _word(true: bool) -> str:
    return "true" if true else "lie"


def _spells_a_move(line: str) -> bool:
    try:
        parse_move(line)
    except DudoError:
        return False
    return True
