"""The strongest level: the two-player solution where it applies, elsewhere a trained network.

`own_cup` and `whole_table` put a view into numbers: what the claims suggest about the cups, what
the next player can do about each move, and who has been caught bluffing. The network weighs them.
"""

from math import exp

from dudo.bots import duels
from dudo.bots.bot import MixedBot, Policy, check_turn
from dudo.bots.data_files import network_file
from dudo.bots.duels.leaning import leaning_policy
from dudo.bots.hard.network import shipped
from dudo.bots.hard.own_cup import OwnCup
from dudo.bots.hard.whole_table import WholeTable
from dudo.bots.temperament import HARD
from dudo.engine.view import View

# Training keeps a trace of every move alive. Moves this rare beside the favourite are only noise.
NOISE = 0.04


class HardBot(MixedBot):
    temperament = HARD

    def policy(self, view: View) -> Policy:
        check_turn(view)
        return leaning_policy(view) or duels.policy(view) or self.network_policy(view)

    def network_policy(self, view: View) -> Policy:
        return super().policy(view)

    def _weights(self, view: View) -> Policy:
        reading = read(view)
        moves = reading.candidates()
        if len(moves) == 1:
            return {moves[0]: 1}
        network = shipped(network_file(view.rules))
        rated = network.rate(reading.situation(), map(reading.describe, moves))
        favours = [favour for favour, _ in rated]
        top = max(favours)
        weights = {move: exp(favour - top) for move, favour in zip(moves, favours, strict=True)}
        return {move: weight for move, weight in weights.items() if weight >= NOISE}


def read(view: View) -> OwnCup | WholeTable:
    return OwnCup(view) if view.rules.own_cup else WholeTable(view)
