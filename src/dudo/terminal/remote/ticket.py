"""What is kept on disk about a seat, so that running the command again returns to it."""

import hashlib
from contextlib import suppress
from pathlib import Path

import msgspec
from platformdirs import user_state_path

from dudo.terminal.files import write_whole
from dudo.terminal.remote.address import Address


class Pledge(msgspec.Struct):
    """The server's commitment for one game, and our answer to it."""

    commitment: str
    contribution: str
    confirmed: bool = False


class Ticket(msgspec.Struct):
    name: str
    token: str
    bot: bool
    pledges: dict[int, Pledge] = {}  # by game number, until that game has been checked


def find_ticket(address: Address, name: str | None) -> Ticket | None:
    """The seat of that name, or without a name the latest one that a person took."""
    found: list[tuple[float, Ticket]] = []
    paths = [_path(address, name)] if name else _folder().glob(f"{_key(address.link)}-*.json")
    for path in paths:
        with suppress(OSError, msgspec.DecodeError):
            ticket = msgspec.json.decode(path.read_bytes(), type=Ticket)
            if name or not ticket.bot:
                found.append((path.stat().st_mtime, ticket))
    return max(found, key=lambda each: each[0])[1] if found else None


def keep_ticket(address: Address, ticket: Ticket) -> None:
    _folder().mkdir(parents=True, exist_ok=True)
    write_whole(_path(address, ticket.name), msgspec.json.encode(ticket).decode())


def drop_ticket(address: Address, ticket: Ticket) -> None:
    # Another run may have been given a new token for the same name.
    kept = find_ticket(address, ticket.name)
    if kept and kept.token == ticket.token:
        with suppress(OSError):
            _path(address, ticket.name).unlink()


def _folder() -> Path:
    return user_state_path("dudo", False) / "seats"


def _path(address: Address, name: str) -> Path:
    return _folder() / f"{_key(address.link)}-{_key(name)}.json"


def _key(text: str) -> str:
    return hashlib.sha256(text.casefold().encode()).hexdigest()[:16]
