"""The rules of `perudo` and `liars`, where a bid is about every cup."""

import pytest

from dudo import Bid, IllegalMove, Rules
from dudo.engine.legal import legal_moves
from dudo.engine.position import first_position
from dudo.engine.turn import take_turn
from tests.engine.games import game_with, legal, play

THREE = "12345 12345 23456"


def lowest(game):
    bids = [move for move in game.legal_moves() if isinstance(move, Bid)]
    return [min((b.count for b in bids if b.face == face), default=None) for face in range(1, 7)]


@pytest.mark.parametrize(
    ("preset", "options", "moves", "counts"),
    [
        ("perudo", {}, "5x4", [3, 6, 6, 6, 5, 5]),
        ("perudo", {}, "4x6", [2, 5, 5, 5, 5, 5]),
        ("perudo", {}, "4x6 2x1", [3, 5, 5, 5, 5, 5]),
        ("perudo", {}, "4x6 8x1", [9, None, None, None, None, None]),
        ("liars", {}, "3x4", [4, 4, 4, 4, 3, 3]),
        ("liars", {"aces": "plain"}, "3x1", [4, 3, 3, 3, 3, 3]),
        ("liars", {"aces": "high"}, "3x6", [3, 4, 4, 4, 4, 4]),
        ("liars", {"aces": "high"}, "3x1", [4, 4, 4, 4, 4, 4]),
    ],
)
def test_the_lowest_raise_of_each_face(preset, options, moves, counts):
    game = game_with(THREE, preset, **options)
    play(game, moves)
    assert lowest(game) == counts


def test_perudo_does_not_open_on_aces():
    game = game_with(THREE, "perudo")
    assert lowest(game) == [None, 1, 1, 1, 1, 1]
    assert "15x6" in legal(game)
    with pytest.raises(IllegalMove, match="opened on aces"):
        game.play("2x1")


@pytest.mark.parametrize(
    ("aces", "bid", "found"), [("wild", "1x3", 5), ("high", "1x1", 2), ("plain", "1x3", 3)]
)
def test_a_doubt_counts_every_cup(aces, bid, found):
    reveal = play(game_with(THREE, "liars", aces=aces), f"{bid} doubt").reveal
    assert reveal.found == found
    assert all(reveal.cups)


def test_calza_risks_and_regains_only_the_callers_die():
    game = game_with(THREE, "perudo")
    assert play(game, "5x3 calza").reveal.dice == (5, 5, 5)  # Right, but the cup is full.
    assert game.turn == 1
    assert play(game, "3x2 calza").reveal.dice == (5, 5, 4)
    assert game.turn == 2
    reveal = play(game, "1x2 2x2 14x2 calza").reveal
    assert (reveal.right, reveal.gainer, reveal.dice) == (True, 2, (5, 5, 5))


@pytest.mark.parametrize(
    ("cups", "preset", "options", "move", "code"),
    [
        ("22 22", "perudo", {}, "calza", "calza_two_left"),
        (THREE, "perudo", {"calza": False}, "calza", "no_calza"),
        (THREE, "perudo", {}, "parry", "no_parry"),
        (THREE, "liars", {}, "parry", "no_parry"),
    ],
)
def test_calls_that_the_rules_forbid(cups, preset, options, move, code):
    game = game_with(cups, preset, **options)
    game.play("1x2")
    with pytest.raises(IllegalMove) as caught:
        game.play(move)
    assert caught.value.code == code


def test_palifico_comes_once_for_each_player():
    game = game_with("22 22 22", "perudo")
    play(game, "6x6 doubt")
    assert game.view(0).polite
    game.play("2x1")
    assert legal(game) == {"3x1", "4x1", "5x1", "doubt"}
    play(game, "doubt")  # A is out, and two players have no palifico.
    play(game, "4x6 doubt")
    assert not game.view(0).polite

    game = game_with("222 222 222", "perudo")
    play(game, "6x6 doubt  6x6 doubt  1x2 doubt")
    assert (game.view(0).dice, game.view(0).polite) == ((1, 2, 3), False)
    play(game, "1x2 6x2 calza  6x6 doubt")  # A regains a die and drops to one again.
    assert (game.view(0).dice, game.view(0).polite) == ((1, 2, 3), False)


@pytest.mark.parametrize(
    ("cups", "preset", "options"),
    [
        ("22 22 22", "perudo", {"palifico": False}),
        ("2 2 2 2", "perudo", {}),
        ("22 22 22", "liars", {}),
    ],
)
def test_no_palifico(cups, preset, options):
    game = game_with(cups, preset, **options)
    assert not game.view(0).polite
    play(game, "4x6 doubt")
    assert not game.view(0).polite


def test_the_tree_of_one_die_each():
    def count(position):
        points, endings = 1, 0
        for move in legal_moves(position):
            after, outcome = take_turn(position, ((2,), (5,)), move)
            more = (0, 1) if outcome.reveal else count(after)
            points, endings = points + more[0], endings + more[1]
        return points, endings

    assert count(first_position(Rules.preset("liars", dice=1), 2)) == (4096, 4095)
