"""The moves of a record that were not their player's own choice, by number from 1."""

import msgspec

from dudo.engine.record import Record


def forced_moves(record: Record) -> set[int]:
    """Those that a lesson dictated. None if the key holds something else."""
    try:
        return msgspec.convert(record.extras.get("forced", ()), set[int])
    except (msgspec.ValidationError, UnicodeError):
        return set()


def staged_rounds(record: Record) -> int:
    """How many rounds a lesson played before its learner sat down. The last is never one."""
    staged = record.extras.get("staged")
    return staged if type(staged) is int and 0 < staged < len(record.rounds) else 0


def stand_in_moves(record: Record) -> set[int]:
    """Those that a bot made for a person. None if the key holds something else."""
    try:
        made = msgspec.convert(record.extras.get("stand_ins", ()), list[tuple[int, str]])
    except (msgspec.ValidationError, UnicodeError):
        return set()
    return {number for number, _ in made}
