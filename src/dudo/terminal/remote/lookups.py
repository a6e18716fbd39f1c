"""What can be typed at a served table to read something. None of it is sent to the table."""

from dudo.engine.errors import DudoError
from dudo.engine.rules import Rules
from dudo.protocol.state import State
from dudo.terminal import turn
from dudo.terminal.remote import standings_text, table_narration, typed_commands
from dudo.terminal.remote.connection import Connection
from dudo.terminal.remote.decoding import decode_record
from dudo.terminal.review_text import ReviewTeller
from dudo.terminal.rulebook import show_rules
from dudo.terminal.screen import QUIET, Screen

WORDS = (*turn.HELP_WORDS, "rules", "who", "standings", "review", "review all")


def show(screen: Screen, connection: Connection, state: State, word: str) -> None:
    """`word` is one of `WORDS`."""
    rules = Rules.from_dict(state.rules if state.phase == "playing" else state.settings.rules)
    if word in turn.HELP_WORDS:
        hosting = typed_commands.HOST_HELP if state.host == state.me else []
        turn.show_help(screen, [*turn.move_help(rules), *typed_commands.PLAYER_HELP, *hosting])
    elif word == "rules":
        show_rules(screen, rules)
    elif word == "who":
        table_narration.show_table(screen, state)
    elif word == "standings":
        standings_text.show_standings(screen, connection)
    else:
        _review(screen, connection, state, everything=word != "review")


def last_ended(state: State) -> int:
    """The number of the last game that is over, or 0."""
    return state.game - (state.phase == "playing")


def _review(screen: Screen, connection: Connection, state: State, everything: bool) -> None:
    if not (ended := last_ended(state)):
        raise DudoError("no_game", "No game has ended at this table yet.")
    record = decode_record(connection.fetch(f"/games/{ended}"))
    teller = ReviewTeller(screen, record)
    if everything:
        teller.every_round()
    teller.summary()
    me = state.me
    name = next((player.name for player in state.players if player.id == me), None)
    # A record from before tables noted colours has only names to go by.
    mine = (
        seat
        for seat, player in enumerate(teller.review.players)
        if (player.name == name if player.colour is None else player.colour == me)
    )
    teller.own_game(next(mine, None))
    if not everything:
        screen.say(("Type review all for every move.", QUIET))
