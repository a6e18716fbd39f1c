"""Writes the browser client's protocol types, presets and rulebooks from the Python ones.

With --check it writes nothing, and fails if a committed file is stale.
"""

import argparse
import json
import sys
import typing
from itertools import product
from pathlib import Path

from msgspec import inspect

from dudo.bots.names import CHARACTERS
from dudo.coach.practice import Exercise
from dudo.engine.fair import Proof
from dudo.engine.rules import PRESETS, Rules
from dudo.engine.variants import VARIANTS
from dudo.protocol import books, commands, http, practice, replies, standings, tournaments
from dudo.protocol.rulebook import chapters
from dudo.review.report import Review

CLIENT = Path(__file__).parents[1] / "web" / "src"
SENT = [commands.Command, http.NewTable, http.NewPlayer, http.PassWanted, http.PassShown]
SENT += [books.BookOrderGiven, tournaments.OrderGiven]
RECEIVED = [
    books.Books,
    tournaments.TournamentOpened,
    tournaments.SignedUp,
    tournaments.TournamentShown,
    replies.Reply,
    http.TableOpened,
    http.PlayerJoined,
    http.TableSummary,
    http.PastGame,
    http.Refused,
    http.SeatPass,
    standings.Standings,
    Proof,
    Exercise,
    practice.Offer,
    Review,
]
PLAIN = {
    inspect.AnyType: "unknown",
    inspect.BoolType: "boolean",
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.StrType: "string",
}


class Declarations:
    """Spells types in TypeScript, and declares each struct that it meets."""

    def __init__(self) -> None:
        self.structs: dict[type, str] = {}

    def spell(self, kind: inspect.Type, sent: bool) -> str:
        match kind:
            case inspect.Metadata():
                return self.spell(kind.type, sent)
            case inspect.LiteralType():
                return " | ".join(sorted(map(json.dumps, kind.values)))
            case inspect.EnumType():
                return " | ".join(json.dumps(member.value) for member in kind.cls)
            case inspect.UnionType():
                return " | ".join(self.spell(each, sent) for each in kind.types)
            case inspect.ListType() | inspect.VarTupleType():
                item = self.spell(kind.item_type, sent)
                return f"({item})[]" if "|" in item else f"{item}[]"
            case inspect.TupleType():
                return f"[{', '.join(self.spell(each, sent) for each in kind.item_types)}]"
            case inspect.DictType():
                return f"Record<string, {self.spell(kind.value_type, sent)}>"
            case inspect.StructType():
                return self.declare(kind, sent)
        return PLAIN[type(kind)]

    def declare(self, struct: inspect.StructType, sent: bool) -> str:
        name = struct.cls.__name__
        # TypeScript would merge two interfaces of one name without a word.
        if any(other.__name__ == name for other in self.structs.keys() - {struct.cls}):
            sys.exit(f"Two structs are called {name}: rename one.")
        if struct.cls not in self.structs:
            self.structs[struct.cls] = ""
            lines = [f"  {struct.tag_field}: {json.dumps(struct.tag)};"] if struct.tag else []
            for field in struct.fields:
                # A client may always leave defaults out, and the server only where it says so.
                omits = sent or struct.cls.__struct_config__.omit_defaults
                mark = "?" if omits and not field.required else ""
                lines.append(f"  {field.encode_name}{mark}: {self.spell(field.type, sent)};")
            self.structs[struct.cls] = "\n".join([f"export interface {name} {{", *lines, "}"])
        return name


def types() -> str:
    declarations = Declarations()
    for kinds, sent in ((SENT, True), (RECEIVED, False)):
        for kind in inspect.multi_type_info(kinds):
            declarations.spell(kind, sent)
    unions = {"Command": commands.Command, "Reply": replies.Reply}
    unions |= {"BookOrder": books.BookOrder, "Order": tournaments.Order}
    presets = {
        name: {"own_cup": variant.own_cup, "options": PRESETS[name]}
        for name, variant in VARIANTS.items()
    }
    parts = [
        "// Written by scripts/web_types.py from the Python types. Do not edit.",
        *declarations.structs.values(),
        *(
            f"export type {name} = {' | '.join(each.__name__ for each in typing.get_args(union))};"
            for name, union in unions.items()
        ),
        f"export const SEAT_LOST = {replies.SEAT_LOST};",
        f"export const TOO_MANY_TABS = {replies.TOO_MANY_TABS};",
        f"export const CHARACTERS = {json.dumps(CHARACTERS, ensure_ascii=False)} as const;",
        "// Each option's default comes first.",
        f"export const PRESETS = {json.dumps(presets)} as const;",
    ]
    return "\n\n".join(parts) + "\n"


def rulebooks() -> str:
    """Every chapter once, and for each choice of a preset's options the numbers of its chapters."""
    numbers: dict[tuple[str, ...], int] = {}
    books: dict[str, list[list[int]]] = {name: [] for name in PRESETS}
    for name, options in PRESETS.items():
        for values in product(*options.values()):
            book = chapters(Rules.preset(name, **dict(zip(options, values, strict=True))))
            books[name].append([numbers.setdefault(chapter, len(numbers)) for chapter in book])
    return json.dumps({"chapters": list(numbers), "books": books}, separators=(",", ":")) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if a file is stale")
    check = parser.parse_args().check
    for name, text in ("protocol/generated.ts", types()), ("rules/rulebooks.json", rulebooks()):
        if not check:
            (CLIENT / name).write_text(text, encoding="utf-8", newline="\n")
        elif (CLIENT / name).read_text(encoding="utf-8") != text:
            sys.exit(f"{name} is stale: run python scripts/web_types.py")


if __name__ == "__main__":
    main()
