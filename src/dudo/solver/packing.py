"""From a trained tree to what the strategy file keeps of it."""

import numpy as np

from dudo.bots.solution_file import CODES, Mixes
from dudo.engine.move import DOUBT
from dudo.solver.round import ENDS, Floats, Ints, Round
from dudo.solver.tree import Cells, Tree

_SCALE = 255  # The likeliest move's weight, so that weights fit a byte.
# A move this much less likely than the likeliest is a leftover of early iterations.
_SLIGHT = 0.005
# A hand that gets to a history less often than this is left to the reader's fallback.
_RARE = 1e-5
# The fallback ends at a bid, or a bid and its parry, so these are kept for every hand.
_ALWAYS_KEPT = 2


def pack(round: Round, tree: Tree) -> dict[bytes, Mixes]:
    kept: dict[bytes, Mixes] = {}
    codes = [[CODES[move] for move in moves] for moves in round.moves]

    def visit(seat: int, node: int, spot: int, history: bytes, reach: Floats) -> None:
        """`reach` is the chance that `seat` holds each kind of hand and has played this way."""
        if not tree.first_child[node] or codes[spot] == [CODES[DOUBT]]:
            return
        onward = reach[np.newaxis].repeat(len(codes[spot]), 0)
        if len(history) % 2 == seat:
            cell = tree.first_cell[node]
            weights = _rounded(tree.weight[cell : cell + onward.size].reshape(onward.shape))
            wanted = np.flatnonzero((reach > _RARE) | (len(history) <= _ALWAYS_KEPT)).tolist()
            kept[history] = {
                kind: bytes(
                    [n for pair in zip(codes[spot], mix, strict=True) if pair[1] for n in pair]
                )
                for kind, mix in zip(wanted, weights.T[wanted].tolist(), strict=True)
            }
            onward *= weights / weights.sum(0)
        always = len(history) < _ALWAYS_KEPT
        for move in np.flatnonzero((onward.sum(1) > _RARE) | always).tolist():
            if (target := round.targets[spot][move]) != ENDS:
                later = np.bincount(round.merge(spot, target, seat), onward[move]).astype(float)
                if always or later.max() > _RARE:
                    longer = history + bytes([codes[spot][move]])
                    visit(seat, tree.first_child[node] + move, target, longer, later)

    for seat in (0, 1):
        visit(seat, 0, 0, b"", round.deal(seat))
    return kept


def _rounded(cells: Cells) -> Ints:
    """Whole weights by move and kind. A kind with none makes the last move, as in the walk."""
    weights = cells.astype(np.float64)
    weights[-1, weights.max(0) == 0] = 1
    weights /= weights.max(0)
    weights[weights < _SLIGHT] = 0
    return np.rint(weights * _SCALE).astype(np.int32)
