"""Every reason is a true statement about the view that it was given for."""

import json
import random
from functools import cache
from itertools import islice, product
from math import comb, floor
from pathlib import Path
from typing import get_args

import pytest

from dudo import Bid, Game, Rules, parse_move
from dudo.coach import facts
from dudo.coach.reasons import Reason, ReasonCode, reason_for
from dudo.coach.verdict import is_right
from dudo.coach.worth import Worth, weigh
from dudo.engine.bid import raises
from dudo.engine.move import CALZA, CLOSED, DOUBT, OPEN, PARRY, PASO, REVERSE
from dudo.engine.rules import PRESETS
from dudo.engine.supposing import position_of
from dudo.engine.turn import take_turn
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
        return counting(view.visible, move.face, view.wild) >= move.count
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


BLUFFS_NAMED = {
    *("sound_bluff", "must_bluff", "far_fetched", "bluff_parry", "winning_bluff"),
    *("table_bluff", "backed_bluff", "least_bluff", "still_bluff", "bluff_paso"),
}
# These argue against a claim or for it, and stand beside its chance.
SUSPECTS = {"forced_claim", "rare_claim", "rare_parry"}
BELIEVES = {"opening_claim", "jumped_claim", "ordinary_claim", "sum_backed"}


def check(reason, view, tried, worth):
    """Checks a reason and the one that follows it, and that a bluff to make is called one."""
    good = tried == worth.best or is_right(view, tried, worth)
    check_sentence(reason, view, tried, worth.best, good)
    if reason.better:
        assert not good
        check_sentence(reason.better, view, worth.best, worth.best, True)
    said = {reason.code, (reason.better or reason).code}
    if said & SUSPECTS:
        assert worth.claim_true <= 0.6
    if said & BELIEVES:
        assert worth.claim_true >= 0.35
    advised = tried if good else worth.best
    if view.legal[1:] and facts.is_bluff(view, advised):
        assert (reason.better or reason).code in BLUFFS_NAMED, (reason, view)
    if not good and isinstance(tried, Bid):
        assert reason.move == str(tried)


def check_sentence(reason, view, tried, best, good):
    """Without the coach's own sums. `good` says that it speaks for `tried`."""
    move, other = (parse_move(text) if text else None for text in (reason.move, reason.other))
    cup, wild = view.cup + sum(view.seen, ()), view.wild
    faced, unseen = view.claim and view.claim.bid, sum(view.dice) - len(cup)
    rivals = [dice for dice in view.dice[view.seat + 1 :] + view.dice[: view.seat] if dice]
    claimed = view.claim and view.dice[view.claim.seat]
    earlier = [each for _, each in view.moves[:-1] if isinstance(each, Bid)]
    heard = [str(bid) for seat, bid in view.moves if seat != view.seat and isinstance(bid, Bid)]

    def true(*moves):
        return any(is_true(view, move) for move in moves)

    def held(bid):
        return counting(cup, bid.face, wild)

    def one_in(bid):
        return 3 if wild and bid.face != 1 else 6

    def odds(bid, more=0):
        return tail(bid.count + more - held(bid), unseen, bid.face, wild)

    def spare(bid):
        return held(bid) + floor(unseen / one_in(bid) + 0.5) - bid.count

    def over(bid):
        return raises(view.rules.order, bid, view.polite, view.ceiling)

    def answered(bid):
        return answering(rivals[0], bid, wild, view.polite)

    def compared(chance):
        return says(reason.chance, chance(move)) and says(reason.other_chance, chance(other))

    def summed():
        figures = reason.held, reason.dice, reason.one_in, reason.held + reason.usual
        right = figures == (held(move), unseen, one_in(move), move.count + spare(move))
        return right and reason.needed == move.count - held(move)

    def is_safest():
        return odds(move) == pytest.approx(max(map(odds, set(view.legal) & set(over(faced)))))

    def safest_falls_short():
        return summed(), spare(move) < 0, is_safest()

    def backs(bid):
        return reason.said and all(
            each in heard and each[-1] == str(bid.face) for each in reason.said
        )

    def blames(call):
        return tried == call and not good

    def praises(call):
        return tried == call and good

    anywhere = {
        "only_move": lambda: [view.legal == (tried,)],
        "true_bid": lambda: [praises(move), true(move)],
        "no_reserve": lambda: [true(move), true(other), not true(*over(move)), true(*over(other))],
        "timid": lambda: [other in over(move), other == best],
        "too_high": lambda: [move in over(other), other == best],
        "let_off": lambda: [blames(move), best == DOUBT],
        "raise_returns": lambda: [blames(move)],
        "doubt_now": lambda: [blames(DOUBT)],
        "crowd_doubt": lambda: [blames(DOUBT), reason.players == len(rivals) + 1 > 2],
        "doubt_ends": lambda: [praises(DOUBT)],
    }
    of_claim = [move == faced, move and (reason.dice, reason.one_in) == (claimed, one_in(move))]
    own_cup = {
        "beyond_cup": lambda: [move == faced, move.count > reason.dice == claimed],
        "rare_claim": lambda: [*of_claim, praises(DOUBT), move.count > claimed / one_in(move)],
        "ordinary_claim": lambda: [*of_claim, move.count <= claimed / one_in(move) + 0.5],
        "rare_parry": lambda: [
            (move, reason.dice, view.claim.parry) == (faced, claimed, True),
            says(
                reason.chance,
                tail(move.count, claimed, move.face, wild)
                - tail(move.count + 1, claimed, move.face, wild),
            ),
        ],
        "pays_parry": lambda: [
            blames(move),
            take_turn(position_of(view), (), move)[0].won != view.won,
        ],
        "forced_claim": lambda: [
            other == earlier[-1],
            answering(reason.dice, other, wild, view.polite) < 0.5,
        ],
        "opening_claim": lambda: [blames(DOUBT), move == faced, not earlier],
        "jumped_claim": lambda: [
            other == earlier[-1],
            Bid(move.count - 1, move.face) in over(other),
        ],
        "needless_doubt": lambda: [blames(DOUBT), move == faced, true(best)],
        "empty_doubt": lambda: [blames(DOUBT), best == PARRY, view.parry_wins_die],
        "cornered": lambda: [move == faced, not true(*view.legal), praises(DOUBT)],
        "overbid": lambda: [move in (tried, faced), move.count > reason.dice == len(cup)],
        "false_bid": lambda: [reason.held == held(move) < move.count],
        "wild_bluff": lambda: [reason.held == held(move) < move.count, reason.dice == len(cup)],
        "must_bluff": lambda: [praises(move), not true(*view.legal)],
        "sound_bluff": lambda: [
            praises(move),
            reason.held == held(move) < move.count,
            true(*view.legal),
        ],
        "unbeatable": lambda: [praises(move), true(move), move.count > max(rivals)],
        "hard_to_answer": lambda: [true(move), says(reason.chance, answered(move))],
        "reserve": lambda: [praises(move), true(move), true(other), other in over(move)],
        "wins_nothing": lambda: [true(move), best == PARRY, view.parry_wins_die],
        "last_raise": lambda: [true(move), not true(*over(move))],
        "true_parry": lambda: [move == faced, praises(PARRY), true(PARRY)],
        "winning_parry": lambda: [move == faced, true(PARRY), view.parry_wins_die],
        "idle_parry": lambda: [move == faced, blames(PARRY), true(PARRY)],
        "false_parry": lambda: [blames(PARRY), not true(PARRY), reason.held == held(faced)],
        "needless_bluff": lambda: [not true(move), true(other), other == best],
        "easy_to_answer": lambda: [compared(answered), reason.chance > reason.other_chance],
        "bluff_parry": lambda: [
            move == faced,
            praises(PARRY),
            not true(PARRY),
            reason.held == held(move),
        ],
        "winning_bluff": lambda: [
            move == faced,
            not true(PARRY),
            view.parry_wins_die,
            reason.held == held(move),
        ],
        "far_fetched": lambda: [
            not true(move, other),
            reason.chance < reason.other_chance,
            compared(lambda bid: tail(bid.count, len(cup), bid.face, wild)),
        ],
    }
    paso = sorted(cup.count(face) for face in set(cup)) in ([1] * 5, [5], [2, 3])
    whole_table = {
        "beyond_table": lambda: [summed(), move in (tried, faced), not odds(move)],
        "in_sight": lambda: [blames(DOUBT), move == faced, held(move) >= move.count],
        "sum_short": lambda: [summed(), spare(move) < 0, blames(move) or praises(DOUBT)],
        "sum_enough": lambda: [summed(), spare(move) >= 0, praises(move) or blames(DOUBT)],
        "sure_bid": lambda: [praises(move), true(move)],
        "within_sum": lambda: [praises(move), spare(move) >= 0],
        "needs_more": lambda: [summed(), move in (tried, faced), 0 < reason.needed <= unseen],
        "other_enough": lambda: [summed(), praises(move), spare(move) >= 0],
        "other_short": lambda: [summed(), praises(DOUBT), move == faced, spare(move) < 0],
        "all_short": lambda: [praises(DOUBT), *safest_falls_short()],
        "short_too": lambda: [praises(DOUBT), move == faced, spare(move) < 0],
        "sum_backed": lambda: [summed(), blames(DOUBT), backs(faced)],
        "sum_near": lambda: [summed(), spare(move) == -1],
        "no_safe_raise": safest_falls_short,
        "table_bluff": lambda: [summed(), praises(move), odds(move) < 0.5],
        "least_bluff": lambda: [summed(), praises(move), odds(move) < 0.5, is_safest()],
        "still_bluff": lambda: [praises(move), odds(move) < 0.5],
        "worth_doubting": lambda: [summed(), praises(DOUBT), move == faced, spare(move) < 0],
        "backed_bluff": lambda: [praises(move), odds(move) < 0.5, backs(move)],
        "wrong_face": lambda: [
            reason.held == held(move) < held(other) == reason.other_held,
            not true(move),
        ],
        "more_to_spare": lambda: [summed(), spare(move) == 0 < spare(other), other == best],
        "their_face": lambda: [praises(move) or (blames(DOUBT) and move == faced), backs(move)],
        "unheard_face": lambda: [backs(other), all(bid[-1] != str(move.face) for bid in heard)],
        "gives_away": lambda: [move in over(other), held(move) > held(other)],
        "exact": lambda: [summed(), praises(CALZA), move == faced],
        "seldom_exact": lambda: [summed(), blames(CALZA), move == faced],
        "true_paso": lambda: [praises(PASO), move == faced, paso],
        "bluff_paso": lambda: [praises(PASO), move == faced, not paso],
        "false_paso": lambda: [blames(PASO), not paso],
        "early_paso": lambda: [blames(PASO), paso],
        "rare_paso": lambda: [praises(DOUBT), view.claim.paso, says(reason.chance, 1026 / 7776)],
        "open_view": lambda: [tried == OPEN, reason.dice == sum(view.dice) - 1],
        "closed_view": lambda: [tried == CLOSED, reason.dice == sum(view.dice) - 1],
        "free_reverse": lambda: [tried == REVERSE],
    }
    found = (anywhere | (own_cup if view.rules.own_cup else whole_table))[reason.code]()
    assert all(found), (reason, found, tried, best, view)


def views(games):
    for seed in range(games):  # Few cups hold a paso.
        yield table([[2, 3, 4, 5, 6]] * 3, Rules.preset("cacho"), "14x6"), random.Random(seed)
        parried = table([[6] * 3] * 3, Rules.preset(dice=3, supply="unlimited"), "2x5", "parry")
        yield parried, random.Random(seed)
        yield (
            table([[2] * 5] * 9, Rules.preset("liars"), *(f"{n}x{n + 1}" for n in range(2, 6))),
            random.Random(seed),
        )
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
        searched=True,
    )


def test_every_reason_is_true_whatever_the_best_move():
    seen = set()
    for view, chance in views(games=24):
        worth = any_worth(view, chance)
        for move in worth.chances:
            check(reason := reason_for(view, move, worth), view, move, worth)
            seen |= {reason.code, (reason.better or reason).code}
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
        assert reason_text(Reason(code, "3x5", "4x2", one_in=3, said=("2x5",))).endswith(".")


def test_a_reason_speaks_to_the_reader_or_of_a_player():
    reason = Reason("unbeatable", "3x5")
    assert reason_text(reason) == "You hold a true 3 fives, and nobody has the dice to match it."
    assert reason_text(reason, "de {la} Cruz").startswith("de {la} Cruz holds a true 3 fives")


def test_a_bid_is_blamed_for_itself_before_a_parry_is_praised():
    view = table([[2] * 5, [1, 3, 4, 5, 6], [2] * 5], Rules.preset(supply="unlimited"), "2x3")
    text = reason_text(reason_for(view, Bid(2, 4), weigh(view)))
    assert text.startswith("A bid of 2 fours is true, but wins no die. You hold exactly 2 threes")


def test_a_doubt_on_the_whole_table_is_met_with_the_sum_that_people_do():
    view = table([[2] * 5, [1, 4, 4, 5, 6], [2] * 5, [2] * 5], Rules.preset("perudo"), "5x4")
    assert reason_text(reason_for(view, DOUBT, weigh(view))).startswith(
        "Count the fours and wild aces: you see 3, and a third of the 15 hidden dice is about 5. "
        "That makes 8, enough for 5 fours."
    )
