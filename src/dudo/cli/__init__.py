"""The `dudo` command. Each subcommand imports its heavy parts late, to keep `--help` quick."""

import sys

import typer

from dudo.cli.arena import arena
from dudo.cli.backup import backup
from dudo.cli.exploit import exploit
from dudo.cli.join import join
from dudo.cli.play import play
from dudo.cli.replay import replay
from dudo.cli.review import review
from dudo.cli.rules import rules
from dudo.cli.serve import serve
from dudo.cli.solve import solve
from dudo.cli.verify import verify
from dudo.engine.errors import DudoError

app = typer.Typer(
    help="Dudo, the bluffing dice game. With no command, it opens a table in your browser.",
    context_settings={"help_option_names": ["-h", "--help"]},
    # Rich's tracebacks print local variables, which could be cups or tokens.
    pretty_exceptions_enable=False,
    # Importing Rich for the help would triple the time that it takes.
    rich_markup_mode=None,
)
for command in (serve, play, join, rules, review, replay, verify, arena, solve, exploit, backup):
    app.command()(command)


def main() -> None:
    try:
        app(sys.argv[1:] or ["serve", "--open"], prog_name="dudo")
    except DudoError as error:
        print(f"dudo: {error}", file=sys.stderr)
        sys.exit(2)
