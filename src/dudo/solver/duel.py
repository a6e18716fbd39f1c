"""Checking a computed chance of winning by playing real games."""

from collections.abc import Callable

from dudo.bots.bot import Bot, MixedBot, Policy
from dudo.bots.solution import situation
from dudo.bots.solution_file import Strategy
from dudo.engine.game import Game
from dudo.engine.rules import Rules
from dudo.engine.view import View


class StrategyBot(MixedBot):
    """Plays a strategy file other than the shipped one."""

    def __init__(self, strategy: Strategy, seed: int) -> None:
        super().__init__(seed)
        self._strategy = strategy

    def _weights(self, view: View) -> Policy:
        return self._strategy.chances(*situation(view), view.cup)


def duel(
    challenger: Bot,
    rival: Bot,
    rules: Rules,
    games: int,
    seed: int,
    on_game: Callable[[], object] = lambda: None,
) -> int:
    """The challenger's wins. It opens every other game, and each game has dice of its own."""
    wins = 0
    for number in range(games):
        seat = number % 2
        game = Game(["first", "second"], rules, seed=(seed << 32) + number, roll_seats=False)
        while game.turn is not None:
            bot = challenger if game.turn == seat else rival
            game.play(bot.choose(game.view(game.turn)))
        wins += game.winner == seat
        on_game()
    return wins
