"""Positions to practise, found by playing solved duels from a seed.

The same drill gives the same position wherever the strategies are the same: nothing here depends
on time, on the order of a set, or on any random method but `random()`.
"""

from collections.abc import Iterator
from datetime import date
from random import Random
from typing import NamedTuple

from msgspec import Struct

from dudo.bots import duels
from dudo.bots.bidding import bidding_of
from dudo.bots.bot import Policy
from dudo.coach.puzzle import Puzzle, puzzle_of
from dudo.coach.solved_games import solved_games
from dudo.coach.temptation import temptation
from dudo.coach.themes import lesson, may_teach, themes_of
from dudo.coach.worth import RIGHT_WITHIN, Worth, weigh
from dudo.engine.errors import DudoError, quote
from dudo.engine.game import Game
from dudo.engine.move import Bid, Move
from dudo.engine.rules import Rules
from dudo.engine.view import View


class _Level(NamedTuple):
    loss: tuple[float, float]  # the points that the tempting move gives away
    fooled: float  # simple players go wrong at least this often
    fewer_dice: int  # in an opening, than the most that are quick to weigh


# The closer the call and the more it fools, the harder.
_LEVELS = (
    _Level(loss=(10, 100), fooled=0, fewer_dice=4),
    _Level(loss=(6, 16), fooled=0.3, fewer_dice=2),
    _Level(loss=(3, 8), fooled=0.6, fewer_dice=0),
)
LEVELS = len(_LEVELS)
_DAILY_LEVELS = (1, 1, 2, 2, 3)
CLEARLY_WRONG = 3  # points
_TEMPTING = 0.12  # simple players make such a move at least this often,
_SHUNNED = 0.02  # and a strong one less often than this
_COMMONEST = Bid(1, 6)  # an opening that would fill half the positions if they were not thinned
_HOPELESS = 0.08  # with less chance of the game, no move matters much

# A search is bounded by its work, counted in what takes about a millisecond.
_SETTLE_AFTER = 400
_GIVE_UP_AFTER = 4000
_PERFECT = 4


class Drill(Struct, frozen=True):
    """All that a position follows from."""

    game: str
    theme: str
    level: int  # from 1
    seed: int


class Exercise(Struct, frozen=True):
    drill: Drill
    puzzle: Puzzle


def daily(day: date, number: int) -> Drill:
    """One of the day's five, from 1: a position of each theme of the default game."""
    if not 1 <= number <= len(_DAILY_LEVELS):
        raise _none(f"A day's positions run from 1 to {len(_DAILY_LEVELS)}, not {number}.")
    rules, dice = Rules.preset(), Random(day.toordinal())
    themes = sorted(themes_of(rules), key=lambda _: dice.random())
    return Drill(rules.name, themes[number - 1], _DAILY_LEVELS[number - 1], day.toordinal())


def exercise(drill: Drill) -> Exercise:
    """Raises `no_such_position`."""
    view, worth = find(drill)
    return Exercise(drill, puzzle_of(view, worth))


def find(drill: Drill) -> tuple[View, Worth]:
    """The first position that fits the drill or, if the search ends first, the nearest."""
    rules, theme = _rules_of(drill), drill.theme
    most_dice = bidding_of(rules).QUICK_OPENING - _LEVELS[drill.level - 1].fewer_dice
    dice = Random(f"{drill.game} {theme} {drill.level} {drill.seed}")
    # Left to chance, the answer under doubting would nearly always be to doubt.
    wanted = theme == "opening" or dice.random() < 0.5
    nearest, nearest_fit, work = None, -1.0, 0.0
    for view, mix in _positions(rules, dice):
        work += 0.2
        if nearest_fit == _PERFECT or work > (_SETTLE_AFTER if nearest else _GIVE_UP_AFTER):
            break
        if not may_teach(theme, view) or (not view.claim and sum(view.dice) > most_dice):
            continue
        if view.claim and view.claim.bid == _COMMONEST and dice.random() < 0.75:
            continue
        lure, usual = temptation(view), max(view.legal, key=lambda move: mix.get(move, 0))
        # Weighing is slow, so it is kept for where simple players and the strong one part ways.
        traps = [move for move in lure if _may_trap(view, move, lure, mix)]
        sides = {lesson(theme, view, usual, trap) for trap in traps} - {None}
        if not sides or (nearest and wanted not in sides):
            continue
        work += (cost := sum(view.dice) if view.claim else sum(view.dice) ** 2)
        rough = weigh(view, lure, every=False)
        fit = max(_fit(drill, wanted, view, rough, lure, trap) for trap in traps)
        if fit > nearest_fit:
            work += cost
            if _is_hard_to_guess(worth := weigh(view)):
                nearest, nearest_fit = (view, worth), fit
    if nearest is None:
        raise _none("This seed gives no position. Try another.")
    return nearest


def _may_trap(view: View, move: Move, lure: Policy, mix: Policy) -> bool:
    if lure[move] < _TEMPTING or mix.get(move, 0) >= _SHUNNED:
        return False
    return bool(view.claim) or not (
        isinstance(move, Bid) and bidding_of(view.rules).is_routine(view, move)
    )


def _fit(drill: Drill, wanted: bool, view: View, worth: Worth, lure: Policy, trap: Move) -> float:
    """From -1, for a position that will not do, to `_PERFECT`."""
    level, side = _LEVELS[drill.level - 1], lesson(drill.theme, view, worth.best, trap)
    # The answer must be sound play, and not a way to exploit a flaw in the strategy.
    sound = worth.exact and _share_wrong(worth, worth.mix) <= 0.15
    if side is None or not sound or worth.loss(trap) < CLEARLY_WRONG or worth.win < _HOPELESS:
        return -1
    close = min(1, worth.loss(trap) / level.loss[0], level.loss[1] / worth.loss(trap))
    return 2 * (side == wanted) + close + (_share_wrong(worth, lure) >= level.fooled)


def _share_wrong(worth: Worth, policy: Policy) -> float:
    return round(sum(policy[move] for move in policy if worth.loss(move) > RIGHT_WITHIN), 6)


def _is_hard_to_guess(worth: Worth) -> bool:
    return sum(worth.loss(move) <= RIGHT_WITHIN for move in worth.chances) <= len(worth.chances) / 2


def _rules_of(drill: Drill) -> Rules:
    if (rules := solved_games().get(drill.game)) is None:
        raise _none(f"There is no game {quote(drill.game)}: choose {', '.join(solved_games())}.")
    if drill.theme not in (themes := themes_of(rules)):
        raise _none(f"{drill.game} has no theme {quote(drill.theme)}: choose {', '.join(themes)}.")
    if not 1 <= drill.level <= LEVELS:
        raise _none(f"Levels run from 1 to {LEVELS}, not {drill.level}.")
    return rules


def _positions(rules: Rules, dice: Random) -> Iterator[tuple[View, Policy]]:
    """Every turn of game after game between two strong players, with how they mix there."""
    while True:
        game = Game(["A", "B"], rules, seed=int(dice.random() * 2**53), roll_seats=False)
        while game.turn is not None and duels.find(view := game.view(game.turn)):
            mix = duels.policy(view)
            assert mix is not None
            yield view, mix
            game.play(_draw(view, mix, dice.random()))


def _draw(view: View, mix: Policy, left: float) -> Move:
    moves = [move for move in view.legal if mix.get(move)]
    return next((move for move in moves if (left := left - mix[move]) < 0), moves[-1])


def _none(message: str) -> DudoError:
    return DudoError("no_such_position", message)
