"""Cacho at one keyboard, and as `dudo replay` tells it."""

import re

import pytest

from dudo import Game
from tests.cli.pseudo_terminal import Terminal
from tests.cli.samples import STUBBORN, saved
from tests.cli.test_play import record
from tests.cli.test_play_in_a_terminal import PRIVATE

THREE = ["Ana", "Ben", "Caro"]
PEOPLE = [None] * 3
DROP = {"cups": [[2, 3], [4, 5], [6, 6]], "moves": ["6x2", "doubt"]}
CUPS = [[3], [1, 5], [4, 6]]
A_DIE = re.compile(r"Your cup|╭|^ +(Ana|Ben|Caro) +\[?\d\]?( |$)", re.MULTILINE)


def obligo(*moves, cups=CUPS, bots=(None, "easy", "easy")):
    """Ana has just dropped to one die."""
    rounds = [DROP, {"cups": cups, "moves": moves}]
    return saved(rules={"preset": "cacho", "dice": 2}, players=THREE, rounds=rounds, bots=bots)


def test_a_whole_game_through_a_pipe(dudo):
    flags = ("--rules", "cacho", "--dice", 2, "--seed", 1, "--record", "game.json")
    run = dudo("play", *flags, typed=STUBBORN.replace("1x2", "cerrado\n1x2"))
    assert Game.resume(record()).winner is not None
    assert "cacho: bid on the whole table · 2 dice each" in run.text
    assert "Obligo round" in run.text


def test_no_die_shows_before_the_choice(dudo):
    run = dudo("play", "--resume", obligo(), typed="1x3\n")
    assert "Say open or closed. Open or closed? ›" in run.text
    assert not A_DIE.search(run.out)


@pytest.mark.parametrize(
    ("choice", "shown", "other_cups"),
    [
        ("abierto", "Ben 1 5 Caro 4 6", [[2], *CUPS[1:]]),
        ("cerrado", "Your cup 3", [CUPS[0], [2, 2], [3, 5]]),
    ],
)
def test_what_is_hidden_changes_nothing_on_the_screen_even_after_resuming(
    dudo, choice, shown, other_cups
):
    def screens(cups):
        first = dudo("play", "--resume", obligo(cups=cups), typed=f"{choice}\nreverse\nhelp\n9x9\n")
        return first.text, dudo("play", "--resume", "game.json").text

    seen = screens(CUPS)
    assert seen == screens(other_cups)
    assert all(shown in text for text in seen)
    assert all("anticlockwise: Ana → Caro → Ben" in text for text in seen)


def test_a_person_who_is_out_sees_no_cup_of_an_open_round(dudo):
    rounds = [
        {"cups": [[2, 3], [2, 3], [4, 5], [6, 6]], "moves": ["8x2", "doubt"]},
        {"cups": [[2], [2, 3], [4, 5], [6, 6]], "moves": ["closed", "7x2", "doubt"]},
        {"cups": [[], [2, 3], [4, 5], [6, 6]], "moves": ["6x2", "doubt"]},
        {"cups": [[], *CUPS], "moves": ["open"]},
    ]
    table = {"players": ["You", *THREE], "bots": [None, "easy", "easy", "easy"]}
    saved(rules={"preset": "cacho", "dice": 2}, rounds=rounds, **table)
    until_the_doubt, doubt, _ = dudo("play", "--resume", "game.json").out.partition("Dudo!")
    assert doubt
    assert "Obligo round, open" in until_the_doubt
    assert not A_DIE.search(until_the_doubt)


def test_a_shared_keyboard_shows_an_open_round_to_the_seat_on_turn_alone():
    with Terminal("play", "--resume", obligo(bots=PEOPLE), NO_COLOR="1") as run:
        for words, line in [
            ("Open or closed?", "open"),
            ("Ana, press Enter", ""),
            ("Your opening bid", "un tonto"),
            ("Ben, press Enter", ""),
            ("Ana claims 1 two", "quit"),
        ]:
            run.expect(words)
            run.type(line)
        run.expect("dudo play --resume")
    shown = run.seen.decode().replace("\r", "")
    anas, bens = ([die[1] for die in A_DIE.finditer(each)] for each in PRIVATE.findall(shown))
    assert (anas, bens) == (["Ben", "Caro"], ["Ana", "Caro"])
    assert not A_DIE.search(PRIVATE.sub("", shown))
    assert not A_DIE.search(run.everything())


def test_two_people_are_not_seated_at_a_screen_that_cannot_be_wiped():
    with Terminal("play", "--resume", obligo("closed", bots=PEOPLE), TERM="dumb") as run:
        run.expect("cannot be wiped")
        assert b"Your cup" not in run.seen


@pytest.mark.parametrize(
    ("cup", "verdict"),
    [
        ([2, 2, 5, 5, 5], "had three of one face and two of another. - Caro loses"),
        ([1, 2, 2, 5, 5], "had no paso: not all different, all alike, or three and two. - Ben"),
    ],
)
def test_a_paso_reads_differently_from_a_bid(dudo, cup, verdict):
    rounds = [{"cups": [[6] * 5, cup, [2, 3, 3, 4, 6]], "moves": ["4x3", "paso"]}]
    saved(rules={"preset": "cacho"}, players=THREE, rounds=rounds, bots=["easy", "easy", None])
    played = dudo("play", "--resume", "game.json", typed="dudo\n").text
    assert "Your cup 2 3 3 4 6 You can raise" in played
    assert "or doubt the paso. Ben says paso over 4 threes ›" in played
    lifted = played.partition("Ben lifts the cup:")[2].partition("Ben said")[0]
    assert lifted.count("●") == sum(cup)
    assert not re.search(r"\d|★", lifted)
    for text in played, dudo("replay", "game.json").text:
        assert "Play goes clockwise" in text
        assert "Ben says Paso! The bid stays at 4 threes." in text
        assert f"Ben said paso and {verdict}" in text
