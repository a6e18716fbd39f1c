"""The flags for rules, shared by every command that takes them."""

from typing import Annotated

from typer import Option

from dudo.engine import rules

Preset = Annotated[
    str | None,
    Option(
        "--rules",
        metavar="PRESET",
        help="dudo (bid on your own cup; the default), perudo or liars (bid on the whole table).",
    ),
]
Dice = Annotated[int | None, Option(help="Dice for each player, 1 to 10; 5 by default.")]
Supply = Annotated[
    str | None,
    Option(help="dudo: the dice a parry can win. capped (the default), box or unlimited."),
]
ParryAces = Annotated[
    str | None,
    Option(help="dudo: aces must (the default) or may count towards a parry."),
]
Calza = Annotated[bool | None, Option(help="perudo: allow calza; on by default.")]
Palifico = Annotated[bool | None, Option(help="perudo: palifico rounds; on by default.")]
Aces = Annotated[str | None, Option(help="liars: wild (the default), high or plain.")]


def chosen_rules(preset: str | None, **flags: rules.Option | None) -> rules.Rules:
    """The rules that the flags name. A flag that was not given is None."""
    given = {option: value for option, value in flags.items() if value is not None}
    return rules.Rules.preset(preset or "dudo", **given)
