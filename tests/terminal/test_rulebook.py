"""The rules' sentences, under every combination of options, against games that the engine plays."""

import random
from itertools import product

import pytest

from dudo import CALZA, PARRY, Bid, Game, Rules, scripted
from dudo.engine.rules import PRESETS
from dudo.terminal.rulebook import show_rules
from dudo.terminal.screen import Screen
from dudo.terminal.turn import show_choices


def every_rules():
    for preset, options in PRESETS.items():
        choices = dict(options) | {"dice": (1, 3)}
        for values in product(*choices.values()):
            yield Rules.preset(preset, **dict(zip(choices, values, strict=True)))


def what_happens(rules):
    seen, chance = set(), random.Random(1)
    for seed in range(60):
        game = Game(list("abcd"), rules, seed=seed)
        while game.turn is not None and game.position.round < 30:
            view = game.view(game.turn)
            calls = [move for move in view.legal if not isinstance(move, Bid)]
            move = chance.choice([*calls, *view.legal[:2]])
            aside = rules.out_of_turn and game.view((game.turn + 1) % 4).legal
            faces = {bid.face for bid in view.legal if isinstance(bid, Bid)} if view.polite else ()
            reveal = game.play(move).reveal
            facts = {
                "out of turn": aside,
                "reverse": move == "reverse",
                "blind": not view.cup,
                "changes face": view.claim and len(faces) > 1,
                "parry": move is PARRY,
                "calza": move is CALZA,
                "special": view.polite,
                "wild": view.wild,
                "grows": max(view.dice) > rules.dice,
                "opens on aces": not view.claim and Bid(1, 1) in view.legal,
                "barred aces": not view.claim and Bid(1, 1) not in view.legal,
                "one cup": reveal and sum(map(bool, reveal.cups)) == 1,
                "empty box pays": reveal and not view.box and reveal.gainer is not None,
            }
            seen |= {fact for fact, holds in facts.items() if holds}
    return seen


@pytest.mark.parametrize("rules", list(every_rules()), ids=repr)
def test_the_rules_say_what_the_engine_does(rules, capsys):
    show_rules(Screen(), rules)
    text, seen = " ".join(capsys.readouterr().out.split()), what_happens(rules)
    assert ("Parry Instead" in text) == ("parry" in seen)
    assert ("on turn may call calza" in text) == ("calza" in seen)
    titles = ["Obligar"] if rules.name == "cacho" else ["Polite round", "Palifico"]
    explained = any(title in text for title in titles) and "no such round" not in text
    assert explained == ("special" in seen)
    assert ("their cup alone" in text) == ("one cup" in seen)
    assert ("may not open on aces" in text) == ("opens on aces" not in seen)
    only = "if you have one die" if rules.name == "cacho" else "in a palifico"
    if rules.dice > 1:
        assert (f"on aces only {only}" in text) == ({"barred aces", "opens on aces"} <= seen)
    assert ("Anyone with dice may call" in text) == ("out of turn" in seen)
    assert ("may reverse it" in text) == ("reverse" in seen)
    assert ("Nobody sees a die" in text) == ("blind" in seen)
    assert ("may change the face" in text) == ("changes face" in seen)
    assert ("more than half the count" in text) == (rules.to_aces == "over_half")
    assert "doubt your paso" not in text
    assert ("can grow" in text or "however many you have" in text) == ("grows" in seen)
    if rules.dice > 1:
        assert ("are wild" in text or "count as any face" in text) == ("wild" in seen)
    if rules.supply == "box":
        assert "empty box pays" in seen
        assert "only a true parry that is doubted wins" in text


@pytest.mark.parametrize(("dice", "paso"), [(4, True), (5, True), (6, True), (5, False)])
def test_paso_is_explained_where_it_can_be_played(dice, paso, capsys):
    rules = Rules.preset("cacho", dice=dice, paso=paso)
    show_rules(Screen(), rules)
    text, played = " ".join(capsys.readouterr().out.split()), "one cup" in what_happens(rules)
    assert ("doubt your paso" in text) == played
    assert ("nobody can pass" in text) == (paso and not played)


@pytest.mark.parametrize(
    ("supply", "prize", "gainer"),
    [
        ("unlimited", "for a die", 1),
        ("box", "for a die if true and doubted", 1),
        ("capped", "no die to win", None),
    ],
)
def test_a_parry_is_offered_for_what_it_can_win(supply, prize, gainer, capsys):
    game = Game(["a", "b"], Rules.preset(supply=supply), roll_seats=False, roll=scripted([3] * 30))
    game.play("5x3")
    show_choices(Screen(), game.view(1))
    assert f"parry ({prize})" in " ".join(capsys.readouterr().out.split())
    game.play("parry")
    assert game.play("doubt").reveal.gainer == gainer
