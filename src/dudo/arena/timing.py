"""Calls a bot's methods, and holds them to the match's time limit."""

from collections.abc import Callable
from time import perf_counter
from typing import Any

from msgspec import Struct

from dudo.engine.move import Move, OutOfTurn


class Calling(Struct, frozen=True):
    """A timed call begins. It says all that a fault needs, should the call never return."""

    game: int  # from 0
    bot: int
    method: str
    moves: tuple[str, ...]  # of this game, since its last timed call


# Told of each timed call before it begins, and given None when it has ended.
Watcher = Callable[[Calling | None], None]


class Overrun(Exception):
    """A bot's method returned, but late."""


class Stopwatch:
    """For one game. `limits` gives each bot's seconds for a call, or None for no limit."""

    def __init__(self, game: int, limits: list[float | None], watcher: Watcher) -> None:
        self._game, self._limits, self._watcher = game, limits, watcher
        self.untold: list[Move | OutOfTurn] = []  # moves that the watcher has not heard of
        self.seconds = 0.0  # that the last call took

    def call(self, bot: int, name: str, method: Callable[[Any], Any], argument: object) -> Any:
        limit = self._limits[bot]
        if limit is not None:
            self._watcher(Calling(self._game, bot, name, tuple(map(str, self.untold))))
            self.untold.clear()
        started = perf_counter()
        try:
            answer = method(argument)
        finally:
            self.seconds = perf_counter() - started
            if limit is not None:
                self._watcher(None)
        if limit is not None and self.seconds > limit:
            raise Overrun(f"took {self.seconds:.3g} s in {name}(), over the limit of {limit:g} s")
        return answer
