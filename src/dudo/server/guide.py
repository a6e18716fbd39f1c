"""The guided game: fixed dice, and a script that has the learner make each kind of move."""

from msgspec.structs import replace

from dudo.engine.rules import Rules
from dudo.protocol.state import Lesson
from dudo.server import lobby
from dudo.server.table import Table

# The learner's cup, then the opponent's.
_CUPS = (
    ((3, 3, 5), (2, 4, 6)),
    ((1, 4, 5), (1, 6)),
    ((2, 5), (3, 5)),
    ((1, 4, 4), (4,)),
)
# The learner's moves carry a lesson. The bluff loses the die that the parry wins back.
_SCRIPT: tuple[tuple[str, Lesson | None], ...] = (
    ("2x3", "bid"), ("3x4", None), ("doubt", "doubt"),
    ("1x2", None), ("1x4", "raise"), ("1x5", None), ("2x5", "aces"), ("2x6", None),
    ("3x6", "bluff"), ("doubt", None),
    ("1x2", "open"), ("1x5", None), ("parry", "parry"), ("doubt", None),
    ("1x4", None), ("2x4", "polite"), ("doubt", None),
)  # fmt: skip


def start_guided(table: Table) -> Table:
    settings = replace(table.settings, rules=Rules.preset(dice=3).to_dict(), locked=True)
    dice = tuple(die for cups in _CUPS for cup in cups for die in cup)
    return lobby.start(lobby.add_bot(replace(table, settings=settings), "easy"), 0, dice)


def scripted_move(moves_played: int) -> tuple[str, Lesson | None]:
    return _SCRIPT[moves_played]
