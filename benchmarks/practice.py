"""How long a position to practise takes to find, and what is found, for each game and theme."""

import argparse
import time
from statistics import mean

from dudo import DudoError
from dudo.coach.practice import LEVELS, Drill, exercise
from dudo.coach.solved_games import solved_games
from dudo.coach.themes import themes_of


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5, help="for each game, theme and level")
    parser.add_argument("games", nargs="*", default=list(solved_games()))
    options = parser.parse_args()
    every, unfound = [], 0
    for game in options.games:
        for theme in themes_of(solved_games()[game]):
            cells = []
            for level in range(1, LEVELS + 1):
                times, found = [], []
                for seed in range(options.seeds):
                    started = time.process_time()
                    try:
                        found.append(exercise(Drill(game, theme, level, seed)))
                    except DudoError:
                        unfound += 1
                    times.append(1000 * (time.process_time() - started))
                every += times
                answers = len({each.puzzle.answer.best for each in found})
                cells.append(f"{mean(times):5.0f} ms (most {max(times):4.0f}), {answers} answers")
            print(f"{game:20}{theme:10}", " | ".join(cells), flush=True)
    every.sort()
    median, slow = every[len(every) // 2], every[len(every) * 95 // 100]
    print(
        f"{len(every)} searches, {unfound} in vain. CPU: median {median:.0f} ms, "
        f"95th percentile {slow:.0f} ms, most {every[-1]:.0f} ms"
    )


if __name__ == "__main__":
    main()
