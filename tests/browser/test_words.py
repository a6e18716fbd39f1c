"""The message catalogues. These need no browser."""

import json
import random
import re
from pathlib import Path

import pytest

from dudo import Bid, Game, Rules, bots
from dudo.engine.rules import PRESETS
from dudo.table.lesson_scripts import SCRIPTS

WORDS = Path(__file__).parents[2] / "web" / "src" / "words"
PLACEHOLDER = re.compile(r"\{(\w+)(?:\|[^|}]*\|[^|}]*)?\}")


def catalogue(language):
    files = (WORDS / language).rglob("*.json")
    return {k: text for file in files for k, text in json.loads(file.read_bytes()).items()}


@pytest.mark.parametrize("language", sorted(each.name for each in WORDS.iterdir() if each.is_dir()))
def test_every_language_has_every_message(language):
    english, other = catalogue("en"), catalogue(language)
    assert other.keys() == english.keys()
    for key, text in other.items():
        assert text.strip(), key
        assert set(PLACEHOLDER.findall(text)) == set(PLACEHOLDER.findall(english[key])), key
        assert not set(PLACEHOLDER.sub("", text)) & set("{|}#"), key


def test_every_call_has_words():
    rules = (Rules.preset(preset) for preset in PRESETS)
    assert {f"call.{call}" for each in rules for call in each.calls} <= catalogue("en").keys()


def test_every_option_and_level_has_words():
    keys = {f"level.{level}" for level in bots.LEVELS}
    for preset, options in PRESETS.items():
        keys |= {f"preset.{preset}", *(f"option.{option}" for option in options)}
        for option in options.keys() - {"dice"}:
            stems = [f"option.{option}.{str(value).lower()}" for value in options[option]]
            keys |= {*stems, *(f"{stem}.note" for stem in stems)}
    assert keys <= catalogue("en").keys()


def test_every_step_of_a_lesson_has_words():
    keys = {f"lesson.{cue}" for each in SCRIPTS.values() for _, cue in each.moves if cue}
    keys |= {f"lesson.done.{each.lesson}" for each in SCRIPTS.values()}
    assert keys <= catalogue("en").keys()


def views(preset, **options):
    for seed in range(20):
        game = Game(["A", "B", "C"], Rules.preset(preset, **options), seed=seed)
        chance = random.Random(seed)
        while game.turn is not None:
            yield (view := game.view(game.turn))
            game.play(chance.choice(view.legal))


def test_what_the_rules_sheet_infers_holds_in_play():
    """dudo/protocol/rulebook.py words these cases apart."""
    for view in views("dudo", dice=3):
        assert view.ceiling == 3
        assert view.parry_wins_if_doubted == view.parry_wins_die
    assert all(view.polite and not view.parry_wins_if_doubted for view in views("dudo", dice=1))
    assert not any(view.polite for view in views("perudo", dice=1))
    for view in views("perudo", dice=2):
        if view.claim is None:
            assert (Bid(1, 1) in view.legal) == view.polite


@pytest.mark.parametrize("dice", [1, 4, 5, 6])
def test_what_the_rules_sheet_says_of_cacho_holds_in_play(dice):
    offered, kinds = set(), set()
    for view in views("cacho", dice=dice):
        legal, claim, held = set(map(str, view.legal)), view.claim, view.dice[view.seat]
        offered |= legal
        kinds.add(view.polite)
        assert held <= dice
        if "open" in legal:
            assert (legal, held, view.cup) == ({"open", "closed"}, 1, ())
            continue
        crowd = all(view.dice)
        spent = {str(move) for seat, move in view.moves if seat == view.seat}
        free = bool(claim) and not claim.paso and crowd and not view.polite
        assert ("calza" in legal) == (free and 2 * sum(view.dice) >= 3 * dice)
        assert ("paso" in legal) == (free and held == 5 and "paso" not in spent)
        assert ("reverse" in legal) == (not claim and crowd and "reverse" not in spent)
        assert claim or ("1x1" in legal) == (held == 1)
        assert view.wild != view.polite
    assert ("paso" in offered) == (dice >= 5)
    assert (True in kinds) == (dice > 1)


@pytest.mark.parametrize(
    ("to_aces", "counts", "aces"), [("half", (5, 6), 3), ("over_half", (6, 7), 4)]
)
def test_the_rules_sheets_examples_of_aces_hold(to_aces, counts, aces):
    note = catalogue("en")[f"option.to_aces.{to_aces}.note"]
    assert f"over {counts[0]} or {counts[1]} fours, {aces} aces" in note
    for count in counts:
        game = Game(["A", "B"], Rules.preset("cacho", to_aces=to_aces))
        game.play(Bid(count, 4))
        assert Bid(aces, 1) in game.legal_moves()
        assert Bid(aces - 1, 1) not in game.legal_moves()


@pytest.mark.parametrize("preset", ["perudo", "cacho"])
def test_what_the_rules_sheet_says_of_a_last_die_holds_in_play(preset):
    holdings = set()
    for view in views(preset, dice=2, polite_face="one_die"):
        if view.polite and view.claim:
            bid, last = view.claim.bid, view.dice[view.seat] == 1
            holdings.add(last)
            assert {(m.count, m.face) for m in view.legal if isinstance(m, Bid)} == {
                (count, face)
                for count in range(1, view.ceiling + 1)
                for face in (range(1, 7) if last else [bid.face])
                if (count, face) > (bid.count, bid.face)
            }
    assert holdings == {True, False}


def test_what_the_rules_sheet_says_of_calza_out_of_turn_holds_in_play():
    for seed in range(20):
        game = Game(list("ABCD"), Rules.preset("perudo", dice=2, calza_by="others"), seed=seed)
        chance = random.Random(seed)
        while game.turn is not None:
            for seat, view in enumerate(map(game.view, range(4))):
                may = view.claim and not view.polite and view.dice[seat]
                expected = bool(may) and seat not in (view.claim.seat, view.turn)
                assert ("calza" in map(str, view.legal)) == expected
            game.play(chance.choice(game.legal_moves()))
