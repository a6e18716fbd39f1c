"""Lines from the keyboard, or from whatever stands in for it."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from rich.text import Text

from dudo.terminal.screen import Screen
from dudo.terminal.words import plain

_MAX_LINE = 4096
# Longer than a double press, and than the delay before a held key repeats.
_STILL_SECONDS = 0.75


class Quit(Exception):
    """The player has had enough, or the input has ended."""


def interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def editable(screen: Screen) -> bool:
    """Whether prompts get a line editor."""
    return interactive() and screen.erasable


@contextmanager
def without_echo(screen: Screen) -> Iterator[None]:
    """Keys pressed between prompts wait unseen for the editor, instead of printing `^[[A`."""
    if sys.platform == "win32" or not editable(screen):  # Windows echoes only while it is read.
        yield
    else:
        import termios
        import tty

        usual = termios.tcgetattr(sys.stdin)
        tty.setcbreak(sys.stdin, termios.TCSANOW)
        try:
            yield
        finally:
            with suppress(termios.error):
                termios.tcsetattr(sys.stdin, termios.TCSANOW, usual)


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


def ask(screen: Screen, prompt: Text, seconds: float | None = None) -> str:
    """Raises `Quit` for that word and at the end of the input.

    A line editor takes `seconds` without a key for an empty line. Others wait.
    """
    if editable(screen):
        from dudo.terminal.line_editor import LineEditor  # Slow to import.

        # A new one each time, so that no key brings back what the last player typed or cut.
        line = LineEditor(screen).read_within(prompt, seconds)
    else:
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


def keys_waiting() -> bool:
    """Whether keys have been pressed at a terminal that no prompt has shown yet."""
    from dudo.terminal.line_editor import has_read_ahead

    return has_read_ahead() or _key_ready()


def forget_typing() -> bool:
    """Drops keys that were pressed before the question was asked, and says if there were any."""
    if not interactive():
        return False
    from dudo.terminal.line_editor import forget_read_ahead

    forget_read_ahead()
    pressed = False
    if sys.platform == "win32":
        pressed = bool(take_typing())
    else:
        import termios

        with suppress(termios.error):
            pressed = _key_ready()
            termios.tcflush(sys.stdin, termios.TCIFLUSH)
    return pressed


def take_typing() -> str:
    """The keys that wait at a terminal which no other thread reads."""
    pressed = ""
    if sys.platform == "win32":
        import msvcrt

        while _key_ready():
            pressed += msvcrt.getwch()
    elif _key_ready():
        with suppress(OSError):
            pressed = os.read(sys.stdin.fileno(), _MAX_LINE).decode(errors="replace")
    return pressed


def _key_ready() -> bool:
    if sys.platform == "win32":
        import msvcrt

        return bool(msvcrt.kbhit())
    import select

    return bool(select.select([sys.stdin], [], [], 0)[0])


def wait_for_still_keys() -> None:
    """Drops keys until none has come for a moment, so that the next one is meant."""
    forget_typing()
    time.sleep(_STILL_SECONDS)
    while forget_typing():
        time.sleep(_STILL_SECONDS)
