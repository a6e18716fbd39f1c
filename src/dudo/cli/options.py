"""The flags for rules, built from the variants for every command that takes them."""

from collections.abc import Callable, Iterator, Mapping
from inspect import Parameter, signature
from typing import Annotated, Any, TypeVar

import typer

from dudo.engine.rules import Rules
from dudo.engine.variants import DEFAULT_PRESET, VARIANTS, Option, Setting

Command = TypeVar("Command", bound=Callable[..., None])
# The value of a flag, or None if it was not given.
Flag = Option | None
_ALSO_CALLED = {
    "perudo": "also Cachito, Pico or Dadinho",
    "cacho": "as Chile plays it",
    "liars": "Liar's Dice, as in Pirates of the Caribbean",
}


def with_rule_flags(command: Command) -> Command:
    """Gives a command `--rules` and a flag for each option, which arrive in its `**flags`."""
    plain = signature(command)
    own = [each for each in plain.parameters.values() if each.kind is not each.VAR_KEYWORD]
    command.__signature__ = plain.replace(parameters=[*own, *_flags()])  # type: ignore[attr-defined]
    return command


def chosen_rules(flags: Mapping[str, Flag]) -> Rules:
    given = {option: value for option, value in flags.items() if value is not None}
    return Rules.from_dict(given | {"preset": given.get("preset") or DEFAULT_PRESET})


def as_flags(rules: Rules) -> str:
    """The flags that choose `rules`, each after a space. Defaults need none."""
    usual = Rules.preset(rules.name).to_dict() | {"preset": DEFAULT_PRESET}
    words = ""
    for option, value in rules.to_dict().items():
        name = "rules" if option == "preset" else option.replace("_", "-")
        if value != usual.get(option):
            words += f" --no-{name}" if value is False else f" --{name} {value}"
    return words


def _flags() -> Iterator[Parameter]:
    yield _flag("preset", str, typer.Option("--rules", metavar="PRESET", help=_about_presets()))
    offered: dict[str, dict[str, Setting]] = {}
    for preset, variant in VARIANTS.items():
        for setting in variant.options:
            offered.setdefault(setting.name, {})[preset] = setting
    for name, by_preset in offered.items():
        setting = next(iter(by_preset.values()))
        only = "" if len(by_preset) == len(VARIANTS) else f"{', '.join(by_preset)}: "
        yield _flag(name, type(setting.default), typer.Option(help=only + setting.help))


def _flag(name: str, kind: Any, option: Any) -> Parameter:
    annotation = Annotated[kind | None, option]
    return Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


def _about_presets() -> str:
    own = [name for name, variant in VARIANTS.items() if variant.own_cup]
    table = [
        f"{name} ({_ALSO_CALLED[name]})" if name in _ALSO_CALLED else name
        for name in VARIANTS
        if name not in own
    ]
    return (
        f"Bid on your own cup: {', '.join(own)}. Bid on the whole table: {', '.join(table)}. "
        f"{DEFAULT_PRESET} by default."
    )
