"""How a record's players looked at their table. A key that holds something else says nothing."""

from dudo.engine.record import Record


def bots_of(record: Record) -> list[str | None]:
    """Each seat's level, or None for a person."""
    levels = _per_seat(record, "bots")
    return [each if isinstance(each, str) and each.isprintable() else None for each in levels]


def colours_of(record: Record) -> list[int | None]:
    """Each seat's player id at its table, from which its colour and pattern follow."""
    ids = _per_seat(record, "colours")
    return [each if type(each) is int and 0 <= each < 2**31 else None for each in ids]


def _per_seat(record: Record, key: str) -> list[object]:
    listed, seats = record.extras.get(key), len(record.players)
    return (
        list(listed)
        if isinstance(listed, list | tuple) and len(listed) == seats
        else [None] * seats
    )
