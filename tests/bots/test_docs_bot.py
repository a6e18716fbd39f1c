import re
from pathlib import Path

import pytest

from dudo import Rules, bots
from tests.bots.games import views


@pytest.mark.parametrize("preset", ["dudo", "perudo", "liars"])
def test_the_bot_in_the_docs_plays_whole_games(preset):
    page = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
    source, names = re.search(r"```python\n(from dudo import Bid.*?)```", page, re.S)[1], {}
    exec(source, names)
    assert len(source.splitlines()) <= 15
    for seed in range(10):
        *_, (game, _) = views(
            Rules.preset(preset), [names["MyBot"](), bots.create("easy", 1)], seed
        )
        assert game.winner is not None
