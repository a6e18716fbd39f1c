"""Bots: a view in, a move out."""

from dudo.bots.bot import Bot, MixedBot, RandomBot

__all__ = ["LEVELS", "Bot", "create"]

_LEVELS: dict[str, type[MixedBot]] = {"random": RandomBot}
LEVELS = tuple(_LEVELS)


def create(level: str, seed: int | None = None) -> MixedBot:
    return _LEVELS[level](seed)
