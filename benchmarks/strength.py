"""Win rates in whole games, with 95% intervals: `python -m benchmarks.strength [PART...]`.

Each row is what `dudo arena` gives for those bots and rules with this seed.
"""

import argparse
from itertools import product

from benchmarks.sparring import LATER_STYLES, STYLES, UNSEEN_STYLES
from dudo import Rules
from dudo.arena.match import Match, play_games
from dudo.arena.score import Score, interval
from dudo.bots.names import CHARACTERS

# Training draws its dice from other seeds, and no choice was made on these games.
SEED = 20_000
CAST = [f"medium:{name}" for name in CHARACTERS]


def sparring(styles):
    return [f"benchmarks.sparring:{style.__name__}" for style in styles]


def duels():
    for preset, style in product(("dudo", "perudo", "liars"), sparring(STYLES)):
        games = 4000 if style.endswith("PlainOdds") and preset != "dudo" else 500
        yield Rules.preset(preset), "hard", [[style]], games


def crowds():
    for preset, style in product(("dudo", "perudo"), sparring(STYLES)):
        yield Rules.preset(preset), "hard", [[style] * 3], 200


def characters():
    """Each of the eight sits at three of the eight tables."""
    tables = [(CAST * 2)[first : first + 3] for first in range(len(CAST))]
    styles = sparring(STYLES + LATER_STYLES + UNSEEN_STYLES)
    for preset, style in product(("dudo", "perudo", "cacho"), styles):
        # On the whole table the first styles are far from an even share, so few games will do.
        games = 320 if preset != "dudo" and style in sparring(STYLES) else 1280
        yield Rules.preset(preset), style, tables, games


def levels():
    for preset in ("dudo", "perudo", "liars"):
        for stronger, weaker in (("medium", "easy"), ("hard", "medium")):
            for rivals, games in ((1, 1000), (3, 1000)):
                yield Rules.preset(preset), stronger, [[weaker] * rivals], games


PARTS = {part.__name__: part for part in (duels, crowds, characters, levels)}


def measure(rules, bot, tables, games):
    """The games are shared among `tables`, each a list of rivals, with dice of its own."""
    score = Score.empty(1 + len(tables[0]))
    for number, rivals in enumerate(tables):
        match = Match((bot, *rivals), rules, games // len(tables), SEED + number, 10_000)
        score.add(play_games(match, range(match.games)))
    assert not score.faults, score.faults[0].message
    low, high = interval(wins := score.bots[0].wins, score.games)
    rivals = f"{len(tables[0])} {'characters' if tables[1:] else tables[0][0].rpartition(':')[2]}"
    print(
        f"{rules.name:7}{bot.rpartition(':')[2]:14}against {rivals:16}{wins / score.games:6.1%} "
        f"({low:.1%} to {high:.1%}) of {score.games}, {score.unfinished} unfinished",
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", choices=[*PARTS, []], metavar=",".join(PARTS))
    options = parser.parse_args()
    for name in options.parts or PARTS:
        for row in PARTS[name]():
            measure(*row)
