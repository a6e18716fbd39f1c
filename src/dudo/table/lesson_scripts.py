"""The lessons: their rules, dice and moves.

They are part of the database's format, since a running game is rebuilt from its moves.
"""

from typing import Final

from msgspec import Struct

from dudo.engine.cup import Cup
from dudo.engine.rules import Rules
from dudo.protocol.state import Lesson
from dudo.table.stored import ScriptName

# Each seat's cup, the learner's first, and the moves. The learner's are written "move:topic".
Round = tuple[tuple[Cup, ...], str]


class Script(Struct, frozen=True):
    lesson: Lesson
    rules: Rules
    players: int
    dice: tuple[int, ...]
    moves: tuple[tuple[str, str | None], ...]  # each with what it teaches
    prelude: int  # this many of them are played before the learner sits down
    staged: int  # the rounds that those fill


def _script(
    lesson: Lesson, rules: Rules, *taught: Round, prelude: tuple[Round, ...] = ()
) -> Script:
    rounds = (*prelude, *taught)
    said = [word.partition(":") for _, moves in rounds for word in moves.split()]
    return Script(
        lesson,
        rules,
        players=len(rounds[0][0]),
        dice=tuple(die for cups, _ in rounds for cup in cups for die in cup),
        moves=tuple((move, topic or None) for move, _, topic in said),
        prelude=sum(len(moves.split()) for _, moves in prelude),
        staged=len(prelude),
    )


SCRIPTS: Final[dict[ScriptName, Script]] = {
    # The bluff loses the die that the parry wins back.
    "own_cup": _script(
        "own_cup",
        Rules.preset(dice=3),
        (((3, 3, 5), (2, 4, 6)), "2x3:bid 3x4 doubt:doubt"),
        (((1, 4, 5), (1, 6)), "1x2 1x4:raise 1x5 2x5:aces 2x6 3x6:bluff doubt"),
        (((2, 5), (3, 5)), "1x2:open 1x5 parry:parry doubt"),
        (((1, 4, 4), (4,)), "1x4 2x4:polite doubt"),
    ),
    "whole_table": _script(
        "whole_table",
        Rules.preset("perudo", dice=3),
        (((2, 4, 4), (3, 4, 6)), "3x4:all_cups doubt"),
        (((1, 1, 5), (3, 6)), "1x3 3x5:wild 3x6 2x1:to_aces 3x1 doubt:only_aces"),
        (((1, 6, 6), (2,)), "1x2 1x6:higher_face 1x1 3x6:from_aces doubt"),
    ),
    # Only for lessons that were stored with it.
    "cacho": _script(
        "cacho",
        Rules.preset("cacho"),
        (((2, 2, 5, 5, 5), (3, 4), (2, 6)), "reverse:reverse 3x5:my_way 3x6 4x6 paso:paso doubt"),
        (((1, 2, 3, 4, 6), (2, 5), (4,)), "closed 1x4 4x4 doubt:closed"),
        (((2, 3, 4, 6, 6), (3,), (3,)), "open 1x3 3x3:open_cups doubt"),
        (((2, 3, 3, 4, 5), (6,), ()), "2x6 doubt:two_left"),
        prelude=(
            (((1, 3, 3, 4, 6), (2, 2, 4, 5, 6), (1, 3, 4, 5, 5)), "5x3 doubt"),
            (((2, 3, 4, 4, 5), (1, 2, 6, 6), (2, 3, 3, 5, 6)), "5x6 doubt"),
            (((1, 2, 3, 5, 6), (4, 4, 5), (2, 2, 3, 6, 6)), "4x4 doubt"),
            (((1, 2, 4, 5, 5), (3, 5), (2, 3, 4, 6, 6)), "4x5 doubt"),
            (((3, 4, 4, 5, 6), (3, 6), (1, 2, 2, 5)), "4x2 doubt"),
            (((2, 2, 4, 5, 6), (4, 5), (1, 3, 3)), "4x3 doubt"),
            (((1, 2, 3, 4, 5), (2, 3), (5, 6)), "3x5 calza"),
        ),
    ),
    # A paso takes five dice and an obligo a fall to one, so the learner joins with two dice
    # against five and one.
    "cacho_choices": _script(
        "cacho",
        Rules.preset("cacho"),
        (((5, 5), (2, 2, 3, 4, 6), (4,)), "reverse:reverse 2x5:safe_bid 3x4 paso doubt:their_paso"),
        (((3, 3), (2, 4, 5, 6), (6,)), "2x2 3x3:fair_bid doubt"),
        (((4,), (2, 3, 5, 6), (4,)), "closed:choose 1x4:own_die 2x4 doubt"),
        (((2,), (3, 4, 6), (5,)), "3x5 doubt:long_shot"),
        (((1,), (2, 6), (6,)), "2x6 1x1:half_aces 3x6 doubt"),
        (((3,), (3,), (5,)), "open 1x3 2x3:their_cups 3x3 doubt"),
        (((2,), (6,), ()), "2x6 doubt:two_left"),
        prelude=(
            (((1, 3, 3, 4, 6), (2, 2, 4, 5, 6), (1, 3, 4, 5, 5)), "6x3 doubt"),
            (((2, 3, 4, 4), (1, 2, 5, 6, 6), (2, 3, 3, 5, 6)), "5x4 doubt"),
            (((1, 2, 5), (2, 3, 4, 4, 5), (2, 2, 3, 6, 6)), "3x2 4x4 5x6 doubt"),
            (((2, 4, 5), (3, 3, 5, 6, 6), (2, 3, 4, 4)), "4x4 doubt"),
            (((3, 4, 6), (2, 3, 5, 5, 6), (1, 2, 2)), "5x2 doubt"),
            (((2, 5, 6), (2, 4, 4, 5, 6), (3, 3)), "3x3 doubt"),
            (((2, 3, 4), (1, 3, 4, 6, 6), (5,)), "closed 1x5 2x5 doubt"),
        ),
    ),
}


def latest_script(lesson: Lesson) -> ScriptName:
    return [name for name, script in SCRIPTS.items() if script.lesson == lesson][-1]
