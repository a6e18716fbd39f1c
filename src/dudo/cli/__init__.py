"""The `dudo` command. Each subcommand imports its heavy parts late, to keep `--help` quick."""

import importlib
import pkgutil
import sys

import typer

from dudo.engine.errors import DudoError

app = typer.Typer(help="Dudo, the bluffing dice game.", pretty_exceptions_enable=False)


@app.callback()
def dudo() -> None:
    """Dudo, the bluffing dice game."""


for found in pkgutil.iter_modules(__path__):
    if command := getattr(importlib.import_module(f"dudo.cli.{found.name}"), found.name, None):
        app.command()(command)


def main() -> None:
    try:
        app(sys.argv[1:] or ["serve", "--open"])
    except DudoError as error:
        print(f"dudo: {error}", file=sys.stderr)
        sys.exit(2)
