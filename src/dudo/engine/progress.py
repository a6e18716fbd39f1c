"""A game in progress as a value: a move gives a new one and leaves the old one whole."""

from typing import Self

from msgspec import Struct

from dudo.engine.cup import Cup, Deal
from dudo.engine.history import History, Said
from dudo.engine.move import Move
from dudo.engine.position import Position, cup_seen, first_position, others_seen
from dudo.engine.record.format import RecordedRound, as_recorded
from dudo.engine.reveal import Reveal
from dudo.engine.rules import Rules
from dudo.engine.turn import Outcome, take_turn
from dudo.engine.view import View, view_of


class Progress(Struct, frozen=True, gc=False):
    """All of a game but its players' names and its source of dice."""

    position: Position
    cups: tuple[Cup, ...]  # per seat; all empty once the game is over
    moves: Said = ()  # of this round
    last_reveal: Reveal | None = None
    history: History | None = None

    @classmethod
    def begin(cls, rules: Rules, players: int, deal: Deal) -> Self:
        position = first_position(rules, players)
        return cls(position, deal(position.dice))

    def after(self, move: Move, deal: Deal, seat: int | None = None) -> "tuple[Progress, Outcome]":
        """Plays as `take_turn` does, and deals if a new round follows. Raises `IllegalMove`."""
        position, outcome = take_turn(self.position, self.cups, move, seat)
        moves = self.moves + ((outcome.seat, move),)  # noqa: RUF005 (unpacking builds a list first)
        if outcome.reveal is None:
            return Progress(position, self.cups, moves, self.last_reveal, self.history), outcome
        history = History(self.cups, moves, self.history)
        return Progress(position, cups_for(position, deal), (), outcome.reveal, history), outcome

    def cup_in_sight(self, seat: int) -> Cup:
        """The dice of `seat`, or none while it may not see them."""
        return cup_seen(self.position, self.cups, seat, seat)

    def seen(self, seat: int) -> tuple[Cup, ...]:
        """Per seat, the other cups that `seat` may see."""
        return others_seen(self.position, self.cups, seat)

    def view(self, seat: int) -> View:
        """All that `seat` may know, and nothing else."""
        position, cups = self.position, self.cups
        cup, seen = cup_seen(position, cups, seat, seat), others_seen(position, cups, seat)
        return view_of(position, seat, cup, self.moves, self.last_reveal, seen)

    def rounds(self) -> tuple[RecordedRound, ...]:
        """Every round with every cup, those of the round in play too."""
        played = self.history.rounds() if self.history else []
        if self.position.turn is not None:
            played.append((self.cups, self.moves))
        rules = self.position.rules
        return tuple(
            RecordedRound(cups, tuple([as_recorded(rules, seat, move) for seat, move in moves]))
            for cups, moves in played
        )


def cups_for(position: Position, deal: Deal) -> tuple[Cup, ...]:
    """The cups of the round that starts at `position`."""
    return ((),) * len(position.dice) if position.turn is None else deal(position.dice)
