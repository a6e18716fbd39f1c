import os
import re
import signal

import pytest

from tests.cli.samples import Running, saved

pty = pytest.importorskip("pty", reason="Windows has no pseudo-terminals.", exc_type=ImportError)

PRIVATE = re.compile(r"\x1b\[\?1049h(.*?)\x1b\[\?1049l", re.DOTALL)


class Terminal(Running):
    def __init__(self, *arguments, **env):
        self.keys, far_end = pty.openpty()
        env = os.environ | {"TERM": "xterm-256color", "LINES": "24", "PYTHONUTF8": "1"} | env
        # Tests run in a shell's background ignore Ctrl-C, and a child would inherit that.
        usual = signal.signal(signal.SIGINT, signal.default_int_handler)
        super().__init__(*arguments, stdin=far_end, stdout=far_end, stderr=far_end, env=env)
        signal.signal(signal.SIGINT, usual)
        os.close(far_end)

    def read(self):
        try:
            return os.read(self.keys, 65536)
        except OSError:
            return b""

    def type(self, line):
        os.write(self.keys, f"{line}\n".encode())

    def __exit__(self, *error):
        super().__exit__(*error)
        os.close(self.keys)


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
