"""Styles of play to measure bots against: `dudo arena hard benchmarks.sparring:Bluffer`.

Each keeps to its style and otherwise plays soundly: it doubts what cannot be true, never doubts
what must be, parries for a die when it can do so truthfully, and lies as plausibly as it can.
"""

import random

from dudo import CALZA, DOUBT, PARRY, Bid
from dudo.bots import cacho
from dudo.bots.binomial import at_least, exactly
from dudo.bots.choices import held, lowest_raises, may_call, parry_is_true
from dudo.bots.odds import claim_chance, exact_chance, odds_of
from dudo.bots.temperament import MEDIUM

UNREADING = MEDIUM._replace(reads=False)


class PlainOdds:
    """Goes by the odds alone: the likeliest claim, or a doubt if that is likelier to succeed."""

    # Own cup: it doubts a claim less likely than this, with a true answer in hand and without.
    needless_doubt, forced_doubt = 0.1, 0.5
    # Whole table: how much better than its best raise a doubt must look.
    patience = 0.0

    def __init__(self, seed=None):
        self.random = random.Random(seed)

    def choose(self, view):
        if cacho.applies(view):  # Paso, reverse and obligo go by rules of thumb.
            weights = cacho.weights(view, lambda bids: {self.whole_table(bids): 1}, UNREADING)
            return self.random.choices(list(weights), list(weights.values()))[0]
        return self.own_cup(view) if view.rules.own_cup else self.whole_table(view)

    def own_cup(self, view):
        raises = lowest_raises(view)
        truths = [bid for bid in raises if held(view, bid.face) >= bid.count]
        true_parry = may_call(view, PARRY) and parry_is_true(view)
        limit = self.needless_doubt if truths or true_parry else self.forced_doubt
        if view.claim and claim_chance(view) <= limit:
            return DOUBT
        if true_parry and (view.parry_wins_die or not truths):
            return PARRY
        if truths:
            return self.true_raise(view, truths)
        return most_plausible(view, raises + [PARRY] * may_call(view, PARRY)) or DOUBT

    def true_raise(self, view, truths):
        """The highest, which leaves the next player least room."""
        return max((Bid(held(view, bid.face), bid.face) for bid in truths), key=height)

    def whole_table(self, view):
        chances = {bid: chance(view, bid) for bid in lowest_raises(view)}
        if view.claim:
            false, best = 1 - claim_chance(view), max(chances.values(), default=0)
            can_gain = may_call(view, CALZA) and len(view.cup) < view.rules.dice
            if can_gain and 2 * exact_chance(view) > max(false, best):
                return CALZA
            if not chances or false == 1 or (false and false >= best + self.patience):
                return DOUBT
        return self.table_raise(view, chances)

    def table_raise(self, view, chances):
        """The likeliest bid, and among certain ones the highest."""
        bids = [Bid(max(bid.count, held(view, bid.face)), bid.face) for bid in chances]
        return max(bids, key=lambda bid: (chance(view, bid), height(bid)))


class Truthful(PlainOdds):
    """Never lies about its cup. About the table, it bids only what is more likely than not."""

    needless_doubt, forced_doubt = 0.0, 1.0

    def whole_table(self, view):
        believed = [bid for bid in lowest_raises(view) if chance(view, bid) > 0.5]
        if view.claim and claim_chance(view) == 0:
            return DOUBT
        if not believed:
            return super().whole_table(view)
        return max(believed, key=lambda bid: (chance(view, bid), held(view, bid.face)))


class Bluffer(PlainOdds):
    """Lies about half the time that it need not, and would sooner lie than doubt."""

    forced_doubt, patience = 0.3, 0.15

    def true_raise(self, view, truths):
        over = [Bid(max(b.count, held(view, b.face) + 1), b.face) for b in lowest_raises(view)]
        # A lie below the truth would risk a die for nothing.
        truth = super().true_raise(view, truths)
        over = [bid for bid in over if height(bid) > height(truth)]
        lie = self.random.random() < 0.5 and most_plausible(view, over)
        return lie or truth

    def table_raise(self, view, chances):
        best = super().table_raise(view, chances)
        others = [bid for bid in chances if bid.face != best.face and chances[bid] > 0.25]
        return self.random.choice(others) if others and self.random.random() < 0.6 else best


class Doubter(PlainOdds):
    """Doubts whatever looks a little unlikely."""

    needless_doubt, forced_doubt = 0.25, 1.0
    patience = -0.15


class Trusting(PlainOdds):
    """Believes what it is told unless that is very unlikely."""

    needless_doubt, forced_doubt = 0.0, 0.15
    patience = 0.35

    def table_raise(self, view, chances):
        """Counts on each other player for one more of the face that they last named."""
        named = list({seat: bid.face for seat, bid in view.moves if seat != view.seat}.values())

        def believed(bid):
            return chance(view, Bid(max(1, bid.count - named.count(bid.face)), bid.face))

        return max(chances, key=lambda bid: (believed(bid), held(view, bid.face)))


class SmallestRaise(PlainOdds):
    """Gives nothing away: the lowest bid that is true, or at the table a fair risk."""

    patience = 0.15

    def true_raise(self, view, truths):
        return min(truths, key=height)

    def table_raise(self, view, chances):
        enough = min(0.55, max(chances.values()))
        return next(bid for bid in view.legal if chances.get(bid, -1) >= enough)


class Reader(Trusting):
    """Doubts a claimant who has been caught, and otherwise bluffs on or believes their bids."""

    def own_cup(self, view):
        if view.claim:
            tally = view.tallies[view.claim.seat]
            self.forced_doubt = 0.6 if tally.false_claims >= tally.true_claims else 0.2
        return super().own_cup(view)

    def whole_table(self, view):
        self.patience = 0.5 if view.left > 2 else 0.25
        return super().whole_table(view)


class Sleeper(Truthful):
    """Honest until two of its claims have been shown true, and then a bluffer."""

    def choose(self, view):
        tally = view.tallies[view.seat]
        if tally.true_claims >= tally.false_claims + 2:
            return Bluffer(self.random.random()).choose(view)
        return super().choose(view)


class Follower(PlainOdds):
    """Stays on the face that was bid while that is true, or a fair risk."""

    patience = 0.3

    def true_raise(self, view, truths):
        same = [bid for bid in truths if view.claim and bid.face == view.claim.bid.face]
        return super().true_raise(view, same or truths)

    def table_raise(self, view, chances):
        same = [bid for bid in chances if view.claim and bid.face == view.claim.bid.face]
        return same[0] if same and chances[same[0]] > 0.35 else super().table_raise(view, chances)


class Presser(Trusting):
    """Seldom lies about its cup. On the table, it goes as high as is still likely."""

    needless_doubt, forced_doubt = 0.02, 0.7

    def table_raise(self, view, chances):
        bid = super().table_raise(view, chances)
        while chance(view, higher := Bid(bid.count + 1, bid.face)) > 0.55:
            bid = higher
        return bid


class Shark(Trusting):
    """Parries for a die, true or not. On the table, it bids a face that it lacks when that is safe,
    to mislead those who read it."""

    forced_doubt = 0.45

    def own_cup(self, view):
        plausible = may_call(view, PARRY) and view.claim.bid.count <= min(2, len(view.cup))
        return PARRY if plausible and view.parry_wins_die else super().own_cup(view)

    def table_raise(self, view, chances):
        decoys = [bid for bid in chances if chances[bid] > 0.7 and not held(view, bid.face)]
        return max(decoys, key=chances.get, default=super().table_raise(view, chances))


class Sixer(Trusting):
    """Takes the bid to sixes while that looks plausible, true or not, to leave the least room."""

    forced_doubt = 0.5

    def true_raise(self, view, truths):
        truth = super().true_raise(view, truths)
        six = Bid(truth.count, 6)
        return six if truth.count <= 2 and six in view.legal else truth

    def table_raise(self, view, chances):
        sixes = [bid for bid in chances if bid.face == 6 and chances[bid] > 0.45]
        return sixes[0] if sixes else super().table_raise(view, chances)


class Reckoner(PlainOdds):
    """Follows the coach's rules of thumb. About one cup, it believes an opening or a jump. On the
    table it counts its dice, its share of the rest, and one for each player who bid the face."""

    def own_cup(self, view):
        bids = [move for _, move in view.moves if isinstance(move, Bid)]
        free = len(bids) < 2 or bids[-1].count > bids[-2].count + 1
        self.forced_doubt = 0.1 if free and view.claim and not view.claim.parry else 0.5
        return super().own_cup(view)

    def whole_table(self, view):
        def spare(bid):
            backers = {seat for seat, said in view.moves if said.face == bid.face} - {view.seat}
            share = (sum(view.dice) - len(view.cup)) / odds_of(bid.face, view.wild)
            backing = sum(view.dice[seat] / 5 for seat in backers)
            return held(view, bid.face) + share + backing - bid.count

        best = max(lowest_raises(view), key=spare, default=None)
        if view.claim and (not best or not claim_chance(view) or spare(view.claim.bid) < -1):
            return DOUBT
        return Bid(best.count + max(0, int(spare(best) - 0.5)), best.face)


class Ambusher(Trusting):
    """Starts a round as low as it can, and springs its best face when the bid comes back."""

    forced_doubt, patience = 0.45, 0.45

    def true_raise(self, view, truths):
        return super().true_raise(view, truths) if has_spoken(view) else min(truths, key=height)

    def table_raise(self, view, chances):
        if has_spoken(view):
            return Presser().table_raise(view, chances)
        safe = [bid for bid in chances if chances[bid] > 0.6]
        least_held = min(safe, key=lambda bid: held(view, bid.face), default=None)
        return least_held or super().table_raise(view, chances)


class Dodger(Reader):
    """Gets out of a tight spot without doubting: by a false parry, or by going to aces."""

    def own_cup(self, view):
        move = super().own_cup(view)
        stuck = move is DOUBT or (isinstance(move, Bid) and held(view, move.face) < move.count)
        return PARRY if stuck and most_plausible(view, [PARRY] * may_call(view, PARRY)) else move

    def table_raise(self, view, chances):
        aces = [bid for bid in chances if bid.face == 1 and chances[bid] > 0.4]
        tight = max(chances.values()) < 0.6
        return aces[0] if aces and tight else super().table_raise(view, chances)


class Thrifty(Reckoner):
    """Keeps something in reserve, and doubts no opening. On the table it believes one more of the
    face that it faces, and takes the likeliest move."""

    def own_cup(self, view):
        if may_call(view, PARRY) and parry_is_true(view):
            return PARRY
        return super().own_cup(view)

    def true_raise(self, view, truths):
        top = super().true_raise(view, truths)
        lower = Bid(max(1, top.count - 1), top.face)
        return lower if lower in view.legal else top

    def whole_table(self, view):
        def believed(bid):
            backed = bool(view.claim) and bid.face == view.claim.bid.face
            return chance(view, Bid(max(1, bid.count - backed), bid.face))

        best = max(lowest_raises(view), key=believed, default=None)
        doubt = view.claim and (not best or 1 - believed(view.claim.bid) > believed(best))
        return DOUBT if doubt or (view.claim and not claim_chance(view)) else best


class Gambler(Presser):
    """Opens one above what it would, and lies whenever it is cornered, unless by a parry."""

    def own_cup(self, view):
        self.forced_doubt = 0.5 if view.claim and view.claim.parry else 0.05
        return self.bolder(view, super().own_cup(view), len(view.cup))

    def whole_table(self, view):
        return self.bolder(view, super().whole_table(view), sum(view.dice))

    def bolder(self, view, move, most):
        return move if view.claim else Bid(min(most, move.count + 1), move.face)


def has_spoken(view):
    return any(seat == view.seat for seat, _ in view.moves)


def height(bid):
    return bid.count, bid.face


def chance(view, bid):
    return claim_chance(view, bid)


def most_plausible(view, moves):
    """The claim about its own cup that the table is likeliest to believe, if it could be true."""

    def looks(move):
        bid, odds = (view.claim.bid, exactly) if move is PARRY else (move, at_least)
        return odds(bid.count, len(view.cup), odds_of(bid.face, view.wild)), bid.face

    return max((move for move in moves if looks(move)[0]), key=looks, default=None)


STYLES = [Truthful, PlainOdds, Bluffer, Doubter, Trusting, SmallestRaise]
LATER_STYLES = [Reader, Sleeper, Follower, Shark, Presser, Sixer, Reckoner]
# Written after the bots were tuned.
UNSEEN_STYLES = [Ambusher, Dodger, Thrifty, Gambler]
