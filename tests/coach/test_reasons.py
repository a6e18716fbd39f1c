"""Every reason is a true statement about the view that it was given for."""

import json
import random
from functools import cache
from itertools import islice, product
from math import comb
from pathlib import Path
from typing import get_args

from dudo import Bid, Game, Rules, parse_move
from dudo.coach.reasons import Reason, ReasonCode, reason_for
from dudo.coach.worth import Worth, weigh
from dudo.engine.bid import raises
from dudo.engine.move import CALZA, DOUBT, OPEN, PARRY, PASO
from dudo.engine.rules import PRESETS
from dudo.terminal.reasons import reason_text
from tests.bots.games import table

CODES = set(get_args(ReasonCode))
VARIANTS = [
    *((preset, {}) for preset in PRESETS),
    ("dudo", {"parry_aces": "may", "supply": "unlimited"}),
    ("liars", {"aces": "plain"}),
]


def counting(cup, face, wild):
    return sum(die == face or (wild and die == 1) for die in cup)


def is_true(view, move):
    if isinstance(move, Bid):
        return counting(view.cup, move.face, view.wild) >= move.count
    if move != PARRY:
        return False
    bid = view.claim.bid
    most = counting(view.cup, bid.face, view.wild)
    least = view.cup.count(bid.face) if view.rules.parry_aces == "may" else most
    return least <= bid.count <= most


def tail(needed, dice, face, wild):
    one = 1 / 3 if wild and face != 1 else 1 / 6
    hits = range(needed, dice + 1)
    return 1 if needed <= 0 else sum(comb(dice, n) * one**n * (1 - one) ** (dice - n) for n in hits)


@cache
def answering(dice, bid, wild, polite):
    """The share of all throws that can parry or raise `bid` truthfully."""
    higher = raises("neither_falls", bid, polite, dice)
    able = sum(
        counting(cup, bid.face, wild) == bid.count
        or any(counting(cup, each.face, wild) >= each.count for each in higher)
        for cup in product(range(1, 7), repeat=dice)
    )
    return able / 6**dice


def says(percent, chance):
    """Rounded, and 0 or 100 for certainty alone."""
    if percent in (0, 100):
        return chance == percent / 100
    return abs(percent - min(99, max(1, 100 * chance))) <= 0.5 + 1e-9


def check(reason, view, tried, worth):
    """Checks the sentence of `reason`, without the coach's own sums."""
    move, other = (parse_move(text) if text else None for text in (reason.move, reason.other))
    cup, wild, best = view.cup + sum(view.seen, ()), view.wild, worth.best
    faced, unseen = view.claim and view.claim.bid, sum(view.dice) - len(cup)
    rivals = [dice for dice in view.dice[view.seat + 1 :] + view.dice[: view.seat] if dice]
    praised = tried if worth.loss(tried) <= 1 else best
    rises = reason.chance < reason.other_chance

    def true(*moves):
        return any(is_true(view, move) for move in moves)

    def held(bid):
        return counting(cup, bid.face, wild)

    def odds(bid, more=0):
        return tail(bid.count + more - held(bid), unseen, bid.face, wild)

    def over(bid):
        return raises(view.rules.order, bid, view.polite, view.ceiling)

    def answered(bid):
        return answering(rivals[0], bid, wild, view.polite)

    def compared(chance):
        return says(reason.chance, chance(move)) and says(reason.other_chance, chance(other))

    def counted():
        figures = held(move), unseen, max(0, move.count - held(move))
        return (reason.held, reason.dice, reason.needed) == figures and said(odds(move))

    def said(chance):
        return says(reason.chance, chance)

    anywhere = {
        "only_move": lambda: [view.legal == (tried,)],
        "unlikely": lambda: [move == faced, said(worth.claim_true), reason.chance <= 50],
        "likely": lambda: [move == faced, said(worth.claim_true), reason.chance >= 50],
        "wins_more": lambda: [compared(worth.chances.get), praised != tried],
        "wins_most": lambda: [said(worth.chances[move]), move == praised == tried],
        "true_bid": lambda: [move == praised, true(move)],
        "no_reserve": lambda: [true(move), true(other), not true(*over(move)), true(*over(other))],
    }
    stuck = [move == faced, not true(*view.legal), faced and said(1 - worth.claim_true)]
    own_cup = {
        "beyond_cup": lambda: [
            move == faced,
            move.count > reason.dice == view.dice[view.claim.seat],
        ],
        "overbid": lambda: [move in (tried, faced), move.count > reason.dice == len(cup)],
        "cornered": lambda: [*stuck, praised == DOUBT, reason.chance <= 50],
        "must_bluff": lambda: [*stuck, praised != DOUBT, reason.chance <= 50],
        "sound_bluff": lambda: [move == praised, reason.held == held(move) < move.count],
        "unbeatable": lambda: [move == praised, true(move), move.count > max(rivals)],
        "hard_to_answer": lambda: [move == praised, true(move), said(answered(move))],
        "reserve": lambda: [move == praised, true(move), true(other), other in over(move)],
        "true_parry": lambda: [move == faced, praised == PARRY, true(PARRY)],
        "winning_parry": lambda: [
            move == faced,
            true(PARRY),
            view.parry_wins_die,
            view.parry_wins_if_doubted,
        ],
        "false_parry": lambda: [
            tried == PARRY,
            not true(PARRY),
            reason.held == held(faced) != move.count,
        ],
        "needless_bluff": lambda: [not true(move), true(other)],
        "easy_to_answer": lambda: [compared(answered), reason.chance > reason.other_chance],
        "bluff_parry": lambda: [move == faced, praised == PARRY, not true(PARRY)],
        "winning_bluff": lambda: [move == faced, not true(PARRY), view.parry_wins_die],
        "far_fetched": lambda: [
            not true(move, other),
            rises,
            compared(lambda bid: tail(bid.count, len(cup), bid.face, wild)),
        ],
    }
    heard = {bid.face for seat, bid in view.moves if seat != view.seat and isinstance(bid, Bid)}
    on_table = {
        "beyond_table": lambda: [counted(), move in (tried, faced), reason.needed > unseen],
        "own_cup_proves": lambda: [tried == DOUBT, move == faced, true(move)],
        "long_shot": lambda: [counted(), move == tried],
        "no_safe_raise": lambda: [
            counted(),
            move in over(faced),
            said(max(map(odds, over(faced)))),
        ],
        "backed": lambda: [counted(), move == praised, reason.held, reason.needed],
        "wrong_face": lambda: [reason.held == held(move) < held(other) == reason.other_held],
        "likelier": lambda: [compared(odds), rises],
        "their_face": lambda: [move == praised, move.face in heard],
        "timid": lambda: [set(over(other)) < set(over(move))],
        "gives_away": lambda: [move in over(other), held(move) > held(other)],
        "exact": lambda: [praised == CALZA, move == faced, said(odds(move) - odds(move, 1))],
        "seldom_exact": lambda: [tried == CALZA, move == faced, said(odds(move) - odds(move, 1))],
    }
    shape = sorted(cup.count(face) for face in set(cup))
    paso = shape in ([1] * 5, [5], [2, 3])
    on_table |= {
        "true_paso": lambda: [praised == PASO, move == faced, paso],
        "bluff_paso": lambda: [praised == PASO, move == faced, not paso],
        "false_paso": lambda: [tried == PASO != praised, not paso],
        "rare_paso": lambda: [
            praised == DOUBT,
            view.claim.paso,
            says(reason.other_chance, 1026 / 7776),
            said(odds(move)),
            said(max(map(odds, over(faced)))),
        ],
        "in_sight": lambda: [counted(), not view.cup, move in (tried, best, faced)],
        "open_view": lambda: [praised == OPEN, reason.dice == sum(view.dice) - 1],
    }
    facts = (anywhere | (own_cup if view.rules.own_cup else on_table))[reason.code]()
    assert all(facts), (reason, facts, tried, best, view)
    if other and reason.code != "reserve":
        assert (move, other) == (tried, best)


def views(games):
    for seed in range(games):  # Few cups hold a paso.
        yield table([[2, 3, 4, 5, 6]] * 3, Rules.preset("cacho"), "14x6"), random.Random(seed)
    for (preset, options), seed in product(VARIANTS, range(games)):
        chance = random.Random(seed)
        most = 5 if preset == "cacho" else 4  # A paso takes five.
        rules = Rules.preset(preset, dice=most if seed % 3 == 2 else 2 + seed % 3, **options)
        game = Game(list("ABCD")[: 2 + seed // 3 % 3], rules, seed=seed)
        while game.turn is not None and max((view := game.view(game.turn)).dice) <= most:
            yield view, chance
            low = sorted(view.legal, key=lambda move: move.count if isinstance(move, Bid) else 0)
            game.play(chance.choice(low[:9]))


def any_worth(view, chance):
    """The facts must hold whichever move the coach prefers."""
    moves = chance.sample(view.legal, min(6, len(view.legal)))
    if PASO in view.legal or (view.claim and view.claim.paso):  # They are few among the bids.
        moves = list(dict.fromkeys([*moves, *view.legal[-3:]]))
        chance.shuffle(moves)
    wins = sorted((chance.random() for _ in moves), reverse=True)
    return Worth(
        exact=False,
        chances=dict(zip(moves, wins, strict=True)),
        mix={},
        claim_true=chance.random() if view.claim else None,
        other_cup={},
    )


def test_every_reason_is_true_whatever_the_best_move():
    seen = set()
    for view, chance in views(games=24):
        worth = any_worth(view, chance)
        for move in worth.chances:
            check(reason := reason_for(view, move, worth), view, move, worth)
            seen.add(reason.code)
    assert seen == CODES


def test_the_reasons_for_the_coachs_own_choices_are_true():
    for view, _ in islice(views(games=4), 0, None, 9):
        worth = weigh(view)
        for move in worth.chances:
            check(reason_for(view, move, worth), view, move, worth)


def test_every_reason_has_words():
    file = Path(__file__).parents[2] / "web/src/words/en/later/reasons.json"
    assert {f"reason.{code}" for code in CODES} <= json.loads(file.read_bytes()).keys()
    for code in CODES:
        assert reason_text(Reason(code, "3x5", "4x2")).endswith(".")


def test_a_reason_speaks_to_the_reader_or_of_a_player():
    reason = Reason("unbeatable", "3x5")
    assert reason_text(reason) == "You hold a true 3 fives, and nobody has the dice to match it."
    assert reason_text(reason, "de {la} Cruz").startswith("de {la} Cruz holds a true 3 fives")
