"""The bodies of the routes under api/practice."""

from msgspec import Struct

from dudo.coach.themes import Theme
from dudo.engine.rules import Option


class SolvedGame(Struct, frozen=True):
    name: str
    rules: dict[str, Option]
    themes: tuple[Theme, ...]


class Offer(Struct, frozen=True):
    """GET api/practice."""

    games: list[SolvedGame]  # that of the day's five comes first
    levels: int
