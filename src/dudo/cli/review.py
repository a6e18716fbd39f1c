import json
from collections.abc import Sequence
from typing import Annotated

from typer import Option

from dudo.cli.failure import fail
from dudo.cli.records import RecordPath, record_in
from dudo.engine.errors import DudoError, quote


def review(
    file: RecordPath,
    me: Annotated[
        str | None, Option(metavar="NAME", help="Whose game to go over: a name, or a seat from 1.")
    ] = None,
    everything: Annotated[bool, Option("--all", help="Show every move of every round.")] = False,
    as_json: Annotated[bool, Option("--json", help="Print the review as JSON.")] = False,
) -> None:
    """Go over a game: who bluffed, and what would have been better."""
    import msgspec

    import dudo.review
    from dudo.terminal.review_text import ReviewTeller
    from dudo.terminal.screen import QUIET, Screen

    record = record_in(file)
    seat = None if me is None else _seat_of(me, record.players)
    try:
        if as_json:
            # In ASCII, which any console can carry and no name can misuse.
            print(json.dumps(msgspec.to_builtins(dudo.review.review(record))))
            return
        teller = ReviewTeller(Screen(), record)
    except DudoError as error:
        fail(error.message)
    teller.summary()
    told = teller.own_game(seat)
    if everything:
        teller.every_round()
    elif teller.review.rounds:
        whose = "--me NAME for a player's own game, or " if len(told) != 1 else ""
        teller.screen.say((f"Add {whose}--all for every move.", QUIET))


def _seat_of(me: str, players: Sequence[str]) -> int:
    from dudo.engine.names import namesake
    from dudo.terminal.cast import Cast
    from dudo.terminal.words import listed

    seats = [str(seat) for seat in range(1, len(players) + 1)]
    name = namesake(me, players)
    if name is not None and players.count(name) == 1:
        return players.index(name)
    if me not in seats:
        who = "nobody here is" if name is None else "several players are"
        choices = listed([f"{seat} for {name}" for seat, name in enumerate(Cast(players).names, 1)])
        fail(f"{who} called {quote(me)}. Give --me {choices}.", 2)
    return seats.index(me)
