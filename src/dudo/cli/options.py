"""The flags for rules, shared by every command that takes them."""

from typing import Annotated

from typer import Option

from dudo.engine import rules

_PANEL = "Rules"

Preset = Annotated[
    str | None,
    Option(
        "--rules",
        metavar="PRESET",
        help="dudo (bid on your own cup; the default), perudo or liars (bid on the whole table).",
        rich_help_panel=_PANEL,
    ),
]
Dice = Annotated[
    int | None, Option(help="Dice for each player, 1 to 10; 5 by default.", rich_help_panel=_PANEL)
]
Supply = Annotated[
    str | None,
    Option(
        help="dudo: the dice a parry can win. capped (the default), box or unlimited.",
        rich_help_panel=_PANEL,
    ),
]
ParryAces = Annotated[
    str | None,
    Option(
        help="dudo: aces must (the default) or may count towards a parry.", rich_help_panel=_PANEL
    ),
]
Calza = Annotated[
    bool | None, Option(help="perudo: allow calza; on by default.", rich_help_panel=_PANEL)
]
Palifico = Annotated[
    bool | None, Option(help="perudo: palifico rounds; on by default.", rich_help_panel=_PANEL)
]
Aces = Annotated[
    str | None, Option(help="liars: wild (the default), high or plain.", rich_help_panel=_PANEL)
]


def chosen_rules(preset: str | None, **flags: rules.Option | None) -> rules.Rules:
    """The rules that the flags name. A flag that was not given is None."""
    given = {option: value for option, value in flags.items() if value is not None}
    return rules.Rules.preset(preset or "dudo", **given)
