import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from dudo import Game, Rules, read_record
from dudo.arena.match import Match, play_games
from dudo.arena.score import interval

BOTS = """
import os, random

class Whimsical:
    def choose(self, view):
        print("thinking")
        return random.choice(list({str(move) for move in view.legal}))

class Flawed:
    def choose(self, view):
        if view.cup.count(6) == 3:
            raise KeyError("three sixes")
        if view.cup.count(5) == 3:
            return "99x4"
        if view.cup.count(4) == 3:
            return None
        return str(view.legal[-1])

class Fatal:
    def choose(self, view):
        os._exit(1)
"""


@pytest.fixture
def arena(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)

    def run(line):
        command = [sys.executable, "-m", "dudo", "arena", *line.split()]
        env = os.environ | {"TMPDIR": str(tmp_path)}
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    return run


def test_a_seed_gives_the_same_result_on_any_number_of_cores(arena):
    def result(flags):
        done = json.loads(arena(f"mine:Whimsical random easy --games 40 --json {flags}").stdout)
        assert done["games"] == sum(bot["wins"] for bot in done["bots"]) == 42
        return [(bot["wins"], bot["moves"]) for bot in done["bots"]]

    assert result("--jobs 1") == result("--jobs 3") != result("--jobs 1 --seed 1")


def test_faults_come_with_records_that_reproduce_them_and_the_match_goes_on(arena):
    done = json.loads(arena("easy mine:Flawed --games 60 --rules liars --json").stdout)
    easy, flawed = done["bots"]
    assert easy["faults"] == 0 < flawed["faults"] == 60 - easy["wins"] - flawed["wins"] < 60
    faces = {"KeyError: 'three sixes'": 6, "played '99x4'": 5, "not None": 4}
    assert len(done["faults"]) == len(faces)
    for words, face in faces.items():
        (fault,) = [fault for fault in done["faults"] if words in fault["message"]]
        game = Game.resume(read_record(json.dumps(fault["record"])))
        assert game.players[game.turn] == fault["name"] == "Flawed"
        assert game.cup(game.turn).count(face) == 3


def test_the_table_for_people(arena):
    done = arena("medium medium mine:Flawed --games 30")
    assert (done.returncode, done.stderr) == (0, "")
    assert re.search(r"medium 2 +\d+ +[\d.]+% +[\d.]+% to [\d.]+%", done.stdout)
    path = re.search(r"Record: (.*)", done.stdout)[1]
    assert "Flawed" in read_record(Path(path).read_bytes()).players


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("easy", "two or more bots"),
        ("easy mine:Absent", "has no class Absent"),
        ("easy mine:Fatal", "ended the process"),
    ],
)
def test_what_cannot_be_played_is_explained(arena, line, message):
    done = arena(line)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
    assert "Traceback" not in done.stderr


class Timid:
    def choose(self, view):
        return view.legal[-1]


def test_rotation_gives_each_bot_the_same_luck():
    match = Match((f"{__name__}:Timid",) * 3, Rules.preset("liars"), 30, 7, 500)
    assert [bot.wins for bot in play_games(match, range(30)).bots] == [10, 10, 10]


def test_a_game_at_the_limit_is_unfinished():
    score = play_games(Match(("easy", "easy"), Rules.preset(), 4, 0, 3), range(4))
    assert (score.unfinished, [bot.wins for bot in score.bots]) == (4, [0, 0])


def test_wilson_interval():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
