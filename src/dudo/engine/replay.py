"""Plays a record through the rules."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from dudo.engine.cup import Cup
from dudo.engine.errors import IllegalMove, InvalidRecord, quote
from dudo.engine.move import Move
from dudo.engine.position import Position, first_position
from dudo.engine.record import Record
from dudo.engine.reveal import Reveal
from dudo.engine.rules import Rules
from dudo.engine.turn import Outcome, take_turn
from dudo.engine.view import View, view_of


class Referee:
    """Follows a game whose cups come from a record, and says where the record goes wrong."""

    def __init__(self, rules: Rules, players: Sequence[str]) -> None:
        self.players = players
        self.position = first_position(rules, len(players))
        self.round = 0  # the last one dealt
        self.cups: tuple[Cup, ...] = ()
        self.moves: list[tuple[int, Move]] = []
        self.last_reveal: Reveal | None = None

    def deal(self, cups: tuple[Cup, ...]) -> None:
        if self.position.round == self.round:
            raise InvalidRecord(
                "unfinished_round", "Only the last round may be unfinished.", self.round
            )
        self.round += 1
        if self.position.turn is None:
            raise InvalidRecord("game_over", "The game was over before this round.", self.round)
        dice = self.position.dice
        if len(cups) != len(dice):
            raise InvalidRecord(
                "bad_cup", f"There are {len(cups)} cups for {len(dice)} players.", self.round
            )
        for name, cup, due in zip(self.players, cups, dice, strict=True):
            if len(cup) != due:
                message = f"The cup of {quote(name)} holds {len(cup)} dice but should hold {due}."
                raise InvalidRecord("bad_cup", message, self.round)
        self.cups, self.moves = cups, []

    def play(self, move: Move) -> Outcome:
        place = self.round, len(self.moves) + 1
        if self.position.round != self.round:
            raise InvalidRecord("round_over", "The round had already ended.", *place)
        try:
            self.position, outcome = take_turn(self.position, self.cups, move)
        except IllegalMove as error:
            raise InvalidRecord(error.code, error.message, *place) from None
        self.moves.append((outcome.seat, move))
        self.last_reveal = outcome.reveal or self.last_reveal
        return outcome


class Step(Struct, frozen=True):
    """One move of a record: what its player knew, every cup, and what came of it."""

    view: View
    cups: tuple[Cup, ...]
    outcome: Outcome


def replay(record: Record) -> Iterator[Step]:
    """Each move of `record` in turn."""
    referee = Referee(record.rules, record.players)
    for played in record.rounds:
        referee.deal(played.cups)
        for move in played.moves:
            position = referee.position
            seat = position.turn or 0
            view = view_of(position, seat, played.cups[seat], referee.moves, referee.last_reveal)
            yield Step(view, played.cups, referee.play(move))


def follow(record: Record) -> Referee:
    """A referee who has seen all of `record`."""
    referee = Referee(record.rules, record.players)
    for played in record.rounds:
        referee.deal(played.cups)
        for move in played.moves:
            referee.play(move)
    return referee


def final_position(record: Record) -> Position:
    """The position after the last move; after a finished round, the start of the next."""
    return follow(record).position
