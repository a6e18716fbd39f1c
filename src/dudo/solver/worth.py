"""What the end of a round is worth, which links the rounds into a game."""

from collections.abc import Mapping

import numpy as np

from dudo.bots.solution_file import Sizes
from dudo.solver.round import ENDINGS, Floats

Chances = Mapping[Sizes, float]


def worth(seat: int, opening: Chances, answering: Chances) -> Floats:
    """The chance that `seat` wins the game, for each ending of a round.

    `opening` and `answering` give its chance in a round that it opens, and in one that the other
    opens. Both go by the dice of the opener, then of the other. The loser of a round opens next.
    """
    table = np.zeros(ENDINGS)
    if seat == 0:
        table[1:, 0] = 1
    else:
        table[0, 1:] = 1
    for loser in (0, 1):
        for (opener, other), chance in (opening if loser == seat else answering).items():
            table[(other, opener, 1) if loser else (opener, other, 0)] = chance
    return table.ravel()
