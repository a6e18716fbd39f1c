"""The files that bots and the coach read, each only when a game first needs it."""

from pathlib import Path
from typing import Final

from dudo.engine.rules import Rules

FOLDER: Final = Path(__file__).with_name("data")
SOLVED_DICE: Final = 5  # the most that a solved game starts with
_WHOLE_TABLE: Final = {
    ("aces_double", "wild"): "perudo",
    ("aces_low", "wild"): "wild",
    ("aces_high", "high"): "high",
    ("aces_low", "plain"): "plain",
}


def network_file(rules: Rules) -> Path:
    return FOLDER / ("own_cup.json" if rules.own_cup else "whole_table.json")


def coach_file(rules: Rules) -> Path:
    return FOLDER / f"{network_file(rules).stem}-coach.json"


def duel_file(rules: Rules) -> Path | None:
    """The solved strategy for two players, if these rules have one."""
    if not rules.own_cup:
        name = _WHOLE_TABLE.get((rules.order, rules.aces))
        return FOLDER / f"{name}.bin" if name else None
    supply = f"capped{rules.dice}" if rules.supply == "capped" else "uncapped"
    return FOLDER / f"{supply}-{rules.parry_aces}.bin" if rules.dice <= SOLVED_DICE else None


def leaning_file(rules: Rules) -> Path | None:
    """The late rounds of a duel, solved again for a rival who has been going by the odds."""
    plain = duel_file(rules)
    leans = plain is not None and plain.stem in ("perudo", "wild")
    return plain.with_stem(f"{plain.stem}-leaning") if plain and leans else None
