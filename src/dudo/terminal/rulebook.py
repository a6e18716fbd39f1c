"""The rules in force, in brief and in full, in the browser's sentences."""

from dudo.engine.rules import Option, Rules
from dudo.protocol.rulebook import chapters
from dudo.terminal.catalogue import sentence
from dudo.terminal.screen import GOLD, Screen


def show_rules(screen: Screen, rules: Rules) -> None:
    screen.heading(f"The rules of {rules.name}")
    for heading, *keys in chapters(rules):
        screen.say((sentence(heading), f"bold {GOLD}"))
        screen.say(" ".join(sentence(key, n=rules.dice) for key in keys), indent=4)
    screen.say()


def rules_in_brief(rules: Rules) -> str:
    """The game, its dice, and whatever is not usual in it."""
    gist = sentence("gist.cup" if rules.own_cup else "gist.table")
    parts = [f"{rules.name}: {gist}", f"{sentence('dice', n=rules.dice)} each"]
    for setting in rules.variant.options:
        value = getattr(rules, setting.name)
        if setting.name == "supply":
            parts.append(sentence(f"supply.{value}"))
        elif setting.name != "dice" and value != setting.default:
            parts.append(_choice(setting.name, value))
    return " · ".join(parts)


def _choice(option: str, value: Option) -> str:
    chosen = sentence(f"option.{option}.{str(value).lower()}")
    return chosen if isinstance(value, bool) else f"{sentence(f'option.{option}')}: {chosen}"
