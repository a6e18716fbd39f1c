"""CPU time for a move, by level and size of table: `python -m benchmarks.bot_latency`.

Each move is made by a new bot, as on the server. Loading weights and filling caches is included.
"""

import statistics
from time import process_time

from dudo import Game, Rules, bots

MOVES = 1500
GAMES = [
    Rules.preset(),
    Rules.preset(supply="unlimited", dice=10),
    Rules.preset("perudo"),
    Rules.preset("liars", dice=10),
]


def move_times(level, rules, seats):
    times = []
    while len(times) < MOVES:
        game = Game(map(str, range(seats)), rules, seed=len(times))
        while game.turn is not None and len(times) < MOVES:
            view, started = game.view(game.turn), process_time()
            move = bots.create(level, len(times)).choose(view)
            times.append(1000 * (process_time() - started))
            game.play(move)
    return times


if __name__ == "__main__":
    print("level   seats   mean ms   p99 ms (the worst of the rules tried)   slowest ms")
    for level in bots.LEVELS:
        for seats in (2, 8, 100):
            runs = [move_times(level, rules, seats) for rules in GAMES]
            mean = max(map(statistics.mean, runs))
            p99 = max(statistics.quantiles(run, n=100)[-1] for run in runs)
            print(f"{level:8}{seats:5}{mean:10.2f}{p99:9.2f}{max(map(max, runs)):45.1f}")
