"""What the whole table knows of a round, from a game at this keyboard or a served one."""

from typing import NamedTuple, Self

from dudo.engine.position import Position
from dudo.protocol.state import State


class RoundFacts(NamedTuple):
    number: int
    dice: tuple[int, ...]
    box: int
    polite: bool
    kind: str | None
    direction: int
    turn: int | None

    @classmethod
    def of(cls, at: Position) -> Self:
        return cls(at.round, at.dice, at.box, at.polite, at.kind.name, at.kind.direction, at.turn)

    @classmethod
    def served(cls, at: State) -> Self:
        return cls(at.round, at.dice, at.box, at.polite, at.round_kind, at.direction, at.turn)

    def seats_from(self, first: int) -> list[int]:
        """Those with dice, in the order of play."""
        around = ((first + n * self.direction) % len(self.dice) for n in range(len(self.dice)))
        return [seat for seat in around if self.dice[seat]]
