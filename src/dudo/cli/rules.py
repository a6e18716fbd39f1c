from dudo.cli import options


def rules(
    preset: options.Preset = None,
    dice: options.Dice = None,
    supply: options.Supply = None,
    parry_aces: options.ParryAces = None,
    calza: options.Calza = None,
    palifico: options.Palifico = None,
    aces: options.Aces = None,
) -> None:
    """Print the rules, for the options given."""
    from dudo.terminal.rulebook import show_rules
    from dudo.terminal.screen import Screen

    chosen = options.chosen_rules(
        preset,
        dice=dice,
        supply=supply,
        parry_aces=parry_aces,
        calza=calza,
        palifico=palifico,
        aces=aces,
    )
    show_rules(Screen(), chosen)
