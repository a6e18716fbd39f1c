"""Which sentences of the catalogues hold under some rules, for the terminal and the browser."""

from collections.abc import Iterator

from dudo.engine.bid import ACES_DOUBLE
from dudo.engine.cup import PASO_DICE
from dudo.engine.move import CALZA, PARRY, REVERSE
from dudo.engine.rules import Rules


def chapters(rules: Rules) -> list[tuple[str, ...]]:
    """Each is the key of its heading, and then those of its sentences."""
    return [(heading, *(_key(str(s)) for s in said if s)) for heading, *said in _drafts(rules)]


def _key(short: str) -> str:
    """`aces=high` is the note on that option."""
    return f"option.{short.replace('=', '.')}.note" if "=" in short else f"rules.{short}"


def _drafts(rules: Rules) -> Iterator[tuple[str, *tuple[str | bool, ...]]]:
    """A false sentence does not hold under these rules."""
    covers, parry = "cup" if rules.own_cup else "table", PARRY in rules.calls
    capped, halving = rules.supply == "capped", rules.order in ACES_DOUBLE
    on_drop = "palifico" if rules.palifico else rules.obligar and "obligar"
    special = rules.dice > 1 and on_drop  # To start with one die is no drop to one.
    paso = rules.paso and rules.dice >= PASO_DICE
    opening = "open.palifico" if special else "open"

    yield "rules.h.goal", "start"
    yield "rules.h.bid", f"bid.{covers}"
    yield (
        "rules.h.aces",
        "aces" if parry or halving else f"aces={rules.aces}",
        parry and "aces.polite",
        special and f"aces.{special}",
    )
    yield (
        "rules.h.raise",
        f"raise.{rules.variant.order}",
        halving and f"to_aces={rules.to_aces}",
        halving and "raise.fromAces",
        f"ceiling.{'capped' if capped else covers}",
        halving and ("open.lastDie" if rules.variant.last_die_opens_on_aces else opening),
    )
    yield "move.doubt", f"doubt.{covers}", "doubt"
    if REVERSE in rules.calls:
        yield "rules.h.direction", "direction"
    if parry:
        yield "call.parry", "parry", f"parry_aces={rules.parry_aces}"
        never = capped and rules.dice == 1
        yield "rules.h.win", "win", f"supply={rules.supply}", never and "win.never"
        yield "polite", "polite", rules.dice == 1 and "polite.first"
    if CALZA in rules.calls:
        yield (
            "option.calza",
            "calza=true",
            f"calza_by={rules.calza_by}",
            "calza",
            "calza.twoLeft",
            rules.variant.calza_needs_half and "calza.half",
            paso and "calza.paso",
            special and f"calza.{special}",
        )
    if rules.paso:
        how = "paso" if paso else "paso.never"
        yield "option.paso", "paso=true", how, paso and special and "paso.obligar"
    if on_drop:
        frees = special and rules.polite_face == "one_die" and "face.oneDie"
        yield f"option.{on_drop}", f"{on_drop}=true", special or "drop.never", frees
