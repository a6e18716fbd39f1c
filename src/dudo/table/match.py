"""One game at a table: the engine's game, tied to the table's members and steps."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from dudo.engine.cup import Cup, deal_from
from dudo.engine.fair import FairDice, Proof, commitment_to
from dudo.engine.move import REVERSE, Move
from dudo.engine.position import Position
from dudo.engine.progress import Progress
from dudo.engine.record import Notes, Record
from dudo.engine.reveal import counted, places_after
from dudo.engine.rules import Rules
from dudo.engine.seating import Seating, roll_for_seats
from dudo.engine.spelling import parse_move
from dudo.engine.turn import Outcome
from dudo.protocol.state import MovedBy
from dudo.table.lesson_scripts import SCRIPTS
from dudo.table.side_call_log import SideCallLog
from dudo.table.stored import GameSetup, Table

read_move = lru_cache(maxsize=4096)(parse_move)
write_move = lru_cache(maxsize=4096)(str)


class Match(Struct, frozen=True):
    setup: GameSetup
    names: tuple[str, ...]  # before the roll for seats
    seating: Seating
    seats: tuple[int, ...]  # member ids
    seat_of: Mapping[int, int]
    progress: Progress
    dice_used: int
    played: int = 0
    outcome: Outcome | None = None  # of the last move
    previous: Progress | None = None  # before it
    counted: tuple[tuple[int, ...], ...] = ()  # in the last reveal; every state repeats it
    moved_by: tuple[MovedBy | None, ...] = ()  # for each move of this round
    last_round_by: tuple[MovedBy | None, ...] = ()
    stand_ins: tuple[tuple[int, MovedBy], ...] = ()  # of the whole game, with moves counted from 1
    side_calls: SideCallLog = SideCallLog()
    places: tuple[int | None, ...] = ()

    @classmethod
    def begin(cls, table: Table) -> Self:
        setup = table.game
        assert setup is not None
        dice, players = _dice(setup, 0), len(setup.order)
        deal = deal_from(dice)
        seating = (
            roll_for_seats(players, deal) if setup.roll_seats else Seating(tuple(range(players)))
        )
        seats = tuple(setup.order[player] for player in seating.order)
        match = cls(
            setup,
            names=tuple(table.member(id).name for id in setup.order),
            seating=seating,
            seats=seats,
            seat_of={id: seat for seat, id in enumerate(seats)},
            progress=Progress.begin(Rules.from_dict(setup.rules), players, deal),
            dice_used=dice.used,
            places=(None,) * players,
        )
        script = SCRIPTS[setup.script]
        for move, _ in script.moves[: script.prelude]:
            match = match.after(read_move(move))
        # The learner saw none of it, and should not be told of a call as their own.
        progress = replace(match.progress, last_reveal=None)
        return replace(
            match, progress=progress, outcome=None, previous=None, counted=(), last_round_by=()
        )

    def after(self, move: Move, by: MovedBy | None = None, seat: int | None = None) -> Self:
        """Raises `IllegalMove`."""
        used = self.dice_used

        def deal(sizes: Sequence[int]) -> tuple[Cup, ...]:
            nonlocal used
            dice = _dice(self.setup, used)
            cups, used = deal_from(dice)(sizes), dice.used
            return cups

        progress, outcome = self.progress.after(move, deal, seat)
        moved_by = (*self.moved_by, by)
        return replace(
            self,
            progress=progress,
            dice_used=used,
            played=self.played + 1,
            outcome=outcome,
            previous=self.progress,
            counted=counted(outcome.reveal) if outcome.reveal else self.counted,
            moved_by=() if outcome.reveal else moved_by,
            last_round_by=moved_by if outcome.reveal else self.last_round_by,
            stand_ins=(*self.stand_ins, (self.played + 1, by)) if by else self.stand_ins,
            side_calls=self.side_calls.answered(self.played, outcome.reveal is not None),
            places=places_after(self.places, progress.position, outcome.reveal),
        )

    @property
    def position(self) -> Position:
        return self.progress.position

    @property
    def last_by(self) -> MovedBy | None:
        return (self.moved_by or self.last_round_by)[-1]

    @property
    def step(self) -> int:
        return self.setup.first_step + self.played

    @property
    def turn_began(self) -> int:
        """A step. A reverse is part of a turn, but after open or closed there are dice to read."""
        return self.step - bool(self.outcome and self.outcome.move is REVERSE)

    @property
    def on_turn(self) -> int:
        """A member id."""
        assert self.position.turn is not None
        return self.seats[self.position.turn]

    @property
    def winner(self) -> int | None:
        """A member id."""
        seat = self.position.winner
        return None if seat is None else self.seats[seat]

    def record(self, table: Table) -> Record:
        """It shows every cup and the seed, so it is for games that are over."""
        setup, lesson = self.setup, bool(self.setup.lesson_dice)
        commitment = commitment_to(setup.seed)
        proof = Proof(setup.seed, commitment, setup.contributions, self.names, setup.roll_seats)
        notes = Notes(
            proof=None if lesson else proof,
            bots=tuple(table.member(id).bot for id in self.seats),
            colours=tuple(self.seats),
            stand_ins=tuple(self.stand_ins),
            forced=tuple(range(1, self.played + 1)) if lesson else (),
            staged=SCRIPTS[setup.script].staged if lesson else 0,
            side_calls=tuple(self.side_calls.by_person(self.played, self.seat_of)),
            helped=setup.helped,
        )
        players = tuple(self.names[player] for player in self.seating.order)
        return Record(self.position.rules, players, self.progress.rounds()).with_notes(notes)


class _FixedDice:
    def __init__(self, faces: Sequence[int], used: int) -> None:
        self._faces, self.used = faces, used

    def __call__(self, count: int) -> Sequence[int]:
        self.used += count
        return self._faces[self.used - count : self.used]


def _dice(setup: GameSetup, used: int) -> FairDice | _FixedDice:
    if setup.lesson_dice:
        return _FixedDice(setup.lesson_dice, used)
    return FairDice(setup.seed, setup.contributions, used)
