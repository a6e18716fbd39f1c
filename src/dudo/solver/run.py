"""Running a training to its end, with checkpoints on the way."""

import signal
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from dudo.solver.checkpoint import save
from dudo.solver.training import Training

_SECONDS_BETWEEN_SAVES = 120


def train(
    training: Training,
    iterations: int,
    jobs: int,
    checkpoint: Path,
    on_batch: Callable[[], object],
) -> bool:
    """Trains up to `iterations` and saves. Ctrl-C saves too, and the answer is then False."""
    interrupts: list[int] = []
    # A KeyboardInterrupt would leave the rounds at different steps.
    usual = signal.signal(signal.SIGINT, lambda number, _: interrupts.append(number))
    try:
        with ThreadPoolExecutor(jobs) as pool:
            saved = time.monotonic()
            while training.iterations < iterations and not interrupts:
                if time.monotonic() - saved > _SECONDS_BETWEEN_SAVES:
                    save(training, checkpoint)
                    saved = time.monotonic()
                training.advance(pool)
                on_batch()
        save(training, checkpoint)
    finally:
        signal.signal(signal.SIGINT, usual)
    return not interrupts
