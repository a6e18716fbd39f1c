import random
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest
from msgspec import msgpack
from msgspec.structs import replace

from dudo import DOUBT, PARRY, Bid, DudoError, Game, Rules, bots
from dudo.bots import duels, solution
from dudo.bots.duels.own_cup.file import DEFAULT, Scope, Start
from dudo.bots.duels.own_cup.strategy import OwnCupStrategy, start_of
from dudo.engine.legal import legal_moves
from dudo.engine.position import ceiling, first_position, round_kind
from dudo.engine.spelling import parse_move
from dudo.engine.turn import take_turn
from dudo.engine.view import view_of

SIZES = list(product(range(1, 6), repeat=2))
FIXTURES = Path(__file__).parent.parent / "fixtures"


def view_after(dice, cup, *moves, opener=0, box=None, **options):
    rules = Rules.preset(**options)
    position = replace(
        first_position(rules, len(dice)),
        dice=dice,
        box=max(0, rules.dice * len(dice) - sum(dice)) if box is None else box,
        ceiling=ceiling(rules, dice),
        kind=round_kind(rules, dice, 2),
        left=2,
        turn=opener,
    )
    said = []
    for move in map(parse_move, moves):
        said.append((position.turn, move))
        position, _ = take_turn(position, (), move)
    assert legal_moves(position)
    return view_of(position, position.turn, cup, said, None)


@pytest.mark.parametrize("pick", [slice(None), slice(2)], ids=["any move", "small raises"])
def test_every_history_has_a_policy_and_hard_plays_it(pick):
    chooser, hard, sizes = random.Random(1), bots.create("hard"), set()
    for seed in range(150):
        game = Game(["A", "B", "C"][: 2 + seed % 2], seed=seed)
        while game.turn is not None:
            view = game.view(game.turn)
            if solution.applies(view):
                policy = solution.policy(view)
                assert set(policy) <= set(view.legal)
                assert sum(policy.values()) == pytest.approx(1)
                assert min(policy.values()) > 0
                assert hard.policy(view) == policy
                sizes.add(start_of(view).sizes)
            game.play(chooser.choice(view.legal[pick] + view.legal[-2:]))
    assert sizes == set(SIZES)


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (3, Rules.preset()),
        (2, Rules.preset(dice=4)),
        (2, Rules.preset(supply="box")),
        (2, Rules.preset(parry_aces="may")),
        (2, Rules.preset("liars")),
    ],
)
def test_other_games_are_not_covered(players, rules):
    view = Game(["A", "B", "C"][:players], rules, seed=1).view(0)
    assert not solution.applies(view)
    with pytest.raises(DudoError, match="two players under the default rules"):
        solution.policy(view)


@pytest.mark.parametrize("aces", ["must", "may"])
@pytest.mark.parametrize("supply", ["capped", "box", "unlimited"])
def test_hard_plays_a_legal_solved_move_in_every_duel(supply, aces):
    chooser, hard = random.Random(1), bots.create("hard")
    for dice, seed in product(range(1, 6), range(6)):
        rules = Rules.preset(dice=dice, supply=supply, parry_aces=aces)
        game, strategy = (
            Game(map(str, range(2 + seed % 3)), rules, seed=seed),
            duels.shipped(rules),
        )
        assert strategy.scope == Scope.of(rules)
        for _ in range(200):
            if game.turn is None:
                break
            view = game.view(game.turn)
            if game.position.left == 2:
                policy = hard.policy(view)
                assert policy == strategy.policy(view)
                assert set(policy) <= set(view.legal)
                assert sum(policy.values()) == pytest.approx(1)
            game.play(chooser.choice(view.legal[:3] + view.legal[-2:]))


def test_a_round_is_known_by_the_box_that_it_began_with():
    view = view_after((4, 5), (2, 3, 4, 5, 6), "1x2", "parry", "1x3", supply="box")
    assert (view.box, start_of(view)) == (0, Start(4, 5, 1))
    strategy = duels.shipped(view.rules)
    assert strategy.round_for(Start(4, 5, 1)) == Start(4, 5, 1)
    assert strategy.round_for(Start(4, 5, 21)) == Start(4, 5)


@pytest.mark.parametrize(
    ("moves", "aces", "answer"),
    [
        ((), "must", Bid(130, 4)),
        (("100x2",), "must", Bid(130, 4)),
        (("130x4",), "may", PARRY),
        (("120x4",), "must", Bid(130, 4)),
        (("130x4",), "must", PARRY),
        (("131x2",), "must", DOUBT),
        (("100x2", "parry"), "must", DOUBT),
    ],
)
def test_cups_too_large_to_solve_are_played_honestly(moves, aces, answer):
    cup = (1,) * 20 + (4,) * 110 + (6,) * 70
    view = view_after((200, 200), cup, *moves, supply="unlimited", parry_aces=aces)
    assert bots.create("hard").policy(view) == {answer: 1}
    assert not duels.shipped(view.rules).covers(view)


def test_a_round_too_large_to_solve_is_valued_by_its_lead():
    strategy = duels.shipped(Rules.preset(supply="unlimited"))
    assert strategy.win_chance(Start(21, 20)) == strategy.win_chances[Start(6, 5)]
    assert strategy.win_chance(Start(2, 90)) == strategy.win_chances[Start(1, 7)]


@pytest.mark.parametrize(
    ("name", "scope", "start", "share"),
    [
        ("strategy-1.bin", DEFAULT, Start(2, 2), 255 / 325),
        ("strategy-2.bin", Scope(None, "may"), Start(2, 2, 0), 20 / 33),
        ("strategy-3.bin", Scope(None, "may"), Start(2, 2, 0), 20 / 33),
    ],
)
def test_a_file_of_each_format_still_loads(name, scope, start, share):
    strategy = OwnCupStrategy((FIXTURES / name).read_bytes())
    assert strategy.scope == scope
    assert strategy.round_for(start) == start
    assert strategy.win_chances[Start(1, 1)] == pytest.approx(5 / 6, abs=0.01)
    assert strategy.chances(start, b"", (2, 3))[Bid(1, 3)] == pytest.approx(share)


def test_a_seat_that_is_not_on_turn_has_no_policy():
    with pytest.raises(DudoError, match="no move to choose"):
        solution.policy(Game(["A", "B"], seed=1).view(1))


def test_empty_seats_make_no_difference():
    cup, moves = (1, 4, 4), ("1x3", "parry")
    crowded = view_after((0, 4, 0, 3), cup, *moves, opener=3)
    assert solution.policy(crowded) == solution.policy(view_after((3, 4), cup, *moves))


def test_a_visibly_false_claim_is_doubted_unless_a_true_parry_wins_a_die_first():
    assert solution.policy(view_after((2, 4), (2, 3, 5, 6), "3x4")) == {DOUBT: 1}
    assert solution.policy(view_after((2, 4), (1, 4, 4, 6), "3x4")) == {PARRY: 1}
    assert solution.policy(view_after((4, 2), (1, 4, 4, 6), "3x4", "parry")) == {DOUBT: 1}


@pytest.mark.parametrize(
    "moves",
    [["1x2"], ["1x1", "1x2"], ["1x2", "parry"], ["1x1", "1x2", "1x3", "1x4", "2x4", "parry"]],
)
def test_a_strong_hand_raises_after_moves_that_the_solution_never_makes(moves):
    assert solution.policy(view_after((5, 5), (1, 2, 6, 6, 6), *moves)).get(DOUBT, 0) < 0.05


def test_win_chances():
    assert solution.win_chance(1, 1) == pytest.approx(5 / 6, abs=1e-4)
    for opener, other in SIZES:
        if opener < 5:
            assert solution.win_chance(opener, other) < solution.win_chance(opener + 1, other)
    with pytest.raises(DudoError, match="1 to 5 dice"):
        solution.win_chance(0, 3)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "truncated"),
        (b"notes", "Expected"),
        (msgpack.encode({"format": 4}), "its format is 4"),
    ],
)
def test_a_file_of_another_kind_is_refused(data, cause):
    with pytest.raises(DudoError, match=cause):
        OwnCupStrategy(data)


def test_it_is_small_and_plays_without_the_solver_extra():
    assert sum(file.stat().st_size for file in Path(bots.__file__).parent.glob("data/*")) <= 8e6
    script = """
import sys
sys.modules.update(numpy=None, numba=None)
from dudo import Game, Rules, bots
from dudo.bots import duels, solution
assert duels.load.cache_info().currsize == 0
assert solution.policy(Game(["A", "B"], seed=1).view(0))
assert bots.create("hard").policy(Game(["A", "B"], Rules.preset(supply="box")).view(0))
assert duels.load.cache_info().currsize == 2
"""
    subprocess.run([sys.executable, "-c", script], check=True)
