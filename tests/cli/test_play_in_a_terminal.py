import re
import signal

import pytest

from tests.cli.pseudo_terminal import DOWN, HOME, LEFT, UP, Terminal
from tests.cli.samples import saved

HOT_SEAT = ("play", "--resume", "game.json", "--player", "Ana", "--player", "Ben")
CUPS = [[2, 3, 3, 3, 6], [1, 1, 3, 4, 4]]
PRIVATE = re.compile(r"\x1b\[\?1049h(.*?)\x1b\[\?1049l", re.DOTALL)


def test_a_shared_keyboard_leaves_no_cup_behind_even_on_ctrl_c():
    saved(rounds=[{"cups": [[2, 3, 3, 3, 6], [1, 1, 3, 4, 4]], "moves": []}])
    flags = ("--resume", "game.json", "--player", "Ana", "--player", "Ben")
    with Terminal("play", *flags, NO_COLOR="1") as run:
        for words, line in [
            ("Ana, press Enter", ""),
            ("Your opening bid", "rules"),
            ("to go back", ""),
            ("Your opening bid", "2x3"),
            ("Ben, press Enter", ""),
        ]:
            run.expect(words)
            run.type(line)
        run.expect("Ana claims 2 threes")
        run.process.send_signal(signal.SIGINT)
        run.expect("dudo play --resume game.json")
        assert run.process.wait(30) == 130
    shown = run.seen.decode()
    assert "Your cup" not in PRIVATE.sub("", shown)
    anas, bens = PRIVATE.findall(shown)
    assert "2   3   3   3   6" in anas
    assert "[1] [1] [3]  4   4" in bens
    # Terminals that have no second screen rely on the wipe.
    assert all(each.rpartition("Your cup")[2].count("\x1b[2K") >= 24 for each in (anas, bens))
    assert not re.search(r"\x1b\[[\d;]*m", shown)
    assert "Traceback" not in shown


def test_the_review_is_offered_when_the_game_ends():
    saved(rules={"dice": 1}, rounds=[{"cups": [[3], [2]], "moves": ["1x4"]}])
    with Terminal("play", "--resume", "game.json", "--player", "Ben", "--pace", 0.01) as run:
        for words, line in [("in their cup", "doubt"), ("who bluffed?", ""), ("round 1 of 1", "")]:
            run.expect(words)
            run.type(line)
        run.expect("bluff")
        run.expect("lost a die")
        assert run.process.wait(30) == 0
    assert b"\x1b[1;38;5;" in run.seen


def test_a_costly_decision_can_be_tried_again():
    first = {"cups": [[2, 3], [4, 4]], "moves": ["1x2", "2x6", "doubt"]}
    second = {"cups": [[2, 3], [4]], "moves": ["1x4", "2x4", "doubt"]}
    third = {"cups": [[3], [2]], "moves": ["1x4"]}
    saved(rules={"dice": 2}, rounds=[first, second, third])
    with Terminal("play", "--resume", "game.json", "--player", "Ben", "--pace", 0.01) as run:
        for words, line in [
            ("in their cup", "doubt"),
            ("who bluffed?", ""),
            ("round 1 of 3", "try 1"),
            ("in their cup", "1x1"),
            ("not allowed here", "2x6"),
        ]:
            run.expect(words)
            run.type(line)
        run.expect("Better: 2 fours")
        run.expect("There is no need to bluff 2 sixes")
        run.expect("round 1 of 3")
        run.type("7")
        run.expect("numbered from 1 to 3")


def test_lines_can_be_edited_and_no_key_shows_the_last_players_secrets():
    saved(rounds=[{"cups": CUPS, "moves": []}])
    with Terminal(*HOT_SEAT, NO_COLOR="1") as run:
        run.expect("Ana, press Enter")
        run.type("")
        run.expect("Your opening bid")
        run.type("secret")
        run.expect("is not a move")
        run.expect("Your opening bid")
        # Ctrl-U cuts the line. The two spare Enters must not lift Ben's curtain.
        run.press(f"hidden\x15tre{LEFT * 3}dos {HOME}{DOWN}\x05nes\r\r")
        run.expect("bids 2 threes")
        run.press("\r")
        run.expect("Ben, press Enter")
        curtain = len(run.seen)
        run.type("doubt")
        run.expect("doubt")
        run.expect("\n")
        run.expect("Ben, press Enter")
        assert b"Your cup" not in run.seen[curtain:]
        run.type("")
        run.expect("Ana claims 2 threes")
        run.type(f"{UP}{UP}\x19\x1a4x4")  # Ctrl-Y pastes, and Ctrl-Z would suspend.
        run.expect("Ana, press Enter")
        assert not re.search(b"secret|hidden|\\^\\[", run.seen[curtain:])
        assert "bids 4 fours" in run.everything()
        assert "Your cup" not in run.everything()


def test_the_last_person_in_keeps_the_curtain_and_a_kill_drops_it():
    first = {"cups": [[3], [2], [5]], "moves": ["1x4", "doubt"]}
    saved(rules={"dice": 1}, players=["Ana", "Ben", "Bot"], rounds=[first])
    with Terminal(*HOT_SEAT, NO_COLOR="1") as run:
        run.expect("Ben, press Enter")
        assert b"Your cup" not in run.seen
        run.type("")
        run.expect("Your opening bid")
        assert "Your cup" in run.everything()
        run.process.terminate()
        run.expect("dudo play --resume")
        assert "Your cup" not in run.everything()


@pytest.mark.parametrize("key", ["\x03", "\x04"], ids=["ctrl-c", "ctrl-d"])
def test_leaving_saves_and_gives_the_terminal_back(key):
    import termios

    saved(rounds=[{"cups": CUPS, "moves": []}])
    with Terminal("play", "--resume", "game.json") as run:
        run.expect("Your opening bid")
        run.press(key)
        run.expect("dudo play --resume")
        assert run.process.wait(30) == (130 if key == "\x03" else 0)
        assert termios.tcgetattr(run.keys)[3] & termios.ECHO
