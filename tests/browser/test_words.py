"""The message catalogues. These need no browser."""

import json
import random
import re
from pathlib import Path

import pytest

from dudo import Bid, Game, Rules, bots
from dudo.engine.rules import PRESETS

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


def views(preset, **options):
    for seed in range(20):
        game = Game(["A", "B", "C"], Rules.preset(preset, **options), seed=seed)
        chance = random.Random(seed)
        while game.turn is not None:
            yield (view := game.view(game.turn))
            game.play(chance.choice(view.legal))


def test_what_the_rules_sheet_infers_holds_in_play():
    """web/src/rules/chapters.ts words these cases apart."""
    for view in views("dudo", dice=3):
        assert view.ceiling == 3
        assert view.parry_wins_if_doubted == view.parry_wins_die
    assert all(view.polite and not view.parry_wins_if_doubted for view in views("dudo", dice=1))
    assert not any(view.polite for view in views("perudo", dice=1))
    for view in views("perudo", dice=2):
        if view.claim is None:
            assert (Bid(1, 1) in view.legal) == view.polite
