"""Keeps the record of a local game on disk."""

from datetime import datetime
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from dudo.engine.errors import DudoError
from dudo.engine.record import Record
from dudo.terminal.files import why, write_whole
from dudo.terminal.screen import BAD, QUIET, Screen
from dudo.terminal.words import plain


class RecordFile:
    """Saves to `path`, or without one to a new file in the user's data folder."""

    def __init__(self, screen: Screen, path: Path | None) -> None:
        self._screen = screen
        self._chosen = path is not None
        self.path = path or _unused(
            user_data_path("dudo", False) / "games" / f"{datetime.now():%Y-%m-%d-%H%M%S}.json"
        )
        self.up_to_date = True

    def begin(self, record: Record, *, replaces: bool) -> None:
        """The first save. A file that is in the way is kept, unless the game `replaces` it."""
        try:
            if not self._chosen:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            elif self.path.exists():
                if not self.path.is_file():
                    raise OSError(0, "it is not an ordinary file")
                if not replaces and self.path.stat().st_size:
                    kept = self.path.resolve().rename(_unused(self.path.resolve()))
                    note = f"The earlier {self.path.name} is now {kept.name}."
                    self._screen.say((plain(note), QUIET))
            self._write(record)
        except OSError as error:
            if self._chosen:
                raise DudoError("not_saved", self._failure(error)) from None
            self._warn(error)

    def save(self, record: Record) -> None:
        """A failure is told once and the game goes on: the next move tries again."""
        try:
            self._write(record)
        except OSError as error:
            self._warn(error)

    def _write(self, record: Record) -> None:
        # Resolved, so that a link is written through and not replaced.
        write_whole(self.path.resolve(), record.to_json())
        self.up_to_date = True

    def _warn(self, error: OSError) -> None:
        if self.up_to_date:
            self._screen.say((self._failure(error), BAD))
        self.up_to_date = False

    def _failure(self, error: OSError) -> str:
        return f"The game cannot be saved to {plain(self.path)}: {why(error)}."


def _unused(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-{n}") if n else path for n in count())
    return next(name for name in names if not name.exists())
