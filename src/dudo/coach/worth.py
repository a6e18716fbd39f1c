"""What each move is worth, in the mover's chance of winning the game."""

from collections.abc import Iterable
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from dudo.bots import duels
from dudo.bots.binomial import short_of_certain
from dudo.bots.bot import check_turn
from dudo.bots.choices import legal_calls, lowest_raises
from dudo.bots.duels.inference import all_solved, infer
from dudo.bots.duels.search import Duel, values
from dudo.bots.hard import HardBot
from dudo.bots.odds import claim_chance
from dudo.coach.estimate import estimated_chances
from dudo.engine.cup import Cup
from dudo.engine.move import DOUBT, REVERSE, Move
from dudo.engine.view import View

# In points. Smaller gains over the strategy's own moves come from its rounding, and teach nothing.
RIGHT_WITHIN: Final = 1.0
# A crowd has thousands of bids. Past this many, only some are weighed.
MOST_WEIGHED: Final = 200
_HARD = HardBot()


class Worth(Struct, frozen=True):
    # False in a solved duel too, once the other player has said what the strategy never would.
    exact: bool
    # From 0 to 1, highest first.
    chances: dict[Move, float]
    mix: dict[Move, float]  # how a strong player mixes here
    claim_true: float | None  # that the claim faced is true, after what was said
    other_cup: dict[Cup, float]  # in a solved duel, as inferred from its play; likeliest first
    searched: bool = False  # or else the chances are a network's

    @property
    def win(self) -> float:
        """The chance of the game with best play."""
        return max(self.chances.values())

    @property
    def best(self) -> Move:
        """The move to recommend: the strong player's likeliest that is as good as any."""
        margin = min(RIGHT_WITHIN, 10 * self.win)
        # A reverse only puts off the bid that the player needs to hear of.
        good = [move for move in self.mix if self.loss(move) <= margin and move is not REVERSE]
        return max(good, key=self.mix.__getitem__, default=next(iter(self.chances)))

    def shown_claim_true(self, view: View) -> float | None:
        """A person may play otherwise, so only the seat's own dice make it 0 or 1."""
        if self.claim_true is None:
            return None
        odds = claim_chance(view)
        return odds if odds in (0, 1) else short_of_certain(self.claim_true)

    def loss(self, move: Move) -> float:
        """The points of winning chance, 0 to 100, that `move` gives away."""
        return 100 * (self.win - self.chances[move])


def weigh(
    view: View, also: Iterable[Move] = (), *, every: bool = True, search: bool = True
) -> Worth:
    """For the seat on turn. It covers at least the best move, the mix, the calls and `also`.

    Short of a large table it covers `every` legal move, unless asked to save that time.
    Without time to `search`, even a solved duel gets an estimate.
    """
    check_turn(view)
    # `hard`, but with no lean against this rival.
    mix = duels.policy(view) or _HARD.network_policy(view)
    if not search or not (duel := duels.find(view)):
        # What a person might try at a large table is the smallest raises.
        likely = view.legal if len(view.legal) <= MOST_WEIGHED else lowest_raises(view)
        return estimate(view, [*also, *likely] if every else also, mix)
    belief, explained = infer(duel)
    likeliest = sorted(belief, key=belief.__getitem__, reverse=True)
    other_cup = {duel.hands[hand]: belief[hand] for hand in likeliest}
    if not _can_search(view, duel, explained):
        return replace(estimate(view, view.legal if every else also, mix), other_cup=other_cup)
    wanted = view.legal if every else [*mix, *legal_calls(view), *also]
    return Worth(
        exact=(explained and all_solved(duel)) or duel.foresaw(),
        chances=_ranked(values(duel, belief, wanted, view.legal), mix),
        mix=mix,
        claim_true=_tidy(duel.holds(duel.history, belief)) if view.claim else None,
        other_cup=other_cup,
        searched=True,
    )


def claim_true(view: View) -> float:
    """The chance of the standing claim after what was said: the figure that the coach shows."""
    if (chance := claim_chance(view)) in (0, 1):
        return chance
    if duel := duels.find(view):
        belief, explained = infer(duel)
        if _can_search(view, duel, explained):
            return short_of_certain(duel.holds(duel.history, belief))
    return estimated_chances(view, [DOUBT])[1] or chance


def _can_search(view: View, duel: Duel, explained: bool) -> bool:
    """The best moves against a crude fallback are tricks that would fool no person. And `cacho`
    borrows the strategy of `perudo`, in which no last die opens on aces."""
    last_die = view.dice[view.seat] == 1
    unforeseen = last_die and view.claim is None and view.rules.variant.last_die_opens_on_aces
    return (explained or duel.answers_strays) and not unforeseen


def estimate(view: View, also: Iterable[Move], mix: dict[Move, float]) -> Worth:
    """`mix` is how a strong player plays here."""
    chances, true = estimated_chances(view, [*mix, *legal_calls(view), *also])
    if REVERSE in chances and len(chances) > 1:  # The best bid can follow it.
        chances[REVERSE] = max(chances[move] for move in chances if move is not REVERSE)
    return Worth(False, _ranked(chances, mix), mix, true, {})


def _ranked(chances: dict[Move, float], mix: dict[Move, float]) -> dict[Move, float]:
    chances = {move: _tidy(chance) for move, chance in chances.items()}
    order = sorted(chances, key=lambda move: (-chances[move], -mix.get(move, 0)))
    return {move: chances[move] for move in order}


def _tidy(chance: float) -> float:
    """Without the dust of floating point, which would part equal moves and pass 0 or 1."""
    return abs(round(chance, 9))
