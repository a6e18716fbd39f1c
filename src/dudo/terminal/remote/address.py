"""A table's link, taken apart."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from dudo.engine.errors import DudoError, quote

_TABLE_PATH = re.compile(r"(.*)/t/([A-Za-z0-9]+)(?:/tv|/games/\d+)?/?", re.IGNORECASE)


@dataclass(frozen=True)
class Address:
    root: str  # the app's, with any sub-path and no slash at the end
    code: str

    @property
    def api(self) -> str:
        return f"{self.root}/api/tables/{self.code}"

    @property
    def link(self) -> str:
        return f"{self.root}/t/{self.code}"


def parse_link(text: str) -> Address:
    link = text.strip()
    try:
        parts = urlsplit(link if "://" in link else f"http://{link}")
        found = _TABLE_PATH.fullmatch(parts.path)
        if found and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return Address(f"{parts.scheme}://{parts.netloc}{found[1]}", found[2].upper())
    except ValueError:
        pass
    raise DudoError(
        "bad_link",
        f"{quote(text)} is not a table's link, which looks like http://192.168.1.20:3836/t/CODE.",
    )
