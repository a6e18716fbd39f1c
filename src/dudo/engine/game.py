"""A game in progress: its players, its `Progress` and the dice for later rounds."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Self

from dudo.engine.arguments import whole_number
from dudo.engine.cup import Cup, Deal, RandomDeal, Roll, deal_from
from dudo.engine.errors import InvalidGame, InvalidRecord, quote
from dudo.engine.legal import legal_moves
from dudo.engine.move import Bid, Call, Move, OutOfTurn
from dudo.engine.players import checked_names
from dudo.engine.position import Position
from dudo.engine.progress import Progress
from dudo.engine.record import Record
from dudo.engine.record.replay import follow
from dudo.engine.reveal import Reveal
from dudo.engine.rules import Rules
from dudo.engine.seating import Seating, roll_for_seats
from dudo.engine.spelling import parse_recorded
from dudo.engine.supposing import suppose
from dudo.engine.turn import Outcome
from dudo.engine.view import View


class Game:
    """Rolls for seats and deals the first round.

    The dice come from `roll` if given, else from `seed`, else from the operating system's
    secure source. `roll_seats=False` seats the players as given.
    """

    def __init__(
        self,
        players: Iterable[str],
        rules: Rules | None = None,
        *,
        seed: int | None = None,
        roll_seats: bool = True,
        roll: Roll | None = None,
    ) -> None:
        names = checked_names(players)
        self._deal = _dealer(seed, roll)
        self.rules = Rules.preset() if rules is None else rules
        if not isinstance(self.rules, Rules):
            raise InvalidGame("bad_option", f"Make rules with Rules.preset(), not {quote(rules)}.")
        self.seating = (
            roll_for_seats(len(names), self._deal)
            if roll_seats
            else Seating(tuple(range(len(names))))
        )
        self.players = tuple(map(names.__getitem__, self.seating.order))
        self._progress = Progress.begin(self.rules, len(names), self._deal)

    @classmethod
    def resume(cls, record: Record, *, seed: int | None = None, roll: Roll | None = None) -> Self:
        """Goes on from where `record` stops. `seed` and `roll` serve the rounds still to come."""
        referee = follow(record)
        game = cls(record.players, record.rules, roll_seats=False)
        game._deal = _dealer(seed, roll)
        game._progress = referee.progress(game._deal)
        return game

    @classmethod
    def from_view(cls, view: View, cups: Sequence[Sequence[int]], seed: int | None = None) -> Self:
        """The game that `view` came from, if these were the cups. `seed` rolls its later rounds.

        A view tells no names and no earlier rounds, so after round 1 the game has no `record`.
        """
        game = cls.__new__(cls)
        game._progress, game._deal = suppose(view, cups), RandomDeal(seed)
        game.rules = view.rules
        game.players, game.seating = _nameless(len(view.dice))
        return game

    def copy(self, seed: int | None = None) -> Self:
        """An independent game with the same cups, whose later rounds are rolled from `seed`.

        It never draws on this game's dice, so it tells nothing of the rounds to come here.
        """
        game = object.__new__(type(self))
        game._progress, game._deal = self._progress, RandomDeal(seed)
        game.rules, game.players, game.seating = self.rules, self.players, self.seating
        return game

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the game is over."""
        return self._progress.position.turn

    @property
    def winner(self) -> int | None:
        return self._progress.position.winner

    @property
    def position(self) -> Position:
        """What the whole table knows."""
        return self._progress.position

    @property
    def moves(self) -> Sequence[tuple[int, Move]]:
        """This round's (seat, move) pairs, oldest first."""
        return self._progress.moves

    @property
    def last_reveal(self) -> Reveal | None:
        return self._progress.last_reveal

    def legal_moves(self) -> tuple[Move, ...]:
        """For the seat on turn: the bids, smallest raise first, then the calls, doubt last."""
        return legal_moves(self._progress.position)

    def play(self, move: Move | OutOfTurn | str, seat: int | None = None) -> Outcome:
        """Plays for the seat on turn, and rolls the next round if this one ends.

        A call out of turn names its `seat`, or is given as a record has it.
        Raises `UnreadableMove` or `IllegalMove`, and then nothing has changed.
        """
        if type(move) is not Call and not isinstance(move, Bid):
            said = move if isinstance(move, OutOfTurn) else parse_recorded(move)
            if not isinstance(said, OutOfTurn):
                move = said
            elif seat in (None, said.seat):
                move, seat = said.call, said.seat
            else:
                raise InvalidGame("no_such_seat", f"{said} is not by seat {quote(seat)}.")
        if seat is not None:
            seat = self._checked(seat)
        self._progress, outcome = self._progress.after(move, self._deal, seat)
        return outcome

    def cup(self, seat: int) -> Cup:
        """The dice of `seat`, sorted, whether or not it may see them."""
        return self._progress.cups[self._checked(seat)]

    def view(self, seat: int) -> View:
        """All that `seat` may know, and nothing else."""
        return self._progress.view(self._checked(seat))

    def record(self) -> Record:
        """The game so far with every cup, those of the round in play too."""
        rounds, position = self._progress.rounds(), self._progress.position
        if len(rounds) < position.round - (position.turn is None):
            raise InvalidRecord(
                "no_history",
                "This game was made from a view after round 1, so it lacks the rounds "
                "that a record begins with.",
            )
        return Record(self.rules, self.players, rounds)

    def _checked(self, seat: int) -> int:
        number = seat if type(seat) is int else whole_number(seat)
        if number is None or not 0 <= number < len(self.players):
            raise InvalidGame(
                "no_such_seat", f"Seats run from 0 to {len(self.players) - 1}, not {quote(seat)}."
            )
        return number


@lru_cache(maxsize=16)
def _nameless(players: int) -> tuple[tuple[str, ...], Seating]:
    return tuple(f"Seat {seat}" for seat in range(players)), Seating(tuple(range(players)))


def _dealer(seed: int | None, roll: Roll | None) -> Deal:
    if roll is None:
        return RandomDeal(seed)
    if seed is not None:
        raise InvalidGame("bad_dice", "Give a seed or a source of dice, not both.")
    if not callable(roll):
        raise InvalidGame(
            "bad_dice", f"roll is a function, such as scripted(faces), not {quote(roll)}."
        )
    return deal_from(roll)
