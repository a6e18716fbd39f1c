"""Solving every round of a duel. Only who loses a round matters, so each is solved by itself."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor, as_completed
from threading import Event

import numpy as np

from dudo.bots.table_duel.file import Histories, PackedRound, RoundStrategy, pack_round
from dudo.bots.table_duel.round import BIDS, CODES, Form, Sizes, chance_of
from dudo.engine.move import FACES
from dudo.solver.table.growth import Plan, improve, plant
from dudo.solver.table.layout import Ints, lay_out
from dudo.solver.table.packing import pack
from dudo.solver.table.plain import plain_play
from dudo.solver.table.response import RoundResponse

# Each pair is for the pupil's turns, then the rival's. Only the pupil's take room in the file.
_VISITS_TO_OPEN = (0.015, 0.001)
_CURIOSITY = (0.001, 0.01)
# The pupil's turns open only in this share of the iterations, so that the last can settle.
_GROWING = 0.5
# The pupil makes no bid that is likelier than this before anyone looks. Such bids risk nothing,
# and there are so many ways to trade them that the tree would grow nowhere else.
_TOO_SAFE = 0.9
# The share of rounds in which the rival plays plainly. More wins more from plain players, and
# loses more to a perfect one.
_PLAIN_SHARE = 0.12
_MOST_NODES = 400_000


def solve_rounds(
    form: Form, rounds: Iterable[Sizes], iterations: int, jobs: int
) -> Iterator[PackedRound]:
    """Yields each round as it is finished. Leaving the loop stops the threads."""
    stopped = Event()

    def check() -> None:
        if stopped.is_set():
            raise CancelledError

    with ThreadPoolExecutor(jobs) as pool:
        try:
            work = [pool.submit(solve_round, form, sizes, iterations, check) for sizes in rounds]
            for done in as_completed(work):
                yield done.result()
        finally:
            stopped.set()


def solve_round(
    form: Form, sizes: Sizes, iterations: int, on_iteration: Callable[[], object] = lambda: None
) -> PackedRound:
    layout = lay_out(form, sizes)
    histories: Histories = {}
    for pupil in (0, 1):
        by_seat = [pupil, 1 - pupil]
        visits, curiosity = np.array([_VISITS_TO_OPEN, _CURIOSITY], np.float32)[:, by_seat].copy()
        plain = plain_play(form, sizes, layout, 1 - pupil)
        plan = Plan(pupil, _floor(form, sum(sizes)), visits, curiosity, plain, _PLAIN_SHARE)
        tree = plant(layout, plan, _MOST_NODES)
        for iteration in range(1, iterations + 1):
            on_iteration()
            if iteration > _GROWING * iterations:
                plan.visits_to_open[pupil] = np.inf
            improve(layout, plan, tree, 1 - pupil, iteration)
            improve(layout, plan, tree, pupil, iteration)
        histories |= pack(layout, tree, pupil)
    # The two best responses enclose the opener's chance under perfect play.
    strategy = RoundStrategy(form, sizes, histories)
    opening, answering = (RoundResponse(strategy, seat).win_chance() for seat in (0, 1))
    return pack_round(sizes, (opening + 1 - answering) / 2, histories)


def _floor(form: Form, in_play: int) -> Ints:
    risky = [bid for bid in BIDS if chance_of(form, bid, (), in_play) <= _TOO_SAFE]
    return np.array([min(CODES[b] for b in risky if b.face == face) for face in FACES], np.int32)
