"""Lines from the keyboard, or from whatever stands in for it."""

import sys
from contextlib import suppress

from rich.text import Text

from dudo.terminal.screen import Screen
from dudo.terminal.words import plain

_MAX_LINE = 4096


class Quit(Exception):
    """The player has had enough, or the input has ended."""


def interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def read_line() -> str | None:
    """The next line, or None at the end of the input."""
    if sys.stdin is None:
        return None
    # Unbuffered, so that a thread can wait here without holding a lock when Python exits.
    source = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
    try:
        data = source.readline(_MAX_LINE)
    except OSError:  # The terminal was closed.
        return None
    if not data:
        return None
    # A Windows pipe may carry a byte order mark or UTF-16's zeros.
    text = data.decode(sys.stdin.encoding or "utf-8", errors="ignore").replace("\0", "")
    return plain(text).strip()


def ask(screen: Screen, prompt: Text) -> str:
    """Raises `Quit` for that word and at the end of the input."""
    screen.prompt(prompt)
    line = read_line()
    screen.answered(echo_of(line, screen))
    if line is None or is_quit(line):
        raise Quit
    return line


def echo_of(line: str | None, screen: Screen) -> str | None:
    """What to print after a prompt so that a transcript reads as a terminal would."""
    if line is None:
        return ""
    return None if interactive() and sys.stdout.isatty() else line[: screen.width]


def word_of(line: str) -> str:
    return line.casefold().strip(" .!/:")


def is_quit(line: str) -> bool:
    return word_of(line) in ("quit", "q", "exit")


def forget_typing() -> None:
    """Drops keys that were pressed before the question was asked."""
    if not interactive():
        return
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import termios

        with suppress(termios.error):
            termios.tcflush(sys.stdin, termios.TCIFLUSH)
