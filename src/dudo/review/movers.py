"""The moves of a record that were not their player's own choice, by number from 1."""

import msgspec

from dudo.engine.record import Record


def forced_moves(record: Record) -> set[int]:
    """Those that a lesson dictated. None if the key holds something else."""
    try:
        return msgspec.convert(record.extras.get("forced", ()), set[int])
    except (msgspec.ValidationError, UnicodeError):
        return set()


def stand_in_moves(record: Record) -> set[int]:
    """Those that a bot made for a person. None if the key holds something else."""
    try:
        made = msgspec.convert(record.extras.get("stand_ins", ()), list[tuple[int, str]])
    except (msgspec.ValidationError, UnicodeError):
        return set()
    return {number for number, _ in made}
