"""A stand-in for a table's storage."""

from msgspec import json

from dudo.standings.ledger import Ledger
from dudo.table import effects
from dudo.table.opening import restore
from dudo.table.stored import Table


class Disk:
    """Keeps what the database would, as text."""

    def __init__(self, table):
        self.table, self.moves, self.side_calls, self.games = json.encode(table), [], {}, {}
        self.ledger = b"{}"

    def write(self, write):
        match write:
            case effects.SaveTable():
                self.table = json.encode(write.table)
            case effects.SaveMove():
                self.moves.append((write.step, str(write.move), write.by))
            case effects.ClearMoves():
                self.moves, self.side_calls = [], {}
            case effects.SaveSideCall():
                self.side_calls[write.step, write.member] = write
            case effects.SaveLedger():
                self.ledger = json.encode(write.ledger)
            case effects.SaveGame():
                self.games[write.summary.number] = write.summary, write.record.to_json()

    def load(self):
        table, ledger = json.decode(self.table, type=Table), json.decode(self.ledger, type=Ledger)
        state, damage = restore(table, self.moves, self.side_calls.values(), ledger)
        assert damage is None
        return state
