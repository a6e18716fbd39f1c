"""What `dudo solve` and `dudo exploit` do for the games that bid on the whole table."""

from pathlib import Path

from dudo.bots.table_duel import policy, shipped
from dudo.bots.table_duel.file import TableStrategy, encode
from dudo.bots.table_duel.round import DICE, Form, all_sizes
from dudo.cli.failure import fail
from dudo.engine.rules import Rules
from dudo.solver.duel import StrategyBot, duel
from dudo.solver.progress import progress_bar
from dudo.solver.table.checkpoint import restore, save
from dudo.solver.table.opponent import PerfectOpponent
from dudo.solver.table.training import solve_rounds


def solve(rules: Rules, out: Path, iterations: int, checkpoint: Path, jobs: int) -> int:
    """Writes the strategy, and returns its size."""
    form, wanted = _form(rules), all_sizes(rules.dice)
    try:
        rounds = restore(form, iterations, checkpoint) if checkpoint.exists() else {}
        left = [sizes for sizes in wanted if sizes not in rounds]
        if rounds:
            print(f"Resuming {checkpoint}, with {len(left)} of {len(wanted)} rounds to solve.")
        with progress_bar() as progress:
            bar = progress.add_task("Solving", total=len(wanted), completed=len(wanted) - len(left))
            for round in solve_rounds(form, left, iterations, jobs):
                rounds[round.opener, round.other] = round
                save(form, iterations, rounds, checkpoint)
                progress.advance(bar)
        return out.write_bytes(encode(form, iterations, {sizes: rounds[sizes] for sizes in wanted}))
    except OSError as error:
        fail(f"cannot use {error.filename or 'the disk'}: {error.strerror}")
    except KeyboardInterrupt:
        fail("stopped, and the finished rounds are saved. Run it again to go on.", 130)


def exploit(rules: Rules, data: bytes | None, games: int, seed: int) -> tuple[float, float, int]:
    """The perfect opponent's chances as the first opener and as the other, and its real wins."""
    form = _form(rules)
    strategy = shipped(form) if data is None else TableStrategy(data)
    if strategy.form != form:
        fail(f"this strategy is for other rules: give {flags_for(strategy.form)}", 2)
    if (rules.dice, rules.dice) not in strategy.packed:
        fail(f"this strategy does not cover {rules.dice} dice each: give a lower --dice", 2)
    rival = StrategyBot(lambda view: policy(view, strategy), seed)
    with progress_bar() as progress:
        bar = progress.add_task("Responding", total=len(all_sizes(rules.dice)))
        opponent = PerfectOpponent(strategy, rules.dice, lambda: progress.advance(bar))
        progress.reset(bar, description="Playing", total=games)
        wins = duel(opponent, rival, rules, games, seed, lambda: progress.advance(bar))
    start = (rules.dice, rules.dice)
    return opponent.win_chance(start, 0), opponent.win_chance(start, 1), wins


def flags_for(form: Form) -> str:
    if form.order == "aces_double":
        return "--rules perudo"
    aces = "high" if form.order == "aces_high" else "wild" if form.wild else "plain"
    return f"--rules liars --aces {aces}"


def _form(rules: Rules) -> Form:
    if rules.variant.last_die_opens_on_aces:  # The solver's rounds have no such opening.
        fail(f"{rules.name} has no solved duel of its own: give --rules perudo", 2)
    if rules.dice > DICE:
        fail(f"{rules.name} is solved for up to {DICE} dice each, not {rules.dice}", 2)
    return Form.of(rules)
