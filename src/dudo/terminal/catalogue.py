"""The browser's English sentences, for the terminal. The client's build copies them here."""

import json
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

_FILE = Path(__file__).parents[1] / "server" / "static" / "english.json"
# `{x}` is a value. `{x|a|b}` is `a` for one or for the reader, and `#` in either is the value.
_PLACE = re.compile(r"\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}")


class Person(NamedTuple):
    name: str | None  # None for the reader

    def __str__(self) -> str:
        return self.name or ""


def sentence(key: str, /, **values: object) -> str:
    def fill(place: re.Match[str]) -> str:
        value = values[place[1]]
        form = "#" if place[2] is None else place[2 if value in (1, Person(None)) else 3]
        return form.replace("#", str(value))

    return _PLACE.sub(fill, catalogue()[key])


@cache
def catalogue() -> dict[str, str]:
    text = _FILE.read_text(encoding="utf-8")
    # Plain marks, which any terminal can show.
    plain = {"’": "'", "“": '\\"', "”": '\\"', "\u00a0": " "}
    words: dict[str, str] = json.loads(text.translate(str.maketrans(plain)))
    return words
