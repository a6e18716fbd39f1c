"""Saving a training and taking it up again exactly where it stopped."""

import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dudo.engine.errors import DudoError
from dudo.solver.training import Training

# Raise this with any change to the layout of the trees.
_FORMAT = 1


def save(training: Training, path: Path) -> None:
    """Replaces `path` in one step, so that a crash leaves the last checkpoint whole."""
    arrays: dict[str, Any] = dict(_arrays(training))
    arrays["header"] = [_FORMAT, training.iterations]
    arrays["chances"] = list(training.chances.values())
    partial = path.with_name(path.name + ".partial")
    try:
        with partial.open("wb") as file:
            np.savez(file, **arrays)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def restore(training: Training, path: Path) -> None:
    """Fills a new `training` from `path`."""
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as saved:
            layout, training.iterations = saved["header"].tolist()
            if layout != _FORMAT:
                raise ValueError(f"its format is {layout}")
            training.chances = dict(zip(training.rounds, saved["chances"].tolist(), strict=True))
            for name, array in _arrays(training):
                array[:] = saved[name]
    except (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile) as error:
        raise DudoError(
            "bad_checkpoint",
            f"{path} is not a checkpoint that this version can resume ({error}). "
            "Remove it, or name another with --checkpoint.",
        ) from None


def _arrays(training: Training) -> Iterator[tuple[str, NDArray[Any]]]:
    """The used part of each array. `used` comes first, so restoring it sizes the rest."""
    for (opener, other), tree in training.trees.items():
        yield f"{opener}-{other}-used", tree.used
        nodes, cells = tree.used
        yield f"{opener}-{other}-first_child", tree.first_child[:nodes]
        yield f"{opener}-{other}-first_cell", tree.first_cell[:nodes]
        yield f"{opener}-{other}-regret", tree.regret[:cells]
        yield f"{opener}-{other}-weight", tree.weight[:cells]
