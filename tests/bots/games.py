"""Games to test bots on."""

from itertools import product

from dudo import Game, Rules, scripted
from dudo.engine.rules import PRESETS


def every_rules(dice):
    """Each preset with each combination of its other options; of `cacho`'s 32, six that show
    every pair of choices between them."""
    for name, options in PRESETS.items():
        keys = [key for key in options if key != "dice"]
        combinations = list(product(*(options[key] for key in keys)))
        if name == "cacho":
            combinations = [combinations[n] for n in (0, 1, 14, 22, 27, 29)]
        for values in combinations:
            yield Rules.preset(name, dice=dice, **dict(zip(keys, values, strict=True)))


def views(rules, seats, seed, limit=5000):
    """Plays `seats` against each other, yielding the game and the view before each move."""
    game = Game([str(seat) for seat in range(len(seats))], rules, seed=seed, roll_seats=False)
    for _ in range(limit):
        if game.turn is None:
            return
        view = game.view(game.turn)
        yield game, view
        game.play(seats[game.turn].choose(view))
    raise AssertionError(f"no winner after {limit} moves")


def table(cups, rules, *moves):
    """The view of the seat on turn after `moves`."""
    dice = scripted(die for cup in cups for die in cup)
    game = Game(map(str, range(len(cups))), rules, roll=dice, roll_seats=False)
    for move in moves:
        game.play(move)
    return game.view(game.turn)
