"""Plays a record through the rules."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from dudo.engine.cup import Cup, Deal
from dudo.engine.errors import IllegalMove, InvalidRecord, quote
from dudo.engine.history import History
from dudo.engine.move import Move, OutOfTurn
from dudo.engine.position import Position, cup_seen, first_position, others_seen
from dudo.engine.progress import Progress, cups_for
from dudo.engine.record.format import Record, check_record
from dudo.engine.reveal import Reveal
from dudo.engine.rules import Rules
from dudo.engine.turn import Outcome, take_turn
from dudo.engine.view import View, view_of


class Referee:
    """Follows a game whose cups come from a record, and says where the record goes wrong.

    It appends to a list where a `Progress` would copy, since a file may hold a round of 100,000
    moves, and it can stop between rounds, with no cups.
    """

    def __init__(self, rules: Rules, players: Sequence[str]) -> None:
        self.players = players
        self.position = first_position(rules, len(players))
        self.round = 0  # the last one dealt
        self.cups: tuple[Cup, ...] = ()
        self.moves: list[tuple[int, Move]] = []
        self.last_reveal: Reveal | None = None
        self._history: History | None = None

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

    def play(self, said: Move | OutOfTurn) -> Outcome:
        place = self.round, len(self.moves) + 1
        if self.position.round != self.round:
            raise InvalidRecord("round_over", "The round had already ended.", *place)
        move, seat = (said.call, said.seat) if isinstance(said, OutOfTurn) else (said, None)
        if seat is not None and not 0 <= seat < len(self.players):
            raise InvalidRecord("no_such_seat", f"There is no seat {quote(seat)}.", *place)
        if seat is None and move in self.position.rules.out_of_turn:
            message = f"Under these rules a record says which seat called, as in {move}@2."
            raise InvalidRecord("others_only", message, *place)
        try:
            self.position, outcome = take_turn(self.position, self.cups, move, seat)
        except IllegalMove as error:
            raise InvalidRecord(error.code, error.message, *place) from None
        self.moves.append((outcome.seat, move))
        if outcome.reveal:
            self.last_reveal = outcome.reveal
            self._history = History(self.cups, tuple(self.moves), self._history)
        return outcome

    def progress(self, deal: Deal) -> Progress:
        """The game so far, to play on. `deal` is used if the record stopped between rounds."""
        if self.round == self.position.round:
            cups, moves = self.cups, tuple(self.moves)
        else:
            cups, moves = cups_for(self.position, deal), ()
        return Progress(self.position, cups, moves, self.last_reveal, self._history)


class Step(Struct, frozen=True):
    """One move of a record: what its player knew, every cup, and what came of it."""

    view: View
    cups: tuple[Cup, ...]
    outcome: Outcome


def replay(record: Record) -> Iterator[Step]:
    """Each move of `record` in turn."""
    check_record(record)  # Now, and not at the first step.
    return _steps(record)


def _steps(record: Record) -> Iterator[Step]:
    referee = Referee(record.rules, record.players)
    for played in record.rounds:
        referee.deal(played.cups)
        for move in played.moves:
            position, last_reveal = referee.position, referee.last_reveal
            outcome = referee.play(move)
            seat, cups = outcome.seat, played.cups
            cup, seen = cup_seen(position, cups, seat, seat), others_seen(position, cups, seat)
            view = view_of(position, seat, cup, referee.moves[:-1], last_reveal, seen)
            yield Step(view, cups, outcome)


def follow(record: Record) -> Referee:
    """A referee who has seen all of `record`."""
    check_record(record)
    referee = Referee(record.rules, record.players)
    for played in record.rounds:
        referee.deal(played.cups)
        for move in played.moves:
            referee.play(move)
    return referee


def final_position(record: Record) -> Position:
    """The position after the last move; after a finished round, the start of the next."""
    return follow(record).position
