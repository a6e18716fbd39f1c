"""How long a position to practise takes to find, and how close a call each level is."""

import argparse
import time
from collections import defaultdict
from datetime import date, timedelta
from statistics import median

from dudo import DudoError
from dudo.coach.practice import CLEARLY_WRONG, LEVELS, Drill, daily, find
from dudo.coach.puzzle import puzzle_of
from dudo.coach.solved_games import solved_games
from dudo.coach.temptation import temptation
from dudo.coach.themes import themes_of


def measure(title, drills):
    times, margins, positions = defaultdict(list), defaultdict(list), set()
    for drill in drills:
        started = time.process_time()
        try:
            view, worth = find(drill)
        except DudoError:
            print(f"  Nothing for {drill}")
            continue
        puzzle_of(view, worth)
        for kind in ("all", "openings" if drill.theme == "opening" else "the rest"):
            times[kind].append(1000 * (time.process_time() - started))
        losses = map(worth.loss, temptation(view))
        margins[drill.level].append(min(loss for loss in losses if loss >= CLEARLY_WRONG))
        positions.add((view.rules, view.cup, sum(view.dice), tuple(m for _, m in view.moves)))
    print(f"{title}: {len(times['all'])} found of {len(drills)}, {len(positions)} different")
    for kind, taken in times.items():
        print(f"  CPU for {kind}: median {median(taken):.0f} ms, most {max(taken):.0f} ms")
    by_level = ", ".join(f"{median(margins[level]):.1f}" for level in sorted(margins))
    print(f"  The least costly tempting mistake, median points by level: {by_level}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=2, help="for each game, theme and level")
    parser.add_argument("--days", type=int, default=30)
    options = parser.parse_args()
    every = [
        Drill(game, theme, level, seed)
        for game, rules in solved_games().items()
        for theme in themes_of(rules)
        for level in range(1, LEVELS + 1)
        for seed in range(options.seeds)
    ]
    measure("Every game, theme and level", every)
    days = [date(2027, 1, 1) + timedelta(later) for later in range(options.days)]
    measure("The days' five", [daily(day, number) for day in days for number in range(1, 6)])


if __name__ == "__main__":
    main()
