"""Games with chosen cups."""

from itertools import chain, cycle, product

from dudo import Game, Rules, scripted
from dudo.engine.rules import PRESETS

EVERY_VARIANT = [
    Rules.preset(name, **dict(zip(options, values, strict=True)))
    for name, options in PRESETS.items()
    for values in product(*((1, 2, 5) if key == "dice" else v for key, v in options.items()))
]


def game_with(cups, preset="dudo", **options):
    """`cups` is the first round, like "23336 11344". Every later die is a two."""
    cups = cups.split()
    faces = chain(map(int, "".join(cups)), cycle([2]))
    rules = Rules.preset(preset, **{"dice": len(cups[0]), **options})
    return Game(list("ABCDEF")[: len(cups)], rules, roll_seats=False, roll=scripted(faces))


def play(game, moves):
    """Plays moves like "3x2 doubt" and returns the last outcome."""
    return [game.play(move) for move in moves.split()][-1]


def legal(game):
    return {str(move) for move in game.legal_moves()}
