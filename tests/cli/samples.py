import json
import subprocess
import sys
from pathlib import Path

PARRIED = {
    "format": 1,
    "rules": {"preset": "dudo", "supply": "unlimited"},
    "players": ["Ana", "Ben"],
    "rounds": [{"cups": [[2, 3, 3, 3, 6], [1, 1, 3, 4, 4]], "moves": ["3x3", "parry", "doubt"]}],
}
HOSTILE = ["\x1b[2J\x9b1m\x07Eve", "[red]Bob[/]\u202e\n:smile:"]
# One of the two is legal on every turn, so these lines finish any game.
STUBBORN = "doubt\n1x2\n" * 200


def saved(name="game.json", **changes):
    Path(name).write_text(json.dumps(PARRIED | changes))
    return name


def is_harmless(text):
    return not set(text) & set("\x1b\x9b\x07\u202e")


class Running:
    """The command in a process of its own, read up to the words that a test waits for."""

    def __init__(self, *arguments, **options):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        command = [sys.executable, "-m", "dudo", *map(str, arguments)]
        self.process = subprocess.Popen(command, bufsize=0, **pipes | options)
        self.seen = b""
        self._read_up_to = 0

    def read(self):
        return self.process.stdout.read(65536)

    def type(self, line):
        self.process.stdin.write(f"{line}\n".encode())

    def expect(self, words):
        while (found := self.seen.find(words.encode(), self._read_up_to)) < 0:
            more = self.read()
            assert more, f"It ended without {words!r}:\n{self.seen.decode()}"
            self.seen += more
        self._read_up_to = found + len(words.encode())

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.__exit__(*error)
