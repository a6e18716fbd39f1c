"""`dudo.bots.reputation` and `drags_on`, and the way that numbers are written down."""

from numba import njit

from training.compiled.table import FALSE, RIGHT, TRUE, WRONG


@njit
def write(rows, row, column, numbers):
    """Returns the next column."""
    for offset, number in enumerate(numbers):
        rows[row, column + offset] = number
    return column + len(numbers)


@njit
def drags_on(t):
    return t.rounds > 12 * t.full_cup * t.seats


@njit
def bluffing(t, seat):
    return _lean(t.tallies[seat, FALSE], t.tallies[seat, TRUE])


@njit
def reputations(t, before, after):
    tallies, usual = t.tallies, (t.rounds - 1) * 2 / (t.left + t.seats)
    shown = tallies[before, TRUE] + tallies[before, FALSE]
    return (
        bluffing(t, before),
        shown / (shown + 3),
        1 / (1 + tallies[before, FALSE]),
        _lean(tallies[before, RIGHT] + tallies[before, WRONG], usual),
        bluffing(t, after),
        _lean(tallies[after, RIGHT] + tallies[after, WRONG], usual),
        _lean(tallies[after, WRONG], tallies[after, RIGHT]),
        usual / (usual + 3),
        bluffing(t, t.turn),
    )


@njit
def _lean(these, those):
    return (these - those) / (these + those + 2)
