"""A game written down, and how it is saved as format 1."""

import json
from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from dudo.engine.cup import Cup
from dudo.engine.errors import InvalidRecord, quote
from dudo.engine.move import Call, Move, OutOfTurn
from dudo.engine.rules import Rules

FORMAT = 1


class RecordedRound(Struct, frozen=True):
    cups: tuple[Cup, ...]
    moves: tuple[Move | OutOfTurn, ...]


class Record(Struct, frozen=True):
    """Every cup and move of a game. `extras` holds the file's other top-level keys."""

    rules: Rules
    players: tuple[str, ...]
    rounds: tuple[RecordedRound, ...]
    extras: Mapping[str, Any] = {}

    def to_json(self) -> str:
        """Format 1, in ASCII so that no editor can garble it, and with a line for each round."""
        check_record(self)
        try:
            return self._json()
        except (TypeError, ValueError, RecursionError) as error:
            raise InvalidRecord(
                "bad_record", f"A record holds only what JSON can: {error}."
            ) from None

    def _json(self) -> str:
        head = {"format": FORMAT, "rules": self.rules.to_dict(), "players": self.players}
        extras = {key: v for key, v in self.extras.items() if key not in (*head, "rounds")}
        lines = [f"{json.dumps(key)}: {json.dumps(v)}" for key, v in (head | extras).items()]
        rounds = ",".join(
            "\n  " + json.dumps({"cups": played.cups, "moves": [str(m) for m in played.moves]})
            for played in self.rounds
        )
        return "{" + ",\n ".join([*lines, f'"rounds": [{rounds}]']) + "}\n"


def as_recorded(rules: Rules, seat: int, move: Move) -> Move | OutOfTurn:
    return OutOfTurn(move, seat) if type(move) is Call and move in rules.out_of_turn else move


def check_record(record: object) -> None:
    """Refuses what a program passed in a record's place. The referee judges the game itself."""
    if not (
        isinstance(record, Record)
        and isinstance(record.rules, Rules)
        and isinstance(record.extras, Mapping)
        and isinstance(record.players, (tuple, list))
        and all(isinstance(name, str) for name in record.players)
        and isinstance(record.rounds, (tuple, list))
        and all(hasattr(each, "cups") and hasattr(each, "moves") for each in record.rounds)
    ):
        raise InvalidRecord(
            "bad_record",
            f"Give a Record as game.record() or read_record(data) makes it, not {quote(record)}.",
        )
