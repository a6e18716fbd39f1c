"""A lesson: the dice are fixed, and every move is the one that its script has next."""

from msgspec import Struct
from msgspec.structs import replace

from dudo.engine.errors import DudoError
from dudo.engine.move import Move
from dudo.protocol.state import Lesson
from dudo.table import lobby
from dudo.table.lesson_scripts import SCRIPTS, latest_script
from dudo.table.match import Match, read_move
from dudo.table.stored import Table


class NextMove(Struct, frozen=True):
    """The one move that a lesson allows now."""

    move: Move
    teaches: str | None


def start(table: Table, lesson: Lesson, next_seed: str, date: int) -> Table:
    name = latest_script(lesson)
    script = SCRIPTS[name]
    settings = replace(table.settings, rules=script.rules.to_dict(), locked=True)
    table = replace(table, settings=settings)
    for _ in range(script.players - 1):
        table = lobby.add_bot(table, "easy")
    table = lobby.start(table, table.members, 0, next_seed, date)
    assert table.game is not None
    game = replace(table.game, roll_seats=False, lesson_dice=script.dice, script=name)
    return replace(table, game=game)


def next_move(match: Match) -> NextMove | None:
    """None in any other game."""
    if not match.setup.lesson_dice:
        return None
    move, teaches = SCRIPTS[match.setup.script].moves[match.played]
    return NextMove(read_move(move), teaches)


def check_move(match: Match, move: Move) -> None:
    if (due := next_move(match)) and move != due.move:
        raise DudoError("off_script", f"The lesson goes on with {due.move}.")
