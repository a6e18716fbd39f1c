"""How a command gives up."""

import importlib.util
import sys
from typing import NoReturn

import typer

_EXTRAS = {"solver": ("numpy", "numba")}


def fail(message: str, status: int = 1) -> NoReturn:
    print(f"dudo: {message}", file=sys.stderr)
    raise typer.Exit(status)


def need_extra(extra: str) -> None:
    if not all(importlib.util.find_spec(module) for module in _EXTRAS[extra]):
        fail(
            f'this command needs the "{extra}" extra. '
            f'In a clone of the project, run: pip install ".[{extra}]"'
        )
