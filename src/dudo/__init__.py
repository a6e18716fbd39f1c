"""Dudo, the South American bluffing dice game."""

from dudo.engine.cup import scripted
from dudo.engine.errors import DudoError, IllegalMove, InvalidGame, InvalidRecord, UnreadableMove
from dudo.engine.game import Game
from dudo.engine.move import (
    CALZA,
    CLOSED,
    DOUBT,
    OPEN,
    PARRY,
    PASO,
    REVERSE,
    Bid,
    Call,
    Claim,
    Move,
    OutOfTurn,
)
from dudo.engine.position import Tally
from dudo.engine.record import Record
from dudo.engine.record.reading import read_record
from dudo.engine.record.replay import Step, replay
from dudo.engine.reveal import Reveal
from dudo.engine.rules import Rules
from dudo.engine.seating import Seating
from dudo.engine.spelling import parse_move
from dudo.engine.turn import Outcome
from dudo.engine.view import View

__all__ = [
    "CALZA",
    "CLOSED",
    "DOUBT",
    "OPEN",
    "PARRY",
    "PASO",
    "REVERSE",
    "Bid",
    "Call",
    "Claim",
    "DudoError",
    "Game",
    "IllegalMove",
    "InvalidGame",
    "InvalidRecord",
    "Move",
    "OutOfTurn",
    "Outcome",
    "Record",
    "Reveal",
    "Rules",
    "Seating",
    "Step",
    "Tally",
    "UnreadableMove",
    "View",
    "parse_move",
    "read_record",
    "replay",
    "scripted",
]
