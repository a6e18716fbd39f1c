"""A level's play, bent by a style."""

from collections import defaultdict

from dudo import bots
from dudo.bots.bot import MixedBot, Policy
from dudo.bots.choices import drags_on, legal_calls
from dudo.bots.styles import STYLES, Style, Turn
from dudo.engine.move import CALZA, DOUBT, PARRY, Bid, Move
from dudo.engine.view import View

# How many times likelier a habit makes a move, against the others that the level would make.
# It is all that `hard` gets. The lower levels are tempted to other moves as well.
_LEAN, _HARD_LEAN = 2.5, 6
# The share of a style's urge that a level gives in to.
_TEMPTED = {"easy": 1.0, "medium": 0.5}
# Even the strongest habit leaves some doubt about the next move.
_MOST_URGE = 0.8
# How many times likelier each lower face is, among bids that would do as well.
_LOWER = 1.1


def create(level: str, style: str | None, seed: int | None = None) -> MixedBot:
    """Without a style, the plain bot."""
    return Character(level, style, seed) if style else bots.create(level, seed)


def line(level: str, style: str) -> str:
    return STYLES[style].line + (
        ", but only in close calls, and not in a duel" if level == "hard" else ""
    )


class Character(MixedBot):
    def __init__(self, level: str, style: str, seed: int | None = None) -> None:
        super().__init__(seed)
        self._plain, self._style = bots.create(level), STYLES[style]
        self.temperament = self._plain.temperament
        self._sound, self._tempted = level == "hard", _TEMPTED.get(level, 0)

    def policy(self, view: View) -> Policy:
        duel = self._sound and view.left == 2
        return self._plain.policy(view) if duel else super().policy(view)

    def _weights(self, view: View) -> Policy:
        plain = self._plain.policy(view)
        turn = Turn(view, plain)
        if self._sound:
            return _leaning(turn, self._style, plain, _HARD_LEAN)
        # Nobody's habit lets a claim pass that cannot be true.
        if DOUBT in plain and turn.chance(DOUBT) == 1:
            return plain
        leaning = _leaning(turn, self._style, _varied(turn, plain), _LEAN)
        return _tempted(turn, self._style, leaning, self._tempted)


def _varied(turn: Turn, policy: Policy) -> Policy:
    """About its own cup a level takes the highest face that will do, and faces never fall, so
    rounds would be spent on sixes. This takes any that will do, the lowest most often."""
    varied: Policy = defaultdict(float)
    for move, chance in policy.items():
        alike = {move: 1.0}
        if isinstance(move, Bid):
            alike = {bid: _LOWER**-bid.face for bid in turn.bidding.alike(turn.view, move)}
        total = sum(alike.values())
        for each, weight in alike.items():
            varied[each] += chance * weight / total
    return varied


def _leaning(turn: Turn, style: Style, policy: Policy, lean: float) -> Policy:
    """The same moves, with more weight on those that show the habit."""
    shows = {move: style.habit(turn, move) for move in policy}
    leant = {m: p * (lean if shows[m] else 1) for m, p in policy.items() if shows[m] is not None}
    share, total = sum(policy[move] for move in leant), sum(leant.values())
    return policy | {move: share * weight / total for move, weight in leant.items()}


def _tempted(turn: Turn, style: Style, policy: Policy, share: float) -> Policy:
    """Gives some of the weight of moves against the habit to the likeliest moves that show it."""
    against = {move: p for move, p in policy.items() if style.habit(turn, move) is False}
    if not against:
        return policy
    chances = {move: turn.chance(move) for move in _nearby(turn) if style.habit(turn, move)}
    weights = {move: chance**2 for move, chance in chances.items()}
    if not (total := sum(weights.values())):
        return policy
    urge = share * min(_MOST_URGE, style.urge * max(chances.values()))
    moved = urge * sum(against.values())
    tempted = policy | {move: p * (1 - urge) for move, p in against.items()}
    for move, weight in weights.items():
        tempted[move] = tempted.get(move, 0) + moved * weight / total
    return tempted


def _nearby(turn: Turn) -> list[Move]:
    """The calls, and on each face the lowest raise and counts near the level's own."""
    view = turn.view
    usual = max(turn.bids, key=turn.bids.__getitem__).count if turn.bids else 0
    # Counting up from one would take all night at a large table.
    counts = (0 if view.claim else usual - 2, usual - 1, usual, usual + 1)
    bids = {
        Bid(max(lowest, count), face): None
        for face, lowest in turn.lowest.items()
        for count in counts
        if count <= view.ceiling
    }
    calls = (DOUBT,) if drags_on(view) else (DOUBT, PARRY, CALZA)
    return [*bids, *(call for call in legal_calls(view) if call in calls)]
