"""What the characters' styles do: `python -m benchmarks.characters [PART...]`."""

import argparse
from collections import Counter
from itertools import cycle, islice

from benchmarks.sparring import PlainOdds
from dudo import DOUBT, PARRY, Bid, Game, Rules, bots
from dudo.bots import characters
from dudo.bots.choices import held, may_call
from dudo.bots.names import CHARACTERS
from dudo.bots.styles import LUCKY_FACE, STYLES, Turn

PRESETS = ("dudo", "perudo", "liars")
LEVELS = ("easy", "medium", "hard")
# No choice was made on these games.
SEED = 20_000


def turns(rules, seats, seed):
    """Plays a game, and yields it before each move and at the end."""
    game = Game(map(str, range(len(seats))), rules, seed=seed, roll_seats=False)
    while game.turn is not None:
        yield game
        game.play(seats[game.turn].choose(game.view(game.turn)))
    yield game


def share(preset, games, player, *rivals):
    """The percentage that `player` wins, from each seat in turn."""
    wins, seats = 0, [player, *rivals]
    for number in range(games):
        deal, seat = divmod(number, len(seats))
        *_, game = turns(Rules.preset(preset), seats[-seat:] + seats[:-seat], SEED + deal)
        wins += game.winner == seat
    return 100 * wins / games


def cast(level, styles):
    return [characters.create(level, style, SEED + n) for n, style in enumerate(styles)]


def _of_claims(question):
    return lambda turn, move: question(turn, move) if _is_claim(move) else None


def _of_bids(question):
    return lambda turn, move: question(turn, move) if isinstance(move, Bid) else None


def _is_claim(move):
    return isinstance(move, Bid) or move is PARRY


def _doubts(turn, move):
    return move is DOUBT if turn.view.claim else None


def _same_face(turn, move):
    if turn.view.claim and _is_claim(move):
        return move is PARRY or move.face == turn.view.claim.bid.face
    return None


_jumps = _of_bids(lambda turn, bid: turn.jump(bid) > 0 if turn.view.claim else None)
# What a person at the table could count, over the moves for which it is not None.
COUNTED = {
    "trusting": _doubts,
    "suspicious": _doubts,
    "parrying": _same_face,
    "sly": _of_claims(Turn.is_bluff),
    "superstitious": _of_bids(lambda _, bid: bid.face == LUCKY_FACE),
    "bold": _jumps,
    "cautious": _of_bids(lambda turn, bid: turn.places[bid] < 2 if turn.view.claim else None),
    "honest": _of_claims(Turn.is_bluff),
}


def rate(counted, policies):
    yes = total = 0
    for turn, policy in policies:
        for move, chance in policy.items():
            if (answer := counted(turn, move)) is not None:
                yes, total = yes + chance * answer, total + chance
    return 100 * yes / total


def habits(scale):
    """Plain and styled, on the same turns of four plain bots."""
    for preset in PRESETS:
        for level in LEVELS:
            plain = bots.create(level, SEED)
            played = (
                game.view(game.turn)
                for seed in range(SEED, SEED + 1000)
                for game in turns(Rules.preset(preset), [plain] * 4, seed)
                if game.position.left > 2
            )
            views = list(islice(played, int(scale * (500 if level == "hard" else 1500))))
            before = [(Turn(view, policy := plain.policy(view)), policy) for view in views]
            cells = []
            for style, bot in zip(STYLES, cast(level, STYLES), strict=True):
                after = [(turn, bot.policy(turn.view)) for turn, _ in before]
                rates = (rate(COUNTED[style], each) for each in (before, after))
                cells.append("{} {:.0f}>{:.0f}".format(style, *rates))
            print(f"{preset:7}{level:7}", *cells, flush=True)


def sixes(scale):
    """The claims that a plain `medium` faces from three bots, by face."""
    for preset in PRESETS[:2]:
        for level in LEVELS:
            for name, styles in (("plain", [None]), ("characters", list(STYLES))):
                faces, rivals = Counter(), cycle(cast(level, styles))
                for seed in range(int(scale * (24 if level == "hard" else 120))):
                    seats = [bots.create("medium", seed), *islice(rivals, 3)]
                    for game in turns(Rules.preset(preset), seats, SEED + seed):
                        if not game.position.dice[0]:
                            break
                        if game.turn == 0 and game.position.claim:
                            faces[game.position.claim.bid.face] += 1
                shares = (f"{faces[face] / faces.total():4.0%}" for face in range(1, 7))
                print(f"{preset:7}{level:7}{name:11}", *shares, f"of {faces.total()}", flush=True)


def levels(scale):
    """Each character against the eight of the level below: `medium` in duels, and `hard`, which
    has no style there, at four seats."""
    for preset in PRESETS:
        for upper, lower, rivals, games in (("medium", "easy", 1, 24), ("hard", "medium", 3, 4)):
            games, below, cells = int(scale * games), cast(lower, STYLES) * 2, []
            for style, bot in zip(STYLES, cast(upper, STYLES), strict=True):
                shares = [share(preset, games, bot, *below[n : n + rivals]) for n in range(8)]
                cells.append((style, sum(shares) / 8))
            each = (f"{style} {won:.0f}" for style, won in cells)
            mean = sum(won for _, won in cells) / 8
            print(f"{preset:7}{upper:7}", *each, f"all {mean:.1f}, of {8 * games} each", flush=True)


class Learner(PlainOdds):
    """Goes by the odds and notices nothing, but has one rule that gives another move, or None."""

    def __init__(self, rule):
        super().__init__(SEED)
        self.rule = rule

    def choose(self, view):
        move = super().choose(view)
        return self.rule(Turn(view, {}), move) or move


def no_rule(turn, move):
    return None


def false_parries(turn, move):
    """With no true answer, it parries whenever that could win a die."""
    stuck = move is DOUBT or turn.is_bluff(move)
    gains = may_call(turn.view, PARRY) and turn.view.parry_wins_die
    return PARRY if stuck and gains and turn.chance(DOUBT) < 1 else None


def false_sixes(turn, move):
    """Puts every bid on sixes, true or not, while that is plausible."""
    if isinstance(move, Bid) and turn.lowest.get(6, 99) <= move.count:
        bid = Bid(move.count, 6)
        return bid if turn.chance(bid) > 0.2 else None
    return None


def small_bids(turn, move):
    truths = [(n, face) for face, n in turn.lowest.items() if held(turn.view, face) >= n]
    return Bid(*min(truths)) if truths and isinstance(move, Bid) else None


def ready_doubts(turn, move):
    """Doubts whenever it has no true answer."""
    return DOUBT if _is_claim(move) and turn.is_bluff(move) else None


def counters(scale):
    """Duels of `dudo` with each `medium` character, under each rule."""
    games, rules = int(scale * 400), (no_rule, false_parries, false_sixes, small_bids, ready_doubts)
    print(" " * 8, *(f"{rule.__name__:>14}" for rule in rules))
    for name, style in {"plain": None, **CHARACTERS}.items():
        won = (share("dudo", games, Learner(rule), *cast("medium", [style])) for rule in rules)
        print(f"{name:8}", *(f"{each:14.1f}" for each in won), flush=True)


def ladder(scale):
    """A plain `medium` in duels of `dudo`."""
    games, player = int(scale * 400), bots.create("medium", SEED)
    for level in LEVELS[:2]:
        rivals = zip(CHARACTERS, cast(level, CHARACTERS.values()), strict=True)
        print(level, *(f"{name} {share('dudo', games, player, bot):.0f}" for name, bot in rivals))


PARTS = {part.__name__: part for part in (habits, sixes, levels, counters, ladder)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", choices=[*PARTS, []], metavar=",".join(PARTS))
    parser.add_argument("--scale", type=float, default=1, help="times the usual number of games")
    options = parser.parse_args()
    for name in options.parts or PARTS:
        PARTS[name](options.scale)
