"""What a bot is."""

import random
from abc import ABC, abstractmethod
from typing import Protocol

from dudo.engine.move import Move
from dudo.engine.view import View

Policy = dict[Move, float]


class Bot(Protocol):
    """Anything that answers a view with a move, or with a move's text."""

    def choose(self, view: View) -> Move | str: ...


class MixedBot(ABC):
    """A bot that gives each move a probability and draws one."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)

    @abstractmethod
    def policy(self, view: View) -> Policy:
        """The probability of each move. It depends on the view alone."""

    def choose(self, view: View) -> Move:
        policy = self.policy(view)
        return self._random.choices(list(policy), list(policy.values()))[0]


class RandomBot(MixedBot):
    def policy(self, view: View) -> Policy:
        return dict.fromkeys(view.legal, 1 / len(view.legal))
