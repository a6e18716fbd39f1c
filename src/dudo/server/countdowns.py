"""A table's timers. The table says which should be running, and they follow."""

import asyncio
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from dudo.protocol.state import Countdown, CountdownKind

# A bot's thinking is timed like the rest, but not shown.
Kind = CountdownKind | Literal["think"]


class Wanted(NamedTuple):
    about: Hashable  # a timer starts afresh when this changes
    seconds: float


@dataclass(slots=True, eq=False)
class Timer:
    kind: Kind
    wanted: Wanted
    handle: asyncio.TimerHandle | None = None


class Countdowns:
    def __init__(self, ring: Callable[[Timer], None]) -> None:
        self._ring = ring
        self._timers: dict[Kind, Timer] = {}

    def follow(self, wanted: Mapping[Kind, Wanted]) -> None:
        for kind, timer in list(self._timers.items()):
            if kind not in wanted or wanted[kind].about != timer.wanted.about:
                self._timers.pop(kind)
                assert timer.handle is not None
                timer.handle.cancel()
        for kind in wanted:
            if kind not in self._timers:
                self._timers[kind] = Timer(kind, wanted[kind])
                self.wind(self._timers[kind], wanted[kind].seconds)

    def wind(self, timer: Timer, seconds: float) -> None:
        timer.handle = asyncio.get_running_loop().call_later(seconds, self._ring, timer)

    def is_current(self, timer: Timer) -> bool:
        """False once the table has moved on, which can happen after a timer rings."""
        return self._timers.get(timer.kind) is timer

    def shown(self) -> list[Countdown]:
        now = asyncio.get_running_loop().time()
        return [
            Countdown(kind, _ms(max(0, timer.handle.when() - now)), _ms(timer.wanted.seconds))
            for kind, timer in self._timers.items()
            if kind != "think" and timer.handle
        ]


def _ms(seconds: float) -> int:
    return round(seconds * 1000)
