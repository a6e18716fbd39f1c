"""Where the game is shown: a terminal, or anything else that takes text."""

import os
import signal
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.control import Control
from rich.segment import ControlType
from rich.text import Text

from dudo.terminal.windows import enable_escape_codes

GOLD = "color(178)"
GOOD = "color(71)"
BAD = "color(167)"
QUIET = "dim"

_WIDEST = 80
# One character for one, so that styles and columns stay in place.
_ASCII = str.maketrans("╭╮╰╯─│╔╗╚╝═║●★■·›◆◇→", "++++-|####=#o*#->#+>")
# The accents in the names of bots, which only plain ASCII lacks.
_UNACCENTED = str.maketrans("áóñ", "aon")
_ERASE_LINE = Control((ControlType.ERASE_IN_LINE, 2), ControlType.CARRIAGE_RETURN)
_ENTER_LINE_ABOVE = "\x1b7\x1b[A\r\x1b[2K"
_BACK_TO_PROMPT = "\x1b8"


class Screen:
    """Prints `Text`, never markup. `pace` scales the pauses."""

    def __init__(self, pace: float = 0) -> None:
        enable_escape_codes()
        colours = None if os.environ.get("NO_COLOR") else "auto"
        self._console = Console(color_system=colours, markup=False, highlight=False)  # type: ignore[arg-type]
        self.pace = pace
        # A Windows console that refused escape codes. It has no second screen.
        self.legacy = sys.stdout.isatty() and self._console.legacy_windows
        # Whether what was printed can be taken back.
        self.erasable = sys.stdout.isatty() and not self._console.is_dumb_terminal
        self.unicode = self._console.encoding.startswith("utf")
        self.coloured = self._console.color_system is not None
        self.secret = False  # whether the private screen is up
        self._movable = self.erasable and not self.legacy
        self._prompt: Text | None = None
        self._after_gap = False

    @property
    def width(self) -> int:
        return max(20, min(self._console.width, _WIDEST))

    @property
    def height(self) -> int:
        return self._console.height

    def say(self, *parts: str | Text | tuple[str, str], indent: int = 2) -> None:
        """Prints a line, or several if it is too long."""
        text = Text.assemble(*parts)
        if not text and self._after_gap:
            return
        room = max(10, self.width - indent)
        lines: Iterable[Text] = [text] if text.cell_len <= room else text.wrap(self._console, room)
        for line in lines:
            if not self._console.color_system:
                line.rstrip()  # In colour, a last space may be the side of a die.
            self._line(Text(" " * indent) + line if line else line)

    def whole(self, *parts: str | Text | tuple[str, str]) -> None:
        """Prints a line that may be copied or searched for, and so is never wrapped."""
        self._line(Text.assemble(*parts))

    def heading(self, title: str) -> None:
        self.say()
        rule = "─" * (self.width - len(title) - 5)
        self.say(("── ", QUIET), (title, "bold"), (f" {rule}", QUIET), indent=0)

    def banner(self, subtitle: str) -> None:
        stripe = Text()
        for stitch in range((self.width - 16) // 2):
            stripe.append("◆◇"[stitch % 2], (BAD, GOLD, "color(73)", GOLD)[stitch % 4])
        self.say()
        self.say(stripe, ("   D U D O   ", f"bold {GOLD}"), stripe, indent=1)
        self.say((subtitle, QUIET))

    def unfold(self, stages: list[Text], seconds: float) -> None:
        """Shows a line stage by stage where that is possible, else only its last stage."""
        if not (self._movable and self.pace) or stages[-1].cell_len + 2 > self.width:
            self.say(stages[-1])
            return
        self._line(Text("  ") + stages[0])
        for stage in stages[1:]:
            self.pause(seconds / len(stages))
            self._write(_ENTER_LINE_ABOVE, Text("  ") + stage, _BACK_TO_PROMPT)

    def pause(self, seconds: float, spent: float = 0) -> None:
        if self.pace:
            time.sleep(max(0, seconds * self.pace - spent))

    def prompt(self, text: Text) -> None:
        """Opens a prompt in place of the open one, unless they are the same."""
        text = _pointed(text)
        if text != self._prompt:
            self.drop_prompt()
            self._prompt = text
            self._write(text)

    def coded_prompt(self, text: Text) -> str:
        """The prompt with its escape codes, for a line editor to draw."""
        with self._console.capture() as captured:
            self._console.print(self._encodable(_pointed(text)), end="", soft_wrap=True)
        return captured.get()

    def answered(self, echo: str | None) -> None:
        """Closes the prompt. `echo` is the answer, if the terminal has not shown it."""
        if self._prompt is not None and echo is not None:
            self._write(echo, "\n")
        self._prompt, self._after_gap = None, False

    def drop_prompt(self) -> None:
        if self._prompt is not None:
            if self.erasable:
                self._console.control(_ERASE_LINE)
            else:
                self._write("\n")
        self._prompt = None

    @contextmanager
    def private(self) -> Iterator[None]:
        """A screen that has no scrollback and is gone afterwards."""
        assert self._movable
        # Being told to stop must wipe the screen too.
        usual = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
        self.secret = self._console.set_alt_screen(True)
        try:
            self.wipe()
            yield
        finally:
            self.wipe()
            self._console.set_alt_screen(False)
            self.secret = False
            signal.signal(signal.SIGTERM, usual)

    def wipe(self) -> None:
        # Line by line, because some terminals answer "clear" by saving the screen to scrollback.
        rows = reversed(range(self.height))
        self._console.control(*(c for row in rows for c in (Control.move_to(0, row), _ERASE_LINE)))
        self._prompt = None

    def _line(self, line: Text) -> None:
        self._after_gap = not line
        self.drop_prompt()
        self._write(line, "\n")

    def _write(self, *parts: str | Text) -> None:
        for part in parts:
            if isinstance(part, str):
                sys.stdout.write(part)
            elif self.coloured:
                self._console.print(self._encodable(part), end="", soft_wrap=True)
            else:
                sys.stdout.write(self._encodable(part).plain)
        sys.stdout.flush()

    def _encodable(self, text: Text) -> Text:
        if self.unicode:
            return text
        letters = text.plain.translate(_ASCII)
        if self._console.encoding == "ascii":
            letters = letters.translate(_UNACCENTED)
        return Text(letters, text.style, spans=text.spans)


def _pointed(prompt: Text) -> Text:
    return prompt + Text.assemble(" " if prompt else "", ("› ", f"bold {GOLD}"))
