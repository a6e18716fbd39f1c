"""A game in progress: the position, the hidden cups and the dice for later rounds."""

from collections.abc import Iterable, Sequence
from typing import Self

from dudo.engine.cup import Cup, Deal, RandomDeal, Roll, deal_from
from dudo.engine.errors import InvalidGame, quote
from dudo.engine.legal import legal_moves
from dudo.engine.move import Bid, Call, Move
from dudo.engine.players import checked_names
from dudo.engine.position import Position, first_position
from dudo.engine.record import Record, RecordedRound
from dudo.engine.replay import follow
from dudo.engine.reveal import Reveal
from dudo.engine.rules import Rules
from dudo.engine.seating import Seating, roll_for_seats
from dudo.engine.spelling import parse_move
from dudo.engine.turn import Outcome, take_turn
from dudo.engine.view import View, view_of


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
        self.players = tuple([names[player] for player in self.seating.order])
        self.last_reveal: Reveal | None = None
        self._position = first_position(self.rules, len(names))
        self._finished: list[RecordedRound] = []
        self._cups = self._deal(self._position.dice)
        self._moves: list[tuple[int, Move]] = []

    @classmethod
    def resume(cls, record: Record, *, seed: int | None = None, roll: Roll | None = None) -> Self:
        """Goes on from where `record` stops. `seed` and `roll` serve the rounds still to come."""
        referee = follow(record)
        game = cls(record.players, record.rules, roll_seats=False)
        game._deal = _dealer(seed, roll)
        game._position, game.last_reveal = referee.position, referee.last_reveal
        game._finished = list(record.rounds[: referee.position.round - 1])
        if referee.round == referee.position.round:
            game._cups, game._moves = referee.cups, referee.moves
        else:
            game._cups = game._cups_for(referee.position)
        return game

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the game is over."""
        return self._position.turn

    @property
    def winner(self) -> int | None:
        return self._position.winner

    @property
    def position(self) -> Position:
        """What the whole table knows."""
        return self._position

    @property
    def moves(self) -> Sequence[tuple[int, Move]]:
        """This round's (seat, move) pairs, oldest first."""
        return tuple(self._moves)

    def legal_moves(self) -> tuple[Move, ...]:
        """The bids, smallest raise first, then parry, calza and doubt where allowed."""
        return legal_moves(self._position)

    def play(self, move: Move | str) -> Outcome:
        """Plays for the seat on turn, and rolls the next round if this one ends.

        Raises `UnreadableMove` or `IllegalMove`, and then nothing has changed.
        """
        if not isinstance(move, (Bid, Call)):
            move = parse_move(move)
        position, outcome = take_turn(self._position, self._cups, move)
        if outcome.reveal is None:
            self._moves.append((outcome.seat, move))
        else:
            cups = self._cups_for(position)  # First, because a caller's dice can fail.
            self._finished.append(self._round_so_far(move))
            self._cups, self._moves, self.last_reveal = cups, [], outcome.reveal
        self._position = position
        return outcome

    def cup(self, seat: int) -> Cup:
        """The dice of `seat`, sorted; none for a player who is out or a game that is over."""
        if not 0 <= seat < len(self.players):
            raise InvalidGame(
                "no_such_seat", f"Seats run from 0 to {len(self.players) - 1}, not {quote(seat)}."
            )
        return self._cups[seat]

    def view(self, seat: int) -> View:
        """All that `seat` may know, and nothing else."""
        return view_of(self._position, seat, self.cup(seat), self._moves, self.last_reveal)

    def record(self) -> Record:
        """The game so far with every cup, those of the round in play too."""
        in_play = [] if self.turn is None else [self._round_so_far()]
        return Record(self.rules, self.players, (*self._finished, *in_play))

    def _round_so_far(self, *last: Move) -> RecordedRound:
        return RecordedRound(self._cups, (*[move for _, move in self._moves], *last))

    def _cups_for(self, position: Position) -> tuple[Cup, ...]:
        return ((),) * len(position.dice) if position.turn is None else self._deal(position.dice)


def _dealer(seed: int | None, roll: Roll | None) -> Deal:
    if roll is None:
        return RandomDeal(seed)
    if seed is not None:
        raise InvalidGame("bad_dice", "Give a seed or a source of dice, not both.")
    return deal_from(roll)
