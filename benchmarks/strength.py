"""Win rates in whole games, with 95% intervals: `python -m benchmarks.strength [PART...]`.

Each row is what `dudo arena` gives for those bots and rules with this seed.
"""

import argparse

from benchmarks.sparring import STYLES
from dudo import Rules
from dudo.arena.match import Match
from dudo.arena.score import Score, interval
from dudo.arena.workers import play_match

# Training draws its dice from other seeds, and no choice was made on these games.
SEED = 20_000
STYLE_NAMES = [f"benchmarks.sparring:{style.__name__}" for style in STYLES]
TRUTHFUL, PLAIN_ODDS, _, _, TRUSTING, _ = STYLE_NAMES


def duels():
    for supply in ("capped", "box", "unlimited"):
        for style in STYLE_NAMES:
            # The honest styles are close contests, which take more games to tell.
            games = {TRUTHFUL: 5000, PLAIN_ODDS: 2000}.get(style, 400)
            yield Rules.preset(supply=supply), ("hard", style), games


def crowds():
    for style in STYLE_NAMES:
        yield Rules.preset(), ("hard", style, style, style), 400


def tables():
    for preset, rivals in (("liars", 1), ("perudo", 1), ("perudo", 3)):
        for style in STYLE_NAMES:
            games = 1000 if style == PLAIN_ODDS else 200
            if (preset, rivals) == ("perudo", 1):
                games = {TRUTHFUL: 2000, TRUSTING: 5000}.get(style, games)
            yield Rules.preset(preset), ("hard", *[style] * rivals), games


def levels():
    for preset in ("dudo", "perudo", "liars"):
        for stronger, weaker in (("easy", "random"), ("medium", "easy"), ("hard", "medium")):
            for rivals in (1, 3):
                yield Rules.preset(preset), (stronger, *[weaker] * rivals), 400


def house_rules():
    for rules in (Rules.preset("cacho"), Rules.preset("perudo", calza_by="others")):
        for stronger, weaker in (("easy", "random"), ("medium", "easy"), ("hard", "medium")):
            yield rules, (stronger, *[weaker] * 3), 2000 if stronger == "hard" else 400


PARTS = {part.__name__: part for part in (duels, crowds, tables, levels, house_rules)}


def measure(rules, bots, games, jobs):
    score = Score.empty(len(bots))
    for part in play_match(Match(bots, rules, games, SEED, 2500 * len(bots)), jobs):
        score.add(part)
    assert not score.faults, score.faults[0].message
    low, high = interval(score.bots[0].wins, games)
    game = f"{rules.name} {rules.supply or ''}"
    rivals = f"{len(bots) - 1} {bots[1].rpartition(':')[2]}"
    print(
        f"{game:15}{bots[0]:7}against {rivals:16}{score.bots[0].wins / games:6.1%} "
        f"({low:.1%} to {high:.1%}) of {games}, {score.unfinished} unfinished",
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", choices=[*PARTS, []], metavar=",".join(PARTS))
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    for name in options.parts or PARTS:
        for row in PARTS[name]():
            measure(*row, options.jobs)
